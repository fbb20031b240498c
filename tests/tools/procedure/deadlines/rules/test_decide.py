import re
from datetime import date
from typing import get_args

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tools.procedure.deadlines.facts import Act, Circumstance, Event, Facts, Method, Paper, Task
from tools.procedure.deadlines.rules.decide import RULES, decide
from tools.procedure.deadlines.rules.periods import PERIODS

events = st.builds(
    Event,
    paper=st.sampled_from(get_args(Paper)),
    act=st.sampled_from(get_args(Act)),
    on=st.none() | st.dates(date(2025, 1, 1), date(2025, 12, 31)),
    method=st.none() | st.sampled_from(get_args(Method)),
)


@st.composite
def problems(draw):
    """A task, the event that starts it, and other events around it."""
    task = draw(st.sampled_from([task for task in get_args(Task) if task in PERIODS]))
    start = Event(paper=PERIODS[task].paper, act=PERIODS[task].act, on=date(2025, 6, 2))
    circumstances = draw(st.lists(st.sampled_from(get_args(Circumstance)), max_size=1))
    others = draw(st.lists(events, max_size=6))
    return Facts(task=task, events=[start, *others], circumstances=circumstances)


def test_every_task_has_a_rule_or_a_row():
    assert set(get_args(Task)) <= {*RULES, *PERIODS}


@pytest.mark.parametrize("period", PERIODS.values(), ids=lambda period: period.name)
def test_each_period_is_in_the_text_of_its_rule(period, data):
    number = re.search(r"(\d+)(\(|$)", period.rule)[1]
    if "U.S.C." in period.rule:
        text = (data / f"library/usc-28/sec-{number}.md").read_text("utf-8")
    else:
        rules = (data / "library/rules/federal-rules.md").read_text("utf-8")
        appellate, civil, *_ = rules.split("### Rule 1. ")[1:]
        book = appellate if "App." in period.rule else civil
        text = book.split(f"### Rule {number}. ")[1].split("\n#")[0]
    # Appellate Rule 4(a)(4) takes its 28 days from the Civil Rules by reference.
    words = "time allowed" if "4(a)(4)" in period.rule and "App." in period.rule else period.span
    assert words in text.replace("a year", "1 year")


@given(problems(), st.randoms())
def test_the_order_of_events_changes_nothing(facts, random):
    shuffled = facts.model_copy(update={"events": random.sample(facts.events, len(facts.events))})
    assert decide(shuffled).due == decide(facts).due


@given(problems())
def test_there_is_either_a_date_or_something_missing(facts):
    outcome = decide(facts)
    assert (outcome.due is None) == bool(outcome.missing)


@given(problems())
def test_without_dates_there_is_no_deadline(facts):
    undated = [event.model_copy(update={"on": None}) for event in facts.events]
    assert decide(facts.model_copy(update={"events": undated})).due is None


@given(problems())
def test_anything_unread_withholds_the_date(facts):
    outcome = decide(facts.model_copy(update={"unread": ["the case was stayed"]}))
    assert outcome.due is None
    assert "the case was stayed" in outcome.missing[-1]
