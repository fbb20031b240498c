"""The lines of a PDF page, with their places and type sizes, and without footnote calls."""

import cmath
import re
from collections import Counter
from ctypes import c_double

import pypdfium2
import pypdfium2.raw as pdfium

from tools.documents.blocks import printable
from tools.documents.layout import Line, Page

_LINE = re.compile("[^\\s\ufffe](?:[^\r\n\ufffe]*[^\\s\ufffe])?\ufffe?")
_LEADING_NUMBER = re.compile(r"(\d{1,8}) +(?=\S)")
_NOTE_CALL = re.compile(r"(?<![\[\d])\d+(?![\d\]])|[*†‡]+(?![\d\]])")
_NARROW = re.compile("[il]")
_F = re.compile("f(?=[a-z])")
# What follows "fl" in English; after any other lost ligature, it was "fi".
_AFTER_FL = re.compile(r"[iouy]|a(?!ble|bil|nc)|e(?:ct|e|x|sh|w|dg)|(?<=\bf)ed\b")


def read_page(page: pypdfium2.PdfPage) -> Page:
    """Call this with the pdfium lock held."""
    characters = _Characters(page)
    lines = [characters.line(start, end) for start, end in characters.spans()]
    return Page([line for line in lines if line.text], characters.height, _rules(page))


def _rules(page: pypdfium2.PdfPage) -> list[Line]:
    height = page.get_cropbox()[3]
    shapes = (pdfium.FPDFPage_GetObject(page, i) for i in range(pdfium.FPDFPage_CountObjects(page)))
    boxes = (
        pypdfium2.PdfObject(shape, page=page).get_bounds()
        for shape in shapes
        if pdfium.FPDFPageObj_GetType(shape) == pdfium.FPDF_PAGEOBJ_PATH
    )
    return [
        Line("", left, right, height - top, 0)
        for left, bottom, right, top in boxes
        if top - bottom < 3 and right - left > 30
    ]


class _Characters:
    """Asks pdfium about a few characters of each line, since asking about all is slow."""

    def __init__(self, page: pypdfium2.PdfPage) -> None:
        self._page = page.get_textpage()
        self._raw = self._page.raw
        self._matrix, self._x, self._y = pdfium.FS_MATRIX(), c_double(), c_double()
        self.text = self._page.get_text_range()
        if len(self.text) != (count := self._page.count_chars()):
            codes = (pdfium.FPDFText_GetUnicode(self._raw, index) for index in range(count))
            self.text = "".join("\ufffe" if code == 2 else chr(code % 0x110000) for code in codes)
        self._found = [match.span() for match in _LINE.finditer(self.text)]
        self._angles = [self._angle(start) for start, _ in self._found]
        lengths: Counter[float] = Counter()
        for angle, (start, end) in zip(self._angles, self._found, strict=True):
            lengths[angle] += end - start
        self._upright = max(lengths, key=lengths.__getitem__, default=0.0)
        self._turn = cmath.rect(1, -cmath.pi / 2 * round(self._upright / (cmath.pi / 2)))
        left, bottom, right, top = page.get_cropbox()
        heights = [(complex(*xy) * self._turn).imag for xy in ((left, bottom), (right, top))]
        self._top, self.height = max(heights), max(heights) - min(heights)

    def spans(self) -> list[tuple[int, int]]:
        """Whole lines: pdfium splits one at a raised number, and joins one to a margin number."""
        spans: list[tuple[int, int]] = []
        for angle, (start, end) in zip(self._angles, self._found, strict=True):
            if abs(angle - self._upright) > 0.15:
                continue
            number = _LEADING_NUMBER.match(self.text, start, end)
            if number and self._is_in_margin(number.end(1) - 1, number.end()):
                spans.append((start, number.end(1)))
                spans.append((number.end(), end))
            elif spans and self._continues(spans[-1], start):
                spans[-1] = (spans[-1][0], end)
            else:
                spans.append((start, end))
        return spans

    def line(self, start: int, end: int) -> Line:
        last = end - 1
        samples = (start, (3 * start + last) // 4, (start + last) // 2, last)
        letters = tuple(index for index in samples if not self.text[index].isspace())
        size = max(map(self._size, letters))
        text = list(self.text[start:end].replace("\ufffe", "-"))
        has_note_mark = False
        for call in _NOTE_CALL.finditer(self.text, start, end):
            raised = call.end()
            while raised > call.start() and self._size(raised - 1) < 0.8 * size:
                raised -= 1
            if raised == start:
                has_note_mark = True
                text[call.end() - start - 1] += " "
            elif raised < call.end() and self._is_raised(raised, letters, size):
                text[raised - start : call.end() - start] = [""] * (call.end() - raised)
        for f in _F.finditer(self.text, start, end):
            if self._is_ligature(f.start(), size):
                text[f.start() - start] = "fl" if _AFTER_FL.match(self.text, f.end()) else "fi"
        right = self._origin(last).real + size / 2
        y = self._top - self._origin(start if not has_note_mark else last).imag
        words = " ".join(printable("".join(text)).split())
        return Line(words, self._origin(start).real, right, y, size, has_note_mark)

    def _is_raised(self, index: int, letters: tuple[int, ...], size: float) -> bool:
        baseline = min(self._origin(letter).imag for letter in letters)
        return self._origin(index).imag > baseline + 0.1 * size

    def _is_ligature(self, index: int, size: float) -> bool:
        """Some fonts call their joined "fi" and "fl" plain "f". Only the width tells."""
        step = (self._origin(index + 1) - self._origin(index)).real
        if not (0.5 * size < step and 0.5 < self._width(index) < 0.8):
            return False
        # In a typewriter's font every letter is as wide as a ligature, even the nearest "i".
        nearby = _NARROW.finditer(self.text, max(index - 80, 0), index + 80)
        narrow = min(
            (each.start() for each in nearby), key=lambda at: abs(at - index), default=None
        )
        return narrow is not None and self._width(narrow) < 0.45

    def _width(self, index: int) -> float:
        left, _, right, _ = self._page.get_charbox(index, loose=True)
        return float(right - left) / self._size(index)

    def _is_in_margin(self, digit: int, word: int) -> bool:
        size = self._size(word)
        step = self._origin(word) - self._origin(digit)
        is_raised = step.imag < -0.15 * size and self._size(digit) < 0.8 * size
        return not is_raised and step.real > 1.6 * size

    def _continues(self, before: tuple[int, int], start: int) -> bool:
        last = before[1] - 1
        size = max(self._size(last), self._size(start))
        step = self._origin(start) - self._origin(last)
        is_number = self.text[before[0] : before[1]].isdigit()
        reach = 4 if not is_number or self._size(last) < 0.8 * size else 1
        return start - last < 8 and abs(step.imag) < 0.6 * size and 0 < step.real < reach * size

    def _direction(self, index: int) -> complex:
        pdfium.FPDFText_GetMatrix(self._raw, index, self._matrix)
        return complex(self._matrix.a, self._matrix.b)

    def _angle(self, index: int) -> float:
        return round(cmath.phase(self._direction(index)), 1)

    def _size(self, index: int) -> float:
        pdfium.FPDFText_GetMatrix(self._raw, index, self._matrix)
        scale = abs(self._matrix.d) or abs(self._matrix.c)
        return float(abs(pdfium.FPDFText_GetFontSize(self._raw, index)) * scale) or 1.0

    def _origin(self, index: int) -> complex:
        pdfium.FPDFText_GetCharOrigin(self._raw, index, self._x, self._y)
        return complex(self._x.value, self._y.value) * self._turn
