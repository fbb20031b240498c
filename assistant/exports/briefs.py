"""A brief as a file to keep."""

from assistant.render.brief_case import render
from tools.briefing.brief import Brief


def export_brief(brief: Brief, suffix: str) -> bytes:
    return (brief.model_dump_json(indent=2) if suffix == "json" else render(brief)).encode()
