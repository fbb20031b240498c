"""The study guide's points and case notes."""

from assistant.render.markdown import blocks, bullets, escape
from tools.library.guide import LAW_AS_OF, CaseNote, Point


def render_point(point: Point) -> str:
    mistakes = [
        f"*“{escape(each.belief)}”* No. {escape(each.correction)}" for each in point.mistakes
    ]
    return blocks(
        f"**{escape(point.rule)}**",
        escape(point.explanation),
        point.example and f"**Example.** {escape(point.example)}",
        "**Common mistakes**" if mistakes else None,
        bullets(mistakes),
        f"**Authority.** {escape('; '.join(point.authorities))}",
        f"*{escape(point.credit)}. Law as of {LAW_AS_OF}.*",
    )


def render_case_note(note: CaseNote) -> str:
    checked = "Checked" if note.checked else "Not checked"
    return blocks(
        f"**Facts.** {escape(note.facts)}",
        f"**Issue.** {escape(note.issue)}",
        f"**Reason.** {escape(note.reason)}",
        f"**Conclusion.** {escape(note.conclusion)}",
        f"*{escape(note.credit)}. {checked} against the opinion's text.*",
    )
