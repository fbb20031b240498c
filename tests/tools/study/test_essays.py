from dataclasses import replace

import pytest

from assistant.render.review_essay import render
from eval.essays.answers import read_splits
from eval.essays.suite import matchers, score
from models.errors import UserError
from tools.library.bank import load_bank
from tools.review_essay import MAX_WORDS, review_essay
from tools.study.coverage import closest_sentences
from tools.study.progress import Progress, schedule

ESSAY = "diversity-balloon"
EXECUTOR = "An executor takes the citizenship of the decedent, so Elena counts as an Arizonan."
STACKING = "One plaintiff can aggregate unrelated claims against one defendant, so Hugo has 80k."
ANSWER = f"The balloon crashed in Arizona. {EXECUTOR}\n\nI am short of time. {STACKING}"

PROFESSORS_ESSAY = """## The late objection

**Id:** late-objection
**Facts:** Ann sued Bo in federal court. Bo lost at trial and now says that both live in Ohio.
**Item:** Subject-matter jurisdiction is never waived.
**Point:** subject-matter-jurisdiction-not-waivable
**Item:** Citizenship is measured at filing.
**Point:** diversity-time-of-filing
"""


def scheduled(context):
    return set(schedule(Progress(context.services.database, context.student).attempts()))


def test_an_item_shows_the_sentence_that_raises_it(context):
    items = review_essay(context, ESSAY, ANSWER).items
    assert (items[0].closest, items[5].closest) == (EXECUTOR, STACKING)
    assert not any(item.covered or item.closest for item in items[1:3])


@pytest.mark.parametrize("answer", ["No idea", "???", "I like turtles. They are slow."])
def test_an_answer_with_no_law_covers_nothing(context, answer):
    assert not any(item.covered for item in review_essay(context, ESSAY, answer).items)


def test_missed_items_are_scheduled_until_they_are_overruled(context):
    rubric = context.services.bank.essays[ESSAY].rubric
    review_essay(context, ESSAY, ANSWER)
    assert rubric[1].point in scheduled(context) and rubric[0].point not in scheduled(context)

    items = review_essay(context, ESSAY, ANSWER, overruled=[1, 2]).items
    assert [item.covered for item in items[:2]] == [False, True]
    assert rubric[0].point in scheduled(context) and rubric[1].point not in scheduled(context)


def test_the_reply_quotes_the_student_and_checks_their_citations(context):
    result = review_essay(context, ESSAY, f"{EXECUTOR} See Zork v. Quux, 999 U.S. 999 (2019).")
    assert [citation.status for citation in result.cite_check.citations] == ["not_in_library"]
    assert "not a grade" in render(result) and EXECUTOR in render(result)


def test_an_llm_comments_on_the_answer_and_leaves_the_coverage_alone(context, scripted):
    llm = scripted.play("Say why the assignment fails.")
    result = review_essay(replace(context, llm=llm), ESSAY, ANSWER)
    assert "Say why the assignment fails." in render(result)
    assert EXECUTOR in str(scripted.requests[0]["messages"])
    assert result.items == review_essay(context, ESSAY, ANSWER).items


@pytest.mark.parametrize(
    ("essay", "answer", "overruled", "message"),
    [
        ("no-such-essay", ANSWER, [], "no such essay"),
        (ESSAY, "word " * (MAX_WORDS + 1), [], "10,000 words"),
        (ESSAY, ANSWER, [7], "no item 7"),
        (ESSAY, " \n", [], "no text"),
    ],
    ids=["unknown", "long", "stray item", "blank"],
)
def test_a_refused_answer_is_not_recorded(context, essay, answer, overruled, message):
    with pytest.raises(UserError, match=message):
        review_essay(context, essay, answer, overruled)
    assert not scheduled(context)


def test_a_professors_terse_rubric_needs_no_sounds_like_lines(services, tmp_path):
    (tmp_path / "diversity").mkdir()
    (tmp_path / "diversity" / "essays.md").write_text(PROFESSORS_ESSAY, encoding="utf-8")
    essay = load_bank(tmp_path).essays["late-objection"]
    said = [
        "Bo lost the trial.",
        "A lack of subject matter jurisdiction can be raised at any time.",
    ]
    assert closest_sentences(services.encoder, services.guide, essay, said) == [said[1], None]


@pytest.mark.parametrize("system", ["pennoyer", "pennoyer, no Sounds like"])
def test_blind_answers_are_matched_and_decoys_are_not(services, system):
    dev = read_splits(services.bank)["dev"]
    result = score(matchers(services, dev)[system], dev)
    assert result.f1 >= 0.8
    assert result.matched["copy"] <= 0.02 and result.matched["paraphrase"] <= 0.1
    assert result.matched["off topic"] <= 0.15
