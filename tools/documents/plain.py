"""Typed or pasted text, which may be hard-wrapped and may have been copied from a PDF."""

import re
from itertools import pairwise

from tools.documents.blocks import PRINTED_PAGE, Block, is_finished, page_mark, printable
from tools.documents.furniture import SLIP_HEAD, STAMP, page_numbers, wording
from tools.documents.layout import Line, paragraphs
from tools.documents.pages import TYPED_RULE

_WIDEST_WRAP = 135
_SHORTEST_PAGE = 12  # lines
_HEADING = re.compile(r"(#{1,6}) +(.*)", re.DOTALL)
_PUBLISHER = re.compile(r"(?:WESTLAW )?© \d{4} Thomson Reuters|End of Document|Save trees - read")


def text_blocks(text: str) -> list[Block]:
    rows = _without_line_numbers(printable(text.replace("\ufffe", "-\n")).expandtabs().splitlines())
    lines = [
        Line(words, len(row) - len(row.lstrip()), len(row.rstrip()), 2 * y, 2)
        for y, row in enumerate(rows)
        if (words := " ".join(row.split()))
    ]
    widths = sorted(len(line.text) for line in lines if len(line.text) > 30)
    is_wrapped = bool(widths) and widths[len(widths) * 9 // 10] < _WIDEST_WRAP
    is_wrapped &= (
        sum(not is_finished(li.text) for li in lines if len(li.text) > 30) > len(widths) / 2
    )
    body, notes = _without_page_heads(lines)
    if is_wrapped:
        blocks = paragraphs([body]) + paragraphs([notes], is_note=True)
    else:
        blocks = [Block(line.marks + line.text) for line in body]
        blocks += [Block(line.marks + line.text, is_note=True) for line in notes]
    return [
        Block(heading[2], len(heading[1])) if (heading := _HEADING.match(block.text)) else block
        for block in blocks
    ]


def _without_line_numbers(rows: list[str]) -> list[str]:
    """Pleading paper numbers every line, in long runs that count up by one."""
    numbers = [re.match(r" *(\d{1,2})(?: |$)", row) for row in rows]
    runs: list[list[tuple[int, re.Match[str]]]] = []
    for index, number in enumerate(numbers):
        if number:
            last = runs[-1][-1] if runs else None
            if not last or int(number[1]) != int(last[1][1]) + 1 or index - last[0] > 2:
                runs.append([])
            runs[-1].append((index, number))
    ends = {index: number.end() for run in runs if len(run) >= 20 for index, number in run}
    return [row[ends.get(index, 0) :] for index, row in enumerate(rows)]


def _without_page_heads(lines: list[Line]) -> tuple[list[Line], list[Line]]:
    """The text and the footnotes, which run from a typed rule to the head of the next page."""
    heads = _page_heads(lines)
    body: list[Line] = []
    notes: list[Line] = []
    current, marks, shift = body, "", 0.0
    for index, line in enumerate(lines):
        if index in heads:
            current = body
            marks = heads[index] or marks
            shift += line.y - lines[index - 1].y if index else 0
        elif TYPED_RULE.fullmatch(line.text):
            current = notes if heads and line.text[0] != "_" else current
        else:
            line.y -= shift
            line.marks, marks = marks, ""
            current.append(line)
    return body, notes


def _page_heads(lines: list[Line]) -> dict[int, str]:
    """Each line that was printed around the text, with the mark of its page if it names one."""
    heads = {
        index: ""
        for index, line in enumerate(lines)
        if len(line.text) < _WIDEST_WRAP
        and (
            SLIP_HEAD.fullmatch(line.text)
            or _PUBLISHER.match(line.text)
            or STAMP.search(line.text)
        )
    }
    places: dict[str, list[int]] = {}
    for index, line in enumerate(lines):
        if len(line.text) < _WIDEST_WRAP and page_numbers(line.text):
            places.setdefault(wording(line.text), []).append(index)
    for words, indexes in places.items():
        if words in ("question", "problem", "chapter", "part", "rule", "count", "section"):
            continue
        steps = [
            (first, second)
            for first, second in pairwise(indexes)
            if second - first >= _SHORTEST_PAGE
            and 0 < page_numbers(lines[second].text)[0] - page_numbers(lines[first].text)[0] <= 2
        ]
        found = {index for step in steps for index in step}
        # Numbered sections count up too, but they never interrupt a sentence.
        if any(not is_finished(lines[index - 1].text) for index in found if index):
            for index in found:
                # A lone number ends its page; one in a running head begins it.
                number = page_numbers(lines[index].text)[0] + (not words)
                heads[index] = page_mark(PRINTED_PAGE, number)
    for index in [index for index in heads if index and lines[index].text.startswith("Opinion")]:
        if numbers := page_numbers(lines[index - 1].text):
            heads[index - 1] = page_mark(PRINTED_PAGE, numbers[0])
    return heads
