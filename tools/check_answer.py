"""Checks a practice question: by the rules where they decide it, else the LLM or the classifier."""

from pydantic import BaseModel

from models.errors import UserError
from tools.checker.judgement import Basis
from tools.checker.question import is_practice_question, read_question
from tools.context import Context
from tools.source import Source

__all__ = ["CheckResult", "check_answer", "is_practice_question"]


class CheckedOption(BaseModel):
    label: str
    text: str
    probability: float
    explanation: str


class QuestionSummary(BaseModel):
    issue: str
    reason: str
    conclusion: str


class CheckResult(BaseModel):
    choice: str
    confident: bool
    basis: Basis
    options: list[CheckedOption]
    sources: list[Source]
    summary: QuestionSummary
    asked_about: str | None


def check_answer(context: Context, question: str) -> CheckResult:
    """Check a multiple-choice question, or a question with one candidate answer. Pass the
    student's text whole and unchanged, with its options and any remark such as "why not C?"."""
    from tools.checker.by_classifier import judge_by_classifier
    from tools.checker.evidence import gather
    from tools.library.guide_sources import point_source

    pasted = read_question(question)
    if pasted is None:
        raise UserError("I found no options. Paste the question with its lettered options.")
    evidence = gather(context.services, pasted)
    judged = judge_by_classifier(context, pasted, evidence)
    choice, rule = (
        max(pasted.options, key=judged.probabilities.__getitem__),
        evidence.points[0].rule,
    )
    return CheckResult(
        choice=choice,
        confident=not judged.doubt,
        basis=judged.basis,
        options=[
            CheckedOption(label=a, text=text, probability=judged.probabilities[a], explanation=rule)
            for a, text in pasted.options.items()
        ],
        sources=[point_source(point) for point in evidence.points],
        summary=QuestionSummary(issue=pasted.call, reason=rule, conclusion="Not sure."),
        asked_about=pasted.asked_about,
    )
