"""Replaces a plural with the individuals that the text goes on to tell apart."""

from tools.procedure.jurisdiction.reader.entities import Entity, distinct
from tools.procedure.jurisdiction.reader.people.noun_phrases import opening
from tools.procedure.jurisdiction.reader.tokens import Token, every, substitute

_SINGLES_OUT = ("one", "other", "first", "second", "third", "another")


def itemise(tokens: list[Token]) -> None:
    """ "Two drivers, Ann and Bob", or "two drivers. One lives in Ohio, the other in Iowa"."""
    for noun in every(tokens, "NOUN"):
        if (
            len(noun.who) != 1
            or not noun.who[0].plural
            or noun.value in ("member", "owner", "part")
        ):
            continue
        whole = noun.who[0]
        parts = _named_after(noun) or _singled_out(noun, tokens)
        if len(parts) > 1 and len(parts) >= whole.count:
            substitute(tokens, whole, parts)
        elif parts:
            substitute(tokens, whole, [*parts, Entity(f"the rest of {whole.label}")])


def _named_after(noun: Token) -> list[Entity]:
    link = noun.next
    if link.means("PREP:from", "PREP:of") and link.next.tag == "PLACE":
        link = link.next.next
    if link.tag == "NAME":
        link = noun
    elif colon := next((token for token in noun.after() if token.key == ":"), None):
        link = colon
    elif not (link.means("COMMA", "OPEN", "VERB:be") or link.key in (":", "—")):
        return []
    listed = [
        token
        for token in every(link.after(stop=("SUE", "FILE", "VERB:be")), "NAME", "NOUN")
        if not token.describes
        and (opening(token).previous is link or opening(token).previous.means("AND", "COMMA"))
    ]
    starts_list = listed and opening(listed[0]).previous is link
    return distinct(e for token in listed for e in token.who) if starts_list and listed[1:] else []


def _singled_out(noun: Token, tokens: list[Token]) -> list[Entity]:
    parts = []
    for token in every(tokens, "NOUN"):
        if token.start <= noun.start:
            continue
        if token.value in ("member", "owner"):
            break
        singular = token.key == noun.key.removesuffix("s") and token.at(-1).key in _SINGLES_OUT
        if singular or token.value == "part":
            parts += token.who
    return distinct(parts)
