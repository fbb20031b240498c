"""Joins the words of a name, such as "Dr. Ann Lee" or "Ohio Valley Steel, Inc.", into one token."""

from collections.abc import Iterator

from tools.procedure.jurisdiction.reader.tokens import Sentence, Token, first
from tools.procedure.jurisdiction.reader.words.vocabulary import codes, word_list

_GRAMMAR = ("DET", "PREP", "AND", "JOIN", "WHO", "VERB", "NOT", "PRONOUN", "EACH", "WHEN", "THERE")
_LEGAL = ("DATE", "MONEY", "SPAN", "SUE", "TOPIC", "COURT", "AGAINST")
_LABELS = ("NOUN:plaintiff", "NOUN:defendant", "NOUN:citizen", "NOUN:resident")
_BODIES = ("NOUN:corporation", "NOUN:unincorporated", "NOUN:business", "NOUN:insurer")


def with_whole_names(sentence: Sentence) -> Iterator[Token]:
    position = 0
    while position < len(sentence.tokens):
        run = _name_at(sentence.tokens[position])
        yield _joined(run) if run else sentence.tokens[position]
        position += len(run) or 1


def _joined(run: list[Token]) -> Token:
    words = [token for token in run if token.tag != "COMMA"]
    text = " ".join(word.text for word in words).replace(" 's", "'s")
    key = " ".join(word.key for word in words)
    is_statute = key.endswith((" act", " code", " statute", " clause", " amendment"))
    tag, value = ("CAUSE", _source_of(words)) if is_statute else ("NAME", _class_of(words))
    return Token(text, run[0].start, run[-1].end, tag, value, key)


def _source_of(statute: list[Token]) -> str:
    if first(statute, "LAW:federal", "CAUSE:federal") or statute[0].key == "national":
        return "federal"
    if statute[0].tag == "PLACE":
        return "state"
    return "federal" if statute[-1].key in ("clause", "amendment") else "either"


def _name_at(start: Token) -> list[Token]:
    is_adjective = start.tag == "PLACE" and start.at(-1).means("DET:a", "PREP:in", "OPEN")
    if is_adjective or not (start.means("NAME", "TITLE") or _fits_in_a_name(start)):
        return []
    run = [start]
    for token in start.after(8):
        if not _extends(run[-1], token):
            break
        run.append(token)
    named = any(token.means("NAME", "TITLE") for token in run)
    named |= len(run) > 1 and run[-1].key == "act"
    ends_as_a_firm = len(run) > 1 and _is_suffix(run[-1]) and not run[-1].text.islower()
    return run if named or ends_as_a_firm else []


def _extends(last: Token, token: Token) -> bool:
    following = token.at(1)
    if token.tag == "COMMA":
        return _is_suffix(following) and (following.text[0].isupper() or following.key == "inc")
    if token.key == "&" or token.tag == "OWNS":  # "Hartley & Sons", "Dan's Diner"
        return len(last.key) > 1 and following.tag != "PLACE" and _fits_in_a_name(following)
    is_word = _fits_in_a_name(token) and token.tag != "PLACE" and not _is_suffix(last)
    return is_word or _is_suffix(token)


def _fits_in_a_name(token: Token) -> bool:
    if token.tag == "PLACE" and token.key in codes():
        return False
    if token.tag == "NAME" and token.text.islower():
        return True
    if token.index == 0 and not token.means("NAME", "PLACE", "NOUN"):
        return _is_suffix(token.at(1)) and not token.means(*_GRAMMAR)
    shouted = token.text.isupper() and token.tag != "NAME"
    return (
        token.text[:1].isupper() and not shouted and not token.means(*_GRAMMAR, *_LEGAL, *_LABELS)
    )


def _is_suffix(token: Token) -> bool:
    """Inc, LLC and the like, except where "inc" is a verb: "Acme inc in DE"."""
    place = token.at(2) if token.at(1).means("PREP:in") else token.at(1)
    is_verb = token.tag == "TIE" and token.text.islower() and place.tag == "PLACE"
    return token.key in word_list("suffixes") and not is_verb


def _class_of(words: list[Token]) -> str:
    last = words[-1]
    if words[0].tag == "TITLE":
        return {"male": "man", "female": "woman"}.get(words[0].value, "person")
    if last.means("TIE:incorporated"):
        return "corporation"
    if last.key == "partners":
        return "unincorporated"
    return last.value if last.means(*_BODIES) else ""
