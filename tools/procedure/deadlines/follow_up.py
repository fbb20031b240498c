"""A later message changes the facts: a missing date, another method of service, the state."""

from datetime import date

from tools.procedure.deadlines.facts import CHANGED, Circumstance, Event, Facts
from tools.procedure.deadlines.reader.assembly import facts_of
from tools.procedure.deadlines.reader.events.verbs import SENDINGS
from tools.procedure.deadlines.reader.reading import Reading
from tools.procedure.deadlines.reader.words.mentions import Mention

LONGEST_FOLLOW_UP = 45  # mentions
LONGEST_FRAGMENT = 4  # "by mail?" is no question about the law


def is_follow_up(reading: Reading) -> bool:
    """Short, and neither a new problem nor a question about the law."""
    clauses = reading.clauses
    mentions = [each for clause in clauses for each in clause.mentions]
    if not mentions or len(mentions) > LONGEST_FOLLOW_UP:
        return False
    dated = sum(bool(clause.time) for clause in clauses)
    asks = [clause for clause in clauses if clause["ask"]]
    if asks and dated and reading.question.task and not reading.question.done:
        return mentions[0].word in ("what if", "and", "but")
    if not (asks or dated) and any(clause["new subject"] for clause in clauses):
        return False
    if any(each["suppose"] for each in mentions[:2]) or mentions[0].word in ("if", "and", "but"):
        return True
    if asks:
        return dated <= 1 and not any(c.speaks_in_general or c["period"] for c in clauses)
    return bool(dated) or _is_a_plain_fact(mentions, clauses[-1].is_question)


def _is_a_plain_fact(mentions: list[Mention], has_question_mark: bool) -> bool:
    """Mostly known words, as in "the court is in Maine"."""
    unknown = sum(each.word.isalpha() and set(each.tags) <= {"name"} for each in mentions)
    is_question = has_question_mark and len(mentions) > LONGEST_FRAGMENT
    return not is_question and unknown * 3 <= len(mentions)


def amended(earlier: Facts, reading: Reading, in_doubt: date | None) -> Facts:
    """`in_doubt` is a day that the earlier answer asked about as a possible holiday."""
    new, clauses = facts_of(reading), reading.clauses
    names_a_task = any((c.has("ask", "wish")) and (c.has("paper", "task")) for c in clauses)
    is_new_task = names_a_task and new.task not in (None, earlier.task)
    period = None if is_new_task else earlier.period
    if period:
        period = period.model_copy(update={"start": _updated(period.start, new.events)})
    only_a_state = new.possible_states if not new.events and len(new.possible_states) == 1 else []
    confirms = in_doubt and any(clause.affirmed("holiday") for clause in clauses)
    kept = [each for each in earlier.circumstances if not _is_withdrawn(each, reading, new)]
    return Facts(
        task=new.task if is_new_task else earlier.task,
        period=new.period or period,
        events=_merged(earlier.events, new.events),
        done_on=new.done_on or (None if is_new_task else earlier.done_on),
        year_known=earlier.year_known and new.year_known,
        state=new.state or next(iter(only_a_state), earlier.state),
        possible_states=earlier.possible_states,
        circumstances=list(dict.fromkeys(kept + new.circumstances)),
        holidays=earlier.holidays + new.holidays + ([in_doubt] if confirms and in_doubt else []),
        closed=earlier.closed + new.closed,
        set_aside=earlier.set_aside + new.set_aside,
        unread=new.unread + ([] if new.period else earlier.unread),
    )


def outdated(first: Reading, earlier: Facts, later: Facts) -> list[str]:
    """Words such as "three days later", if they may hang on a date that has since changed."""
    dropped = {event.on for event in earlier.events} - {event.on for event in later.events}
    days = first.timeline.days
    relative = [c for c in days if c.time and not c.time.date and days[c] not in dropped]
    return [clause.quote(first.text) for clause in relative if dropped - {None}]


def _is_withdrawn(circumstance: Circumstance, reading: Reading, new: Facts) -> bool:
    clauses = reading.clauses
    if "outside" in circumstance:
        return any(clause.has("abroad", "home", "country") for clause in clauses)
    kind = "federal" if circumstance.startswith("United States") else circumstance
    is_denied = any(clause.denies(kind) for clause in clauses)
    return is_denied or (circumstance == CHANGED and new.period is not None)


def _merged(old: list[Event], new: list[Event]) -> list[Event]:
    added = [event for event in new if not any(_is_same(event, each) for each in old)]
    return list(dict.fromkeys([*(_updated(event, new) for event in old), *added]))


def _updated(old: Event, news: list[Event]) -> Event:
    """Keeps whatever of the old event is not told again."""
    for new in news:
        if _is_same(old, new):
            old = old.model_copy(
                update={"on": new.on or old.on, "method": new.method or old.method}
            )
    return old


def _is_same(one: Event, other: Event) -> bool:
    same_act = one.act == other.act or (one.act in SENDINGS and other.act in SENDINGS)
    return one.paper == other.paper and same_act
