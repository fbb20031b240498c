"""Which claimants and opponents a cause of action or a sum of money concerns."""

from tools.procedure.jurisdiction.reader.claims.suits import POSTURE, Pair, Suit
from tools.procedure.jurisdiction.reader.entities import Entity
from tools.procedure.jurisdiction.reader.people.noun_phrases import MENTION, lead_in
from tools.procedure.jurisdiction.reader.tokens import Token, first

_ASIDE = ("PREP:by", "PREP:with", "PREP:to", "PREP:on")


def scope(token: Token, suits: list[Suit], *alike: str) -> list[Pair]:
    """`alike` are the tags of its own kind, which end its stretch of the sentence."""
    ahead = list(token.after(8, stop=(*alike, "AND", "COMMA", "JOIN")))
    marker = first(ahead, "AGAINST", "PREP:from") or first(ahead[:1], "PREP:to")
    if own := [suit for suit in suits if suit.cue is marker]:
        return own[0].pairs
    pairs = [pair for suit in _suits_in_play(token, suits) for pair in suit.pairs]
    named = _last_named(token, {entity for pair in pairs for entity in pair}, alike)
    if ahead[:1] and ahead[0].key in ("for", "by") and ahead[0].next.tag == "NAME":  # "$9 for Ann"
        named = [*ahead[0].next.who]
    targets = first(marker.after(4), *MENTION).who or named
    pairs = [pair for pair in pairs if pair[0] in named] or pairs
    return list(dict.fromkeys([pair for pair in pairs if pair[1] in targets] or pairs))


def _suits_in_play(token: Token, suits: list[Suit]) -> list[Suit]:
    """The suit of its own sentence, or else the latest by the sentence's subject."""
    if here := [suit for suit in suits if suit.cue.sentence is token.sentence]:
        latest = ([suit for suit in here if suit.cue.start < token.start] or here[:1])[-1]
        others = [suit.claimants for suit in suits if suit.claimants != latest.claimants]
        if token.subject not in others:
            return [latest]
    if named := [suit for suit in suits if suit.kind == first(token.before(), *POSTURE).value]:
        return named[-1:]
    told = [suit for suit in suits if suit.cue.start < token.start] or suits[:1]
    if token.sentence.revises and not first(token.before(), *MENTION):
        return told[:1]
    own = [suit for suit in told if {*suit.claimants} & {*token.subject}] or told
    return [suit for suit in own if suit.kind == own[-1].kind]


def _last_named(token: Token, parties: set[Entity], alike: tuple[str, ...]) -> list[Entity]:
    """The parties named since the last thing of this kind: the Bob of "and Bob for $9"."""
    named: list[Entity] = []
    for earlier in token.before():
        if named and earlier.means(*alike, "MONEY", "JOIN:but"):
            break
        if earlier.means("SUE", "AGAINST") and earlier.used:
            # Those named after the verb are the whole suit, unless "and Carl" is yet to come.
            later = [mention for mention in token.after(stop=("SUE",)) if parties & {*mention.who}]
            more_follow = any(lead_in(mention).tag == "AND" for mention in later)
            return named if more_follow or {*token.subject} <= {*named} else []
        owns_a_thing = earlier.at(1).tag == "OWNS" and not first(
            earlier.after(4), "ACTION", "SUM", "SUE"
        )
        if not owns_a_thing and not earlier.previous.means(*_ASIDE):
            named += [entity for entity in earlier.who if entity in parties]
    return named
