"""A brief, as data."""

from typing import Literal

from pydantic import BaseModel, computed_field

from models.irc.examples import Role
from tools.documents.document import Caption
from tools.library.guide import CaseNote
from tools.source import Source


class TaggedSentence(BaseModel, frozen=True):
    role: Role
    text: str
    start: int
    end: int
    page: int | None


class Line(BaseModel, frozen=True):
    """A sentence of the opinion less its citations, or an LLM's rewording of it."""

    text: str
    start: int  # of its sentence
    page: int | None
    is_reworded: bool = False


class Holding(BaseModel, frozen=True):
    issue: Line | None  # None where the court answers a question that it never states
    reasons: list[Line]
    conclusion: Line


class Triple(BaseModel, frozen=True):
    issue: str
    reasons: list[str]
    conclusion: str


class SeparateOpinion(BaseModel, frozen=True):
    kind: str
    author: str | None


class Brief(BaseModel, frozen=True):
    name: str
    # Who chose the words: the tagger, an LLM after it, or the guide. None if it is no opinion.
    basis: Literal["classifier", "llm", "guide"] | None = None
    caption: Caption = Caption()
    author: str | None = None
    is_plurality: bool = False
    facts: list[Line] = []
    history: list[Line] = []
    rule: list[Line] = []
    holdings: list[Holding] = []
    disposition: list[str] = []
    in_part: list[str] = []  # those words of the disposition that the court limits
    decree: list[Line] = []  # the sentences that state the disposition
    separate_opinions: list[SeparateOpinion] = []
    note: CaseNote | None = None
    sentences: list[TaggedSentence] = []
    sources: list[Source] = []

    @computed_field  # type: ignore[prop-decorator]
    @property
    def triples(self) -> list[Triple]:
        if note := self.note:
            return [Triple(issue=note.issue, reasons=[note.reason], conclusion=note.conclusion)]
        return [
            Triple(
                issue=holding.issue.text if holding.issue else "",
                reasons=[reason.text for reason in holding.reasons],
                conclusion=holding.conclusion.text,
            )
            for holding in self.holdings
        ]
