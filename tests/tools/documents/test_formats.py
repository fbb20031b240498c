import json

import docx
import pytest

from tools.documents.reader import read_file, readable_files

OPINION = (
    "LEE, Circuit Judge.\n\nThe café’s owner sued under § 1332 in the wrong court.\n\nWe affirm."
)


def texts(document, *kinds):
    return [sentence.text for sentence in document.sentences(*kinds)]


def test_word_keeps_headings_and_tables(tmp_path):
    source = docx.Document()
    source.add_heading("Outline", 1)
    source.add_heading("Venue", 2)
    source.add_paragraph("Venue is about districts. It can be waived.")
    source.add_table(1, 1).cell(0, 0).text = "Transfer needs a proper forum."
    source.save(tmp_path / "outline.docx")
    document = read_file(tmp_path / "outline.docx")
    assert [part.heading for part in document.parts] == ["Outline", "Outline › Venue"]
    assert texts(document)[2:] == [
        "Venue is about districts.",
        "It can be waived.",
        "Transfer needs a proper forum.",
    ]


def test_a_saved_page_loses_its_site(tmp_path):
    (tmp_path / "case.HTML").write_text(
        """<html><head><title>Cases</title><script>track()</script></head><body>
        <nav>Home</nav><div class="cookie-banner">Accept all.</div>
        <ul><li><a href="/a">Courts</a></li><li><a href="/b">Codes</a></li></ul>
        <p>LEE, Circuit Judge.</p>
        <p>The owner sued in the <span>*412</span> wrong court for the price of the goods.<sup>
        <a href="#n1">1</a></sup> We <i>affirm</i>.</p>
        <div class="footnotes"><p>Nobody says otherwise.</p></div><footer>Donate</footer>"""
    )
    document = read_file(tmp_path / "case.HTML")
    assert [(s.text, s.page) for s in document.sentences()] == [
        ("LEE, Circuit Judge.", 411),
        ("The owner sued in the wrong court for the price of the goods.", 411),
        ("We affirm.", 412),
        ("Nobody says otherwise.", None),
    ]
    assert document.parts[-1].kind == "footnotes"


def test_quarto_markup_is_not_text(tmp_path):
    (tmp_path / "notes.qmd").write_text(
        "---\ntitle: Notes\n---\n# Removal {#sec-removal}\n\n::: aside\n"
        "Only a **defendant** may [remove](a.html).[^who]\n:::\n\n[^who]: All must agree.\n"
    )
    document = read_file(tmp_path / "notes.qmd")
    assert texts(document, "body") == ["Removal", "Only a defendant may remove."]
    assert texts(document, "footnotes") == ["All must agree."]


def test_courtlistener_falls_back_on_plain_text(tmp_path):
    (tmp_path / "case.json").write_text(json.dumps({"html": "", "plain_text": OPINION}))
    assert read_file(tmp_path / "case.json").text == OPINION


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_text_reads_the_same_however_it_was_saved(tmp_path, encoding, newline):
    (tmp_path / "case.txt").write_text(OPINION, encoding=encoding, newline=newline)
    assert read_file(tmp_path / "case.txt").text == OPINION


def test_folders_expand_to_the_files_that_we_read(tmp_path):
    for name in ("b.PDF", "week/a.md", "photo.jpg", "~$open.docx", ".git/log.txt"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).touch()
    assert readable_files([tmp_path, tmp_path / "b.PDF"]) == [
        tmp_path / "b.PDF",
        tmp_path / "week/a.md",
    ]
