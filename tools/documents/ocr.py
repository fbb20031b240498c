"""A picture of a page becomes lines with positions."""

import threading
from dataclasses import replace
from functools import cache
from statistics import median

from PIL.Image import Image
from rapidocr import RapidOCR
from rapidocr.utils.output import RapidOCROutput

from tools.documents.blocks import printable
from tools.documents.layout import Line, Page

_ENGINE = threading.Lock()
PIXELS = 1600  # along the longer side; with fewer, neighbouring columns run together
_PAGE_HEIGHT = 792  # in points, so that scanned and typeset pages can be compared


@cache
def _engine() -> RapidOCR:
    return RapidOCR(
        params={
            "Global.use_cls": False,
            "Global.log_level": "error",
            "Det.limit_type": "max",
            "Det.limit_side_len": PIXELS,
        }
    )


def recognise(picture: Image) -> Page:
    with _ENGINE:
        found = _engine()(picture)
    if not isinstance(found, RapidOCROutput) or found.boxes is None or not found.txts:
        return Page([], _PAGE_HEIGHT, is_scan=True)
    boxes = found.boxes * (_PAGE_HEIGHT / picture.height)
    # The height of a box is too rough to tell type sizes apart.
    size = 0.6 * median(float(box[3, 1] - box[0, 1]) for box in boxes)
    pieces = [
        Line(words, float(box[0, 0]), float(box[1, 0]), float(box[:, 1].mean()), size)
        for text, box in zip(found.txts, boxes, strict=True)
        if (words := printable(text).strip())
    ]
    lines = [line for region in _regions(pieces) for line in _whole_lines(region)]
    return Page(lines, _PAGE_HEIGHT, is_scan=True)


def _regions(pieces: list[Line]) -> list[list[Line]]:
    """In reading order: the head, the columns on either side of a gutter, and the foot."""
    left, right = min(piece.left for piece in pieces), max(piece.right for piece in pieces)

    def crossing(x: float) -> list[Line]:
        return [piece for piece in pieces if piece.left + piece.size < x < piece.right - piece.size]

    middles = (left + (right - left) * percent / 100 for percent in range(40, 61))
    gutter = min(middles, key=lambda x: (len(crossing(x)), abs(2 * x - left - right)))
    wide = crossing(gutter)
    if len(wide) > len(pieces) / 6:
        return [pieces]
    # A head or foot stands apart. A wide line close to the columns was read across them both.
    rows = [p.y for p in pieces if p not in wide and p.right - p.left > (right - left) / 3]
    apart = [piece.y for piece in wide if all(abs(piece.y - y) > 1.5 * piece.size for y in rows)]
    first, last, margin = min(rows, default=0), max(rows, default=0), pieces[0].size / 2
    top = max((y + margin for y in apart if y < first), default=0)
    bottom = min((y - margin for y in apart if y > last), default=_PAGE_HEIGHT)
    regions: list[list[Line]] = [[], [], [], []]
    for piece in pieces:
        if not top < piece.y < bottom:
            regions[0 if piece.y <= top else 3].append(piece)
            continue
        for half in _halves(piece, gutter) if piece in wide else [piece]:
            regions[1 if half.left + half.right < 2 * gutter else 2].append(half)
    return regions


def _halves(piece: Line, gutter: float) -> list[Line]:
    """Cut a line that was read straight across both columns."""
    middle = len(piece.text) * (gutter - piece.left) / (piece.right - piece.left)
    spaces = [index for index, sign in enumerate(piece.text) if sign in " |"]
    cut = min(spaces, key=lambda index: abs(index - middle), default=0)
    halves = (
        replace(piece, text=piece.text[:cut].strip("| "), right=gutter),
        replace(piece, text=piece.text[cut:].strip("| "), left=gutter),
    )
    return [half for half in halves if half.text]


def _whole_lines(pieces: list[Line]) -> list[Line]:
    """Wide word spacing breaks a line into pieces."""
    rows: list[list[Line]] = []
    for piece in sorted(pieces, key=lambda piece: piece.y):
        if not rows or piece.y - rows[-1][0].y > piece.size / 2:
            rows.append([])
        rows[-1].append(piece)
    lines: list[Line] = []
    for row in rows:
        first, *rest = sorted(row, key=lambda piece: piece.left)
        lines.append(first)
        for piece in rest:
            if lines[-1].text.isdigit() and piece.left - lines[-1].right > piece.size:
                lines.append(piece)
            else:
                lines[-1].text += " " + piece.text
                lines[-1].right = piece.right
    return lines
