"""The day that each clause speaks of: written in full, with no year, or relative."""

from dataclasses import dataclass, field, replace
from datetime import date, timedelta
from typing import cast

from tools.procedure.dates import FoundDate
from tools.procedure.deadlines.facts import ANY_YEAR, FIRST_YEAR, LAST_YEAR, Unit
from tools.procedure.deadlines.reader.clauses.clause import Clause
from tools.procedure.deadlines.reader.events.happening import Happening
from tools.procedure.deadlines.reader.words.mentions import Mention
from tools.procedure.deadlines.rules.count import shift

MONTHS = 12
SAME_STORY_DAYS = 270  # a date with no year borrows one only from a date this near
_NEARBY_YEARS = (0, -1, 1, -2, 2, -3, 3, -4, -5, -6, -7)


@dataclass
class Timeline:
    today: date
    year: int | None = None  # stated apart from any date
    near: date | None = None  # a date from another message
    days: dict[Clause, date] = field(default_factory=dict)
    year_known: bool = True
    assumptions: list[str] = field(default_factory=list)

    def place(self, clauses: list[Clause], happenings: list[Happening]) -> None:
        """Dates each clause that can be dated, and its happenings."""
        self.year = self.year or stated_year(clauses, self.today)
        background = {
            each.clause for each in happenings if each.timed and each.paper == "background"
        }
        self._place_written_dates(clauses, background)
        self._place_relative_dates(clauses, happenings)
        for happening in happenings:
            happening.on = self.days.get(happening.clause) if happening.timed else happening.on

    def _place_written_dates(self, clauses: list[Clause], background: set[Clause]) -> None:
        written = [(c, c.time.date) for c in clauses if c.time and c.time.date]
        if len(written) == 1:
            written = [(clause, self._day_first(found)) for clause, found in written]
        guides = [found for clause, found in written if found.year and clause not in background]
        for clause, found in sorted(written, key=lambda pair: pair[0] in background):
            day = self._written(found, guides, clause, matters=clause not in background)
            if day and _is_in_range(day) and _fits_weekday(day, clause, self.year_known):
                self.days[clause] = day
                self.today = day if clause["from_today"] == "0" else self.today

    def _place_relative_dates(self, clauses: list[Clause], happenings: list[Happening]) -> None:
        previous = self.near
        for clause in clauses:
            if clause.time and not clause.time.date:
                origin = self._origin(clause.anchor, happenings) if clause.anchor else previous
                day = self._relative(clause.time, origin)
                if day and _is_in_range(day):
                    self.days[clause] = day
            if clause.time:
                previous = self.days.get(clause)

    def _origin(self, anchor: Clause, happenings: list[Happening]) -> date | None:
        days = {self.days.get(each.clause, each.on) for each in referents(anchor, happenings)}
        return self.days.get(anchor) or (days.pop() if len(days) == 1 else None)

    def _day_first(self, found: FoundDate) -> FoundDate:
        """20/07/2026 has one meaning, but would put any other date in figures in doubt."""
        if not found.day <= MONTHS < found.month:
            return found
        self.assumptions.append("The date gives the day first.")
        return replace(found, month=found.day, day=found.month)

    def _written(
        self, found: FoundDate, guides: list[FoundDate], clause: Clause, matters: bool
    ) -> date | None:
        if found.year:
            return found.on(found.year)
        earlier = [each.on(0) for each in guides if each.start < found.start]
        later = [each.on(0) for each in guides if each.start > found.start]
        if not guides and not self.near and not self.days:
            return found.on(self.year or self._guess_year(found, clause, matters))
        if not guides:
            earlier = [self.near, *self.days.values()]
        guide = earlier[-1] if earlier else later[0]
        day = guide and found.near(guide, forward=bool(earlier))
        return day if guide and day and abs((day - guide).days) <= SAME_STORY_DAYS else None

    def _guess_year(self, found: FoundDate, clause: Clause, matters: bool) -> int:
        """A weekday fixes the calendar. With none, the year stays unknown."""
        for year in (self.today.year + offset for offset in _NEARBY_YEARS):
            day = found.on(year)
            if day and _weekday(clause) == day.weekday():
                self.assumptions.append(
                    f"The year is {year}, when {day:%B} {day.day} is a {day:%A}."
                )
                return year
        self.year_known = self.year_known and not matters
        return ANY_YEAR

    def _relative(self, time: Mention, origin: date | None) -> date | None:
        if time["from_today"] or time["direction"] == "ago":
            origin = self.today
            self.assumptions.append(
                f"Today is {self.today:%B} {self.today.day}, {self.today.year}."
            )
        if origin is None or time["unit"] == "other":
            return None
        if time["span"]:
            sign = 1 if time["direction"] == "after" else -1
            is_exact = time["unit"] in ("day", "week")
            return (
                shift(origin, sign * int(time["span"]), cast(Unit, time["unit"]))
                if is_exact
                else None
            )
        if time["weekday"]:
            return origin + timedelta((int(time["weekday"]) - origin.weekday() - 1) % 7 + 1)
        if time["ordinal"]:
            day = FoundDate(0, 0, origin.year, origin.month, int(time["ordinal"])).on(0)
            return day if day and day >= origin else None
        return origin + timedelta(int(time["offset"] or time["from_today"]))


def referents(anchor: Clause, happenings: list[Happening]) -> list[Happening]:
    """The dated events that "after service" or "before trial" may mean."""
    dated = [each for each in happenings if each.timed or each.on]
    if own := [each for each in dated if each.clause is anchor]:
        return own
    named = [each for each in happenings if each.clause is anchor]
    papers = {each.paper for each in named} or {each["paper"] for each in anchor.having("paper")}
    if papers <= {"order", "motion", "notice", "request", "other"} or not anchor["paper"]:
        candidates = dated
    else:
        candidates = [each for each in dated if each.paper in papers]
    if not anchor["act"]:
        issued = [each for each in candidates if each.act.endswith("entered")]
        return (issued or candidates) if anchor["paper"] else []
    alike = ({"served", "sent"}, {"entered", "order entered"}, {"served", "order received"})
    acts = {anchor["act"]}.union(*(group for group in alike if anchor["act"] in group))
    return [each for each in candidates if each.act in acts]


def stated_year(clauses: list[Clause], today: date) -> int | None:
    """As in "all dates are in 2025" or "March 3 of last year", but not "her 2019 Honda"."""
    for clause in clauses:
        if clause["years_ago"] and clause["act"] != "background":
            return today.year - int(clause["years_ago"])
        if clause["year"] and (clause["all dates"] or (clause.is_bare and not clause["act"])):
            return int(clause["year"])
        if (
            clause["year"]
            and clause.time
            and clause.after(clause.time)[1:2] == clause.having("year")
        ):
            return int(clause["year"])
    return None


def _weekday(clause: Clause) -> int | None:
    if not clause.time:
        return None
    beside = clause.before(clause.time)[-2:] + clause.after(clause.time)[:2]
    return next((int(each["weekday"]) for each in beside if each["weekday"]), None)


def _fits_weekday(day: date, clause: Clause, year_known: bool) -> bool:
    return not year_known or _weekday(clause) in (None, day.weekday())


def _is_in_range(day: date) -> bool:
    return FIRST_YEAR < day.year < LAST_YEAR
