"""What is printed around the text: running heads, stamps, watermarks, page and line numbers."""

import re
from collections import Counter
from itertools import pairwise

from rapidfuzz.fuzz import ratio
from rapidfuzz.process import extract

from tools.documents.layout import Line, Page

_BARE_NUMBER = re.compile(r"[-–—\[( ]*(?:Page )?(\d{1,4})(?: of \d+)?[-–—\]) ]*")
_EDGE_NUMBERS = re.compile(r"^\d{1,4}(?= )|(?<=[^:#D][ .])\d{1,4}$")
SLIP_HEAD = re.compile(r"(?:\d+ +)?Cite as:? \d.{,50}|Opinion of the Court")
PUBLISHER = re.compile(
    r"(?:WESTLAW )?© \d{4} Thomson Reuters|End of Document|Save trees - read|Page Proof Pending"
)
STAMP = re.compile(r"\bCase:? .{,60}\b(?:Doc|Document|ECF|Page)\b.{,60}\b(?:Filed|Page)\b")


def strip_furniture(pages: list[Page]) -> list[str]:
    """Leave only the text on each page, note its printed number, and return the running heads."""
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
    often = max(2, 0.3 * len(pages))
    heads = {y for y, band in bands.items() if sum(band) >= max(often, 0.6 * len(band))}

    removed = []
    for page, lines in zip(pages, edges, strict=True):
        numbered = [li.y for li in lines if _is_page_number(li, page)]
        around = [
            line
            for line in lines
            if round(line.y) in heads
            or STAMP.search(line.text)
            or _is_stranded(line, page)
            or (page.is_scan and _is_repeated_roughly(line, repeats))
            or SLIP_HEAD.fullmatch(line.text)
            or any(abs(line.y - y) < line.size / 3 for y in numbered)
        ]
        removed.append([line.text for line in around])
        page.lines = [
            line
            for line in page.lines
            if line not in around and watermarks[_spot(line)] < max(3, len(pages) / 2)
        ]
    _number(pages, [[n for text in texts for n in page_numbers(text)] for texts in removed])
    return [text for texts in removed for text in texts]


def wording(text: str) -> str:
    """A running head without what changes from page to page."""
    return re.sub(r"[\W\d_]+", "", text).lower()


def page_numbers(head: str) -> list[int]:
    bare = _BARE_NUMBER.fullmatch(head)
    return [int(number) for number in ([bare[1]] if bare else _EDGE_NUMBERS.findall(head))]


def _spot(line: Line) -> tuple[str, int]:
    return line.text, round(line.y)


def _is_repeated_roughly(line: Line, repeats: Counter[str]) -> bool:
    """OCR never reads a running head the same way twice."""
    alike = extract(wording(line.text), list(repeats), scorer=ratio, score_cutoff=85)
    return len(line.text) > 8 and sum(repeats[words] for words, _, _ in alike) > 1


def _without_margin_numbers(lines: list[Line]) -> list[Line]:
    text = [line for line in lines if len(line.text) > 25 and not line.text[0].isdigit()]
    if not text:
        return lines
    left = sorted(line.left for line in text)[len(text) // 6]
    right = max(line.right for line in text)
    top, bottom = min(line.y for line in text), max(line.y for line in text)
    kept = []
    for line in lines:
        is_number = line.text.replace(" ", "").isdigit()
        is_beside = top <= line.y <= bottom
        if is_number and (line.right < left or (line.left > right and is_beside)):
            continue
        number = re.match(r"\d+ (?=\S)", line.text)
        if (
            number
            and line.left < left - 1.5 * line.size
            and top <= line.y
            and not line.has_note_mark
        ):
            line.text, line.left = line.text[number.end() :], left
        kept.append(line)
    return kept


def _edge_lines(page: Page) -> list[Line]:
    lines = sorted((line for line in page.lines if line.text.strip("—_")), key=lambda li: li.y)
    top = [line for line in lines[:5] if line.y < 0.22 * page.height]
    return top + [line for line in lines[-4:] if line.y > 0.78 * page.height]


def _is_stranded(line: Line, page: Page) -> bool:
    """Alone at the paper's very edge, where a download site puts its label."""
    return not 0.04 * page.height < line.y < 0.96 * page.height and not any(
        line.size / 2 < abs(line.y - other.y) < 3 * line.size
        for other in page.lines
        if len(other.text) > 3 and not STAMP.search(other.text)
    )


def _is_page_number(line: Line, page: Page) -> bool:
    """A number above or below all the text. A lone "2" further in is a section's number."""
    if not _BARE_NUMBER.fullmatch(line.text):
        return False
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
