"""How both readers keep a vocabulary and find its phrases in a text.

A vocabulary.toml has a table for each kind of word. In it, `meaning = "phrase, phrase"`, and
braces offer a choice: "{sue|implead}{s|}" is four phrases.
"""

import re
import tomllib
from collections.abc import Iterator, Mapping, Sequence
from importlib.resources import files
from typing import TypeVar

Phrase = tuple[str, ...]
Entry = TypeVar("Entry")

LONGEST_PHRASE = 9  # words
_CHOICE = re.compile(r"\{([^{}]*)\}")
_BELOW_TWENTY = """zero one two three four five six seven eight nine ten eleven twelve thirteen
fourteen fifteen sixteen seventeen eighteen nineteen"""
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
NUMBER_WORDS = {word: n for n, word in enumerate(_BELOW_TWENTY.split())}
NUMBER_WORDS |= {word: 10 * n for n, word in enumerate(_TENS.split(), 2)}


def vocabulary_of(package: str) -> Iterator[tuple[str, str, str]]:
    """Each phrase of the package's vocabulary, after its kind and its meaning."""
    source = files(package).joinpath("vocabulary.toml").read_text("utf-8")
    for kind, meanings in tomllib.loads(source).items():
        for meaning, patterns in meanings.items():
            for pattern in patterns.split(","):
                yield from ((kind, meaning, phrase) for phrase in _spelled_out(pattern.strip()))


def longest_phrase(words: Sequence[str], table: Mapping[Phrase, Entry]) -> tuple[int, Entry | None]:
    """How many of the opening words make a phrase of the table, and its entry."""
    for length in range(min(len(words), LONGEST_PHRASE), 0, -1):
        if (phrase := tuple(words[:length])) in table:
            return length, table[phrase]
    return 0, None


def _spelled_out(pattern: str) -> Iterator[str]:
    choice = _CHOICE.search(pattern)
    if choice is None:
        yield pattern
        return
    for option in choice[1].split("|"):
        yield from _spelled_out(pattern[: choice.start()] + option + pattern[choice.end() :])
