"""Who sues whom, and in what posture."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from tools.procedure.jurisdiction.facts import ClaimKind
from tools.procedure.jurisdiction.reader.claims.implied_sides import bind, implied_sides
from tools.procedure.jurisdiction.reader.entities import Entity, distinct
from tools.procedure.jurisdiction.reader.people.clauses import heads_clause, is_finite
from tools.procedure.jurisdiction.reader.people.noun_phrases import (
    MENTION,
    POSSESSIVES,
    is_possessor,
    lead_in,
)
from tools.procedure.jurisdiction.reader.tokens import Token, first, substitute

POSTURE = ("SUE:counterclaim", "SUE:crossclaim", "SUE:third-party", "SUE:intervention")
LONGEST_LIST = 120  # tokens
_ENDS_OBJECTS = ("SUE:sue", "SUE:add", *POSTURE, "AGAINST", "RESPONSE", "TOPIC:removal")
_ENDS_LIST = ("NOUN:member", "SUM:seek", "WHEN", "JOIN:that")

Pair = tuple[Entity, Entity]
Sides = tuple[list[Entity], list[Entity]]


@dataclass
class Suit:
    cue: Token
    claimants: list[Entity]
    against: list[Entity]
    kind: ClaimKind = "complaint"

    @property
    def pairs(self) -> list[Pair]:
        return [(claimant, opponent) for claimant in self.claimants for opponent in self.against]


def find_suits(tokens: list[Token], placed: list[Entity]) -> list[Suit]:
    """`placed` are those who have been given a home, and so are likely to be parties."""
    main = next((suit for token in tokens if (suit := _suit_at(token, [], placed))), None)
    is_later_claim = main and first([main.cue, *main.cue.before()], *POSTURE)
    if (main is None or is_later_claim) and (implied := implied_sides(tokens, placed)):
        main = Suit(*implied)
    if main is None:
        return []
    main.cue.used = True
    bind("plaintiff", main.claimants, main.against, tokens)
    bind("defendant", main.against, main.claimants, tokens)
    suits = [main]
    for token in tokens:
        if (token is not main.cue or token.means(*POSTURE)) and (
            suit := _suit_at(token, suits, placed)
        ):
            token.used = True
            suit.kind = _posture(suit, suits)
            suits.append(suit)
            if suit.kind == "third-party":
                bind("impleaded", suit.against, suit.claimants, tokens)
    parties = distinct(entity for suit in suits for pair in suit.pairs for entity in pair)
    for everyone in first(tokens, "PRONOUN:everyone").who:
        substitute(tokens, everyone, parties)
    return suits


def _suit_at(cue: Token, earlier: list[Suit], placed: list[Entity]) -> Suit | None:
    if cue.means("SUE", "AGAINST") and cue.negated and not cue.asking:
        cue.used = True
        return None
    if not (sides := _sides_at(cue, earlier, placed)):
        return None
    claimants, against = sides
    suit = Suit(cue, [entity for entity in claimants if entity not in against], against)
    if not suit.pairs:
        cue.used |= (bool(earlier) and cue.value == "sue") or _against_follows(cue)
        return None
    if _only_refers_back(suit, earlier):
        cue.used = True
        return None
    return suit


def _sides_at(cue: Token, earlier: list[Suit], placed: list[Entity]) -> Sides | None:
    """None if the word tells of no suit."""
    if cue.tag == "SUE":
        return _by_verb(cue, earlier)
    if cue.tag == "AGAINST":
        return _claimants_before(cue), _objects(cue)
    if cue.tag == "FILE" and cue.next.key == "by" and not earlier and not _against_follows(cue):
        return _objects(cue.next), cue.subject  # "served in a suit brought by Ann"
    if cue.means("SUM:seek", "ACTION:claim") and earlier and first(cue.after(3), "MONEY"):
        known = {entity for suit in earlier for pair in suit.pairs for entity in pair}
        newcomers = [entity for entity in cue.subject if entity in placed and entity not in known]
        return newcomers, earlier[0].against  # "…and the jogger seeks $9"
    return None


def _by_verb(cue: Token, earlier: list[Suit]) -> Sides:
    objects = _objects(cue)
    if cue.key == "sued" and (cue.previous.means("VERB:be", "VERB:other") or cue.next.key == "by"):
        agent = first(cue.after(), "PREP:by")
        unnamed = [] if earlier else [Entity("the plaintiff")]
        return (_objects(agent) if agent else unnamed), cue.subject
    if cue.value == "add":
        return _joinder(cue, objects, earlier)
    if objects or _against_follows(cue):
        return cue.subject, objects
    if cue.means(*POSTURE):
        return _against_the_obvious(cue, earlier)
    told = [token for token in cue.before() if not is_possessor(token)]  # "Bob hit Ann, who sued"
    others = distinct(entity for token in told for entity in token.who if entity not in cue.subject)
    return cue.subject, others if len(others) == 1 and not earlier else []


def _joinder(cue: Token, objects: list[Entity], earlier: list[Suit]) -> Sides:
    """ "Adds Carl", "names Carl as a defendant", "Carl joins as a plaintiff"."""
    adds_a_thing = first(
        cue.after(4), "TOPIC", "ACTION:claim", "CAUSE", "MONEY", "RESPONSE", "CLASS"
    )
    as_party = first(cue.after(), "NOUN:defendant", "NOUN:plaintiff")
    in_pleading = cue.sentence.has("CHANGE:amend", "ACTION") and not cue.sentence.has(
        "TOPIC:removal"
    )
    under_way = earlier and earlier[0].cue.start < cue.start
    in_a_suit = under_way or cue.sentence.has("MONEY", "CAUSE", "COURT")
    adds_someone = as_party or in_pleading or (objects and in_a_suit and cue.key[:3] != "nam")
    if adds_a_thing or not adds_someone or not (earlier or objects):
        cue.used = True
        return [], []
    if earlier and (as_party.value == "plaintiff" or not objects):
        return objects or cue.subject, earlier[0].against
    return cue.subject, objects


def _against_the_obvious(cue: Token, earlier: list[Suit]) -> Sides:
    """A counterclaim is against the plaintiff, and an intervenor's claim against the defendant."""
    if any(suit.kind == cue.value for suit in earlier):
        cue.used = True
    elif earlier and cue.value == "counterclaim":
        main = earlier[0]
        named = [entity for entity in _owner(cue) or cue.subject if entity in main.against]
        return named or main.against, main.claimants
    elif earlier and cue.value == "intervention" and not first(cue.after(4), "NOUN:defendant"):
        return cue.subject, earlier[0].against
    return [], []


def _claimants_before(against: Token) -> list[Entity]:
    """Who brings the claim in "Ann files…", "Ann's claim…" or "a suit by Ann against Bob"."""
    clause = against.before(stop=() if against.previous.tag == "CLOSE" else ("JOIN:but",))
    governor = first(clause, "FILE", "ACTION", "SUE", "SUM:seek", "CAUSE")
    is_passive = governor.key in ("filed", "brought") or governor.next.key == "by"
    if is_passive and (agent := first(governor.after(), "PREP:by")):
        return _objects(agent)
    owner = _owner(governor) or _owner(first(governor.before(4), "ACTION", "SUE"))
    return owner or against.subject if governor else []


def _only_refers_back(suit: Suit, earlier: list[Suit]) -> bool:
    """ "The claim against Bob" is not a new claim."""
    cue = suit.cue
    if not cue.asking and (cue.tag != "AGAINST" or is_finite(first(cue.before(), "FILE", "SUE"))):
        return False
    same = [known for known in earlier if {*suit.against} <= {*known.against}]
    definite = first(cue.before(4), "DET:the") and not first(cue.before(4), "OWNS")
    return any(definite or {*suit.claimants} <= {*known.claimants} for known in same)


def _owner(noun: Token) -> list[Entity]:
    """The "Ann" of "Ann's negligence claim"."""
    phrase = noun.before(4, stop=("DET", "PREP", "VERB", "FILE", "AND", "COMMA"))
    marker = first(phrase, "OWNS", *POSSESSIVES)
    return marker.at(-1).who if marker.tag == "OWNS" else marker.who


def _against_follows(cue: Token) -> bool:
    return bool(first(cue.after(stop=("SUE", "JOIN:but")), "AGAINST"))


def _objects(cue: Token) -> list[Entity]:
    """The list of parties after a verb or preposition."""
    found: list[Entity] = []
    for token in _without_asides(cue.after(LONGEST_LIST)):
        if token.means(*_ENDS_OBJECTS) or (found and token.means(*_ENDS_LIST)):
            break
        if not token.means(*MENTION) or not token.who or is_possessor(token):
            continue
        link = lead_in(token)
        link = link.previous if link.tag == "EACH" else link
        is_new_subject = token.subject == token.who and heads_clause(token)
        if is_new_subject if found else link is not cue:
            break
        if not found or (link.means("AND", "COMMA") and token.tag != "PRONOUN"):
            found += token.who
    return distinct(entity for entity in found if entity not in cue.subject or cue.tag == "PREP")


def _without_asides(tokens: Iterable[Token]) -> Iterator[Token]:
    """Passes over parentheses, and the nouns that only describe a party."""
    depth = 0
    for token in tokens:
        depth += (token.tag == "OPEN") - (token.tag == "CLOSE")
        if depth <= 0 and not token.describes:
            yield token


def _posture(suit: Suit, earlier: list[Suit]) -> ClaimKind:
    """The parties' places in the case decide it, whatever the claim is called."""
    plaintiffs = {e for known in earlier if known.kind == "complaint" for e in known.claimants}
    opponents = {entity for known in earlier for entity in known.against} - plaintiffs
    called = first([suit.cue, *suit.cue.before()], *POSTURE)
    if called:  # a party cannot intervene, so the audit must report that one was mistaken
        called.used = called.value != "intervention" or not {*suit.claimants} <= plaintiffs
    if {*suit.claimants} <= opponents:
        if {*suit.against} & plaintiffs:
            return "counterclaim"
        return "crossclaim" if {*suit.against} <= opponents else "third-party"
    if {*suit.claimants} <= plaintiffs:
        return "crossclaim" if {*suit.against} <= plaintiffs else "complaint"
    intervened = any(k.kind == "intervention" and k.claimants == suit.claimants for k in earlier)
    if intervened or called.value == "intervention":
        return "intervention"
    if called:  # a stranger cannot counterclaim, so the audit must report that a party was mistaken
        called.used = False
    return "complaint"
