"""The dates and intervals that decide whether a removal, or a motion to remand, was in time."""

from datetime import date

from tools.procedure.jurisdiction.facts import Facts
from tools.procedure.jurisdiction.reader.notes import Notes
from tools.procedure.jurisdiction.reader.tokens import EDGE, Token, every, first, says
from tools.procedure.jurisdiction.reader.words.quantities import is_year
from tools.procedure.jurisdiction.reader.words.vocabulary import word_list
from tools.procedure.jurisdiction.rules.removal import DAYS_ALLOWED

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
_STEPS = ("TOPIC:removal", "TOPIC:remand", "SERVE", "CHANGE")
_BREAKS = ("COMMA", "AND", "JOIN")
_ANY_YEAR = 2025  # for counting days between dates that give no year
_ABOUT_THIRTY_DAYS = ("a month", "one month", "1 month")

Gap = tuple[str, str, float]  # from one event to another, in days


def read_removal_timing(facts: Facts, tokens: list[Token], notes: Notes) -> None:
    dates = _dates(tokens, notes)
    gaps = _intervals(tokens) + [(a, b, (dates[b] - dates[a]).days) for a in dates for b in dates]
    _doubt_the_rest(tokens, notes)
    start = "served" if _between("changed", "removed", gaps) is None else "changed"
    since_service = _between(start, "removed", gaps)
    since_filing = _between("filed", "removed", gaps)
    to_motion = _between("removed", "remand", gaps)
    if min(since_filing or 0, to_motion or 0) < 0:
        notes.doubt("removal", first(tokens, "DATE", "SPAN"))
        return
    changed = first(tokens, "CHANGE")
    has_year = any(token.date and token.date.year for token in tokens)
    if has_year and dates.keys() >= {start, "removed"} and dates[start] <= dates["removed"]:
        facts.served_on, facts.removed_on = dates[start], dates["removed"]
    elif since_service is not None:
        facts.days_from_service = max(since_service, 0)
    elif (since_filing or 0) > DAYS_ALLOWED and not changed:  # in time only if service was slow
        notes.doubt("removal", first(tokens, "TOPIC:removal"))
    elif hint := _hint_of_delay(tokens):
        notes.doubt("removal", hint)
    if since_filing is None and changed:
        since_filing = _least_time_pending(gaps)
    facts.days_from_filing, facts.days_to_remand_motion = since_filing, to_motion


def _hint_of_delay(tokens: list[Token]) -> Token:
    """ "Finally removes, on the eve of trial" gives no date, but may well be late."""
    told = (cue for cue in every(tokens, "TOPIC:removal") if not cue.asking)
    return next((cue for cue in told if says(cue.sentence, "hint_at_delay")), EDGE)


def _least_time_pending(gaps: list[Gap]) -> int | None:
    """With no time given from filing to removal, the longest stretch known is a floor."""
    stretches = (_between(a, b, gaps) for a in ("filed", "served") for b in ("changed", "removed"))
    return max((days for days in stretches if days and days > 0), default=None)


def _dates(tokens: list[Token], notes: Notes) -> dict[str, date]:
    dates: dict[str, date] = {}
    year = next((token.date.year for token in tokens if token.date and token.date.year), _ANY_YEAR)
    latest: date | None = None
    for token in tokens:
        event = _name(_event_of(token, EDGE)) if token.date else ""
        day = token.date and (token.date.near(latest) if latest else token.date.on(year))
        if not (event and day):
            continue
        # Each defendant has 30 days from its own service, so a later service replaces an earlier.
        if (
            dates.get(event, day) != day
            and event not in ("served", "other")
            and not token.sentence.revises
        ):
            notes.doubt("removal", token)
        dates[event] = latest = day
        token.used = True
    return dates


def _intervals(tokens: list[Token]) -> list[Gap]:
    """The latest told first, so that a follow-up prevails."""
    gaps: list[Gap] = []
    for span in reversed(every(tokens, "SPAN")):
        anchor = _anchor(span, tokens)
        event = _name(_event_of(span, anchor))
        if not event or span.key in _ABOUT_THIRTY_DAYS:
            continue
        if span.next.key == "ago" and not _was_removed(tokens):
            gaps.append((event, "removed", span.number))  # "Served 9 days ago. Can I remove?"
        elif anchor:
            gaps.append((_name(anchor), event, span.number + span.follows_more_than))
        else:
            continue
        span.used = True
    return gaps


def _doubt_the_rest(tokens: list[Token], notes: Notes) -> None:
    for token in tokens:
        unplaced = token.means("DATE", "SPAN") and not token.used and token.sentence.has(*_STEPS)
        vague = token.key in word_list("vague_times") or is_year(token.key)
        if unplaced or (vague and not token.asking and token.sentence.has(*_STEPS)):
            notes.doubt("removal", token)


def _was_removed(tokens: list[Token]) -> bool:
    return any(token.key in ("removed", "removes") and not token.asking for token in tokens)


def _name(event: Token) -> str:
    if event.means("FILE", "ACTION"):  # "filed a notice of removal", "the case was removed"
        paper = first(event.before(3, stop=(*_BREAKS, "WHEN")), "TOPIC:removal")  # "a notice filed"
        is_notice = event.tag == "FILE" and paper.key.startswith("notice")
        event = (
            paper
            if is_notice
            else first(event.after(4, stop=_BREAKS), *_STEPS, "RESPONSE") or event
        )
    return next((name for pattern, name in _EVENTS.items() if event.means(pattern)), "")


def _anchor(span: Token, tokens: list[Token]) -> Token:
    """What "ten days after…" or "ten days later" is counted from."""
    link, own = span.next, _event_of(span, EDGE)
    if link.means("WHEN:pending"):
        return first(tokens, "SUE:sue", "FILE")
    named = first(link.after(7, stop=_BREAKS), *_EVENTS)
    if named and link.means("WHEN:after", "PREP:of", "PREP:from"):
        return named
    if span.previous.key in ("within", "on") and _name(own) == "removed":
        return _SERVICE
    if link.means("WHEN:later", "WHEN:after") or span.previous.means("WHEN:after"):
        told = [t for t in every(tokens, *_EVENTS) if t.start < min(own.start, span.start)]
        verbs = [event for event in told if event.tag != "ACTION" and _name(event) != _name(own)]
        verbs = [verb for verb in verbs if not _is_counted_from(verb)] or verbs
        return verbs[-1] if verbs else EDGE
    return EDGE


def _is_counted_from(event: Token) -> bool:
    """The service in "removed ten days after service" is not the latest thing to happen."""
    link = first(event.before(5, stop=_BREAKS), "WHEN:after", "PREP:of", "PREP:from")
    return link.previous.tag == "SPAN"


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


def _between(start: str, end: str, gaps: list[Gap]) -> int | None:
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
