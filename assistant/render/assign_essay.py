"""An essay question."""

from assistant.render.markdown import blocks, escape
from tools.assign_essay import EssayQuestion


def render(result: EssayQuestion) -> str:
    return blocks(
        f"**{escape(result.title)}** · *{result.topic} · {escape(result.credit)}*",
        *map(escape, result.facts.splitlines()),
        "*Send your answer as one message (Shift+Enter starts a new line), or as a file.*",
    )
