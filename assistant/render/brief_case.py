"""A brief, in the order that a student recites it."""

from assistant.render.guide import render_case_note
from assistant.render.markdown import blocks, bullets, escape
from tools.briefing.brief import Brief, Line


def render(brief: Brief) -> str:
    if brief.note:
        return blocks(f"### {escape(brief.name)}", render_case_note(brief.note))
    if not brief.basis:
        return f"{escape(brief.name)} is not a court's opinion, so there is nothing to brief."
    parts = [f"### {escape(brief.name)}"]
    for holding in brief.holdings:
        parts += [
            f"**Issue.** {_line(holding.issue)}" if holding.issue else "",
            "**Reasons.**",
            bullets(map(_line, holding.reasons)),
            f"**Conclusion.** {_line(holding.conclusion)}",
        ]
    return blocks(*parts, f"**Disposition.** {', '.join(brief.disposition)}")


def _line(line: Line) -> str:
    return escape(line.text) + (f" (p. {line.page})" if line.page else "")
