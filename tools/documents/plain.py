"""Typed or pasted text, whether it has a line for each paragraph or is hard-wrapped."""

import re

from tools.documents import limits
from tools.documents.blocks import Block, is_finished, printable
from tools.documents.copied import text_and_notes, without_margin_numbers
from tools.documents.layout import Line, paragraphs

_WIDEST_WRAP = 150  # characters
_HEADING = re.compile(r"(#{1,6}) +(.*)", re.DOTALL)


def text_blocks(text: str) -> list[Block]:
    rows = printable(text.replace("\ufffe", "-\n")).expandtabs().splitlines()
    limits.check(len(rows), limits.MAX_LINES, "lines")
    # Measured in characters, each of which is half as wide as a line is tall.
    lines = [
        Line(words, len(row) - len(row.lstrip()), len(row.rstrip()), 2 * y, size=2)
        for y, row in enumerate(without_margin_numbers(rows))
        if (words := " ".join(row.split()))
    ]
    body, notes = text_and_notes(lines)
    if _is_wrapped(body):
        blocks = paragraphs([body]) + paragraphs([notes], is_note=True)
    else:
        blocks = [Block(line.marks + line.text) for line in body]
        blocks += [Block(line.marks + line.text, is_note=True) for line in notes]
    return [
        Block(heading[2], len(heading[1])) if (heading := _HEADING.match(block.text)) else block
        for block in blocks
    ]


def _is_wrapped(lines: list[Line]) -> bool:
    """Whether most of the text is in lines of a limited width that stop in mid-sentence."""
    cut = (line for line in lines if len(line.text) < _WIDEST_WRAP and not is_finished(line.text))
    return 2 * sum(len(line.text) for line in cut) > sum(len(line.text) for line in lines)
