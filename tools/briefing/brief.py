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
    is_plurality: bool = False  # from a part that no majority joined
    court_wording: str | None = None  # kept where an LLM reworded it


class Holding(BaseModel, frozen=True):
    lead_in: Line | None = None  # what the issue's "this" or "that" refers to
    issue: Line
    reasons: list[Line]
    conclusion: Line
    confident: bool  # that the conclusion answers the issue

    @property
    def lines(self) -> list[Line]:
        return [*filter(None, [self.lead_in]), self.issue, self.conclusion, *self.reasons]


class Triple(BaseModel, frozen=True):
    issue: str
    reasons: list[str]
    conclusion: str


class SeparateOpinion(BaseModel, frozen=True):
    kind: str
    author: str | None
    side: str  # "concurring in the judgment"


class Brief(BaseModel, frozen=True):
    name: str
    found: bool = True  # False for a case that neither the library nor the guide has
    # Who chose the words: the tagger, an LLM after it, or the guide. None if it is no opinion.
    basis: Literal["classifier", "llm", "guide"] | None = None
    caption: Caption = Caption()
    author: str | None = None
    paged_by: str | None = None  # the reporter whose pages the lines give, if any
    majority: Literal["all", "part", "none"] = "all"  # how much of the opinion a majority joined
    facts: list[Line] = []
    history: list[Line] = []
    rule: list[Line] = []
    holdings: list[Holding] = []
    also_held: list[Line] = []  # conclusions that have no stated issue, or no room for one
    holdings_left_out: int = 0
    disposition: list[str] = []
    in_part: list[str] = []  # those words of the disposition that the court limits
    decree: list[Line] = []  # the sentences that state the disposition
    separate_opinions: list[SeparateOpinion] = []
    note: CaseNote | None = None
    sentences: list[TaggedSentence] = []
    sources: list[Source] = []

    @property
    def lines(self) -> list[Line]:
        """Every line, in the order shown: the answer first."""
        held = [line for holding in self.holdings for line in holding.lines]
        return [*held, *self.also_held, *self.decree, *self.rule, *self.facts, *self.history]

    @computed_field  # type: ignore[prop-decorator]
    @property
    def triples(self) -> list[Triple]:
        if note := self.note:
            return [Triple(issue=note.issue, reasons=[note.reason], conclusion=note.conclusion)]
        return [
            Triple(
                issue=holding.issue.text,
                reasons=[reason.text for reason in holding.reasons],
                conclusion=holding.conclusion.text,
            )
            for holding in self.holdings
        ]
