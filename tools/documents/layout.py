"""Lines with positions, from a PDF, a scan or hard-wrapped text, gathered into paragraphs."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from itertools import pairwise

from tools.documents.blocks import LEAD_BYLINE, Block, is_finished, is_title

# With no indents, only its words show that a judge's name or a case's title starts afresh.
_OPENING = re.compile(
    r"(?:\*\d+ )?(?:(?i:mr\. |chief )*J(?i:ustice) [A-Z]|[A-Z]{3,}, "
    r"|[A-Z .,&'’-]{3,80} v\. [A-Z]{2})"
)


@dataclass
class Line:
    text: str
    left: float
    right: float
    y: float  # of the baseline, growing down the page
    size: float
    has_note_mark: bool = False  # it starts with a raised number
    marks: str = ""  # of the pages that begin here


@dataclass
class Page:
    lines: list[Line]
    height: float
    rules: list[Line] = field(default_factory=list)  # drawn horizontal lines
    number: int | None = None  # as printed
    is_scan: bool = False


def commonest(values: Iterable[float]) -> float:
    counts = Counter(round(value) for value in values)
    return max(counts, key=counts.__getitem__, default=0)


def body_size(lines: Iterable[Line]) -> float:
    sizes: Counter[float] = Counter()
    for line in lines:
        sizes[round(line.size * 2) / 2] += len(line.text)
    return max(sizes, key=sizes.__getitem__, default=1)


def columns(lines: list[Line]) -> list[list[Line]]:
    """Split where the reading order jumps up the page and across it."""
    found: list[list[Line]] = [[]]
    for line in lines:
        recent = found[-1][-8:]
        if (
            len(recent) == 8
            and line.y < recent[-1].y - 4 * line.size
            and line.left > sorted(each.right for each in recent)[-2]
        ):
            found.append([])
        found[-1].append(line)
    return found


def paragraphs(runs: list[list[Line]], *, is_note: bool = False) -> list[Block]:
    """The paragraphs of consecutive columns, each of which has its own margin."""
    lines = [line for run in runs for line in run]
    size = body_size(lines)
    steps: dict[int, list[float]] = {}
    for above, below in pairwise(lines):
        if below.y > above.y and not is_finished(above.text):
            steps.setdefault(round(below.size), []).append(below.y - above.y)
    leading = {key: sorted(values)[len(values) // 2] for key, values in steps.items()}
    placed = [line for run in runs for line in _from_margin(run)]
    width = commonest((line.right - line.left) / 5 for line in placed if len(line.text) > 25) * 5
    groups: list[list[Line]] = []
    for index, line in enumerate(placed):
        edge = max(each.right for each in placed[max(index - 2, 0) : index + 2])
        step = leading.get(round(line.size), 1.2 * line.size)
        if not groups or _starts_paragraph(groups[-1][-1], line, edge, width, step):
            groups.append([])
        groups[-1].append(line)
    return [_block(group, size, is_note) for group in groups]


def _from_margin(run: list[Line]) -> list[Line]:
    margin = min((line.left for line in run if len(line.text) > 25), default=0)
    return [replace(line, left=line.left - margin, right=line.right - margin) for line in run]


def _starts_paragraph(above: Line, line: Line, edge: float, width: float, leading: float) -> bool:
    if line.has_note_mark or abs(line.size - above.size) > 0.13 * above.size:
        return True
    if line.marks and LEAD_BYLINE.match(line.text):
        return True
    if line.y - above.y > (1.25 if is_finished(above.text) else 1.45) * leading:
        return True
    letter = (line.right - line.left) / len(line.text)
    next_word = (len(line.text.split(maxsplit=1)[0]) + 1) * letter
    ends_short = above.right + next_word + 0.13 * (edge - min(above.left, line.left)) < edge
    is_indented = line.left > above.left + 0.7 * line.size
    if is_finished(above.text):
        is_stub = above.right - above.left < 0.6 * width
        is_heading = line.right < 0.6 * edge and is_title(line.text)
        return bool(ends_short or is_indented or is_stub or is_heading or _OPENING.match(line.text))
    return (ends_short or is_indented) and not line.text[0].islower()


def _block(lines: list[Line], body: float, is_note: bool) -> Block:
    text = "\n".join(line.marks + line.text for line in lines)
    scale = min(line.size for line in lines) / body
    is_heading = scale > 1.24 and len(text) < 200 and not is_note
    return Block(text, (1 if scale > 1.6 else 2) if is_heading else 0, is_note)
