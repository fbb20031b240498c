"""The dates and intervals that decide whether a removal, or a motion to remand, was in time."""

from datetime import date

from tools.procedure.facts import Facts
from tools.procedure.reader.text import EDGE, Notes, Token, every, first

_EVENTS = {
    "TOPIC:removal": "removed",
    "TOPIC:remand": "remand",
    "SERVE:serve": "served",
    "CHANGE": "changed",
    "SUE:sue": "filed",
    "FILE": "filed",
    "ACTION:case": "filed",
    "EVENT": "other",
    "MOVE": "other",
    "RESPONSE:answer": "other",
}
_SERVICE = Token("service", 0, 0, "SERVE", "serve")  # what "removed within a week" counts from
_VAGUE = {"weeks", "months", "years", "month", "year", "long", "late", "belatedly", "deadline"}
_BREAKS = ("COMMA", "AND", "JOIN")
_ANY_YEAR = 2025  # for counting days between dates that give no year
_ABOUT_THIRTY_DAYS = ("a month", "one month", "1 month")
DAYS_ALLOWED = 30


def read_timeline(facts: Facts, tokens: list[Token], notes: Notes) -> None:
    dates: dict[str, date] = {}
    gaps: list[tuple[str, str, float]] = []  # from one event to another, in days
    year = next((t.date.year for t in tokens if t.date and t.date.year), None)
    latest: date | None = None
    for token in every(tokens, "DATE", "SPAN"):
        anchor = _anchor(token, tokens)
        event = _name(_event_of(token, anchor))
        if token.date and event and (day := _day(token, year, latest)):
            latest = day
            if event != "other" and dates.setdefault(event, day) != day:
                if event != "served" and not token.sentence.revises:
                    notes.doubt("removal", token)
                dates[event] = day  # each defendant has 30 days from its own service
        elif token.tag == "SPAN" and event and token.next.key == "ago" and not _was_removed(tokens):
            gaps.append((event, "removed", token.number))
        elif token.tag == "SPAN" and event and anchor and token.key not in _ABOUT_THIRTY_DAYS:
            beyond = token.previous.means("SUM:above") or token.previous.key == "over"
            gaps.insert(0, (_name(anchor), event, token.number + beyond))
        elif token.sentence.has("TOPIC:removal", "TOPIC:remand", "SERVE", "CHANGE"):
            notes.doubt("removal", token)
    for token in tokens:
        if (
            token.key in _VAGUE
            and token.sentence.has("TOPIC:removal", "TOPIC:remand")
            and not token.asking
        ):
            notes.doubt("removal", token)
    gaps += [(a, b, (dates[b] - dates[a]).days) for a in dates for b in dates]
    start = "changed" if _between("changed", "removed", gaps) is not None else "served"
    since_service, since_filing = (_between(event, "removed", gaps) for event in (start, "filed"))
    to_motion = _between("removed", "remand", gaps)
    if any(days is not None and days < 0 for days in (since_filing, to_motion)):
        notes.doubt("removal", first(tokens, "DATE", "SPAN"))
        return
    if (
        year
        and dates.keys() >= {start, "removed"}
        and since_service == (dates["removed"] - dates[start]).days >= 0
    ):
        facts.served_on, facts.removed_on = dates[start], dates["removed"]
    elif since_service is not None:
        facts.days_from_service = max(since_service, 0)
    elif since_filing is not None and since_filing > DAYS_ALLOWED and not first(tokens, "CHANGE"):
        notes.doubt("removal", first(tokens, "TOPIC:removal"))
    if since_filing is None and first(tokens, "CHANGE"):
        since_filing = (
            _between("filed", "changed", gaps)
            or _between("served", "removed", gaps)
            or _between("served", "changed", gaps)
        )
    facts.days_from_filing, facts.days_to_remand_motion = since_filing, to_motion


def _was_removed(tokens: list[Token]) -> bool:
    return any(token.key in ("removed", "removes") and not token.asking for token in tokens)


def _day(token: Token, year: int | None, latest: date | None) -> date | None:
    """A date with no year is the first such day since the last date told."""
    assert token.date
    day = token.date.on(latest.year if latest else year or _ANY_YEAR)
    if day and latest and not token.date.year and (latest - day).days > 182:
        return token.date.on(latest.year + 1)
    return day


def _name(event: Token) -> str:
    if event.means("FILE", "ACTION"):  # "filed a notice of removal", "the case was removed"
        event = (
            first(
                event.after(4, stop=_BREAKS),
                "TOPIC:removal",
                "TOPIC:remand",
                "SERVE",
                "CHANGE",
                "RESPONSE",
            )
            or event
        )
    return next((name for pattern, name in _EVENTS.items() if event.means(pattern)), "")


def _anchor(span: Token, tokens: list[Token]) -> Token:
    """What "ten days after…" or "ten days later" is counted from."""
    link = span.next
    if span.tag != "SPAN":
        return EDGE
    if link.means("WHEN:after", "PREP:of", "PREP:from", "WHEN:pending"):
        if link.means("WHEN:pending"):
            return first(tokens, "SUE:sue", "FILE")
        if named := first(link.after(7, stop=_BREAKS), *_EVENTS):
            return named
    if span.previous.key in ("within", "on") and _name(_event_of(span, EDGE)) == "removed":
        return _SERVICE
    if link.means("WHEN:later", "WHEN:after") or span.previous.means("WHEN:after"):
        own = _event_of(span, EDGE)
        told = [
            t
            for t in every(tokens, *_EVENTS)
            if t.start < min(own.start, span.start) and t.tag != "ACTION"
        ]
        return next((t for t in reversed(told) if _name(t) != _name(own)), EDGE)
    return EDGE


def _event_of(time: Token, anchor: Token) -> Token:
    """The event in the same clause, or else the one that the time introduces."""
    skipped = _name(anchor)
    for tokens in (
        time.before(stop=_BREAKS),
        time.after(stop=_BREAKS),
        time.after(),
        time.before(),
    ):
        events = [t for t in every(tokens, *_EVENTS) if _name(t) != skipped]
        if verbs := [event for event in events if event.tag != "ACTION"]:
            return verbs[0]
    return EDGE


def _between(start: str, end: str, gaps: list[tuple[str, str, float]]) -> int | None:
    """Days from one event to another, through any chain of known intervals."""
    day = {start: 0.0}
    for _ in gaps:
        for earlier, later, days in gaps:
            if "other" in (earlier, later):
                continue
            if earlier in day:
                day.setdefault(later, day[earlier] + days)
            elif later in day:
                day[earlier] = day[later] - days
    return round(day[end]) if end in day else None
