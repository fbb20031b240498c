from concurrent.futures import ThreadPoolExecutor

import pypdfium2
import pytest

from tests.tools.documents.printing import (
    FILLER,
    column,
    diagonal,
    put,
    rule,
    width,
    wrap,
    write_pdf,
)
from tools.documents.reader import read_file


def texts(document, *kinds):
    return [sentence.text for sentence in document.sentences(*kinds)]


def sheets(lines, length):
    return [lines[start : start + length] for start in range(0, len(lines), length)]


def test_furniture_goes_and_sentences_cross_pages(tmp_path):
    pages = [
        [
            put(f"Case 1:20-cv-77 Document 9 Filed 03/04/21 Page {number} of 9", 90, 20),
            put("RIVERA AGAINST OKAFOR" if number % 2 else "MEMORANDUM", 230, 60),
            *(put(str(row + 1), 50, 100 + 22 * row) for row in range(25)),
            *column(lines, leading=22),
            diagonal("DRAFT COPY"),
            put(f"- {number + 40} -", 290, 750),
        ]
        for number, lines in enumerate(sheets(wrap(" ".join(FILLER[:72])), 25), 1)
    ]
    document = read_file(write_pdf(tmp_path / "order.pdf", pages))
    assert texts(document) == FILLER[:72]
    assert document.sentences()[-1].page == len(pages) + 40


@pytest.mark.parametrize("size", [8, 11], ids=["small notes", "notes as large as the text"])
def test_a_sentence_runs_around_a_footnote_that_runs_over_a_page(tmp_path, size):
    lines = wrap(" ".join(FILLER[:30]))
    note = wrap(" ".join(FILLER[100:104]))
    first = [
        put("The statute is old.", 100, 86),
        put("1", 100 + width("The statute is old."), 86, size=6, rise=4),
        *column(lines[:21]),
        rule(100, 560),
        put("1", 118, 580, size=5, rise=3),
        *column(note[:2], y=580, size=size),
    ]
    second = [*column(lines[21:]), rule(100, 560), *column(note[2:], y=580, size=size)]
    document = read_file(write_pdf(tmp_path / "notes.pdf", [first, second]))
    assert texts(document, "body") == ["The statute is old.", *FILLER[:30]]
    assert texts(document, "footnotes") == [f"1 {FILLER[100]}", *FILLER[101:104]]


def test_two_columns_are_read_one_after_the_other(tmp_path):
    left, right = sheets(wrap(" ".join(FILLER[:20]), columns=38), 30)
    page = [*column(left, x=40), *column(right, x=320)]
    assert texts(read_file(write_pdf(tmp_path / "reporter.pdf", [page]))) == FILLER[:20]


def test_a_textbook_is_cited_by_chapter_and_printed_page(tmp_path):
    pages = []
    for chapter, title in enumerate(["Pleading", "Joinder"]):
        first, *rest = sheets(wrap(" ".join(FILLER[80 * chapter : 80 * chapter + 80])), 30)
        heading = [put(f"Chapter {chapter + 1}", 100, 150, 20), put(title, 100, 190, 24)]
        pages.append([*heading, *column(first, y=230)])
        for lines in rest:
            pages.append([put(f"{title.upper()} {len(pages) + 201}", 400, 60, 9), *column(lines)])
    document = read_file(write_pdf(tmp_path / "book.pdf", pages))
    assert not document.is_opinion
    assert [(part.heading, part.sentences[0].page) for part in document.parts] == [
        ("Chapter 1: Pleading", 201),
        ("Chapter 2: Joinder", 205),
    ]
    assert [s.text for s in document.sentences() if not s.is_heading] == FILLER


def test_a_scan_is_read_by_ocr_with_progress(tmp_path):
    typeset = write_pdf(tmp_path / "typeset.pdf", [column(wrap(FILLER[0], columns=48), size=14)])
    pypdfium2.PdfDocument(typeset)[0].render(scale=2).to_pil().save(tmp_path / "scan.pdf")
    said = []
    assert texts(read_file(tmp_path / "scan.pdf", said.append)) == [FILLER[0]]
    assert said == ["Reading scanned page 1 of 1 by OCR"]


def test_visitors_read_at_once(tmp_path):
    path = write_pdf(tmp_path / "a.pdf", list(map(column, sheets(wrap(" ".join(FILLER)), 40))))
    with ThreadPoolExecutor(6) as pool:
        assert all(texts(document) == FILLER for document in pool.map(read_file, [path] * 18))


def test_a_numbered_paragraph_under_a_heading_is_no_footnote(tmp_path):
    page = [put("Problems", 100, 70, 18), *column(wrap("1. " + " ".join(FILLER[:9])))]
    assert not read_file(write_pdf(tmp_path / "a.pdf", [page])).sentences("footnotes")


def test_a_page_with_no_height_is_no_crash(tmp_path):
    path = write_pdf(tmp_path / "a.pdf", [[put(FILLER[0], 20, 800)], column(FILLER[1:2], x=20)])
    pdf = pypdfium2.PdfDocument(path)
    pdf[0].set_cropbox(0, 0, 612, 0)
    pdf.save(tmp_path / "flat.pdf")
    assert FILLER[1] in texts(read_file(tmp_path / "flat.pdf"))
