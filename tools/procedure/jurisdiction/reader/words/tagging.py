"""Gives each word or phrase its tag: a place, a quantity, or an entry in the vocabulary."""

from collections.abc import Iterator

from tools.procedure.jurisdiction.reader.tokens import Token
from tools.procedure.jurisdiction.reader.words.quantities import quantity
from tools.procedure.jurisdiction.reader.words.vocabulary import (
    codes,
    gender_of,
    phrases,
    word_list,
)

LONGEST_PHRASE = 9
_PUNCTUATION = {",": "COMMA", "(": "OPEN", ")": "CLOSE", ".": "STOP", "?": "STOP", "'s": "OWNS"}


def tagged(words: list[Token]) -> Iterator[Token]:
    keys = [word.key for word in words]
    position = 0
    while position < len(words):
        length, tag, value, number = _longest_meaning(words, keys, position)
        span = words[position : position + length]
        text, key = (
            " ".join(word.text for word in span),
            " ".join(keys[position : position + length]),
        )
        yield Token(text, span[0].start, span[-1].end, tag, value, key, number, span[0].date)
        position += length


def _longest_meaning(words: list[Token], keys: list[str], at: int) -> tuple[int, str, str, float]:
    word, ahead = words[at], keys[at : at + LONGEST_PHRASE]
    if word.date:
        return 1, "DATE", "", 0
    if lettered := _lettered_place(words[at : at + 5]):
        return lettered[0], "PLACE", lettered[1], 0
    length = next((n for n in range(len(ahead), 0, -1) if tuple(ahead[:n]) in phrases()), 0)
    tag, value = phrases()[tuple(ahead[:length])] if length else ("WORD", "")
    amount = quantity(ahead)
    if amount and amount.length > length:
        return amount.length, amount.tag, "", amount.number
    if length <= 1 and (tag == "CODE" or word.key in codes()):
        around = keys[at - 1] if at else "", "".join(ahead[1:2])
        if _is_code(word, *around):
            return 1, "PLACE", codes().get(word.key, value), 0
    if tag == "CODE":
        return length, *(("PLACE", value) if length > 1 else ("WORD", "")), 0
    if word.key == "us" and word.text == "us" and length == 1 and ahead[1:2] != ["citizen"]:
        return 1, "PRONOUN", "me", 0
    if not length and word.text.endswith("ly") and word.text.islower() and not gender_of(word.key):
        return 1, "FILLER", "other", 0
    return length or 1, _PUNCTUATION.get(word.key, tag), value, 0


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


def _lettered_place(words: list[Token]) -> tuple[int, str] | None:
    """An examiner's "State A", "Country X" or "Northern District of State B"."""
    keys = [word.key for word in words] + [""] * 4
    if keys[1:3] == ["district", "of"] and keys[0].endswith("ern"):
        state = _lettered_place(words[3:])
        return state and (5, f"{keys[0].title()} District of {state[1]}")
    if keys[0] in ("state", "states", "country") and len(keys[1]) == 1 and keys[1].isalpha():
        if words[1].text == "a" and keys[2] in ("claim", "cause", "valid", "plausible"):
            return None
        return 2, f"{keys[0].title().removesuffix('s')} {keys[1].upper()}"
    return None
