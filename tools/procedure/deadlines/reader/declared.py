"""What the problem lays down for itself: a period, a holiday, a closing of the clerk's office."""

from dataclasses import dataclass, field
from datetime import date, timedelta

from tools.procedure.deadlines.facts import LONGEST_PERIOD, Event, StatedPeriod
from tools.procedure.deadlines.periods import PERIODS
from tools.procedure.deadlines.reader.clauses import Clause
from tools.procedure.deadlines.reader.mentions import Mention
from tools.procedure.deadlines.reader.reading import Reading
from tools.procedure.deadlines.reader.timeline import referents

MAIL_DAYS = 3
LONGEST_CLOSING = 60


@dataclass
class DaysOff:
    holidays: list[date] = field(default_factory=list)
    closed: list[date] = field(default_factory=list)
    clauses: set[Clause] = field(default_factory=set)  # those that declare them


def stated_period(reading: Reading) -> tuple[StatedPeriod | None, list[Clause]]:
    """The period that the problem sets, or else the clauses whose periods fit nowhere."""
    spans = {
        span: clause
        for clause in reading.clauses
        for span in clause.having("period")
        if not _restates_the_rule(span, clause, reading)
    }
    if not spans:
        return None, []
    span, clause = next(iter(spans.items()))
    # A student's own belief about a period does not displace the rule.
    is_binding = not reading.question.task or reading.has_authority(clause)
    is_single = len({(each["span"], each["unit"]) for each in spans}) == 1
    is_plain = (
        span["unit"] != "other" and not span["extra"] and 0 < int(span["span"]) <= LONGEST_PERIOD
    )
    start = _start(clause, reading)
    if not (is_binding and is_single and is_plain and start):
        return None, list(spans.values())
    backward = any(each["direction"] == "before" for each in spans)
    fields = {"length": span["span"], "unit": span["unit"], "backward": backward, "start": start}
    return StatedPeriod.model_validate(fields), []


def days_off(reading: Reading) -> DaysOff:
    found = DaysOff()
    with_events = {each.clause for each in reading.told if each.timed and each.clause["act"]}
    for clause in reading.clauses:
        day, sentence = reading.timeline.days.get(clause), reading.sentence_of(clause)
        if not day or clause in with_events:
            continue
        if found.closed and clause["reopens"]:
            found.closed += _days_after(found.closed[-1], day - timedelta(1))
        elif any(each.affirmed("holiday") for each in sentence):
            found.holidays.append(day)
        elif speaks_of_a_closing(sentence):
            is_range = found.closed and (clause["through"] or clause.mentions[0].word == "to")
            found.closed += _days_after(found.closed[-1], day) if is_range else [day]
        else:
            continue
        found.clauses.add(clause)
    return found


def speaks_of_a_closing(sentence: list[Clause]) -> bool:
    of_the_court = any(m["court"] or m.word == "clerk" for each in sentence for m in each.mentions)
    return of_the_court and any(each.affirmed("closed") for each in sentence)


def _days_after(day: date, last: date) -> list[date]:
    return [day + timedelta(n + 1) for n in range(min((last - day).days, LONGEST_CLOSING))]


def _restates_the_rule(span: Mention, clause: Clause, reading: Reading) -> bool:
    if reading.has_authority(clause):
        return False
    length, task = int(span["span"]), reading.question.task
    if (length, span["unit"]) == (MAIL_DAYS, "day") and not span["direction"]:
        return True
    variants = ("answer after waiving", "answer for the") if task == "answer the complaint" else ()
    usual = [row for row in PERIODS.values() if task and row.name.startswith((task, *variants))]
    return not span["extra"] and any((r.length, r.unit) == (length, span["unit"]) for r in usual)


def _start(clause: Clause, reading: Reading) -> Event | None:
    """The event that "after service" names, or else the only dated one."""
    history, anchor = reading.case_history, clause.anchor
    dated = [each for each in history if each.on]
    bare_day = reading.timeline.days.get(anchor or clause)
    names_a_date = anchor and anchor.time and not anchor.before(anchor.time)
    candidates = referents(anchor, history) if anchor and not names_a_date else []
    if not candidates and bare_day and (anchor or not dated):
        return Event(paper="other", act="held", on=bare_day)
    if not candidates and not (anchor and (anchor["act"] or anchor["paper"])):
        candidates = [each for each in dated if each.clause.sentence == clause.sentence] or dated
    days = {each.on for each in candidates}
    if len(days) != 1 or None in days:
        return None
    start = min(candidates, key=lambda each: each.act not in ("served", "sent", "order received"))
    methods = {each.method for each in history if each.paper == start.paper and each.method}
    if len(methods) > 1:
        return None
    is_served = start.act == "order received" and anchor and anchor["act"] == "served"
    changes = {"method": min(methods, default=None), "act": "served" if is_served else start.act}
    return start.event().model_copy(update=changes)
