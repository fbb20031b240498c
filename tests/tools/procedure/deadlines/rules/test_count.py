from datetime import date, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tools.procedure.deadlines.facts import Event, Facts, StatedPeriod
from tools.procedure.deadlines.rules.decide import decide
from tools.procedure.legal_holidays import federal_holiday
from tools.procedure.states import STATES

days = st.dates(date(2017, 1, 1), date(2040, 12, 31))
lengths = st.integers(1, 400)


def outcome(start, length, backward=False, method=None, **facts):
    event = Event(paper="other motion", act="served", on=start, method=method)
    return decide(
        Facts(period=StatedPeriod(length=length, backward=backward, start=event), **facts)
    )


def is_open(day):
    return day.weekday() < 5 and not federal_holiday(day)


@given(days, lengths, st.booleans())
def test_the_last_day_is_the_first_open_day_once_the_period_is_full(start, length, backward):
    sign = -1 if backward else 1
    counted = abs((outcome(start, length, backward).due - start).days)
    open_days = [n for n in range(length, counted + 1) if is_open(start + timedelta(sign * n))]
    assert open_days == [counted]


@given(days, lengths)
def test_mail_adds_three_days_after_the_period_would_otherwise_end(start, length):
    otherwise = outcome(start, length, method="electronic").due
    assert outcome(start, length, method="mail").due == outcome(otherwise, 3).due


@given(days, lengths, st.sampled_from(sorted(STATES)))
def test_a_state_never_shortens_a_period_nor_moves_a_backward_one(start, length, state):
    in_state = outcome(start, length, state=state).due
    assert in_state is None or in_state >= outcome(start, length).due
    assert outcome(start, length, True, state=state).due == outcome(start, length, True).due


@pytest.mark.parametrize(
    ("start", "length", "backward", "method", "due"),
    [
        ("2025-03-03", 30, False, "mail", "2025-04-07"),
        ("2025-04-10", 30, False, "mail", "2025-05-15"),  # Saturday, to Monday, then three days
        ("2021-12-10", 21, False, None, "2022-01-03"),  # New Year's Day observed in the old year
        ("2026-06-12", 21, False, None, "2026-07-06"),  # July 4 observed on the Friday
        ("2020-06-05", 14, False, None, "2020-06-19"),  # before Juneteenth was a holiday
        ("2025-09-29", 14, False, None, "2025-10-14"),  # Columbus Day
        ("2025-09-15", 14, True, "mail", "2025-08-29"),  # back over Labor Day, nothing for mail
    ],
)
def test_counts(start, length, backward, method, due):
    assert str(outcome(date.fromisoformat(start), length, backward, method).due) == due


def test_a_settled_state_holiday_moves_the_date():
    assert outcome(date(2025, 4, 7), 14, state="Maine").due == date(2025, 4, 22)


@pytest.mark.parametrize(
    ("state", "day"),
    [
        ("Michigan", date(2025, 12, 31)),  # listed by the package, but only an office closing
        ("Hawaii", date(2025, 4, 18)),  # Good Friday, which the package omits
        ("Pennsylvania", date(2024, 6, 14)),
    ],
)
def test_a_doubtful_state_holiday_gives_no_date(state, day):
    result = outcome(day - timedelta(14), 14, state=state)
    assert (result.due, result.day_in_doubt) == (None, day)


def test_a_closing_by_executive_order_gives_the_safe_date_and_a_caution():
    result = outcome(date(2025, 12, 10), 14)
    assert result.due == date(2025, 12, 24)
    assert any("executive order" in caution for caution in result.cautions)
