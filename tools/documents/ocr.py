"""A picture of a page becomes lines with positions."""

import threading
from functools import cache
from statistics import median

from PIL.Image import Image
from rapidocr import RapidOCR

from tools.documents.blocks import printable
from tools.documents.layout import Line, Page

_ENGINE = threading.Lock()
_PAGE_HEIGHT = 792  # in points, so that scanned and typeset pages can be compared


@cache
def _engine() -> RapidOCR:
    return RapidOCR(
        params={
            "Global.use_cls": False,
            "Global.log_level": "error",
            "Det.limit_type": "max",
            "Det.limit_side_len": 960,
        }
    )


def recognise(picture: Image) -> Page:
    with _ENGINE:
        found = _engine()(picture)
    if not found.txts:
        return Page([], _PAGE_HEIGHT, is_scan=True)
    boxes = found.boxes * _PAGE_HEIGHT / picture.height
    # The height of a box is too rough to tell type sizes apart.
    size = 0.75 * median(float(box[3, 1] - box[0, 1]) for box in boxes)
    pieces = [
        Line(words, float(box[0, 0]), float(box[1, 0]), float(box[:, 1].mean()), size)
        for text, box in zip(found.txts, boxes, strict=True)
        if (words := printable(text).strip())
    ]
    return Page(_whole_lines(pieces), _PAGE_HEIGHT, is_scan=True)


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
