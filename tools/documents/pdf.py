"""PDF files, page by page, with OCR for the pages that are only pictures."""

import threading
from collections.abc import Callable
from contextlib import closing
from typing import TYPE_CHECKING

import pypdfium2
import pypdfium2.raw as pdfium

from tools.documents import limits
from tools.documents.blocks import Block
from tools.documents.layout import Page
from tools.documents.limits import UnreadableError
from tools.documents.pages import page_blocks
from tools.documents.pdf_text import read_page

if TYPE_CHECKING:
    from PIL.Image import Image

# pdfium is not thread-safe. The lock is taken for one page at a time, so readers take turns.
_PDFIUM = threading.Lock()
_STAMP_LETTERS = 200  # a scan may carry this much real text in a filing stamp


def pdf_blocks(data: bytes, progress: Callable[[str], None]) -> list[Block]:
    # pdfium would read what it can of half a download, and say nothing.
    if b"%%EOF" not in data.rstrip(b"\0 \r\n")[-2048:]:
        raise UnreadableError(limits.DAMAGED)
    try:
        with _PDFIUM:
            pdf = pypdfium2.PdfDocument(data)
            count = len(pdf)
        try:
            return page_blocks(_pages(pdf, count, progress))
        finally:
            with _PDFIUM:
                pdf.close()
    except pypdfium2.PdfiumError as error:
        is_locked = error.err_code in (pdfium.FPDF_ERR_PASSWORD, pdfium.FPDF_ERR_SECURITY)
        raise UnreadableError(limits.LOCKED if is_locked else limits.DAMAGED) from error


def _pages(pdf: pypdfium2.PdfDocument, count: int, progress: Callable[[str], None]) -> list[Page]:
    limits.check(count, limits.MAX_PAGES, "pages")
    pages, letters = [], 0
    for index in range(count):
        if index % 100 == 99:
            progress(f"Reading page {index + 1} of {count}")
        with _PDFIUM, closing(pdf[index]) as source:
            page = read_page(source)
            length = sum(len(line.text) for line in page.lines)
            page.is_scan = _is_picture(source, length)
        letters += length
        limits.check(letters, limits.MAX_CHARACTERS, "characters or more")
        pages.append(page)
    scans = [index for index, page in enumerate(pages) if page.is_scan]
    limits.check(len(scans), limits.MAX_SCANNED_PAGES, "scanned pages")
    for done, index in enumerate(scans, 1):
        from tools.documents.ocr import PIXELS, recognise

        progress(f"Reading scanned page {done} of {len(scans)} by OCR")
        pages[index] = recognise(_picture(pdf, index, PIXELS))
    return pages


def _is_picture(page: pypdfium2.PdfPage, letters: int) -> bool:
    """Whether the page's words are in an image, or were printed as outlines."""
    if letters > _STAMP_LETTERS:
        return False
    if not letters:
        return bool(pdfium.FPDFPage_CountObjects(page))
    boxes = (image.get_bounds() for image in page.get_objects([pdfium.FPDF_PAGEOBJ_IMAGE]))
    area = sum((right - left) * (top - bottom) for left, bottom, right, top in boxes)
    return bool(area > 0.4 * page.get_width() * page.get_height())


def _picture(pdf: pypdfium2.PdfDocument, index: int, pixels: int) -> "Image":
    with _PDFIUM, closing(pdf[index]) as page:
        with closing(page.render(scale=pixels / max(page.get_size()))) as bitmap:
            picture: Image = bitmap.to_pil().copy()
        return picture
