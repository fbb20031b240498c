"""A topic's attack outline as a page to print."""

from assistant.calls import call, run
from assistant.render.html import to_html
from tools.context import Context

_STYLE = "body { font: 11pt/1.4 Georgia, serif; max-width: 46em; margin: 2em auto }"


def export_outline(context: Context, topic: str) -> bytes:
    outline = to_html(run(call("outline_topic", topic=topic), context).text)
    return f'<!doctype html><meta charset="utf-8"><style>{_STYLE}</style>{outline}'.encode()
