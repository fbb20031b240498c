"""Strength by topic, and what to study next."""

from pydantic import BaseModel

from tools.context import Context
from tools.library.guide import TOPICS
from tools.study.progress import Progress, due_points, schedule


class Strength(BaseModel):
    topic: str
    answered: int
    right: int

    @property
    def estimate(self) -> float:
        """Pulled towards a half, so that one answer settles nothing."""
        return (self.right + 1) / (self.answered + 2)


class StudyPlan(BaseModel):
    topics: list[Strength]
    due: list[str]  # the headings of missed points that are due now
    missed: int  # points on the review schedule
    next_topic: str


def plan_study(context: Context) -> StudyPlan:
    """Says what the student should study next, from their results on questions and essays."""
    points = context.services.guide.points
    attempts = Progress(context.services.database, context.student).attempts()
    attempts = [each for each in attempts if each.correct is not None and each.point in points]
    topics = []
    for topic, title in TOPICS.items():
        results = [bool(each.correct) for each in attempts if points[each.point].topic == topic]
        topics.append(Strength(topic=title, answered=len(results), right=sum(results)))
    return StudyPlan(
        topics=topics,
        due=[points[point].heading for point in due_points(attempts)],
        missed=len(schedule(attempts)),
        next_topic=min(topics, key=lambda strength: strength.estimate).topic,
    )
