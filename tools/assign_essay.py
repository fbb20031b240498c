"""Sets an essay question. Its rubric stays here until the student has written."""

from pydantic import BaseModel

from tools.context import Context
from tools.library.bank import Essay
from tools.library.guide import MODEL_WRITTEN, TOPICS
from tools.study.progress import Progress
from tools.study.subjects import find_subject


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
    essay = essay or _next(context, essays, topic)
    return EssayQuestion(
        id=essay.id,
        topic=TOPICS[essay.topic],
        title=essay.title,
        facts=essay.facts,
        credit=essay.credit,
    )


def _next(context: Context, essays: list[Essay], topic: str) -> Essay:
    """One not yet written, the professor's first, and then the one most on the subject."""
    subject = find_subject(context.services, topic)
    points = {point.id for point in subject.points}
    attempts = Progress(context.services.database, context.student).attempts()
    written = {attempt.task: attempt.at for attempt in attempts}

    def priority(essay: Essay) -> tuple[float, bool, int]:
        on_subject = sum(item.point in points for item in essay.rubric)
        return written.get(essay.id, 0), essay.credit == MODEL_WRITTEN, -on_subject

    return min((essay for essay in essays if essay.topic in subject.topics), key=priority)
