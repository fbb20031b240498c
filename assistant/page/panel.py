"""What opens beside the chat: a cited passage, or an opinion with its roles marked."""

from html import escape
from typing import Any

from tools.source import Source

_KINDS = {
    "rule": "Primary law",
    "statute": "Primary law",
    "constitution": "Primary law",
    "opinion": "Court opinion",
    "note": "Note, not the law in force",
    "textbook": "Textbook",
    "glossary": "Glossary",
    "guide": "Study guide",
    "professor": "Your professor's material",
    "file": "Your file",
}


def passages(citation: str, sources: list[Source]) -> str:
    """Primary law comes before what the guide says about it."""
    ordered = sorted(dict.fromkeys(sources), key=lambda source: source.kind == "guide")
    body = "".join(map(_passage, ordered)) or (
        "<p>The library does not have this text, so Pennoyer cannot show it. "
        "Check it in a research service before you rely on it.</p>"
    )
    return framed(citation, body)


def opinion(brief: dict[str, Any], start: int | None) -> str:
    """Each role has its name beside it, so colour is never the only sign."""
    pieces, page, end = [], None, 0
    for sentence in brief["sentences"]:
        if sentence["page"] != page:
            page = sentence["page"]
            pieces.append(f'<span class="page">Page {escape(str(page))}</span>')
        elif sentence["start"] - end > 1:
            pieces.append('<span class="paragraph"></span>')
        end = sentence["end"]
        role, text = escape(sentence["role"]), escape(sentence["text"])
        if role != "other":
            text = f'<mark class="{role}"><b>{role}</b> {text}</mark>'
        is_target = sentence["start"] == start
        pieces.append(f'<span class="target" tabindex="-1">{text}</span>' if is_target else text)
    title = brief["sources"][0]["citation"] if brief["sources"] else "Opinion"
    return framed(title, f'<p class="opinion">{" ".join(pieces)}</p>')


def framed(title: str, body: str) -> str:
    return (
        f'<aside aria-label="Beside the chat" tabindex="0"><header><h2>{escape(title)}</h2>'
        f'<button type="button" class="close">Close</button></header>{body}</aside>'
    )


def _passage(source: Source) -> str:
    label = " · ".join(filter(None, (_KINDS[source.kind], source.credit)))
    paragraphs = "".join(f"<p>{escape(line)}</p>" for line in source.text.splitlines() if line)
    return (
        f'<section><p class="kind">{escape(label)}</p>'
        f"<h3>{escape(source.title)}</h3>{paragraphs}</section>"
    )
