"""Stage 5: who sues whom, and in what posture."""

from dataclasses import dataclass

from tools.procedure.facts import ClaimKind
from tools.procedure.reader.clauses import MENTION, heads_clause, is_finite
from tools.procedure.reader.mentions import POSSESSIVES, is_possessor, lead_in
from tools.procedure.reader.text import EDGE, Entity, Token, distinct, every, first, substitute

_POSTURES: dict[str, ClaimKind] = {
    "counterclaim": "counterclaim",
    "crossclaim": "crossclaim",
    "third-party": "third-party",
    "intervention": "intervention",
}
POSTURE = tuple(f"SUE:{posture}" for posture in _POSTURES)
_ENDS_OBJECTS = (
    "SUE:sue",
    "SUE:add",
    *POSTURE,
    "AGAINST",
    "RESPONSE",
    "TOPIC:removal",
)


@dataclass
class Suit:
    cue: Token
    claimants: list[Entity]
    against: list[Entity]
    kind: ClaimKind = "complaint"


def find_suits(tokens: list[Token], placed: list[Entity]) -> list[Suit]:
    """`placed` are those who have been given a home, and so are likely to be parties."""
    told = next((suit for token in tokens if (suit := _suit_at(token, []))), None)
    said_first = told and not told.cue.means(*POSTURE) and not first(told.cue.before(), *POSTURE)
    main = told if said_first else _implied(tokens, placed) or told
    if main is None:
        return []
    main.cue.used = True
    _bind_sides(main, tokens)
    suits = [main]
    for token in tokens:
        if token is not main.cue and (suit := _suit_at(token, suits)):
            token.used = True
            suit.kind = _posture(suit, suits)
            suits.append(suit)
            if suit.kind == "third-party":
                _bind("impleaded", suit.against, suit, tokens)
    return suits


def _implied(tokens: list[Token], placed: list[Entity]) -> Suit | None:
    """The suit in "she files suit", or in a problem that speaks only of plaintiff and defendant."""
    cue = first(tokens, "SUE:sue") or next(
        (
            t
            for t in every(tokens, "FILE", "SUM:seek")
            if t.tag == "SUM" or first(t.after(5), "ACTION", "CLASS", "COURT", "PLACE")
        ),
        EDGE,
    )
    plaintiffs, defendants = (
        distinct(e for token in every(tokens, f"NOUN:{side}") for e in token.who)
        for side in ("plaintiff", "defendant")
    )
    if not cue.negated and not cue.previous.means("VERB:be"):
        plaintiffs = plaintiffs or [entity for entity in cue.subject if entity not in defendants]
    responses = every(tokens, "RESPONSE:motion", "TOPIC:removal", "SERVE", *POSTURE)
    responders = distinct(e for each in responses for e in each.subject if e not in plaintiffs)
    others = [entity for entity in placed if entity not in plaintiffs]
    defendants = defendants or (others if plaintiffs and len(others) == 1 else responders[:1])
    if not defendants or not (plaintiffs or responses) or {*plaintiffs} & {*defendants}:
        return None
    cue = cue or first(tokens, "NOUN:plaintiff") or responses[0]
    return Suit(cue, plaintiffs or [Entity("the plaintiff")], defendants)


def _bind_sides(suit: Suit, tokens: list[Token]) -> None:
    _bind("plaintiff", suit.claimants, suit, tokens)
    _bind("defendant", suit.against, suit, tokens)


def _bind(side: str, parties: list[Entity], suit: Suit, tokens: list[Token]) -> None:
    """Makes "the defendant" mean whoever was sued."""
    labels = {
        e
        for token in every(tokens, f"NOUN:{side}")
        if len(token.key) > 3 or token.key in ("p", "d")
        for e in token.who
    }
    labels = {e for e in labels if not e.name and e not in (*suit.claimants, *suit.against)}
    labels = {
        e
        for e in labels
        if (len(parties) == 1 or e.plural) and not e.modifiers & {"second", "other", "another"}
    }
    if any(side in party.classes and party.nouns & {"p", "d"} for party in parties):
        labels = {e for e in labels if not e.nouns & {"p", "d"}}
    for label in labels:
        for party in parties:
            party.classes |= label.classes
        substitute(tokens, label, parties)


def _suit_at(cue: Token, earlier: list[Suit]) -> Suit | None:
    if (
        cue.tag == "FILE"
        and cue.next.key == "by"
        and not earlier
        and not _names_opponent_later(cue)
    ):
        agents = _objects(cue.next)  # "served in a suit brought by Ann"
        opponents = [entity for entity in cue.subject if entity not in agents]
        return Suit(cue, agents, opponents) if agents and opponents else None
    if not cue.means("SUE", "AGAINST") or (cue.negated and not cue.asking):
        cue.used |= cue.tag == "SUE"
        return None
    claimants, against = cue.subject, _objects(cue)
    if cue.tag == "AGAINST":
        governor = first(
            cue.before(stop=("JOIN:but",)), "FILE", "ACTION", "SUE", "SUM:seek", "CAUSE"
        )
        if not governor:
            return None
        claimants = (
            _owner(governor) or _owner(first(governor.before(4), "ACTION", "SUE")) or claimants
        )
        passive = governor.key in ("filed", "brought") or governor.next.key == "by"
        if passive and (agent := first(governor.after(), "PREP:by")):
            claimants = _objects(agent)
    elif cue.key == "sued" and (
        cue.previous.means("VERB:be", "VERB:other") or cue.next.key == "by"
    ):  # "is sued by"
        agent = first(cue.after(), "PREP:by")
        claimants, against = (
            _objects(agent) if agent else [] if earlier else [Entity("the plaintiff")],
            cue.subject,
        )
    elif cue.value == "add" and (not _adds_a_party(cue) or not (earlier or against)):
        cue.used = True
        return None
    elif cue.value == "add" and (not against or first(cue.after(8), "NOUN:plaintiff")) and earlier:
        claimants, against = against or cue.subject, earlier[0].against
    elif cue.means(*POSTURE) and not against and not _names_opponent_later(cue):
        return _against_the_obvious(cue, earlier)
    elif cue.value == "sue" and not against and not earlier:
        against = _last_other(cue)
    if cue.tag == "AGAINST" and not is_finite(first(cue.before(), "FILE", "SUE")) or cue.asking:
        if _known(against, claimants, earlier, cue):
            return None
    claimants = [entity for entity in claimants if entity not in against]
    if not (claimants and against):
        cue.used |= bool(earlier) and cue.value == "sue" or _names_opponent_later(cue)
        return None
    return Suit(cue, claimants, against)


def _known(against: list[Entity], claimants: list[Entity], earlier: list[Suit], cue: Token) -> bool:
    """A mere reference back: "the claim against Bob"."""
    cue.used = True
    same = [suit for suit in earlier if {*against} <= {*suit.against}]
    definite = bool(first(cue.before(4), "DET:the")) and not first(cue.before(4), "OWNS")
    return bool(same) and (definite or any({*claimants} <= {*suit.claimants} for suit in same))


def _owner(noun: Token) -> list[Entity]:
    """The "Ann" of "Ann's negligence claim"."""
    for token in noun.before(4, stop=("DET", "PREP", "VERB", "FILE", "AND", "COMMA")):
        if token.tag == "OWNS":
            return token.at(-1).who
        if token.means(*POSSESSIVES):
            return token.who
    return []


def _adds_a_party(cue: Token) -> bool:
    if first(cue.after(4), "TOPIC:removal", "ACTION:claim", "CAUSE", "MONEY", "RESPONSE", "CLASS"):
        return False
    if cue.sentence.has("TOPIC:removal") and not _objects(cue):
        return False
    as_party = first(cue.after(), "NOUN:defendant", "NOUN:plaintiff") or cue.sentence.has(
        "CHANGE:amend", "ACTION"
    )
    return bool(as_party or (_objects(cue) and not cue.key.startswith("nam")))


def _names_opponent_later(cue: Token) -> bool:
    return bool(first(cue.after(stop=("SUE", "JOIN:but")), "AGAINST"))


def _against_the_obvious(cue: Token, earlier: list[Suit]) -> Suit | None:
    """A counterclaim is against the plaintiff, and an intervenor's claim against the defendant."""
    if any(suit.kind == cue.value for suit in earlier):
        cue.used = True
        return None
    if not earlier or cue.value in ("crossclaim", "third-party"):
        return None
    main = earlier[0]
    if cue.value == "counterclaim":
        claimants = [e for e in _owner(cue) or cue.subject if e in main.against] or main.against
        return Suit(cue, claimants, main.claimants)
    return None if first(cue.after(4), "NOUN:defendant") else Suit(cue, cue.subject, main.against)


def _last_other(cue: Token) -> list[Entity]:
    """In "Bob hit Ann, and she sued", the one other party in the sentence."""
    others = distinct(
        e for t in cue.before() for e in t.who if e not in cue.subject and not is_possessor(t)
    )
    return others if len(others) == 1 and not _names_opponent_later(cue) else []


def _objects(cue: Token) -> list[Entity]:
    found: list[Entity] = []
    depth = 0
    for token in cue.after(120):
        depth += (token.tag == "OPEN") - (token.tag == "CLOSE")
        if depth > 0 or token.describes:
            continue
        if token.means(*_ENDS_OBJECTS) or (
            found and token.means("NOUN:member", "SUM:seek", "WHEN", "JOIN:that")
        ):
            break
        if not token.means(*MENTION) or not token.who or is_possessor(token):
            continue
        link = lead_in(token)
        link = link.previous if link.tag == "EACH" else link
        if link is cue or (found and (link.means("AND", "COMMA") or link.key in (":", "—"))):
            if found and heads_clause(token) and token.subject == token.who:
                break
            if found and token.tag == "PRONOUN":
                continue
            found += token.who
        elif not found:
            break
    return distinct(entity for entity in found if entity not in cue.subject or cue.tag == "PREP")


def _posture(suit: Suit, earlier: list[Suit]) -> ClaimKind:
    plaintiffs = {e for s in earlier if s.kind == "complaint" for e in s.claimants}
    opponents = {e for s in earlier for e in s.against} - plaintiffs
    said = suit.cue if suit.cue.means(*POSTURE) else first(suit.cue.before(), *POSTURE)
    if not earlier:
        return "complaint"
    said.used = True
    if {*suit.claimants} <= opponents:
        if {*suit.against} & plaintiffs:
            return "counterclaim"
        return "crossclaim" if {*suit.against} <= opponents else "third-party"
    if {*suit.claimants} <= plaintiffs:
        return "crossclaim" if {*suit.against} <= plaintiffs else "complaint"
    intervenes = said.value == "intervention" or any(
        s.kind == "intervention" and s.claimants == suit.claimants for s in earlier
    )
    return "intervention" if intervenes else "complaint"
