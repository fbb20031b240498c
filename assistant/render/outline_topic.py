"""An attack outline."""

from assistant.render.markdown import blocks, bullets, escape, numbered
from tools.library.guide import LAW_AS_OF, MODEL_WRITTEN
from tools.outline_topic import Outline, OutlineRule


def render(result: Outline) -> str:
    sections = (
        blocks(
            f"## {topic.topic}: attack outline",
            "### Order of analysis",
            numbered(map(escape, topic.steps)),
            "### Rules",
            bullets(map(_rule, topic.rules)),
        )
        for topic in result.topics
    )
    return blocks(*sections, f"*{MODEL_WRITTEN} unless marked. Law as of {LAW_AS_OF}.*")


def _rule(rule: OutlineRule) -> str:
    credit = "" if rule.credit == MODEL_WRITTEN else f" *({escape(rule.credit)})*"
    return f"{escape(rule.rule)} ({escape('; '.join(rule.authorities))}){credit}"
