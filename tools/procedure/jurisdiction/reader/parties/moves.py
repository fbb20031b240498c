"""Whether a move changed a domicile: it must come before filing, with intent to remain."""

from tools.procedure.jurisdiction.facts import Party
from tools.procedure.jurisdiction.reader.notes import Notes
from tools.procedure.jurisdiction.reader.parties.plans import was_made
from tools.procedure.jurisdiction.reader.places.place_tie import HOME_RANKS, HOME_RELATIONS, Tie
from tools.procedure.jurisdiction.reader.story import Story
from tools.procedure.jurisdiction.reader.tokens import Token, every, first
from tools.procedure.places import state_of

_FILING = ("SUE", "FILE", "ACTION:case", "SERVE", "TOPIC:removal")
_BREAKS = ("COMMA", "JOIN:but")


def is_move(tie: Tie, homes: list[Tie], story: Story) -> bool:
    """ "Now lives in Ohio" is a move, if there was a home to move from."""
    if tie.relation not in ("lives", "resident"):
        return _is_settled_in(tie, story.ties)
    clause = _clause(tie.cue)
    if first(clause, "INTENT:temporary", "TIE:study", "DOES:study"):
        return True
    elsewhere = any(state_of(other.place) != state_of(tie.place) for other in homes)
    going_back = any(other.relation == "leave" for other in homes)
    return elsewhere and bool(
        going_back or first(clause, "WHEN:now") or tie.token.sentence.has("INTENT")
    )


def before_filing(move: Token, story: Story) -> bool | None:
    """By what is said, else by the dates, else by the order of telling."""
    if (said := _said_to_precede_filing(move)) is not None:
        return said
    moved = first(_clause(move), "DATE").date
    filed = next((t.date for t in story.filing.sentence if t.date and t.date is not moved), None)
    if moved and filed:
        years = (moved.year, filed.year) if moved.year and filed.year else (0, 0)
        return (years[0], moved.month, moved.day) < (years[1], filed.month, filed.day)
    return _told_before_filing(move, story.filing)


def _told_before_filing(move: Token, filing: Token) -> bool | None:
    clause = _clause(move)
    if not filing or move.start < filing.start:
        return True
    if first(clause, "WHEN:later") or move.previous.key == "since":
        return False
    is_aside = move.sentence is filing.sentence and first(move.before(3), "WHO")
    if is_aside or first(clause, "WHEN:before") or move.previous.key == "had":
        return True
    after = first(move.before(), "WHEN:after")  # "afterwards", but not "after the crash"
    return False if after and not after.next.means("DET", "PRONOUN:his", "PRONOUN:her") else None


def _said_to_precede_filing(move: Token) -> bool | None:
    """ "Before filing, she moved", "she sued after moving", "while it was pending"."""
    if move.sentence.has("WHEN:pending"):
        return False
    for word in every(move.sentence, "WHEN:before", "WHEN:after"):
        event = first(word.after(5, stop=_BREAKS), *_FILING, "MOVE", "EVENT")
        if event.means(*_FILING):
            return word.value == "before"
        if event is move and move.sentence.has(*_FILING):
            return word.value == "after"
    return None


def _clause(token: Token) -> list[Token]:
    """Its stretch between commas, with a short opening phrase such as "On May 1,"."""
    before = list(token.before(stop=("JOIN:but", *_FILING, "MOVE")))
    return [*before, *token.after(stop=(*_BREAKS, *_FILING, "MOVE"))]


def apply_moves(party: Party, ties: list[Tie], story: Story, notes: Notes) -> None:
    homes = [tie for tie in ties if tie.relation in HOME_RELATIONS]
    moves = [tie for tie in ties if tie.relation == "move" or is_move(tie, homes, story)]
    for departure in (tie for tie in ties if tie.relation == "left" and moves):
        departure.cue.used = True
    for move in moves:
        _apply(move, party, story, notes)
    if party.domicile is None and not moves:
        return
    former = {tie.place for tie in ties if tie.relation == "former"}
    if party.domicile is None and len(former) == 1:
        party.domicile = former.pop()
    party.other_possible_homes += [
        tie.place
        for tie in ties
        if _may_be_a_move(tie, ties) and state_of(tie.place) != state_of(party.domicile or "")
    ]


def _apply(move: Tie, party: Party, story: Story, notes: Notes) -> None:
    move.cue.used = True
    name, place = party.name, move.place
    if party.domicile and state_of(party.domicile) == state_of(place):
        return
    in_time, intent = before_filing(move.cue, story), _intends_to_remain(move, story, notes)
    if in_time is False:
        notes.assume(f"The move by {name} to {place} came after filing, so it does not count.")
    elif intent is False:
        notes.assume(f"{name} has not settled in {place}, so the old domicile continues.")
    elif in_time and intent:
        party.domicile, party.other_possible_homes = place, []
    else:
        party.other_possible_homes.append(place)


def _is_settled_in(tie: Tie, ties: list[Tie]) -> bool:
    """ "Took a job in Ohio and means to stay there" is a move, though no verb says so."""
    present = [t for t in ties if t.relation in ("visit", "study") and t.owners == tie.owners]
    return tie.relation == "stay" and any(t.place == tie.place for t in present)


def _may_be_a_move(tie: Tie, ties: list[Tie]) -> bool:
    """A place that no cue explains, or a mere stay, spoken of as lasting."""
    if tie.relation == "roots":  # a license, a vote or a house, unless left over from before
        is_old = any(word.key in ("still", "old") for word in tie.token.before())
        return not is_old and not any(other.relation in HOME_RANKS[0] for other in ties)
    if tie.relation == "former":  # it may last, if all that is said of the new place is a departure
        return {other.relation for other in ties} & {*HOME_RELATIONS} == {"leave"}
    if tie.relation not in ("unplaced", "study", "visit", "stay", "operations", "property"):
        return False
    clause = [*tie.token.before(stop=("PLACE",)), *tie.token.after(stop=("PLACE", "DOES:lives"))]
    lasting = [word for word in every(clause, "INTENT:stay") if not word.negated and not word.used]
    return bool(lasting) or tie.token.previous.means("PREP:for")


def _intends_to_remain(move: Tie, story: Story, notes: Notes) -> bool | None:
    cue = move.cue
    if not (made := was_made(cue)):
        return made
    words = _said_with(move, story)
    if first(words, "HEDGE", "INTENT:travelling"):
        return None
    signs = set()
    for word in every(words, "INTENT:stay", "INTENT:leave", "INTENT:temporary"):
        word.used = True
        signs.add(word.means("INTENT:stay") != word.negated)
    if len(signs) == 1:
        return signs.pop()
    terms = [span for span in every(words, "SPAN") if span.previous.means("PREP:for", "DET:a")]
    if signs or terms or first(words, "TIE:study", "DOES:study") or cue.tag != "MOVE":
        return None
    notes.assume(f"The move to {move.place} was made with intent to remain there.")
    return True


def _said_with(move: Tie, story: Story) -> list[Token]:
    """What is said of the mover in this sentence and the next two, up to any further move."""
    cue = move.cue
    position = story.sentences.index(cue.sentence)
    words = [*cue.before(stop=("MOVE",)), cue]
    told = (token for sentence in story.sentences[position : position + 3] for token in sentence)
    for token in (token for token in told if token.start > cue.start):
        if token.tag == "MOVE" and not token.negated:
            break
        if {*move.owners} & {*token.subject}:
            words.append(token)
    return words
