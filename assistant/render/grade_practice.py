"""The key, the reason for every option, and the rule behind them."""

from assistant.render.markdown import blocks, bullets, escape
from tools.grade_practice import Grade


def render(result: Grade) -> str:
    verdict = f"**Right: {result.key}.**"
    if result.chosen != result.key:
        missed = f"Not {result.chosen}. " if result.chosen else ""
        verdict = f"**{missed}The answer is {result.key}.** This point will come back."
    return blocks(
        verdict,
        escape(result.analysis),
        bullets(
            f"{'✓' if option.correct else '✗'} **{option.label}.** *{escape(option.text)}* "
            + escape(option.explanation)
            for option in result.options
        ),
        f"**Rule.** {escape(result.rule)} ({escape('; '.join(result.authorities))})",
        f"*{escape(' and '.join(dict.fromkeys((result.credit, result.sources[0].credit))))}*",
    )
