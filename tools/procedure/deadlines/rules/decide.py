"""From the facts to the deadline: choose the rule, run it, and say what was assumed."""

from collections.abc import Callable
from datetime import date, timedelta

from pydantic import BaseModel

from tools.procedure import legal_holidays
from tools.procedure.deadlines.facts import ANY_YEAR, CHANGED, Event, Facts, StatedPeriod, Task
from tools.procedure.deadlines.rules import appeals, pleadings, removal
from tools.procedure.deadlines.rules.count import Mark, MissingFactError, shift, spell
from tools.procedure.deadlines.rules.periods import Period
from tools.procedure.deadlines.rules.working import SUMMONSES, Working
from tools.procedure.step import Step

LAST_CHANGE_TO_RULE_6 = date(2016, 12, 1)
EVERY_CALENDAR = range(2022, 2050)  # weekdays and leap years repeat after 28 years
NOT_EXTENDABLE: tuple[Task, ...] = (
    "renew a motion for judgment",
    "move to amend the findings",
    "move for a new trial",
    "move to alter or amend the judgment",
    "move for relief from the judgment",
)


class Outcome(BaseModel):
    due: date | None = None
    timely: bool | None = None  # only when the facts say when the task was done
    steps: list[Step] = []
    missing: list[str] = []
    assumptions: list[str] = []
    cautions: list[str] = []
    period: Period | None = None  # the one that controls
    count: list[Mark] = []
    # What a follow-up such as "March 3" or "it is a state holiday" would be about.
    trigger: Event | None = None
    day_in_doubt: date | None = None


def _file_sanctions_motion(work: Working) -> date:
    safe_until = work.run("withdraw the challenged paper")
    first = safe_until + timedelta(1)
    work.say("Fed. R. Civ. P. 11(c)(2)", f"The motion may be filed from {spell(first)}.")
    period, marks = work.counts[safe_until]
    work.counts[first] = period, [*marks, Mark(day=first, note="First day to file the motion")]
    return first


# Any other task is a single row of the table of periods.
RULES: dict[Task, Callable[[Working], date]] = {
    "serve the complaint": pleadings.serve_complaint,
    "return the waiver": pleadings.return_waiver,
    "answer the complaint": pleadings.answer_complaint,
    "answer a counterclaim": pleadings.answer_counterclaim,
    "answer a crossclaim": pleadings.answer_other_claim,
    "answer a third-party complaint": pleadings.answer_other_claim,
    "move to strike": pleadings.strike,
    "file the sanctions motion": _file_sanctions_motion,
    "amend the complaint as of course": pleadings.amend_complaint,
    "amend the answer as of course": pleadings.amend_answer,
    "respond to an amended pleading": pleadings.respond_to_amendment,
    "make initial disclosures": pleadings.initial_disclosures,
    "respond to document requests": pleadings.respond_to_document_requests,
    "demand a jury": pleadings.demand_jury,
    "remove": removal.remove,
    "move to remand": removal.remand,
    "renew a motion for judgment": appeals.renew_motion,
    "serve an opposing affidavit": appeals.opposing_affidavit,
    "move for relief from the judgment": appeals.relief_from_judgment,
    "petition to appeal class certification": appeals.class_appeal,
    "appeal": appeals.appeal,
    "cross-appeal": appeals.appeal,
    "move to extend the time to appeal": appeals.extend_appeal,
}


def decide(facts: Facts) -> Outcome:
    if not facts.year_known:
        return _in_any_year(facts)
    work = Working(facts)
    missing = [f"How this bears on the count: “{words}”" for words in facts.unread]
    try:
        due = _apply_rule(work)
    except MissingFactError as error:
        return Outcome(
            steps=work.steps,
            missing=[str(error), *missing],
            trigger=work.trigger,
            day_in_doubt=error.day_in_doubt,
        )
    if missing:
        return Outcome(missing=missing, trigger=work.trigger)
    period, marks = work.counts[due]
    timely = None
    if facts.done_on:
        is_first_day = facts.task == "file the sanctions motion"
        timely = facts.done_on >= due if is_first_day else facts.done_on <= due
    return Outcome(
        due=due,
        timely=timely,
        steps=work.steps,
        assumptions=work.assumptions,
        cautions=_cautions(facts, period, marks),
        period=period,
        count=marks,
        trigger=work.trigger,
    )


def _apply_rule(work: Working) -> date:
    facts = work.facts
    if work.given(CHANGED) and facts.task != "move to extend the time to appeal":
        if facts.task not in NOT_EXTENDABLE:
            raise MissingFactError(
                "What the extension, stay or agreement provides. Give me its period and the day "
                "it runs from, such as “14 days after March 3, 2025”."
            )
        work.say("Fed. R. Civ. P. 6(b)(2)", "Neither the court nor the parties can extend this.")
    elif facts.period:
        return _stated(work, facts.period)
    if facts.task is None:
        raise MissingFactError("What the deadline is for, or how long the period is.")
    return RULES[facts.task](work) if facts.task in RULES else work.run(facts.task)


def _stated(work: Working, stated: StatedPeriod) -> date:
    start = stated.start
    from_service = start.act in ("served", "sent") and start.paper not in SUMMONSES
    period = Period(
        name="act",
        rule="Fed. R. Civ. P. 6(a)",
        length=stated.length,
        unit=stated.unit,
        direction="before" if stated.backward else "after",
        paper=start.paper,
        act=start.act,
        three_days=from_service and not stated.backward and start.paper != "waiver request",
    )
    work.trigger = start
    work.assume(f"The period is {period.span}, as you give it.")
    return work.count(period, start)


def _cautions(facts: Facts, period: Period, marks: list[Mark]) -> list[str]:
    cautions = ["A local rule, a court order or a stipulation could change this date."]
    if period.direction == "after" and not facts.state:
        cautions.append(
            "A holiday of the state where the court sits could move it later (Rule 6(a)(6)(C)). "
            "Tell me the state and I will check."
        )
    for day in sorted({mark.day for mark in marks[2:]}):
        if closing := legal_holidays.federal_closing(day):
            cautions.append(
                f"Federal offices closed by executive order on {spell(day)} ({closing}). I did "
                "not count it as a holiday; a court that does (Rule 6(a)(6)(B)) passes over it."
            )
    if marks[0].day < LAST_CHANGE_TO_RULE_6:
        cautions.append("I applied today's rules. Some periods and Rule 6(d) differed then.")
    return cautions


def _in_any_year(facts: Facts) -> Outcome:
    """No date can be given, but whether a filing was timely may hold in every year."""
    outcomes = [decide(_moved(facts, year - ANY_YEAR)) for year in EVERY_CALENDAR]
    year = "The year: weekends and holidays depend on it."
    worked = [outcome for outcome in outcomes if outcome.due]
    if not worked or not (period := worked[0].period):
        return Outcome(missing=[*outcomes[0].missing, year], trigger=outcomes[0].trigger)
    days = [
        shift(outcome.due, EVERY_CALENDAR[0] - year, "year")
        for year, outcome in zip(EVERY_CALENDAR, outcomes, strict=True)
        if outcome.due
    ]
    earliest, latest = (f"{day:%B} {day.day}" for day in (min(days), max(days)))
    finding = (
        f"The time to {period.name} is {period.span} {period.direction} this event: "
        f"{period.paper} {period.act}. Depending on the year, it ends from {earliest} to {latest}."
    )
    verdicts = {outcome.timely for outcome in outcomes}
    return Outcome(
        timely=verdicts.pop() if len(verdicts) == 1 else None,
        steps=[Step(rule=period.rule, finding=finding)],
        missing=[year],
        assumptions=worked[0].assumptions,
        trigger=worked[0].trigger,
    )


def _moved(facts: Facts, years: int) -> Facts:
    def move(value: object) -> object:
        match value:
            case date():
                return shift(value, years, "year")
            case list():
                return [move(item) for item in value]
            case dict():
                return {key: move(item) for key, item in value.items()}
        return value

    return Facts.model_validate(move(facts.model_dump() | {"year_known": True}))
