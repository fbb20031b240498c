"""The sides of a suit that is told by its labels, or only in passing."""

from collections.abc import Iterator

from tools.procedure.jurisdiction.reader.entities import Entity, distinct
from tools.procedure.jurisdiction.reader.tokens import EDGE, Token, every, first, substitute

_RESPONSES = ("RESPONSE:motion", "TOPIC:removal", "SERVE", "SUE:counterclaim", "SUE:third-party")


def implied_sides(
    tokens: list[Token], placed: list[Entity]
) -> tuple[Token, list[Entity], list[Entity]] | None:
    """The cue, plaintiffs and defendants in "she files suit" or "the defendant removed"."""
    cue = first(tokens, "SUE:sue") or next(filter(_begins_a_suit, tokens), EDGE)
    called_defendants = _called("defendant", tokens)
    plaintiffs = _called("plaintiff", tokens) or [
        e for e in _filers(cue) if e not in called_defendants
    ]
    defendants = called_defendants or next(
        filter(None, _likely_defendants(cue, plaintiffs, tokens, placed)), []
    )
    response = first(tokens, *_RESPONSES)
    if not defendants or not (plaintiffs or response) or {*plaintiffs} & {*defendants}:
        return None
    cue = cue or first(tokens, "NOUN:plaintiff") or response
    return cue, plaintiffs or [Entity("the plaintiff")], defendants


def _filers(cue: Token) -> list[Entity]:
    is_passive = cue.previous.means("VERB:be", "ACTION:case") and not cue.key.endswith("ing")
    return [] if cue.negated or is_passive else cue.subject


def _likely_defendants(
    cue: Token, plaintiffs: list[Entity], tokens: list[Token], placed: list[Entity]
) -> Iterator[list[Entity]]:
    """The surest sign first."""
    yield distinct(entity for word in cue.after() for entity in payers(word))
    members = [e for word in every(tokens, "NOUN:member") for t in word.after() for e in t.who]
    others = [e for e in placed if e not in (*plaintiffs, *members) and e.label != "everyone"]
    if plaintiffs and len(others) == 1:
        yield others
    yield [e for each in every(tokens, *_RESPONSES) for e in each.subject if e not in plaintiffs][
        :1
    ]
    yield [entity for entity in _accused(tokens) if entity not in plaintiffs]
    if cue and first(tokens, "PRONOUN:everyone"):
        yield [Entity("the defendant")]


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
