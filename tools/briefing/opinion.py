"""The court's own opinion, with all that is known of each sentence. A row is a sentence."""

import re
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from models.irc.examples import BACKGROUND, ROLES
from models.irc.tagger import Tagger
from models.runtime import Floats
from tools.briefing.brief import Line
from tools.briefing.shared_words import SharedWords
from tools.briefing.speakers import Speaker, speakers, unquoted
from tools.briefing.trimming import standing_alone, trimmed
from tools.documents.document import Document
from tools.phrases import any_of

Flags = NDArray[np.bool_]

LONG_WORDS, LONGEST_WORDS = 55, 150
FEWEST_PLAIN_WORDS = 0.3  # as a share
_CLUTTER = re.compile(r"\d+|\[|\. \.|§")
_SENTENCE = re.compile(r"[A-Z“].*[.?”\"’)]$")
_CUT_OFF = re.compile(r"(?:\. ?\. ?\.|…|\* \* \*|\b(?:Nos?|v|pp?)|; [A-Z][\w.]+)\.?$")
# A sentence that opens so leans on the one before it, which a brief leaves out.
_OPENS = r"(?:(?:And|But|Here),? )?"
_IS = r"(?:is|was|would|has (?:long )?been|follows|does not follow)"
_EMPTY_IT = rf" {_IS} (?!that|rather|quite another).*\b(?:that|to)\b"
_LEANS_BACK = any_of(
    rf"{_OPENS}It\b(?!{_EMPTY_IT}| follows that)",  # but "It is clear that" stands alone
    rf"{_OPENS}This\b(?! (?:court|case|appeal|action|matter|circuit))",
    rf"{_OPENS}(?:Its|They|Their|He|She|His|Her|That|Those|These|Such|Both|Which)\b",
    rf"{_OPENS}(?:Nor|Neither (?:does|is|do)|Otherwise|Even (?:if|so)|If so|Namely)\b",
    rf"{_OPENS}(?:Similarly|Likewise|For example)\b",
    rf"{_OPENS}(?:Conversely|(?:By|In) contrast|On the other hand)\b",
    rf"{_OPENS}(?:Applying th(?:is|at)|(?:In|On) [\w ]{{,20}}, (?:s?he|they))\b",
    rf"{_OPENS}(?:In )?The (?:same|former|latter|first|second|argument|objection)\b",
    r"We (?:\w+ )?(?:hold|conclude) that (?:it|they|s?he) \w+(?: not)?[,.]",
    ignore_case=True,
)
_POINTS_BACK = any_of(
    r"\bthis\b(?! (?:case|court|appeal|action|matter|suit|record))",
    r"\b(?:these(?! cases)|such(?! as| that))\b",
    r"\b(?:the (?:former|latter|foregoing|above)|aforementioned)\b",
    r"\b(?:whether|does|did|of|in|on|under|for|from|with|by|applying) (?:that|those(?! wh))\b",
    ignore_case=True,
)
_NUMBER = re.compile(r"\d")
_PLAIN_WORD = re.compile(r"(?<!\S)[a-z]{2,}[,.;:?]?(?!\S)")


class Opinion:
    def __init__(self, document: Document, tagger: Tagger) -> None:
        self.sentences = document.sentences("opinion", "plurality")
        self.paragraphs = np.array([sentence.paragraph for sentence in self.sentences])
        self.tagging = tagger.tag([each.text for each in self.sentences], self.paragraphs.tolist())
        self.texts = [trimmed(sentence.text) for sentence in self.sentences]
        self.own_words = [unquoted(text) for text in self.texts]
        self._shared_words = SharedWords(self.texts)
        self._passing: dict[Callable[[str], object], Flags] = {}
        self.speakers = speakers(self.sentences)
        self.words = np.array([len(text.split()) for text in self.texts])
        self.is_heading = np.array([sentence.is_heading for sentence in self.sentences])
        self.leans_back = self.where(lambda text: _LEANS_BACK.match(standing_alone(text)))
        self.points_back = self.where(_POINTS_BACK.search)
        # A line needs the mark only where other lines have a majority.
        apart = document.sentences("plurality") if document.sentences("opinion") else []
        self._plurality = {sentence.start for sentence in apart}

    def __len__(self) -> int:
        return len(self.sentences)

    def line(self, row: int) -> Line:
        sentence = self.sentences[row]
        return Line(
            text=standing_alone(self.texts[row]),
            start=sentence.start,
            page=sentence.page,
            is_plurality=sentence.start in self._plurality,
        )

    def lines(self, rows: Iterable[int]) -> list[Line]:
        return [self.line(row) for row in sorted(rows)]

    def chance(self, label: str) -> Floats:
        """The tagger's probability of a role, or of a kind of background."""
        if label in BACKGROUND:
            return self.tagging.background[:, BACKGROUND.index(label)]
        return self.tagging.probabilities[:, [*map(str, ROLES)].index(label)]

    def where(self, test: Callable[[str], object]) -> Flags:
        """The sentences whose words, outside quotation marks, pass the test."""
        if test not in self._passing:
            self._passing[test] = np.array([bool(test(text)) for text in self.own_words])
        return self._passing[test].copy()

    def spoken_by(self, *wanted: Speaker) -> Flags:
        return np.array([speaker in wanted for speaker in self.speakers])

    @cached_property
    def is_prose(self) -> Flags:
        """Not a heading, a citation, or the names and numbers that are left of one."""
        plain = np.array([len(_PLAIN_WORD.findall(text)) for text in self.texts])
        is_debris = (plain < FEWEST_PLAIN_WORDS * self.words) & self.where(_NUMBER.search)
        fits = (self.words > 1) & (self.words <= LONGEST_WORDS)
        return np.asarray(fits & (plain > 0) & ~is_debris & ~self.is_heading)

    @cached_property
    def is_whole(self) -> Flags:
        """Prose that is not cut off at a quotation mark, an ellipsis or an abbreviation."""
        is_closed = self.where(lambda text: text.count("“") == text.count("”") and '"' not in text)
        is_cut = np.array([bool(_CUT_OFF.search(text)) for text in self.texts])
        return np.asarray(self.is_prose & self.where(_SENTENCE.match) & is_closed & ~is_cut)

    @cached_property
    def readability(self) -> Floats:
        """From 1 for a sentence that reads well alone, to 0 for what is not prose."""
        is_trimmed = np.array(
            [text not in s.text for text, s in zip(self.texts, self.sentences, strict=True)]
        )
        clutter = np.array(
            [len(_CLUTTER.findall(text)) + 3 * text.count(" v. ") for text in self.texts]
        )
        ease = np.exp(-(self.words - LONG_WORDS).clip(min=0) / 25 - (clutter - 4).clip(min=0) / 6)
        ease *= np.where(self.is_whole, 1, 0.1) * np.where(is_trimmed, 0.7, 1)
        return np.where(self.is_prose, ease, 0).astype(np.float32)

    @cached_property
    def progress(self) -> Floats:
        """How much of the court's reasoning lies before each sentence, from 0 to 1."""
        reasoning = np.cumsum(self.chance("reason") ** 2)
        return np.asarray(reasoning / max(reasoning[-1], 1e-6), dtype=np.float32)

    @cached_property
    def in_opening(self) -> Flags:
        """The summary that comes before the story of the case."""
        story = np.cumsum(self.chance("facts") + self.chance("history"))
        return np.asarray((story < min(0.6 * story[-1], story[-1] - 3)) & (self.progress < 0.05))

    def closeness(self, rows: Sequence[int] | NDArray[np.intp]) -> Floats:
        """The cosine of each of the rows with every sentence."""
        vectors = self.tagging.vectors
        # Not "@", which wakes threads that cost more than so small a product.
        return np.asarray(np.einsum("ik,jk->ij", vectors[list(rows)], vectors))

    def likeness(self, rows: Sequence[int] | NDArray[np.intp]) -> Floats:
        """How like each of the rows every sentence is, in meaning and in wording."""
        return (self.closeness(rows) + self._shared_words.cosines(rows)) / 2
