"""Tagged tokens and their sentences, which every stage reads and marks."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from tools.procedure.dates import FoundDate
from tools.procedure.jurisdiction.reader.entities import Entity, distinct
from tools.procedure.jurisdiction.reader.words.vocabulary import word_list


@dataclass(eq=False)
class Token:
    text: str
    start: int
    end: int
    tag: str = "WORD"
    value: str = ""
    key: str = ""  # lower case, with no dots
    number: float = 0  # dollars, days or a count
    date: FoundDate | None = None
    used: bool = False  # some stage has turned this cue into a fact, or ruled it harmless
    asking: bool = False  # part of the question
    who: list[Entity] = field(default_factory=list)  # whom a mention refers to
    describes: bool = False  # a mention that only says more of an earlier one
    subject: list[Entity] = field(default_factory=list)  # of the clause that it stands in
    focus: list[Entity] = field(default_factory=list)  # whom this stretch of words is about
    sentence: "Sentence" = field(init=False, repr=False)
    index: int = 0

    def __bool__(self) -> bool:
        return self.tag != "EDGE"

    def means(self, *patterns: str) -> bool:
        """Each pattern is a tag, or a tag and a value: "PREP", "PREP:in"."""
        return self.tag in patterns or f"{self.tag}:{self.value}" in patterns

    def at(self, offset: int) -> "Token":
        position = self.index + offset
        return self.sentence.tokens[position] if 0 <= position < len(self.sentence.tokens) else EDGE

    @property
    def previous(self) -> "Token":
        """The nearest earlier token that is more than filler."""
        return next((token for token in self.before() if token.tag != "FILLER"), EDGE)

    @property
    def next(self) -> "Token":
        return next((token for token in self.after() if token.tag != "FILLER"), EDGE)

    @property
    def preposition(self) -> "Token":
        """The word before it, passing over an article: the "in" of "in the District of Utah"."""
        word = self.previous.previous if self.previous.tag == "DET" else self.previous
        return word.previous if word.key == "both" and word.previous.tag == "PREP" else word

    @property
    def follows_more_than(self) -> bool:
        """ "More than $9", "over a year"."""
        return self.previous.means("SUM:above") or self.previous.key == "over"

    def before(self, limit: int = 60, stop: Iterable[str] = ()) -> Iterator["Token"]:
        """Earlier tokens of the sentence, nearest first."""
        return self._walk(-1, limit, tuple(stop))

    def after(self, limit: int = 60, stop: Iterable[str] = ()) -> Iterator["Token"]:
        return self._walk(1, limit, tuple(stop))

    def _walk(self, step: int, limit: int, stop: tuple[str, ...]) -> Iterator["Token"]:
        for distance in range(1, limit + 1):
            token = self.at(step * distance)
            if not token or token.means(*stop):
                return
            yield token

    @property
    def negated(self) -> bool:
        return bool(first(self.before(5, stop=("COMMA", "JOIN:but", "AND:and", "OPEN")), "NOT"))


@dataclass(eq=False)
class Sentence:
    text: str
    tokens: list[Token]
    revises: bool = False  # it comes from a follow-up, so it overrides what went before

    def __post_init__(self) -> None:
        self.replace(self.tokens)

    def __iter__(self) -> Iterator[Token]:
        return iter(self.tokens)

    def replace(self, tokens: list[Token]) -> None:
        self.tokens = tokens
        for index, token in enumerate(tokens):
            token.sentence, token.index = self, index

    def has(self, *patterns: str) -> bool:
        return bool(first(self.tokens, *patterns))


EDGE = Token("", 0, 0, "EDGE")  # what lies beyond either end of a sentence
EDGE.sentence = Sentence("", [])


def first(tokens: Iterable[Token], *patterns: str) -> Token:
    return next((token for token in tokens if token.means(*patterns)), EDGE)


def every(tokens: Iterable[Token], *patterns: str) -> list[Token]:
    return [token for token in tokens if token.means(*patterns)]


def says(tokens: Iterable[Token], listed: str) -> bool:
    """Whether any of their words is in that list of word_lists.toml."""
    return any(word in word_list(listed) for token in tokens for word in token.key.split())


def substitute(tokens: Iterable[Token], label: Entity, meant: list[Entity]) -> None:
    """Makes every mention of `label` mean these entities."""
    for token in tokens:
        token.who, token.subject, token.focus = (
            distinct(
                each for entity in entities for each in (meant if entity is label else [entity])
            )
            for entities in (token.who, token.subject, token.focus)
        )
