"""What the checker returns."""

from pydantic import BaseModel

from tools.checker.judgement import Basis
from tools.library.grounding import Grounded
from tools.procedure.step import Step
from tools.source import Source


class CheckedOption(BaseModel):
    label: str
    text: str
    probability: float
    explanation: str
    citation: str = ""  # the authority for an explanation from the guide or the rules
    grounded: Grounded | None = None  # an explanation by the LLM, checked against the sources


class QuestionSummary(BaseModel):
    issue: str
    reason: str
    conclusion: str


class WorkedQuestion(BaseModel):
    id: str
    question: str
    answer: str
    analysis: str
    credit: str


class CheckResult(BaseModel):
    choice: str  # the likeliest option, even when not confident; a lone candidate answer is A
    confident: bool
    basis: Basis
    options: list[CheckedOption]
    sources: list[Source]  # the governing point first
    summary: QuestionSummary
    doubt: str  # why it is not confident
    covered: bool  # whether the question is on civil procedure
    asked_about: str | None  # the option that the student named
    steps: list[Step]
    assumptions: list[str]
    similar: WorkedQuestion | None
