"""Cuts text into words and sentences."""

import re
from collections.abc import Iterator

from tools.procedure.dates import find_dates
from tools.procedure.jurisdiction.reader.tokens import EDGE, Sentence, Token
from tools.procedure.jurisdiction.reader.words.place_names import with_whole_places
from tools.procedure.jurisdiction.reader.words.tagging import tagged
from tools.procedure.jurisdiction.reader.words.vocabulary import (
    codes,
    phrases,
    word_list,
)

_WORD = re.compile(
    r"""(?:[A-Za-z]\.){2,}(?:[A-Z]\b)?      # U.S., S.D.N.Y.
    | (?:(?<=in\ )|(?<=the\ ))D\.(?=\ ?[A-Z])  # D. Mass.
    | (?<=\w)\((?:[a-z]|\d)\)               # the (b) of 12(b)
    | (?<=\))\(\w\)
    | \d{1,3}(?:,\d{3})+(?:\.\d+)? | \d+\.\d+ | \d+(?=(?:k|m|mm|mil)\b)
    | w/ | \w+(?=n't) | n't | \w+'d\b | '(?:s|re|m|ve|ll)\b | \w+
    | \ -+\ | -- | \n\s*\n | \n(?=\s*(?:[-*•]|\d[.)]|\w+:))
    | [$§&+/=<>;:—–,.?!()\[\]'%∆]""",
    re.VERBOSE | re.IGNORECASE,
)
_WEEKDAY = re.compile(r"\b(?:mon|tues|wednes|thurs|fri|satur|sun)day,(?= \w+\.? \d)", re.IGNORECASE)
_SPELLED_OUT = {
    **{"n't": "not", "'re": "are", "'m": "am", "'ve": "have", "'ll": "will", "d.": "dist"},
    **{"-": "—", "--": "—", "–": "—", "[": "(", "]": ")", "": ".", "!": "."},
}
_RUN_TOGETHER = {
    **{f"{verb}nt": (verb, "not") for verb in ("does", "did", "do", "is", "was", "are", "has")},
    **{f"{word}s": (word, "is") for word in ("he", "she", "that", "who", "there")},
    **{"wont": ("will", "not"), "cant": ("can", "not"), "im": ("i", "am")},
    **{"theyre": ("they", "are"), "ive": ("i", "have")},
}


def split_sentences(text: str) -> list[Sentence]:
    text = text.lower() if text.isupper() else text
    text = text.replace("’", "'").replace("\xa0", " ")
    found: list[Sentence] = []
    pending: list[Token] = []
    words = list(_words(_WEEKDAY.sub(lambda day: " " * len(day[0]), text)))
    for token in (*tagged(_without_abbreviation_dots(words)), None):
        if token and token.tag != "STOP":
            pending.append(token)
        elif pending:
            end = token.end if token else len(text)
            found.append(Sentence(" ".join(text[pending[0].start : end].split()), pending))
            pending = []
    for sentence in found:
        sentence.replace(list(with_whole_places(sentence)))
    return found


def _words(text: str) -> Iterator[Token]:
    position = 0
    for date in (*find_dates(text), None):
        for match in _WORD.finditer(text, position, date.start if date else len(text)):
            key = match[0].strip().casefold()
            key = _SPELLED_OUT.get(key, key)
            if key in _RUN_TOGETHER:
                opening, key = _RUN_TOGETHER[key]
                yield Token(match[0], *match.span(), key=opening)
            if len(key) > 1 and not key[0].isdigit():
                key = key.strip("()").replace(".", "")
            yield Token(match[0], *match.span(), key=key)
        if date:
            yield Token(text[date.start : date.end], date.start, date.end, "DATE", date=date)
            position = date.end


def _without_abbreviation_dots(words: list[Token]) -> list[Token]:
    kept: list[Token] = []
    for word, following in zip(words, [*words[1:], EDGE], strict=False):
        if not (word.text == "." and following and _abbreviates(kept[-2:], following)):
            kept.append(word)
        is_dotted = len(word.text) > 2 and word.text.endswith(".") and word.key != "us"
        if is_dotted and _opens_sentence(following) and (word.key, following.key) not in phrases():
            kept.append(Token(".", word.end, word.end, key="."))
    return kept


def _abbreviates(before: list[Token], following: Token) -> bool:
    """Whether a dot belongs to the word before it."""
    *_, opener, word = EDGE, EDGE, *before
    if word.key in word_list("never_end_a_sentence"):
        return word.text not in ("V", "MS")
    is_state = (
        phrases().get((word.key,), ("",))[0] == "CODE"
        and len(word.key) > 1
        and not word.text.isupper()
    )
    may_end = is_state or word.key in word_list("may_end_a_sentence")
    # In lower-case chat no capital shows that "corp." also ends the sentence.
    ends = _opens_sentence(following) or following.key in word_list("open_a_sentence")
    ends &= not (word.text == "inc" and phrases().get((following.key,), ("",))[0] == "PLACE")
    ends |= word.text.islower() and is_state and following.key not in word_list("after_a_place")
    return may_end and (opener.key == "(" or not ends)


def _opens_sentence(word: Token) -> bool:
    return word.text[:1].isupper() and not (word.text.isupper() and word.key in codes())
