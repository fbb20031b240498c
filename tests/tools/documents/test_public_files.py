"""The opinions and uploads of the public data, which courts and publishers laid out."""

import re
from functools import cache

import pypdfium2
import pytest

from tools.documents.reader import read_file, read_text

FURNITURE = re.compile(
    r"Cite as:|Google Scholar|Page Proof|Entry ID|Dockets\.Justia|——|\*\d{3}|^Opinion of the Court$"
)
read = cache(read_file)


@pytest.fixture
def find(data):
    return lambda start: read(next(data.glob(f"[lu]*/**/{start}*")))


def voices_of(document):
    return ", ".join(f"{part.kind} {part.author}" for part in document.parts if part.author)


def test_every_opinion_is_clean_and_named(data):
    files = [*data.glob("library/opinions/*"), *data.glob("uploads/[cl]*"), *data.glob("*/sch*")]
    assert len(files) == 63
    for file in files:
        document = read(file)
        assert document.is_opinion, file.name
        assert " v. " in document.caption.title and document.caption.court, file.name
        assert document.caption.year, file.name
        assert not [s.text for s in document.sentences() if FURNITURE.search(s.text)], file.name


@pytest.mark.parametrize(
    ("start", "voices"),
    [
        ("mcintyre", "plurality Kennedy, concurrence Breyer, dissent Ginsburg"),
        ("shady", "opinion Scalia, plurality Scalia, concurrence Stevens, dissent Ginsburg"),
        (
            "mallory",
            "opinion Gorsuch, plurality Gorsuch, opinion Gorsuch, plurality Gorsuch, "
            "concurrence Jackson, concurrence Alito, dissent Barrett",
        ),
        ("erie", "opinion Brandeis, dissent Butler, concurrence Reed"),
        ("comcast", "opinion Scalia, dissent Ginsburg"),
        ("international-shoe", "opinion Stone, concurrence Black"),
        ("world-wide", "opinion White, dissent Brennan, dissent Marshall, dissent Blackmun"),
        ("ca1", "opinion Selya, concurrence Barron"),
    ],
)
def test_voices(find, start, voices):
    assert voices_of(find(start)) == voices


@pytest.mark.parametrize(
    ("start", "words", "page"),
    [
        ("erie", "There is no federal general common law", 78),
        ("international-shoe", "he have certain minimum contacts", 316),
        ("hanna", "twin aims", 468),
        ("mallory", "Pennsylvania Fire controls this case", 134),
    ],
)
def test_pages_are_the_ones_that_lawyers_cite(find, start, words, page):
    assert [s.page for s in find(start).sentences("opinion") if words in s.text][:1] == [page]


def test_a_pdf_and_a_web_page_of_one_opinion_agree(find):
    printed, web = (
        [re.sub(r"\W", "", s.text.lower()) for s in find(start).sentences("opinion")]
        for start in ("gunn-v-minton", "lii-gunn")
    )
    assert len(set(printed) & set(web)) > 0.97 * len(set(printed))


def test_teaching_material_is_no_opinion(data):
    files = [*data.glob("library/fink-casebook/*.qmd"), *data.glob("uploads/*.docx")]
    assert {read(file).is_opinion for file in files} == {False}


@pytest.mark.parametrize(
    ("start", "words"),
    [
        ("ca1", "in her official capacity"),  # a typewriter's "f" beside other fonts
        ("mallory", "Mr. Mallory filed his lawsuit"),  # "fi" as one sign that calls itself "f"
        ("cities-service", "land — 320 acres"),  # UTF-8 that also decodes as Windows-1252
    ],
)
def test_letters_are_the_printed_ones(find, start, words):
    assert words in find(start).text


@pytest.mark.parametrize("start", ["mallory", "exxon", "mohawk", "johnson-v-city", "standard"])
def test_text_copied_from_a_pdf_has_the_same_title_and_voices(data, find, start):
    pdf = pypdfium2.PdfDocument(next(data.glob(f"library/opinions/{start}*")))
    pasted = read_text("\n".join(page.get_textpage().get_text_range() for page in pdf))
    assert pasted.caption.title == find(start).caption.title
    assert voices_of(pasted) == voices_of(find(start))
