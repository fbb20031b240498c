"""Rule 6: from a period and the event that triggers it to the last day, with the working."""

from dataclasses import dataclass, field
from datetime import date, timedelta

from dateutil.relativedelta import relativedelta
from pydantic import BaseModel

from tools.procedure import legal_holidays
from tools.procedure.deadlines.facts import Facts, Method, Unit
from tools.procedure.deadlines.rules.periods import Period
from tools.procedure.step import Step

CIVIL, APPELLATE = "Fed. R. Civ. P. 6", "Fed. R. App. P. 26"
THREE_DAY_METHODS = ("mail", "clerk", "other agreed means")
METHODS: dict[Method, str] = {
    "hand": "by hand",
    "electronic": "electronically",
    "mail": "by mail",
    "clerk": "by leaving it with the clerk",
    "other agreed means": "by other means consented to",
    "carrier": "by commercial carrier",
}
_UNITS: dict[Unit, relativedelta] = {
    "day": relativedelta(days=1),
    "week": relativedelta(weeks=1),
    "month": relativedelta(months=1),
    "year": relativedelta(years=1),
}


class MissingFactError(Exception):
    """No date can be given. The message says what is needed."""

    def __init__(self, needed: str, day_in_doubt: date | None = None) -> None:
        super().__init__(needed)
        self.day_in_doubt = day_in_doubt  # it may be a state holiday


class Mark(BaseModel, frozen=True):
    """A day that matters in the count."""

    day: date
    note: str


def spell(day: date) -> str:
    return f"{day:%A, %B} {day.day}, {day.year}"


def shift(day: date, length: int, unit: Unit) -> date:
    return day + _UNITS[unit] * length


@dataclass
class Count:
    """The count of one period. `run` fills in the steps and the marks."""

    period: Period
    facts: Facts
    steps: list[Step] = field(default_factory=list)
    marks: list[Mark] = field(default_factory=list)

    def run(self, start: date, method: Method | None) -> date:
        last = self._roll(self._count_days(start))
        if method:
            last = self._add_three_days(last, method)
        last = self._wait_for_the_clerk(last)
        self.marks.append(Mark(day=last, note="Last day"))
        return last

    @property
    def _sign(self) -> int:
        return 1 if self.period.direction == "after" else -1

    def _say(self, subdivision: str, finding: str) -> None:
        rule = APPELLATE if "App." in self.period.rule else CIVIL
        self.steps.append(Step(rule=rule + subdivision, finding=finding))

    def _count_days(self, start: date) -> date:
        first = start + timedelta(self._sign)
        last = shift(start, self._sign * self.period.length, self.period.unit)
        number = abs((last - start).days)
        self._say(
            "(a)(1)",
            f"Leave out the day of the event and count every day "
            f"{'forward' if self._sign > 0 else 'backward'}, weekends and holidays too. "
            f"Day 1 is {spell(first)}, and day {number} is {spell(last)}.",
        )
        self.marks += [
            Mark(day=start, note="The event: not counted"),
            Mark(day=first, note="Day 1"),
            Mark(day=last, note=f"Day {number}"),
        ]
        return last

    def _roll(self, day: date) -> date:
        skipped = []
        while reason := self._day_off(day):
            skipped.append(f"{day:%B} {day.day} is {reason}")
            self.marks.append(Mark(day=day, note=f"Passed over: {reason}"))
            day += timedelta(self._sign)
        if not skipped:
            self._say("(a)(1)(C)", "That is not a Saturday, a Sunday or a legal holiday.")
        elif self._sign > 0:
            self._say("(a)(1)(C)", f"{'; '.join(skipped)}. The period runs on to {spell(day)}.")
        else:
            self._say("(a)(5)", f"{'; '.join(skipped)}. Keep counting backward, to {spell(day)}.")
        return day

    def _day_off(self, day: date) -> str | None:
        if reason := legal_holidays.weekend_or_holiday(day):
            return reason
        # Rule 6(a)(6)(C): a state's holidays count only going forward.
        if self._sign < 0:
            return None
        if day in self.facts.holidays:
            return "a legal holiday, as you say"
        return self._state_holiday(day)

    def _state_holiday(self, day: date) -> str | None:
        if "no state holiday applies" in self.facts.circumstances:
            return None
        forum = self.facts.state
        if forum and (holiday := legal_holidays.state_holiday(day, forum)):
            return f"{holiday}, a holiday in {forum}"
        # A state that is only mentioned is worth a question only where its holiday is certain.
        lookup = legal_holidays.possible_state_holiday if forum else legal_holidays.state_holiday
        for state in [forum] if forum else self.facts.possible_states:
            if holiday := lookup(day, state):
                raise MissingFactError(
                    f"Whether {spell(day)} ({holiday}) is a legal holiday in {state}"
                    f"{'' if forum else ', and whether the court sits there'}. The count reaches "
                    "that day, and goes on to the next business day only if it is. Say “it is a "
                    "state holiday” or “no state holiday”.",
                    day,
                )
        return None

    def _add_three_days(self, last: date, method: Method) -> date:
        how = METHODS[method]
        if not self.period.three_days:
            if method not in ("hand", "electronic"):
                self._say(
                    "(d)" if "App." not in self.period.rule else "(c)",
                    f"Nothing is added for a paper sent {how}: three days are added only to a "
                    "period that runs from being served under Rule 5, and this one does not.",
                )
            return last
        if method == "carrier":
            raise MissingFactError(
                "Whether the party consented in writing to service by commercial carrier. If so, "
                "Rule 6(d) adds three days; if not, courts differ on how such service counts."
            )
        if method not in THREE_DAY_METHODS:
            self._say("(d)", f"Service was made {how}, so no days are added.")
            return last
        last += timedelta(3)
        self._say("(d)", f"Service was made {how}, so three days are added: {spell(last)}.")
        self.marks.append(Mark(day=last, note=f"Three days added for service {how}"))
        return self._roll(last)

    def _wait_for_the_clerk(self, last: date) -> date:
        if last in self.facts.closed and self._sign < 0:
            raise MissingFactError("How the court treats a closing on a day counted backward.")
        while last in self.facts.closed:
            self._say(
                "(a)(3)",
                f"The clerk's office is inaccessible on {spell(last)}, so the time for filing "
                "runs to the next day.",
            )
            self.marks.append(Mark(day=last, note="Passed over: the clerk's office is closed"))
            last = self._roll(last + timedelta(1))
        return last
