"""The sides of a suit that is told by its labels, or only in passing."""

from tools.procedure.jurisdiction.reader.entities import Entity, distinct
from tools.procedure.jurisdiction.reader.tokens import EDGE, Token, every, first, substitute

_RESPONSES = ("RESPONSE:motion", "TOPIC:removal", "SERVE", "SUE:counterclaim", "SUE:third-party")


def implied_sides(
    tokens: list[Token], placed: list[Entity]
) -> tuple[Token, list[Entity], list[Entity]] | None:
    """The cue, plaintiffs and defendants in "she files suit" or "the defendant removed"."""
    cue = first(tokens, "SUE:sue") or next(filter(_begins_a_suit, tokens), EDGE)
    plaintiffs, defendants = _called("plaintiff", tokens), _called("defendant", tokens)
    is_passive = cue.previous.means("VERB:be", "ACTION:case") and not cue.key.endswith("ing")
    if not (cue.negated or is_passive):
        plaintiffs = plaintiffs or [entity for entity in cue.subject if entity not in defendants]
    defendants = defendants or distinct(e for word in cue.after() for e in payers(word))
    responses = every(tokens, *_RESPONSES)
    responders = distinct(e for each in responses for e in each.subject if e not in plaintiffs)
    members = [e for word in every(tokens, "NOUN:member") for t in word.after() for e in t.who]
    others = [e for e in placed if e not in (*plaintiffs, *members) and e.label != "everyone"]
    defendants = defendants or (others if plaintiffs and len(others) == 1 else responders[:1])
    defendants = defendants or [entity for entity in _accused(tokens) if entity not in plaintiffs]
    if not defendants and cue and first(tokens, "PRONOUN:everyone"):
        defendants = [Entity("the defendant")]
    if not defendants or not (plaintiffs or responses) or {*plaintiffs} & {*defendants}:
        return None
    cue = cue or first(tokens, "NOUN:plaintiff") or responses[0]
    return cue, plaintiffs or [Entity("the plaintiff")], defendants


def payers(money: Token) -> list[Entity]:
    """The Bob of "$9 from Bob"."""
    is_claimed = money.tag == "MONEY" and money.next.key == "from"
    return first(money.after(4, stop=("AND", "COMMA")), "NAME", "NOUN").who if is_claimed else []


def _accused(tokens: list[Token]) -> list[Entity]:
    """The guard of "filed a complaint alleging that a guard beat him"."""
    that = first(tokens, "SUM:seek").next
    return first(that.after(4), "NAME", "NOUN").who if that.means("JOIN:that") else []


def _begins_a_suit(token: Token) -> bool:
    what = first(token.after(5), "ACTION", "CLASS", "COURT", "PLACE")
    return token.means("SUM:seek") or (token.tag == "FILE" and bool(what))


def _called(side: str, tokens: list[Token]) -> list[Entity]:
    return distinct(entity for token in every(tokens, f"NOUN:{side}") for entity in token.who)


def bind(side: str, parties: list[Entity], opponents: list[Entity], tokens: list[Token]) -> None:
    """Makes a label such as "the defendant" mean these parties."""
    for label in _called(side, tokens):
        numbered = any(noun[-1].isdigit() for noun in label.nouns)
        another = label.modifiers & {"second", "other", "another"}
        if label.name or numbered or another or label in (*parties, *opponents):
            continue
        if label.plural or len(parties) == 1:
            for party in parties:
                party.classes |= label.classes
            substitute(tokens, label, parties)
