"""A practice question, with no hint of its key."""

from assistant.render.markdown import blocks, escape
from tools.practice import PracticeQuestion


def render(result: PracticeQuestion) -> str:
    review = " · a point that you missed before" if result.is_review else ""
    return blocks(
        f"*{result.topic} · {escape(result.credit)}{review}*",
        *map(escape, result.question.splitlines()),
        *(f"**{option.label}.** {escape(option.text)}" for option in result.options),
        "*Choose a letter.*",
    )
