"""The sheet on which a rule works: it looks up events, runs periods and keeps the steps."""

from dataclasses import dataclass, field
from datetime import date

from tools.procedure.deadlines.facts import Act, Circumstance, Event, Facts, Paper
from tools.procedure.deadlines.rules.count import Count, Mark, MissingFactError, spell
from tools.procedure.deadlines.rules.periods import PERIODS, Period
from tools.procedure.step import Step

# When the event that a rule names is not mentioned, the first of these that is stands in for it.
STAND_INS: dict[Act, tuple[Act, ...]] = {
    "served": ("sent", "received", "filed", "entered"),
    "sent": ("served",),
    "received": ("served", "sent", "filed"),
    "filed": ("entered", "served"),
    "entered": ("filed", "granted"),
    "order entered": ("denied", "granted"),
    "order received": ("order entered", "denied", "granted"),
}
# Filing or posting a summons does not serve it, and serving it does not file it.
SUMMONSES: tuple[Paper, ...] = (
    "complaint",
    "complaint on the U.S. attorney",
    "third-party complaint",
)
SUMMONS_STAND_INS: dict[Act, tuple[Act, ...]] = {"served": ("received",)}
_TRANSMITTALS = ("served", "sent", "received")


@dataclass
class Working:
    facts: Facts
    steps: list[Step] = field(default_factory=list)
    assumptions: list[str] = field(default_factory=list)
    counts: dict[date, tuple[Period, list[Mark]]] = field(default_factory=dict)  # by last day
    trigger: Event | None = None  # the latest event looked for, which a follow-up may date

    def say(self, rule: str, finding: str) -> None:
        self.steps.append(Step(rule=rule, finding=finding))

    def assume(self, assumption: str) -> None:
        if assumption not in self.assumptions:
            self.assumptions.append(assumption)

    def given(self, *circumstances: Circumstance) -> bool:
        return any(each in self.facts.circumstances for each in circumstances)

    def events(self, paper: Paper, *acts: Act) -> list[Event]:
        """With no acts, everything that happened to the paper."""
        return [e for e in self.facts.events if e.paper == paper and (e.act in acts or not acts)]

    def dates(self, paper: Paper, *acts: Act) -> list[date]:
        return sorted({event.on for event in self.events(paper, *acts) if event.on})

    def find(self, paper: Paper, act: Act) -> tuple[date, Event]:
        """The one day on which this happened."""
        self.trigger = Event(paper=paper, act=act)
        stand_ins = (SUMMONS_STAND_INS if paper in SUMMONSES else STAND_INS).get(act, ())
        # An event that is mentioned with no date is not replaced, unless only its method is told.
        if any(not event.method for event in self.events(paper, act)):
            stand_ins = tuple(each for each in stand_ins if each == "sent")
        found = next((each for each in (act, *stand_ins) if self.dates(paper, each)), None)
        if found is None:
            raise MissingFactError(f"The date of this event: {self.trigger.name}.")
        is_mailing = paper not in SUMMONSES and found in ("served", "sent")
        day, *others = (
            self.dates(paper, "served", "sent") if is_mailing else self.dates(paper, found)
        )
        if others:
            days = " or ".join(f"{each:%B} {each.day}" for each in (day, *others))
            raise MissingFactError(f"Which date counts for “{self.trigger.name}”: {days}.")
        event = self._with_method(Event(paper=paper, act=found, on=day))
        if found != act:
            self._check_stand_in(event, act)
        return day, event

    def run(self, name: str, paper: Paper | None = None, start: Event | None = None) -> date:
        """The last day of a period in the table, perhaps run from another paper or event."""
        period = PERIODS[name]
        return self.count(period.model_copy(update={"paper": paper or period.paper}), start)

    def count(self, period: Period, start: Event | None = None) -> date:
        rule = f"The time to {period.name} is {period.span} {period.direction}"
        self.say(period.rule, f"{rule} this event: {period.paper} {period.act}.")
        day, start = (
            (start.on, start) if start and start.on else self.find(period.paper, period.act)
        )
        self.steps[-1] = Step(rule=period.rule, finding=f"{rule} {spell(day)} ({start.name}).")
        if period.three_days and not start.method:
            self.assume(
                "Service was by hand or electronic. Service by mail would add three days "
                "(Rule 6(d))."
            )
        count = Count(period, self.facts, self.steps)
        last = count.run(day, start.method)
        self.counts[last] = period, count.marks
        return last

    def later(self, rule: str, *days: date) -> date:
        self.say(rule, f"Whichever period ends later controls: {spell(max(days))}.")
        return max(days)

    def earlier(self, rule: str, *days: date) -> date:
        self.say(rule, f"Whichever period ends earlier controls: {spell(min(days))}.")
        return min(days)

    def _with_method(self, event: Event) -> Event:
        told = [each for each in self.events(event.paper) if each.method]
        if event.act.startswith("order") or event.act in ("denied", "granted"):
            told = [each for each in told if each.act == "order received"]
        elif event.act in _TRANSMITTALS or event.act == "filed":
            # Electronic filing says nothing of how a paper was served, if that is told too.
            told = [each for each in told if each.act in _TRANSMITTALS] or told
        methods = {each.method for each in told if each.on == event.on}
        methods = methods or {each.method for each in told}
        if (
            len(methods) > 1
            and event.paper not in SUMMONSES
            and event.act in (*_TRANSMITTALS, "filed")
        ):
            raise MissingFactError(f"Which method of service counts for the {event.paper}.")
        return event.model_copy(update={"method": min(filter(None, methods), default=None)})

    def _check_stand_in(self, event: Event, wanted: Act) -> None:
        by_post = event.method not in (None, "hand", "electronic")
        if by_post and event.act == "received" and event.paper not in SUMMONSES:
            raise MissingFactError(
                f"The date when the {event.paper} went out. Service by mail is complete on "
                "mailing, not on receipt (Rule 5(b)(2)(C))."
            )
        if event.method == "electronic" and event.paper in SUMMONSES:
            raise MissingFactError(
                "The date of formal service: an emailed or faxed copy is not that."
            )
        if by_post and wanted in ("received", "order received"):
            raise MissingFactError(f"The date of this event: {event.paper} {wanted}.")
        if {event.act, wanted} != {"sent", "served"}:
            self.assume(f"“{event.name}” and “{event.paper} {wanted}” were on the same day.")
