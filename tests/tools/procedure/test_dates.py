from datetime import date, timedelta
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tools.procedure.dates import find_dates


@pytest.mark.parametrize(
    "written",
    [
        "March 3, 2025",
        "mar. 3rd 2025",
        "3 March 2025",
        "the 3rd of March, 2025",
        "3/3/25",
        "2025-03-03",
        "03-Mar-2025",
        "March 3",
    ],
)
def test_usual_spellings(written):
    assert [found.on(2025) for found in find_dates(f"Served on {written}.")] == [date(2025, 3, 3)]


@pytest.mark.parametrize(
    "text", ["Rule 12 may apply", "she may 20,000 times", "2/3 of the class", "in March 2025"]
)
def test_what_only_looks_like_a_date(text):
    assert find_dates(text) == []


def test_a_day_that_the_calendar_lacks_is_found_but_has_no_date():
    assert [found.on(2025) for found in find_dates("February 30")] == [None]


DAYS = st.dates(date(2000, 1, 1), date(2060, 12, 31))
SPELLINGS = st.sampled_from(["%Y-%m-%d", "%m/%d/%y", "%d %B %Y", "%b. %d, %Y", "%d-%b-%Y"])


@given(st.lists(st.tuples(DAYS, SPELLINGS), max_size=5), st.sampled_from([" and ", "; ", "\n"]))
def test_each_of_several_dates_is_found_in_order(written, between):
    text = between.join(day.strftime(spelling) for day, spelling in written)
    assert [found.on(0) for found in find_dates(text)] == [day for day, _ in written]


@given(st.lists(st.sampled_from(["3", "12", "2025", "May", "first", "of", *" /-.,"])).map("".join))
def test_dates_never_overlap(text):
    assert all(one.end <= other.start for one, other in pairwise(find_dates(text)))


@given(DAYS, st.integers(0, 170), st.booleans())
def test_a_date_with_no_year_takes_it_from_its_neighbour(known, days, forward):
    day = known + timedelta(days if forward else -days)
    (found,) = find_dates(day.strftime("%B %d"))
    assert found.near(known, forward) == day or (day.month, day.day) == (2, 29)
