"""A topic as an attack outline: the order of analysis, then each rule with its authority."""

from pydantic import BaseModel

from models.errors import NotFoundError
from tools.context import Context
from tools.library.guide import TOPICS
from tools.study.subjects import find_subject


class OutlineRule(BaseModel):
    rule: str
    authorities: list[str]
    credit: str


class TopicOutline(BaseModel):
    topic: str
    steps: list[str]
    rules: list[OutlineRule]


class Outline(BaseModel):
    topics: list[TopicOutline]


def outline_topic(context: Context, topic: str) -> Outline:
    """Gives the attack outline of a topic: the steps of an exam answer, with rules and
    authorities."""
    subject = find_subject(context.services, topic)
    if len(subject.topics) == len(TOPICS):
        raise NotFoundError(f"Name a topic to outline: {'; '.join(TOPICS.values())}.")
    return Outline(
        topics=[
            TopicOutline(
                topic=TOPICS[name],
                steps=list(context.services.guide.steps[name]),
                rules=[
                    OutlineRule(rule=p.rule, authorities=list(p.authorities), credit=p.credit)
                    for p in subject.points
                    if p.topic == name
                ],
            )
            for name in subject.topics
        ]
    )
