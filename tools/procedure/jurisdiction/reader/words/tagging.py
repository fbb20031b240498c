"""Gives each word or phrase its tag: a place, a quantity, or an entry in the vocabulary."""

from collections.abc import Iterator
from typing import NamedTuple

from tools.procedure.jurisdiction.reader.tokens import Token
from tools.procedure.jurisdiction.reader.words.quantities import quantity
from tools.procedure.jurisdiction.reader.words.vocabulary import (
    codes,
    gender_of,
    phrases,
    word_list,
)
from tools.procedure.phrases import LONGEST_PHRASE, longest_phrase

_PUNCTUATION = {",": "COMMA", "(": "OPEN", ")": "CLOSE", ".": "STOP", "?": "STOP", "'s": "OWNS"}


class _Match(NamedTuple):
    length: int  # in words
    tag: str
    value: str = ""
    number: float = 0


def tagged(words: list[Token]) -> Iterator[Token]:
    position = 0
    while position < len(words):
        before = words[position - 1].key if position else ""
        match = _longest_match(words[position : position + LONGEST_PHRASE], before)
        span = words[position : position + match.length]
        text, key = " ".join(word.text for word in span), " ".join(word.key for word in span)
        start, end = span[0].start, span[-1].end
        yield Token(text, start, end, match.tag, match.value, key, match.number, span[0].date)
        position += match.length


def _longest_match(words: list[Token], before: str) -> _Match:
    if words[0].date:
        return _Match(1, "DATE")
    if lettered := _lettered_place(words):
        return lettered
    keys = [word.key for word in words]
    length, meaning = longest_phrase(keys, phrases())
    tag, value = meaning or ("WORD", "")
    amount = quantity(keys)
    if amount and amount.length > length:
        return _Match(amount.length, amount.tag, number=amount.number)
    if length > 1:
        return _Match(length, "PLACE" if tag == "CODE" else tag, value)
    return _single_word(words[0], tag, value, before, after="".join(keys[1:2]))


def _single_word(word: Token, tag: str, value: str, before: str, after: str) -> _Match:
    if (tag == "CODE" or word.key in codes()) and _is_code(word, before, after):
        return _Match(1, "PLACE", codes().get(word.key, value))
    if tag == "CODE":
        return _Match(1, "WORD")
    if word.text == "us" and after != "citizen":
        return _Match(1, "PRONOUN", "me")
    is_adverb = word.text.endswith("ly") and word.text.islower() and not gender_of(word.key)
    if tag == "WORD" and is_adverb:
        return _Match(1, "FILLER", "other")
    return _Match(1, _PUNCTUATION.get(word.key, tag), value)


def _is_code(word: Token, before: str, after: str) -> bool:
    if word.key not in word_list("codes_that_are_words") and not word.text.istitle():
        return True
    if word.text.isupper() and word.key != "ok":
        return True
    if word.key in ("in", "or", "me"):
        return (before, after) == ("(", ")")
    if word.text.istitle() and gender_of(word.key):
        return before in ("in", "(") or after in word_list("after_a_place")
    return (
        before in word_list("before_a_place")
        or (before == "," and after == ")")
        or (after in word_list("after_a_place") and word.key != "co")
    )


def _lettered_place(words: list[Token]) -> _Match | None:
    """An examiner's "State A", "Country X" or "Northern District of State B"."""
    keys = [word.key for word in words] + [""] * 4
    if keys[1:3] == ["district", "of"] and keys[0].endswith("ern"):
        state = _lettered_place(words[3:5])
        return state and _Match(5, "PLACE", f"{keys[0].title()} District of {state.value}")
    if keys[0] in ("state", "states", "country") and len(keys[1]) == 1 and keys[1].isalpha():
        if words[1].text == "a" and keys[2] in ("claim", "cause", "valid", "plausible"):
            return None
        return _Match(2, "PLACE", f"{keys[0].title().removesuffix('s')} {keys[1].upper()}")
    return None
