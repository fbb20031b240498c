"""Sums, spans of time and counts, in figures or in words: $1.2M, 80k, eighty grand, six weeks."""

from typing import NamedTuple

from tools.procedure.phrases import NUMBER_WORDS, longest_phrase

_SCALES = {"thousand": 1e3, "k": 1e3, "grand": 1e3, "billion": 1e9}
_SCALES |= dict.fromkeys(("million", "m", "mm", "mil"), 1e6)
_FRACTIONS = {
    tuple(words.split()): fraction
    for spellings, fraction in (
        ("a", 1.0),
        ("half a, a half, half of a, half", 0.5),
        ("a quarter, a quarter of a, quarter of a, quarter", 0.25),
        ("three quarters of a", 0.75),
    )
    for words in spellings.split(", ")
}
_DAYS = {"day": 1, "week": 7, "month": 30.4, "year": 365}
_CURRENCY = ("dollars", "dollar", "bucks", "usd")
_MOST_DIGITS = 15


class Quantity(NamedTuple):
    length: int  # in words
    tag: str
    number: float


def quantity(words: list[str]) -> Quantity | None:
    """The quantity with which these words begin."""
    if words[0] == "day" and "".join(words[1:2]).isdecimal():  # "on day 45"
        return Quantity(2, "SPAN", _number(words[1:])[1])
    if words[0][:-2].isdecimal() and words[0][-2:].isalpha() and words[1:2] == ["day"]:
        return Quantity(2, "SPAN", _number([words[0][:-2]])[1])
    signed = words[0] in ("$", "usd")
    length, number = _number(words[signed:])
    if not length:
        return None
    length += signed
    unit = "".join(words[length : length + 1])
    if unit in _CURRENCY:
        return Quantity(length + 1, "MONEY", number)
    if signed or words[length - 1] in ("k", "grand", "m", "mm", "mil"):
        return Quantity(length, "MONEY", number)
    if unit.removesuffix("s") in _DAYS:
        return Quantity(length + 1, "SPAN", round(number * _DAYS[unit.removesuffix("s")]))
    return Quantity(length, "NUMBER", number)


def _number(words: list[str]) -> tuple[int, float]:
    total = 0.0
    length, group = _opening_fraction(words)
    for word in words[length:]:
        figure = word.replace(",", "")
        if not length and len(figure) <= _MOST_DIGITS and figure.replace(".", "", 1).isdecimal():
            group = float(figure)
        elif word in NUMBER_WORDS and group % 10 == 0 and not words[0][0].isdigit():
            group += NUMBER_WORDS[word]
        elif word == "hundred" and group:
            group *= 100
        elif word in _SCALES and group:
            total, group = total + group * _SCALES[word], 0
        elif not (word == "and" and length and _continues(words[length - 1 : length + 2])):
            break
        length += 1
    return length, total + group


def _opening_fraction(words: list[str]) -> tuple[int, float]:
    """The "half a" of "half a million"."""
    length, fraction = longest_phrase(words, _FRACTIONS)
    is_scaled = "".join(words[length : length + 1]) in (*_SCALES, *_DAYS, "hundred")
    return (length, fraction) if fraction and is_scaled else (0, 0.0)


def _continues(words: list[str]) -> bool:
    """The "and" of "one hundred and ten"."""
    return words[0] == "hundred" and words[-1] in NUMBER_WORDS


def is_year(word: str) -> bool:
    return len(word) == 4 and word.isdecimal() and word.startswith(("19", "20"))
