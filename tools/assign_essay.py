"""Sets an essay question. Its rubric stays here until the student has written."""

import time
from secrets import token_hex

from pydantic import BaseModel

from tools.context import Context
from tools.library.bank import Essay
from tools.library.guide import MODEL_WRITTEN, TOPICS
from tools.study.progress import Attempt, Progress
from tools.study.subjects import Subject, find_subject


class EssayQuestion(BaseModel):
    id: str
    topic: str
    title: str
    facts: str
    credit: str


def assign_essay(context: Context, topic: str = "") -> EssayQuestion:
    """Sets the student an essay fact pattern to write about, on a topic or by its title."""
    essays = list(context.services.bank.essays.values())
    essay = next((each for each in essays if each.title.lower() == topic.lower()), None)
    progress = Progress(context.services.database, context.student)
    essay = essay or _next(essays, find_subject(context.services, topic), progress.attempts())
    progress.record(Attempt(token_hex(8), "", essay.id, None, time.time()))  # no point is tried yet
    return EssayQuestion(
        id=essay.id,
        topic=TOPICS[essay.topic],
        title=essay.title,
        facts=essay.facts,
        credit=essay.credit,
    )


def _next(essays: list[Essay], subject: Subject, attempts: list[Attempt]) -> Essay:
    """The one seen longest ago, then the professor's, then the one most on the subject."""
    points = {point.id for point in subject.points}
    seen = {attempt.task: attempt.at for attempt in attempts}

    def priority(essay: Essay) -> tuple[float, bool, int]:
        on_subject = sum(item.point in points for item in essay.rubric)
        return seen.get(essay.id, 0), essay.credit == MODEL_WRITTEN, -on_subject

    return min((essay for essay in essays if essay.topic in subject.topics), key=priority)
