import sqlite3
from collections import Counter
from dataclasses import replace
from html import unescape
from io import BytesIO
from zipfile import ZipFile

import pytest

from assistant.exports.anki import anki_deck
from models.errors import UserError
from tests.tools.test_disk import fill_the_disk
from tools.grade_practice import grade_practice
from tools.library.guide import TOPICS
from tools.outline_topic import outline_topic
from tools.plan_study import plan_study
from tools.practice import practice
from tools.study.progress import Attempt, schedule
from tools.study.shuffling import lettered
from tools.study.subjects import find_subject

DAY = 24 * 3600


def in_bank(services, text, options):
    questions = services.bank.questions.values()
    return next(
        q for q in questions if q.text == text and {o.text for o in q.options} == set(options)
    )


def answer(context, served, rightly):
    question = in_bank(
        context.services, served.question, (option.text for option in served.options)
    )
    texts = [option.text for option in question.options if option.correct == rightly]
    label = next(option.label for option in served.options if option.text in texts)
    return question, grade_practice(context, served.id, label.lower())


def let_a_day_pass(database):
    with database.transaction() as db:
        db.execute("UPDATE attempts SET at = at - ?", (DAY,))


@pytest.mark.parametrize(
    ("words", "topic"),
    [
        ("removal", "removal"),
        ("PJ", "personal-jurisdiction"),
        ("the Erie doctrine", "erie"),
        ("perclusion", "preclusion"),
        ("class actions", "joinder"),
        ("work product", "discovery"),
        ("res judicata", "preclusion"),
    ],
)
def test_a_question_is_on_the_subject_asked_for(context, words, topic):
    assert practice(context, words).topic == TOPICS[topic]


def test_two_topics_can_be_named_at_once(context):
    assert find_subject(context.services, "venue and PJ").topics == (
        "venue",
        "personal-jurisdiction",
    )


@pytest.mark.parametrize("words", ["photosynthesis", "Torts", "con law"])
def test_another_subject_is_declined(context, words):
    with pytest.raises(UserError, match="no material"):
        practice(context, words)


def test_nothing_served_gives_the_key_away(context):
    served = practice(context, "venue")
    question, grade = answer(context, served, rightly=True)
    assert grade.chosen == grade.key and all(option.explanation for option in grade.options)
    sent = served.model_dump_json()
    assert not any(secret in sent for secret in (question.id, question.analysis, '"correct"'))


def test_options_are_shuffled_but_none_of_the_above_stays_last(services):
    questions = services.bank.questions.values()
    question = next(q for q in questions if q.options[-1].text.startswith("None of the above"))
    orders = {tuple(lettered(question, str(n)).values()) for n in range(20)}
    assert len(orders) > 1 and {order[-1] for order in orders} == {question.options[-1]}


def test_a_missed_point_comes_back_as_a_different_question_when_due(context):
    missed, grade = answer(context, practice(context, "removal"), rightly=False)
    assert grade.chosen != grade.key and not plan_study(context).due
    let_a_day_pass(context.services.database)
    plan = plan_study(context)
    assert plan.next_topic == "Removal" and len(plan.due) == 1
    served = practice(context)
    again, _ = answer(context, served, rightly=True)
    assert served.is_review and again.point == missed.point and again.id != missed.id
    assert not plan_study(context).due


def test_every_point_has_a_second_question_to_come_back_as(services):
    counts = Counter(question.point for question in services.bank.questions.values())
    assert counts.keys() == services.guide.points.keys()
    assert [point for point, count in counts.items() if count < 2] == []


def test_each_right_answer_lengthens_the_wait():
    attempts, waits = [Attempt("0", "point", "task", False, 0)], []
    for n in range(1, 6):
        due = schedule(attempts)["point"]
        waits.append(due - attempts[-1].at)
        attempts.append(Attempt(str(n), "point", "task", True, due))
    assert waits == sorted(set(waits))


def test_only_the_first_answer_counts_and_only_its_student_can_give_it(context):
    served = practice(context, "erie")
    with pytest.raises(UserError, match="not open"):
        grade_practice(replace(context, student="another"), served.id, "A")
    answer(context, served, rightly=False)
    answer(context, served, rightly=True)
    assert sum(topic.right for topic in plan_study(context).topics) == 0


def test_the_anki_deck_holds_the_missed_points(context, tmp_path):
    answer(context, practice(context, "venue"), rightly=True)
    with pytest.raises(UserError, match="empty"):
        anki_deck(context)
    missed, _ = answer(context, practice(context, "discovery"), rightly=False)
    collection = ZipFile(BytesIO(anki_deck(context))).extract("collection.anki2", tmp_path)
    [(fields,)] = sqlite3.connect(collection).execute("SELECT flds FROM notes")
    assert unescape(fields).count(context.services.guide.points[missed.point].rule) == 1


def test_the_anki_deck_needs_no_room_on_the_disk(context, monkeypatch):
    answer(context, practice(context, "discovery"), rightly=False)
    monkeypatch.setattr("tempfile.mkstemp", fill_the_disk)
    assert ZipFile(BytesIO(anki_deck(context))).namelist() == ["collection.anki2", "media"]


def test_an_outline_has_the_steps_and_every_rule(context):
    [outline] = outline_topic(context, "Erie").topics
    assert outline.steps and len(outline.rules) == len(context.services.guide.points_on("erie"))
