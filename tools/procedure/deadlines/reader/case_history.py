"""The events that the rules are given: those that bear on the task, each by its legal name."""

from dataclasses import replace
from itertools import pairwise

from tools.procedure.deadlines.facts import (
    Event,
)
from tools.procedure.deadlines.reader.clauses.clause import Clause
from tools.procedure.deadlines.reader.events.happening import ON_ATTORNEY, Happening
from tools.procedure.deadlines.reader.reading import Reading
from tools.procedure.deadlines.rules.periods import PERIODS

_RUN_FROM_JUDGMENT = ("judgment", "notice of appeal", "time to appeal")


def events_of(history: list[Happening], reading: Reading, government_defends: bool) -> list[Event]:
    history = _those_that_count(history, reading.question.clause or Clause())
    papers = {each.paper for each in history}
    period = PERIODS.get(reading.question.task or "")
    if any(clause.affirmed("consent") for clause in reading.clauses):
        history = list(map(_as_consented, history))
    if period and period.paper in _RUN_FROM_JUDGMENT and "judgment" not in papers:
        history = [_as_judgment(each, history) for each in history]
    history += _claims_in_the_answer(history)
    if reading.question.task == "remove":
        history = [_as_later_paper(each, reading) for each in history]
    kinds = {each["federal"] for clause in reading.clauses for each in clause.having("federal")}
    if government_defends and ON_ATTORNEY not in papers and "unclear" not in kinds:
        history = list(map(_as_on_attorney, history))
    return list(dict.fromkeys(each.event() for each in history))


def _those_that_count(history: list[Happening], question: Clause) -> list[Happening]:
    asked = _names(question)
    return [
        each
        for each in history
        if each.timed or not each.clause.is_anchor
        if not _concerns_another(each, history, asked) and not _was_rescheduled(each, history)
    ]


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


def _as_consented(happening: Happening) -> Happening:
    is_by_carrier = happening.method == "carrier"
    return replace(happening, method="other agreed means") if is_by_carrier else happening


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
