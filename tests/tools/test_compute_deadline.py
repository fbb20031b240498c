from datetime import date, timedelta

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from assistant.render.compute_deadline import render
from eval.deadlines.suite import read_questions
from models.errors import UserError
from tools.compute_deadline import (
    DeadlineResult,
    asks_for_deadline,
    compute_deadline,
    revise_deadline,
)
from tools.context import Context

ROGS = "Interrogatories were served on March 19, 2025. When are the answers due?"
ANSWER = "The defendant was served on March 3, 2025. When is the answer due?"
RELATIVE = "P sued on March 3, 2025. D was served two days later. When is the answer due?"
WORDS = sorted({word for each in read_questions() for word in each.question.split()})
with_context = settings(suppress_health_check=[HealthCheck.function_scoped_fixture])


@with_context
@given(st.dates(date(2017, 1, 1), date(2040, 12, 31)))
def test_the_spelling_of_a_date_changes_nothing(context, day):
    spellings = ("%Y-%m-%d", "%m/%d/%y", "%d %b %Y", "%A, %B %d, %Y", "%b. %d, %Y", "%d-%b-%Y")
    problems = (ANSWER.replace("March 3, 2025", day.strftime(each)) for each in spellings)
    (due,) = {compute_deadline(context, problem).due for problem in problems}
    assert timedelta(21) <= due - day <= timedelta(24)


@with_context
@given(
    st.permutations(
        [
            "The crash happened on January 5, 2024.",
            "Judgment was entered on March 3, 2025.",
            "The complaint was filed on June 3, 2024.",
            "The United States is a party.",
            "When is the notice of appeal due?",
        ]
    )
)
def test_the_order_of_sentences_changes_nothing(context, sentences):
    assert compute_deadline(context, " ".join(sentences)).due == date(2025, 5, 2)


@with_context
@given(st.lists(st.sampled_from(WORDS), min_size=1, max_size=40).map(" ".join))
def test_any_jumble_gives_a_date_or_says_what_is_missing(context, text):
    result = compute_deadline(context, text)
    assert (result.due is None) == bool(result.missing)
    assert DeadlineResult.model_validate_json(result.model_dump_json()) == result


def test_with_no_year_timeliness_is_given_only_if_it_holds_in_every_year(context):
    story = "D was served on March 3 and answered on {}. Was the answer timely?"
    results = [
        compute_deadline(context, story.format(day)) for day in ("March 20", "March 25", "April 9")
    ]
    assert [(each.due, each.timely) for each in results] == [
        (None, True),
        (None, None),
        (None, False),
    ]


@pytest.mark.parametrize(
    ("problem", "messages", "due"),
    [
        ("I was served with a complaint. When is my answer due?", ["March 3, 2025"], "2025-03-24"),
        ("I was served on March 3. When is my answer due?", ["2025"], "2025-03-24"),
        ("I was served on March 3. When is my answer due?", ["March 3, 2025"], "2025-03-24"),
        (ROGS, ["what if they were served by mail?"], "2025-04-21"),
        (ROGS, ["by mail", "the court is in Massachusetts"], "2025-04-22"),
        (ROGS, ["by mail", "Maine", "actually it was by email"], "2025-04-18"),
        (ANSWER, ["what if it was served by mail?"], "2025-03-24"),
        (ANSWER, ["What if she was served on March 10 instead?"], "2025-03-31"),
        (ANSWER, ["and when must she remove?"], "2025-04-02"),
        (ANSWER, ["What if she waived service?"], None),
        (RELATIVE, ["What if he was served on March 12?"], "2025-04-02"),
        (RELATIVE, ["What if she sued on March 12?"], None),
        (
            ANSWER,
            ["What if she moved to dismiss on March 20?", "It was denied May 1"],
            "2025-05-15",
        ),
        (ROGS, ["The court is in Hawaii", "yes, it is a state holiday"], "2025-04-21"),
        (ROGS, ["The court is in Hawaii", "no state holiday"], "2025-04-18"),
        (
            "Judgment was entered on March 3, 2025. When is the appeal due?",
            ["what if the United States is a party?"],
            "2025-05-02",
        ),
    ],
)
def test_follow_ups(context, problem, messages, due):
    result = compute_deadline(context, problem)
    for message in messages:
        result = revise_deadline(context, result, message)
    assert result.due == (due and date.fromisoformat(due))


def test_a_follow_up_may_ask_about_timeliness(context):
    earlier = compute_deadline(context, ANSWER)
    assert (
        revise_deadline(context, earlier, "She answered on March 25. Was that timely?").timely
        is False
    )


@pytest.mark.parametrize(
    "message",
    [
        "thanks",
        "What is supplemental jurisdiction?",
        "Can a summons be served by mail under Rule 4?",
        "How long does a defendant have to remove?",
        "What about personal jurisdiction in Texas?",
        "Judgment was entered on May 1, 2025. When is the appeal due?",
    ],
)
def test_other_messages_are_not_follow_ups(context, message):
    assert revise_deadline(context, compute_deadline(context, ANSWER), message) is None


@pytest.mark.parametrize(
    "text",
    [
        "How long do I have to answer a complaint?",
        "What is the deadline to remove after being served?",
        "If a defendant waives service, when is the answer due?",
        "When are three days added for service by mail?",
        "What does due process require?",
        "P of Ohio sued D of Iowa on March 3, 2025 for $80,000. Can the defendant remove?",
        "Her late husband was served on May 1, 2025 in Ohio. Is there personal jurisdiction?",
    ],
)
def test_these_do_not_ask_for_a_date(text):
    assert not asks_for_deadline(text)


@pytest.mark.parametrize("problem", [" ", "served " * 2000])
def test_an_empty_or_huge_problem_is_refused(context, problem):
    with pytest.raises(UserError):
        compute_deadline(context, problem)


@pytest.mark.parametrize(
    ("filled", "due"), [("2025-03-03", date(2025, 3, 24)), ("2025-03-04", None)]
)
def test_an_llm_places_the_dates_but_cannot_invent_one(services, scripted, filled, due):
    event = {"paper": "complaint", "act": "served", "on": filled}
    llm = scripted.play({"task": "answer the complaint", "events": [event]})
    result = compute_deadline(Context(services, llm), "They nabbed me March 3, 2025. Now what?")
    assert (result.due, result.basis) == (due, "llm")
    assert "language model read the facts" in render(result)


def test_the_reply_leads_with_the_date_and_shows_the_count(context):
    reply = render(compute_deadline(context, ROGS.replace("served", "mailed")))
    assert reply.startswith("**The last day to answer interrogatories is Monday, April 21, 2025.**")
    for part in (
        "| Fri, Apr 18, 2025 | Day 30 |",
        "Fed. R. Civ. P. 6(d)",
        "*Reason:*",
        "holiday of the state",
    ):
        assert part in reply


def test_the_students_words_stay_text(context):
    reply = render(compute_deadline(context, f"{ANSWER} The <img src=x> bankruptcy began."))
    assert r"\<img" in reply


@pytest.mark.parametrize(
    ("party", "timely"),
    [
        ("the EPA", True),
        ("the Tennessee Valley Authority", None),
        ("the Office of Personnel Management", None),
        ("the Marshals Service", None),
        ("the NTSB", None),
        ("IBM", False),
        ("the LLC", False),
        ("the Ohio Department of Health", False),
        ("Ace Tree Service, Inc", False),
    ],
)
def test_a_party_that_may_be_federal_is_not_taken_for_private(context, party, timely):
    problem = (
        f"Ann sued {party}. Judgment was entered on March 3, 2025. She filed a notice of appeal "
        "on April 18, 2025. Was it timely?"
    )
    assert compute_deadline(context, problem).timely is timely
