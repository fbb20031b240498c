"""Cuts text into words and sentences."""

import re
from collections.abc import Iterator

from tools.procedure.dates import FoundDate, words_and_dates
from tools.procedure.jurisdiction.reader.tokens import EDGE, Sentence, Token
from tools.procedure.jurisdiction.reader.words.place_names import with_whole_places
from tools.procedure.jurisdiction.reader.words.tagging import tagged
from tools.procedure.jurisdiction.reader.words.vocabulary import (
    codes,
    phrases,
    word_list,
)

_KINDS_OF_WORD = {  # the first that fits is taken
    "initials, as in S.D.N.Y.": r"(?:[A-Za-z]\.){2,}(?:[A-Z]\b)?",
    "the D. of D. Mass.": r"(?:(?<=in )|(?<=the ))D\.(?= ?[A-Z])",
    "the (b) of 12(b)": r"(?<=\w)\((?:[a-z]|\d)\)",
    "the (6) of 12(b)(6)": r"(?<=\))\(\w\)",
    "80,000": r"\d{1,3}(?:,\d{3})+(?:\.\d+)?",
    "1.5": r"\d+\.\d+",
    "the 80 of 80k": r"\d+(?=(?:k|m|mm|mil)\b)",
    "a contraction or its stem": r"w/|\w+(?=n't)|n't|\w+'d\b|'(?:s|re|m|ve|ll)\b",
    "a plain word": r"\w+",
    "a dash": r" -+ |--",
    "a blank line": r"\n\s*\n",
    "the break before a list item": r"\n(?=\s*(?:[-*•]|\d[.)]|\w+:))",
    "a mark": r"[$§&+/=<>;:—–,.?!()\[\]'%∆]",
}
_WORD = re.compile("|".join(_KINDS_OF_WORD.values()), re.IGNORECASE)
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
    for found in words_and_dates(text, _WORD):
        if isinstance(found, FoundDate):
            yield Token(text[found.start : found.end], found.start, found.end, "DATE", date=found)
        else:
            yield from (Token(found[0], *found.span(), key=key) for key in _keys(found[0]))


def _keys(written: str) -> tuple[str, ...]:
    """How a word is looked up. "Doesnt" is two words."""
    key = written.strip().casefold()
    key = _SPELLED_OUT.get(key, key)
    if len(key) > 1 and not key[0].isdigit():
        return _RUN_TOGETHER.get(key, (key.strip("()").replace(".", ""),))
    return (key,)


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
