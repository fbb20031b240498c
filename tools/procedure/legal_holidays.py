"""Legal holidays under Rule 6(a)(6). Each function names the holiday on a day, or gives None."""

import tomllib
from datetime import date, timedelta
from functools import cache
from importlib.resources import files

from tools.procedure.states import STATES

SATURDAY = 5
_STATES = tomllib.loads(files(__package__).joinpath("state_holidays.toml").read_text("utf-8"))
# Closings by executive order, which the package lists beside the holidays set by statute.
_CLOSINGS = ("National Day of Mourning", "Christmas Eve", "Day After Christmas")


def weekend_or_holiday(day: date) -> str | None:
    """Rule 6(a)(1)(C): why no period can end on this day, in any federal court."""
    return f"a {day:%A}" if day.weekday() >= SATURDAY else federal_holiday(day)


def federal_holiday(day: date) -> str | None:
    """Rule 6(a)(6)(A): the eleven statutory days, as observed."""
    return next((name for name in _listed(day) if not name.startswith(_CLOSINGS)), None)


def federal_closing(day: date) -> str | None:
    """A day off by executive order, which may or may not be a holiday under Rule 6(a)(6)(B)."""
    return next((name for name in _listed(day) if name.startswith(_CLOSINGS)), None)


def state_holiday(day: date, state: str) -> str | None:
    """Rule 6(a)(6)(C), where the state's law is plain. Days moved off a weekend are not."""
    settled = tuple(_STATES["settled"].get(STATES[state].code, ()))
    names = _listed(day, STATES[state].code)
    return next((name for name in names if name.startswith(settled) and "(" not in name), None)


def possible_state_holiday(day: date, state: str) -> str | None:
    code = STATES[state].code
    doubtful = _STATES["doubtful"]
    movable = [name for name, when in _movable_days(day.year).items() if when == day]
    names = [*_listed(day, code), *(name for name in movable if code in doubtful[name])]
    if code in doubtful.get(f"{day:%m-%d}", ""):
        names.append("a day of commemoration or closing")
    return next(iter(names), None)


def _movable_days(year: int) -> dict[str, date]:
    from dateutil.easter import easter
    from dateutil.relativedelta import TH, TU, relativedelta

    thanksgiving = date(year, 11, 1) + relativedelta(weekday=TH(4))
    return {
        "Good Friday": easter(year) - timedelta(2),
        "Mardi Gras": easter(year) - timedelta(47),
        "Election Day": date(year, 11, 2) + relativedelta(weekday=TU),
        "the day after Thanksgiving": thanksgiving + timedelta(1),
    }


def _listed(day: date, code: str | None = None) -> list[str]:
    return _calendar(day.year, code).get(day, [])


@cache
def _calendar(year: int, code: str | None) -> dict[date, list[str]]:
    from holidays import country_holidays

    listed = country_holidays(
        "US", code, year, language="en_US", categories=("public" if code else "government",)
    )
    return {day: listed.get_list(day) for day in listed}
