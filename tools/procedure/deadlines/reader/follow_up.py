"""A later message changes the facts: a missing date, another method of service, the state."""

from datetime import date

from tools.procedure.deadlines.facts import Event, Facts
from tools.procedure.deadlines.reader.read import CHANGED, Reading, facts_of

LONGEST_FOLLOW_UP = 45  # mentions
_SENDING = ("served", "sent")


def is_follow_up(reading: Reading) -> bool:
    """Short, and neither a new problem nor a question about the law."""
    clauses = reading.clauses
    mentions = [each for clause in clauses for each in clause.mentions]
    if not mentions or len(mentions) > LONGEST_FOLLOW_UP:
        return False
    if any(each["suppose"] for each in mentions[:2]) or mentions[0].word in ("if", "and", "but"):
        return True
    if any(clause["ask"] for clause in clauses):
        is_about_timeliness = any(clause["ask"] == "timely" for clause in clauses)
        is_new = len({each.clause for each in reading.told if each.timed}) > is_about_timeliness
        return not is_new and not any(each.word == "how long" for each in mentions)
    unknown = [each for each in mentions if each.word.isalpha() and set(each.tags) <= {"name"}]
    has_time = any(clause.time for clause in clauses)
    is_question = any(clause.is_question for clause in clauses) and len(mentions) > 4
    return has_time or (not is_question and len(unknown) * 3 <= len(mentions))


def amended(earlier: Facts, reading: Reading, in_doubt: date | None) -> Facts:
    """`in_doubt` is a day that the earlier answer asked about as a possible holiday."""
    new = facts_of(reading)
    events = earlier.events
    for event in new.events:
        events = _with_event(events, event, new.events)
    denied = {
        kind
        for clause in reading.clauses
        for mention in clause.mentions
        for kind in mention.tags
        if not clause.affirmed(kind)
    }
    kept = [
        each
        for each in earlier.circumstances
        if each not in denied and not ("federal" in denied and "United States or" in each)
        if not (new.period and each == CHANGED)
        if not (
            "outside" in each
            and any(c["abroad"] or c["home"] or c["country"] for c in reading.clauses)
        )
    ]
    says_holiday = any(clause.affirmed("holiday") for clause in reading.clauses)
    has_new_task = new.task and any(
        c["ask"] or c["wish"] for c in reading.clauses if c["paper"] or c["task"]
    )
    states = new.possible_states if not new.events and not new.circumstances else []
    period = new.period or (None if has_new_task else earlier.period)
    if period and not new.period:
        period = period.model_copy(update={"start": _restarted(period.start, new.events)})
    return Facts(
        task=new.task if has_new_task else earlier.task,
        period=period,
        events=events,
        done_on=new.done_on or (None if has_new_task else earlier.done_on),
        year_known=earlier.year_known and new.year_known,
        state=new.state or (states[0] if len(states) == 1 else earlier.state),
        possible_states=earlier.possible_states,
        circumstances=list(dict.fromkeys(kept + new.circumstances)),
        holidays=earlier.holidays
        + (new.holidays or [in_doubt] if says_holiday and in_doubt else new.holidays),
        closed=earlier.closed + new.closed,
        set_aside=earlier.set_aside + new.set_aside,
        unread=new.unread + ([] if new.period else earlier.unread),
    )


def _is_same(one: Event, other: Event) -> bool:
    same_act = one.act == other.act or (one.act in _SENDING and other.act in _SENDING)
    return one.paper == other.paper and same_act


def _with_event(events: list[Event], new: Event, told_now: list[Event]) -> list[Event]:
    """The new event replaces the old, and keeps whatever of it is not told again."""
    old = [each for each in events if _is_same(each, new) and each not in told_now]
    rest = [each for each in events if each not in old]
    return rest + list(dict.fromkeys(_restarted(each, [new]) for each in old) or [new])


def _restarted(old: Event, news: list[Event]) -> Event:
    for new in news:
        if _is_same(old, new):
            old = old.model_copy(
                update={"on": new.on or old.on, "method": new.method or old.method}
            )
    return old
