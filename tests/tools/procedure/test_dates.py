from datetime import date

import pytest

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
