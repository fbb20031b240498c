import json
import unicodedata

import docx
import pytest
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls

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


def run(text, style=""):
    return f'<w:r><w:rPr>{style}</w:rPr><w:t xml:space="preserve">{text}</w:t></w:r>'


@pytest.mark.parametrize(
    ("middle", "expected"),
    [
        (
            f"<w:del><w:r><w:br/><w:delText>20</w:delText></w:r></w:del><w:ins>{run('21')}</w:ins>",
            ["It is due in 21 days."],
        ),
        (f"<w:moveFrom>{run('20')}</w:moveFrom>{run('21')}", ["It is due in 21 days."]),
        (run("20", "<w:strike/>") + run("21", '<w:strike w:val="0"/>'), ["It is due in 21 days."]),
        (run("20", "<w:vanish/>") + run("21"), ["It is due in 21 days."]),
        (f"{run('21')}<w:r><w:cr/></w:r>{run('calendar')}", ["It is due in 21 calendar days."]),
        (
            f"{run('21')}<w:r><w:pict><w:txbxContent><w:p>{run('See Rule 12.')}</w:p>"
            "</w:txbxContent></w:pict></w:r>",
            ["It is due in 21 days.", "See Rule 12."],
        ),
    ],
    ids=["tracked", "moved", "struck", "hidden", "line break", "text box"],
)
def test_word_is_read_as_it_finally_stands(tmp_path, middle, expected):
    source = docx.Document()
    paragraph = f"<w:p {nsdecls('w')}>{run('It is due in ')}{middle}{run(' days.')}</w:p>"
    source.element.body.insert(0, parse_xml(paragraph))
    source.save(tmp_path / "notes.DOCX")
    assert texts(read_file(tmp_path / "notes.DOCX")) == expected


@pytest.mark.parametrize("name", ["chart.docx", "chart.md"])
def test_a_table_is_read_row_by_row_and_no_row_is_a_heading(tmp_path, name):
    rows = ["Paper | Days", "Answer | 21", "notice of removal | 30"]
    source = docx.Document()
    for row, cells in zip(source.add_table(3, 2).rows, rows, strict=True):
        row.cells[0].text, row.cells[1].text = cells.split(" | ")
    source.save(tmp_path / "chart.docx")
    (tmp_path / "chart.md").write_text("\n".join([rows[0], "--- | ---", *rows[1:]]))
    document = read_file(tmp_path / name)
    assert texts(document) == rows
    assert [part.heading for part in document.parts] == [None]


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


@pytest.mark.parametrize("newline", ["\n", "\r", " \r\n"])
def test_quarto_markup_is_not_text(tmp_path, newline):
    text = (
        "---\ntitle: Notes\n---\n# Removal {#sec-removal}\n\n::: aside\n"
        "Only a **defendant** may [remove](a.html).[^who]\n:::\n\n[^who]: All must agree.\n"
    )
    (tmp_path / "notes.qmd").write_bytes(text.replace("\n", newline).encode())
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


def test_accents_saved_apart_from_their_letters_are_joined(tmp_path):
    (tmp_path / "case.txt").write_bytes(unicodedata.normalize("NFD", OPINION).encode())
    assert read_file(tmp_path / "case.txt").text == OPINION


def test_folders_expand_to_their_documents_even_those_that_we_must_refuse(tmp_path):
    for name in ("b.PDF", "week/a.md", "old.doc", "photo.jpg", "~$open.docx", ".git/log.txt"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).touch()
    assert readable_files([tmp_path, tmp_path / "b.PDF"]) == [
        tmp_path / "b.PDF",
        tmp_path / "old.doc",
        tmp_path / "week/a.md",
    ]
