"""A question with its shorthand written out and its slips of the keyboard mended."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cache, cached_property

from rapidfuzz import process
from rapidfuzz.distance import DamerauLevenshtein
from tokenizers import Tokenizer

from models.hub import model_file
from tools.library.search.index import Index

SHORTEST = 5  # letters; a shorter word is one slip away from too many others
LONG = 8  # letters, from which two slips are allowed
MOST_MENDED = 20  # words, which bounds the time that nonsense takes

_WORD = re.compile(r"[^\W_]+(?:['’]\w+)?")


class Speller:
    def __init__(
        self, prose: Sequence[str], encoder: str, shorthand: Mapping[str, Sequence[str]]
    ) -> None:
        self._prose = prose
        self._encoder = encoder
        self._shorthand = {short: written[0] for short, written in shorthand.items()}

    def respell(self, text: str, indexes: Sequence[Index]) -> str:
        """A word that the prose, the encoder or any of the indexes holds is taken to be meant."""
        unknown = [
            word
            for word in dict.fromkeys(_WORD.findall(text.lower()))
            if len(word) >= SHORTEST and word.isalpha() and word not in self._uses
            if word not in _english(self._encoder) and not any(i.knows(word) for i in indexes)
        ]
        meant = {word: self._nearest(word) for word in unknown[:MOST_MENDED]} | self._shorthand
        return _WORD.sub(lambda word: meant.get(word[0].lower()) or word[0], text)

    @cached_property
    def _uses(self) -> Counter[str]:
        return Counter(_WORD.findall(" ".join(self._prose).lower()))

    def _nearest(self, word: str) -> str | None:
        """Of the prose's words that are equally near, the most used."""
        slips = 1 if len(word) < LONG else 2
        alike = [each for each in self._uses if each[0] == word[0]]
        near = process.extract(word, alike, scorer=DamerauLevenshtein.distance, score_cutoff=slips)
        ranked = [(distance, -self._uses[each], each) for each, distance, _ in near]
        return min(ranked)[-1] if ranked else None


@cache
def _english(encoder: str) -> frozenset[str]:
    return frozenset(Tokenizer.from_file(str(model_file(encoder, "tokenizer.json"))).get_vocab())
