"""Marks the answer to a practice question, and explains every option."""

import time
from dataclasses import replace

from pydantic import BaseModel

from models.errors import UserError
from tools.context import Context
from tools.library.guide_sources import point_source
from tools.source import Source
from tools.study.progress import Progress
from tools.study.shuffling import lettered


class ExplainedOption(BaseModel):
    label: str
    text: str
    correct: bool
    explanation: str


class Grade(BaseModel):
    chosen: str
    key: str
    options: list[ExplainedOption]
    analysis: str
    rule: str
    authorities: list[str]
    credit: str
    sources: list[Source]


def grade_practice(context: Context, question: str, choice: str) -> Grade:
    """Marks a choice on the practice question with the given id: a letter, or none to give up."""
    progress = Progress(context.services.database, context.student)
    attempt = next((each for each in progress.attempts() if each.id == question), None)
    asked = context.services.bank.questions.get(attempt.task) if attempt else None
    if not attempt or not asked:
        raise UserError("That question is not open. Say “Quiz me” for a new one.")
    options, choice = lettered(asked, attempt.id), choice.strip().upper()
    if choice and choice not in options:
        raise UserError(f"There is no option {choice}. Choose one of {', '.join(options)}.")
    key = next(label for label, option in options.items() if option.correct)
    if attempt.correct is None:  # only the first answer counts, since the key is out after it
        progress.record(replace(attempt, correct=choice == key, at=time.time()))
    point = context.services.guide.points[asked.point]
    return Grade(
        chosen=choice,
        key=key,
        options=[
            ExplainedOption(label=label, text=o.text, correct=o.correct, explanation=o.why)
            for label, o in options.items()
        ],
        analysis=asked.analysis,
        rule=point.rule,
        authorities=list(asked.authorities or point.authorities),
        credit=asked.credit,
        sources=[point_source(point)],
    )
