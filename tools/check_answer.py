"""Checks a practice question: by the rules where they decide it, else the LLM or the classifier."""

from dataclasses import replace

from models.errors import UserError
from tools.checker.question import (
    MOST_CHARACTERS,
    MOST_OPTIONS,
    PastedQuestion,
    is_practice_question,
    read_question,
)
from tools.checker.result import CheckResult
from tools.context import Context

__all__ = ["CheckResult", "check_answer", "check_question", "is_practice_question"]


def check_answer(context: Context, question: str) -> CheckResult:
    """Checks a multiple-choice question on US civil procedure, or a question with one candidate
    answer, and explains each option. Pass the student's text whole and unchanged, with its
    options and any remark such as "why not C?". Give no verdict unless `confident` is true."""
    if len(question) > MOST_CHARACTERS:
        raise UserError(
            f"A question can have up to {MOST_CHARACTERS:,} characters. Paste one at a time."
        )
    pasted = read_question(question)
    if pasted is None:
        raise UserError(
            "There is no answer to check. Put the options on lettered lines under the question, "
            "or add a line that starts with “My answer:”."
        )
    if len(pasted.options) > MOST_OPTIONS:
        raise UserError(f"A question can have up to {MOST_OPTIONS} options. Leave some out.")
    return check_question(context, pasted)


def check_question(context: Context, question: PastedQuestion) -> CheckResult:
    # The router imports this module for every message, so the costly parts wait until here.
    from tools.checker.by_classifier import judge_by_classifier
    from tools.checker.by_llm import judge_by_llm
    from tools.checker.by_rules import judge_by_rules
    from tools.checker.evidence import gather
    from tools.checker.explain import explain, sources_of

    services = context.services
    evidence = gather(context, question)
    ruling = evidence.ruling
    if ruling and (judgement := judge_by_rules(question, ruling)):
        return explain(services, question, evidence, judgement)

    if context.llm:
        sources = sources_of(services, evidence.points)
        judgement = judge_by_llm(context, context.llm, question, sources)
    else:
        judgement = judge_by_classifier(context, question, evidence)
    if not evidence.is_covered:
        judgement = replace(judgement, doubt="This looks to be outside civil procedure.")
    elif ruling and not ruling.fits[judgement.choice(question)]:
        judgement = replace(judgement, doubt="The rules, as I read the facts, point another way.")
    return explain(services, question, evidence, judgement)
