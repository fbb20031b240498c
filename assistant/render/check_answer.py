"""A checked question."""

from assistant.render.markdown import blocks, bullets, cite, escape
from tools.check_answer import CheckResult


def render(result: CheckResult) -> str:
    return blocks(
        f"**{escape(result.summary.conclusion)}** {escape(result.summary.reason)}",
        bullets(f"{o.label} ({o.probability:.0%}) {escape(o.text)}" for o in result.options),
        bullets(map(cite, result.sources)),
    )
