"""What is printed around the text: running heads, stamps, watermarks, page and line numbers."""

import re
from collections import Counter
from itertools import pairwise

from tools.documents.layout import Line, Page

_BARE_NUMBER = re.compile(r"[-–—\[( ]*(?:Page )?(\d{1,4})(?: of \d+)?[-–—\]) ]*")
_EDGE_NUMBERS = re.compile(r"^\d{1,4}(?= )|(?<=[^:#D] )\d{1,4}$")
STAMP = re.compile(r"\bCase:? .{,60}\b(?:Doc|Document|ECF|Page)\b.{,60}\b(?:Filed|Page)\b")


def strip_furniture(pages: list[Page]) -> None:
    """Leave only the text on each page, and note the page's printed number."""
    for page in pages:
        page.lines = _without_margin_numbers(page.lines)
    edges = [_edge_lines(page) for page in pages]
    repeats = Counter(key for lines in edges for key in {wording(line.text) for line in lines})
    watermarks = Counter(key for page in pages for key in {_spot(line) for line in page.lines})
    # A height that mostly holds repeated lines is a band of heads, even where one is unique.
    bands: dict[int, list[bool]] = {}
    for line in (line for lines in edges for line in lines):
        for y in range(round(line.y) - 2, round(line.y) + 3):
            bands.setdefault(y, []).append(repeats[wording(line.text)] > 1)
    heads = {y for y, band in bands.items() if len(band) > 1 and sum(band) > 0.6 * len(band)}

    numbers = []
    for page, lines in zip(pages, edges, strict=True):
        around = [
            line
            for line in lines
            if round(line.y) in heads
            or STAMP.search(line.text)
            or (page.is_scan and len(line.text) > 8 and repeats[wording(line.text)] > 1)
            or (_BARE_NUMBER.fullmatch(line.text) and _is_outermost(line, page))
        ]
        numbers.append([number for line in around for number in page_numbers(line.text)])
        page.lines = [
            line
            for line in page.lines
            if line not in around and watermarks[_spot(line)] < max(3, len(pages) / 2)
        ]
    _number(pages, numbers)


def wording(text: str) -> str:
    """A running head without what changes from page to page."""
    return re.sub(r"[\W\d_]+", "", text).lower()


def page_numbers(head: str) -> list[int]:
    bare = _BARE_NUMBER.fullmatch(head)
    return [int(number) for number in ([bare[1]] if bare else _EDGE_NUMBERS.findall(head))]


def _spot(line: Line) -> tuple[str, int]:
    return line.text, round(line.y)


def _without_margin_numbers(lines: list[Line]) -> list[Line]:
    text = [line for line in lines if len(line.text) > 25] or lines
    left = min((line.left for line in text), default=0)
    right = max((line.right for line in text), default=0)
    top, bottom = min((li.y for li in text), default=0), max((li.y for li in text), default=0)
    return [
        line
        for line in lines
        if not line.text.replace(" ", "").isdigit()
        or not (line.right < left or (line.left > right and top <= line.y <= bottom))
    ]


def _edge_lines(page: Page) -> list[Line]:
    lines = sorted((line for line in page.lines if line.text.strip("—_")), key=lambda li: li.y)
    top = [line for line in lines[:4] if line.y < 0.22 * page.height]
    return top + [line for line in lines[-4:] if line.y > 0.78 * page.height]


def _is_outermost(line: Line, page: Page) -> bool:
    """A lone "2" further in is a section's number."""
    heights = [each.y for each in page.lines if not STAMP.search(each.text)]
    return line.y < min(heights) + line.size or line.y > max(heights) - line.size


def _number(pages: list[Page], numbers: list[list[int]]) -> None:
    """Believe a number when a page nearby counts along with it."""
    for index, page in enumerate(pages):
        nearby = {
            number - distance
            for distance in (-2, -1, 1, 2)
            if 0 <= index + distance < len(pages)
            for number in numbers[index + distance]
        }
        page.number = next((n for n in numbers[index] if n in nearby or n == 1), None)
    # The first page of a chapter often prints no number.
    for following, page in pairwise(reversed(pages)):
        if page.number is None and following.number and following.number > 1:
            page.number = following.number - 1
    for previous, page in pairwise(pages):
        if page.number is None and previous.number:
            page.number = previous.number + 1
