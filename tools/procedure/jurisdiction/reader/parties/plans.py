"""Whether a move was made. Plans are worded in endless ways, so the words must say that it was."""

from tools.procedure.jurisdiction.reader.tokens import Token, every, first

_CLAUSE = ("COMMA", "JOIN:but", "AND")
_MODALS = ("will", "shall", "would", "may", "might", "could", "should", "must", "can")
_IRREGULAR_PAST = ("took", "became", "left")
_STILL_TO_COME = ("next", "tomorrow", "soon", "shortly")


def was_made(move: Token) -> bool | None:
    """False for what is plainly a plan, and None where the words leave it open."""
    if move.negated or move.at(-1).key in ("almost", "nearly"):
        return False
    if move.tag == "INTENT":
        return True
    verb = move.key.split()[0]
    have = next((word for word in move.before(2) if word.key in ("has", "have", "had")), None)
    is_perfect = have and verb == "become" and move.previous.key != "to"
    if is_perfect or verb.endswith("ed") or verb in _IRREGULAR_PAST:
        return None if have and have.key == "have" and _is_governed(have) else True
    if _is_a_plan(move):
        return False
    if move.tag != "MOVE":  # "has decided to live there", unlike "went to Ohio to live there"
        return None if _is_governed(move) and move.at(-2).tag != "PLACE" else True
    is_told = verb.endswith("s") or _has_its_subject(move) or _dates_something(move)
    return True if is_told and not _is_still_to_come(move) else None


def _is_a_plan(move: Token) -> bool:
    plans = every(move.before(4, stop=_CLAUSE), "INTENT:plan")
    is_planned = any(plan.at(-1).key != "the" for plan in plans)  # unlike "the next year"
    return is_planned or move.previous.key == "will" or move.at(-2).key in ("wants", "wishes")


def _is_governed(verb: Token) -> bool:
    """ "To move", "might soon move"."""
    return verb.previous.key == "to" or any(word.key in _MODALS for word in verb.before(2))


def _has_its_subject(move: Token) -> bool:
    """ "They move", "she did move", "they quit and move", but not "means to quit and move"."""
    if move.key.split()[0].endswith(("ing", "ion")) or _is_governed(move):
        return False
    if move.previous.tag == "AND":
        earlier = move.before(stop=("JOIN:but",))
        return not any(w.key in _MODALS or w.key.split()[-1] == "to" for w in earlier)
    is_noun = move.previous.means("PRONOUN:his", "PRONOUN:her", "PRONOUN:its", "PRONOUN:their")
    return bool(move.previous.who and not is_noun) or move.previous.key == "did"


def _dates_something(move: Token) -> bool:
    """ "After moving to Ohio", "since her move"."""
    lead = list(move.before(3, stop=_CLAUSE))
    is_dating = first(lead, "WHEN:after", "WHEN:before") or any(
        word.key in ("since", "upon") for word in lead
    )
    return bool(is_dating) and not _is_governed(move)


def _is_still_to_come(move: Token) -> bool:
    return any(
        word.key.split()[0] in _STILL_TO_COME and word.at(-1).key != "the"
        for word in move.after(stop=_CLAUSE)
        if word.next.tag != "WHEN"  # "soon after"
    )
