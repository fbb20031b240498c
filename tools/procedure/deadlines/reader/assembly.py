"""The last stage: a reading becomes the typed facts."""

from dataclasses import replace
from datetime import date
from itertools import pairwise

from tools.procedure.deadlines.facts import (
    CHANGED,
    GOVERNMENT_DEFENDS,
    GOVERNMENT_IS_PARTY,
    Event,
    Facts,
)
from tools.procedure.deadlines.reader import audit
from tools.procedure.deadlines.reader.clauses.clause import Clause
from tools.procedure.deadlines.reader.events.happening import ON_ATTORNEY, Happening
from tools.procedure.deadlines.reader.reading import Reading
from tools.procedure.deadlines.reader.setting.circumstances import find_circumstances
from tools.procedure.deadlines.reader.setting.days_off import days_off
from tools.procedure.deadlines.reader.setting.forum import find_states
from tools.procedure.deadlines.reader.setting.stated_period import stated_period
from tools.procedure.deadlines.rules.periods import PERIODS


def facts_of(reading: Reading) -> Facts:
    clauses, question = reading.clauses, reading.question
    period, stray_periods = stated_period(reading)
    declared = days_off(reading)
    harmless, unplaced = audit.other_dates(reading, declared.clauses)
    state, possible_states = find_states(clauses)
    circumstances = find_circumstances(clauses, reading.told)
    if question.clause and question.clause["party"]:
        circumstances.append(f"the deadline is the {question.clause['party']}'s")
    # Leave to amend has done its work once the amended pleading is served.
    is_amended = any(each.paper == "amended pleading" for each in reading.case_history)
    setters = [each for clause in clauses for each in clause.affirmed("sets the time")]
    if not period and any(not (is_amended and "leave" in each.word) for each in setters):
        circumstances.append(CHANGED)
    government = {GOVERNMENT_IS_PARTY, GOVERNMENT_DEFENDS} & set(circumstances)
    unread = stray_periods + unplaced + audit.doubts(reading, bool(government))
    history = [each for each in reading.case_history if each.clause not in declared.clauses]
    return Facts.model_validate(
        {
            "task": question.task,
            "period": period,
            "events": _events(history, reading, GOVERNMENT_DEFENDS in government),
            "done_on": _done_on(reading),
            "year_known": reading.timeline.year_known,
            "state": state,
            "possible_states": possible_states,
            "circumstances": list(dict.fromkeys(circumstances)),
            "holidays": declared.holidays,
            "closed": declared.closed,
            "set_aside": [clause.quote(reading.text) for clause in harmless],
            "unread": [clause.quote(reading.text) for clause in dict.fromkeys(unread)],
        }
    )


def _done_on(reading: Reading) -> date | None:
    """When the task was done, or today if the question is "can she still ...?"."""
    if reading.question.done:
        return reading.question.done.on
    if not any(clause["ask"] in ("timely", "still") for clause in reading.clauses):
        return None
    days = reading.timeline.days.items()
    return next((day for clause, day in days if clause["from_today"] == "0"), None)


def _events(history: list[Happening], reading: Reading, government_defends: bool) -> list[Event]:
    asked = _names(reading.question.clause or Clause())
    history = [
        each
        for each in history
        if (each.timed or not each.clause.is_anchor) and not _concerns_another(each, history, asked)
        if not _was_rescheduled(each, history)
    ]
    papers = {each.paper for each in history}
    if any(clause.affirmed("consent") for clause in reading.clauses):
        history = [
            replace(e, method="other agreed means") if e.method == "carrier" else e for e in history
        ]
    row = PERIODS.get(reading.question.task or "")
    if (
        row
        and row.paper in ("judgment", "notice of appeal", "time to appeal")
        and "judgment" not in papers
    ):
        history = [_as_judgment(each, history) for each in history]
    history += _claims_in_the_answer(history)
    if reading.question.task == "remove":
        history = [_as_later_paper(each, reading) for each in history]
    kinds = {each["federal"] for clause in reading.clauses for each in clause.having("federal")}
    if government_defends and ON_ATTORNEY not in papers and "unclear" not in kinds:
        history = [_as_on_attorney(each) for each in history]
    return list(dict.fromkeys(each.event() for each in history))


def _names(clause: Clause) -> set[str]:
    named = {e.word for e in clause.mentions if e["name"] or e.word in ("first", "second")}
    return named | {b["number"] for a, b in pairwise(clause.mentions) if a["party"] and b["number"]}


def _concerns_another(happening: Happening, history: list[Happening], asked: set[str]) -> bool:
    """Of several defendants served on different days, only the one asked about counts."""
    alike = [each for each in history if (each.paper, each.act) == (happening.paper, happening.act)]
    names = _names(happening.clause)
    return bool(names) and not names & asked and any(_names(each.clause) & asked for each in alike)


def _claims_in_the_answer(history: list[Happening]) -> list[Happening]:
    """A counterclaim with no date or service of its own came with the answer (Rule 13)."""
    claims = [each for each in history if each.paper == "counterclaim"]
    if not claims or any(each.on or not (each.method or each.act == "filed") for each in claims):
        return []
    return [replace(each, paper="counterclaim") for each in history if each.paper == "answer"]


def _was_rescheduled(happening: Happening, history: list[Happening]) -> bool:
    later = history[history.index(happening) + 1 :]
    return happening.act == "held" and any(
        each.paper == happening.paper and each.clause["reschedules"] for each in later
    )


def _as_judgment(happening: Happening, history: list[Happening]) -> Happening:
    """Where no judgment is named, it is the order that ended the case."""
    granted = {each.paper for each in history if each.act == "granted"}
    is_dispositive = happening.paper in granted & {"summary judgment motion", "Rule 12 motion"}
    if happening.paper == "order" or (is_dispositive and happening.act not in ("filed", "served")):
        return replace(happening, paper="judgment", act=happening.act.removeprefix("order "))
    return happening


def _as_later_paper(happening: Happening, reading: Reading) -> Happening:
    """What reaches a defendant after suit and bears on jurisdiction is § 1446(b)(3)'s paper."""
    suit = [each.on for each in reading.told if each.paper == "complaint" and each.on]
    is_later = happening.act == "received" and all(day < (happening.on or day) for day in suit)
    gives_ground = any(
        clause["removal rests on diversity"] or clause["removal rests on a federal question"]
        for clause in reading.clauses
    )
    if is_later and gives_ground and happening.paper in ("order", "judgment", "other"):
        return replace(happening, paper="paper showing removability")
    return happening


def _as_on_attorney(happening: Happening) -> Happening:
    """Serving "the United States" means serving its attorney; serving an agency does not."""
    is_service = (happening.paper, happening.act) == ("complaint", "served")
    on_government = is_service and happening.clause["federal"] == "government"
    return replace(happening, paper=ON_ATTORNEY) if on_government else happening
