"""Pieces of Markdown in which other people's text stays text."""

import re
from collections.abc import Iterable, Sequence

from tools.source import Source

_MARKUP = re.compile(r"[\\`*_\[\]<>|~]|&(?=#?\w+;)|^[#=+-]|:(?=//)|(?<=www)\.|@")


def escape(text: str) -> str:
    """One line that shows as it was written: no tag, link, image or emphasis survives."""
    return _MARKUP.sub(r"\\\g<0>", " ".join(text.split()))


def quote(text: str) -> str:
    return "\n>\n".join(f"> {escape(line)}" for line in text.splitlines() if line.strip())


def bullets(lines: Iterable[str]) -> str:
    """Lines that are already Markdown."""
    return "\n".join(f"- {line}" for line in lines)


def numbered(lines: Iterable[str]) -> str:
    """Lines that are already Markdown."""
    return "\n".join(f"{number}. {line}" for number, line in enumerate(lines, 1))


def table(header: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    """Cells that are already Markdown."""
    return "\n".join(f"| {' | '.join(row)} |" for row in (header, ["---"] * len(header), *rows))


def blocks(*parts: str | None) -> str:
    """Joins paragraphs, leaving out the empty ones."""
    return "\n\n".join(part for part in parts if part)


def section(title: str, body: str) -> str:
    """A body that is already Markdown, under its title. With no body there is no title."""
    return f"**{title}**\n\n{body}" if body else ""


def cite(source: Source) -> str:
    """The citation and who wrote the passage. The page turns each citation into a link."""
    return escape(source.citation) + (f" *({escape(source.credit)})*" if source.credit else "")
