"""Links that act inside the page. `links.js` catches the click and sends us the address."""

from collections.abc import Iterator
from html import escape as escape_html
from typing import Any
from urllib.parse import quote, unquote

from assistant.render.markdown import escape
from tools.library.citations import find_citations

_PREFIX = "#do/"


def address(action: str, *arguments: object) -> str:
    return _PREFIX + "/".join(quote(str(part), safe="") for part in (action, *arguments))


def read_address(href: str) -> list[str]:
    return [unquote(part) for part in href.removeprefix(_PREFIX).split("/")]


def anchor(label: str, action: str, *arguments: object) -> str:
    return f'<a href="{address(action, *arguments)}">{escape_html(label)}</a>'


def linked(markdown: str, result: dict[str, Any], place: str = "") -> str:
    """Each line of a brief leads to its sentence, and each citation to its passage."""
    targets = {
        escape(source["citation"]): address("source", source["citation"], place)
        for source in result.get("sources", [])
        if source["citation"]
    }
    if "sentences" in result:
        for line in _lines({key: value for key, value in result.items() if key != "sentences"}):
            targets[escape(line["text"])] = address("opinion", place, line["start"])
    # Code blocks show links as raw text, so only what lies between them is linked.
    pieces = markdown.split("```")
    pieces[::2] = [_link_prose(piece, targets, place) for piece in pieces[::2]]
    return "```".join(pieces)


def _link_prose(text: str, targets: dict[str, str], place: str) -> str:
    spans = [(c.start, c.end, address("source", str(c), place)) for c in find_citations(text)]
    for label, href in targets.items():
        start = text.find(label) if label else -1
        while start >= 0:
            spans.append((start, start + len(label), href))
            start = text.find(label, start + len(label))
    pieces, position = [], 0
    for start, end, href in sorted(spans, key=lambda span: (span[0], -span[1])):
        label = text[start:end]
        if start >= position and "\n" not in label and "**" not in label:
            # An exclamation mark just before a link would turn it into an image.
            before = text[position:start]
            pieces += [before + " " * before.endswith("!"), f"[{label}]({href})"]
            position = end
    return "".join(pieces) + text[position:]


def _lines(value: object) -> Iterator[dict[str, Any]]:
    """Everything in a result that has a text and the offset of its sentence."""
    if isinstance(value, dict) and "text" in value and value.get("start") is not None:
        yield value
    elif isinstance(value, dict | list):
        for child in value.values() if isinstance(value, dict) else value:
            yield from _lines(child)
