"""A period that the problem sets for itself, as by an order or a stipulation."""

from tools.procedure.deadlines.facts import LONGEST_PERIOD, Event, StatedPeriod
from tools.procedure.deadlines.reader.clauses.clause import Clause
from tools.procedure.deadlines.reader.events.happening import Happening
from tools.procedure.deadlines.reader.events.timeline import referents
from tools.procedure.deadlines.reader.reading import Reading
from tools.procedure.deadlines.reader.words.mentions import Mention
from tools.procedure.deadlines.rules.periods import PERIODS

MAIL_DAYS = 3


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
    if anchor and [each.word for each in anchor.mentions[:2]] in (
        ["that", "date"],
        ["this", "date"],
    ):
        anchor = None  # the date of its own sentence
    dated = [each for each in history if each.on]
    names_a_date = anchor and anchor.time and not anchor.before(anchor.time)
    if anchor and not names_a_date and (named := referents(anchor, history)):
        return _one_event(named, history, anchor)
    bare_day = reading.timeline.days.get(anchor or clause)
    if bare_day and (anchor or not dated):
        return Event(paper="other", act="held", on=bare_day)
    if anchor and anchor.has("act", "paper"):
        return None
    beside = [each for each in dated if each.clause.sentence == clause.sentence]
    return _one_event(beside or dated, history, anchor)


def _one_event(
    candidates: list[Happening], history: list[Happening], anchor: Clause | None
) -> Event | None:
    """None unless they agree on the day and on the method of service."""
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
