"""Which claim or party the question singles out."""

from collections.abc import Iterator

from tools.procedure.jurisdiction.reader.claims.drafts import Draft
from tools.procedure.jurisdiction.reader.claims.suits import POSTURE
from tools.procedure.jurisdiction.reader.entities import Entity, distinct
from tools.procedure.jurisdiction.reader.people.noun_phrases import MENTION, is_possessor
from tools.procedure.jurisdiction.reader.question.meaning import Asked, destroys
from tools.procedure.jurisdiction.reader.tokens import Token, every, first


def asked_claims(drafts: list[Draft], asked: Asked) -> list[Draft]:
    """None, where the question is about the action as a whole."""
    words = asked.about
    if destroys(asked.tokens):  # "Does the impleader destroy diversity?" is about the main action
        return []
    later = [draft for draft in drafts if draft.suit.kind != "complaint"]
    if later and first(words, "EACH"):
        return drafts
    chosen = drafts
    for fitting in _descriptions(words, drafts):
        chosen = [draft for draft in chosen if draft in fitting] or chosen
    if chosen != drafts:
        is_one = not any(word.key == "claims" for word in words) and first(words, "ACTION:claim")
        return [d for d in chosen if d.suit is chosen[-1].suit] if is_one else chosen
    if asked.question not in ("subject matter", "supplemental") or len(drafts) == 1:
        return []
    if any(word.key == "claim" for word in words):
        return drafts[-1:]
    return [] if first(words, "ACTION:case") else later


def _descriptions(words: list[Token], drafts: list[Draft]) -> Iterator[list[Draft]]:
    """The claims that fit each thing that the question says."""
    yield [draft for draft in drafts if draft.suit.kind == first(words, *POSTURE).value]
    yield [draft for draft in drafts if draft.cause and {*draft.cause.words} & {*words}]
    labels = {t.key for t in every(words, "WORD") if first(t.after(2), "ACTION:claim")}
    yield [d for d in drafts if labels & {t.key for t in d.tokens[0].after(12, stop=("AND",))}]
    counts = {token.key for token in words if token.key.startswith("count ")}
    yield [d for d in drafts if first(d.tokens[0].before(), "ACTION:claim").key in counts]
    if first(words, "LAW:state"):
        yield [draft for draft in drafts if not draft.cause or draft.cause.law != "federal"]
    for word in every(words, *MENTION):
        if is_possessor(word) and first(word.after(5), "ACTION:claim", *POSTURE):
            yield [draft for draft in drafts if {*word.who} & {*draft.claimants}]
        elif first(word.before(3, stop=("NAME", "NOUN")), "AGAINST", "SUE"):
            yield [draft for draft in drafts if {*word.who} & {*draft.against}]


def asked_parties(asked: Asked, drafts: list[Draft]) -> list[Entity]:
    mentions = [word for word in every(asked.tokens, *MENTION) if not word.next.means("SUE:sue")]
    mentioned = distinct(entity for word in mentions for entity in word.who)
    if asked.question == "citizenship":
        return mentioned[:1]
    if asked.question not in ("personal jurisdiction", "general jurisdiction"):
        return []
    movers = first(asked.about, "RESPONSE").subject
    litigants = [entity for draft in drafts for pair in draft.pairs for entity in pair]
    if drafts and all(word.tag == "PRONOUN" for word in mentions):  # "over him" is no plaintiff
        mentioned = [entity for entity in mentioned if entity not in drafts[0].claimants]
    return [entity for entity in mentioned or movers if entity in litigants or not litigants]
