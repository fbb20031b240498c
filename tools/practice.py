"""Serves a multiple-choice question from the bank. Its key stays here until it is answered."""

import random
import time
from secrets import token_hex

from pydantic import BaseModel

from tools.context import Context
from tools.library.bank import Question
from tools.library.guide import MODEL_WRITTEN, TOPICS
from tools.study.progress import Attempt, Progress, due_points
from tools.study.shuffling import lettered
from tools.study.subjects import find_subject


class Choice(BaseModel):
    label: str
    text: str


class PracticeQuestion(BaseModel):
    id: str  # of this attempt, for grade_practice
    topic: str
    question: str
    options: list[Choice]
    credit: str
    is_review: bool


def practice(context: Context, topic: str = "") -> PracticeQuestion:
    """Quizzes the student with one multiple-choice question on a topic or point. With no topic it
    picks what is due for review, or something new."""
    subject = find_subject(context.services, topic)
    points = {point.id for point in subject.points}
    progress = Progress(context.services.database, context.student)
    attempts = progress.attempts()
    due, seen = set(due_points(attempts)), {attempt.task for attempt in attempts}
    bank = context.services.bank.questions.values()
    questions = [question for question in bank if question.point in points]
    if not due & points and all(question.id in seen for question in questions):
        # A narrow subject that is used up gives way to its topic.
        questions = [question for question in bank if question.topic in subject.topics]
    question = _next(questions, attempts, due)
    attempt = Attempt(token_hex(8), question.point, question.id, None, time.time())
    progress.record(attempt)
    options = lettered(question, attempt.id).items()
    return PracticeQuestion(
        id=attempt.id,
        topic=TOPICS[question.topic],
        question=question.text,
        options=[Choice(label=label, text=option.text) for label, option in options],
        credit=question.credit,
        is_review=question.point in due,
    )


def _next(questions: list[Question], attempts: list[Attempt], due: set[str]) -> Question:
    """What is due, then the professor's, then whatever was seen longest ago."""
    question_seen = {attempt.task: attempt.at for attempt in attempts}
    point_seen = {attempt.point: attempt.at for attempt in attempts}
    skipped = attempts[-1].point if attempts and attempts[-1].correct is None else None

    def priority(question: Question) -> tuple[bool, float, bool, float, float]:
        return (
            question.point not in due or question.point == skipped,
            question_seen.get(question.id, 0),
            question.credit == MODEL_WRITTEN,
            point_seen.get(question.point, 0),
            random.random(),
        )

    return min(questions, key=priority)
