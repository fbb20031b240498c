"""Labels stored as offsets into others' text, so that none of that text is copied.

Offsets count letters only, and each carries a checksum of the letters where it starts. A label
therefore finds its sentence again after a change in spacing, page marks or sentence splitting.
"""

import re
import zlib
from collections import defaultdict
from collections.abc import Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

import numpy as np

CHECKED_LETTERS = 24


class Anchor(NamedTuple):
    label: str
    start: int
    end: int
    checksum: int


def anchor(sentences: Sequence[str], labels: Sequence[str]) -> list[Anchor]:
    letters, bounds = _letters(sentences)
    return [
        Anchor(label, start, end, _checksum(letters, start, end))
        for label, (start, end) in zip(labels, bounds, strict=True)
        if label != "other" and start < end
    ]


def resolve(sentences: Sequence[str], anchors: Sequence[Anchor]) -> list[str]:
    """Each sentence takes the label that covers most of its letters."""
    letters, bounds = _letters(sentences)
    names = ["other", *sorted({each.label for each in anchors})]
    covered = np.zeros(len(letters), dtype=np.int64)
    places: dict[int, dict[int, list[int]]] = {}
    for label, start, end, checksum in anchors:
        width = min(end - start, CHECKED_LETTERS)
        if _checksum(letters, start, end) != checksum:
            if width not in places:
                places[width] = _places(letters, width)
            moved = np.array(places[width][checksum])
            if not moved.size:
                continue
            nearest = int(moved[np.abs(moved - start).argmin()])
            start, end = nearest, nearest + end - start
        covered[start:end] = names.index(label)
    return [names[np.bincount(covered[start:end], minlength=1).argmax()] for start, end in bounds]


def quoted_labels(sentences: Sequence[str], quotations: Sequence[tuple[str, str]]) -> list[str]:
    """Labels given as (label, quoted words). A quotation may be just a sentence's key phrase."""
    letters, bounds = _letters(sentences)
    labels = ["other"] * len(sentences)
    for label, quotation in quotations:
        wanted = _letters([quotation])[0]
        # A phrase that recurs, such as "affirmed", is most often the court's own the last time.
        first = letters.rfind(wanted[: 4 * CHECKED_LETTERS])
        if not wanted or first < 0:
            continue
        for place, (start, end) in enumerate(bounds):
            shared = min(end, first + len(wanted)) - max(start, first)
            if 2 * shared > min(end - start, len(wanted)):
                labels[place] = label
    return labels


def _letters(sentences: Sequence[str]) -> tuple[bytes, list[tuple[int, int]]]:
    each = [re.sub("[^a-z]", "", sentence.lower()).encode() for sentence in sentences]
    return b"".join(each), list(pairwise(accumulate(map(len, each), initial=0)))


def _checksum(letters: bytes, start: int, end: int) -> int:
    return zlib.crc32(letters[start : min(end, start + CHECKED_LETTERS)])


def _places(letters: bytes, width: int) -> dict[int, list[int]]:
    places = defaultdict(list)
    for start in range(len(letters)):
        places[_checksum(letters, start, start + width)].append(start)
    return places
