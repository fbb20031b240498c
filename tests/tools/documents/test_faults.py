import io
import random
import zipfile

import docx
import pytest

from models.errors import UserError
from tests.tools.documents.printing import FILLER, column, wrap, write_pdf
from tools.documents import limits
from tools.documents.reader import read_file, read_text, readable_files

NOISE = random.Random(0).randbytes(3000)
OFFICE = b"\xd0\xcf\x11\xe0" + bytes(500)


def word_file():
    docx.Document().save(file := io.BytesIO())
    return file.getvalue()


def archive():
    with zipfile.ZipFile(file := io.BytesIO(), "w") as files:
        files.writestr("photo.jpg", "")
    return file.getvalue()


def refusal(path):
    with pytest.raises(UserError) as error:
        read_file(path)
    assert str(error.value).startswith(path.name)
    assert "\n" not in str(error.value)
    return str(error.value)


@pytest.mark.parametrize(
    ("name", "contents", "cause"),
    [
        ("a.pdf", b"", "is empty"),
        ("a.txt", b" \n\n", "no text"),
        ("a.html", b"<html><script>load()</script></html>", "no text"),
        ("a.docx", word_file(), "no text"),
        ("a.docx", word_file()[:5000], "cut short"),
        ("a.json", b'{"html": "<p>The', "cut short"),
        ("a.json", b"[1, 2]", "not a CourtListener opinion"),
        ("a.txt", NOISE, "binary"),
        ("a.pdf", NOISE, "binary"),
        ("a.pdf", b"<!DOCTYPE html><p>Sign in", "really a web page"),
        ("a.pdf", b"My notes.", "really plain text"),
        ("a.pdf", word_file(), "really a Word file"),
        ("a.txt", b"%PDF-1.7\n", "really a PDF"),
        ("a.docx", b"{\\rtf1 notes}", "Rich Text"),
        ("a.docx", archive(), "not an ordinary Word file"),
        ("a.docx", OFFICE, "old Office format"),
        ("a.docx", OFFICE + "EncryptedPackage".encode("utf-16-le"), "password-protected"),
        ("a.DOC", OFFICE, "old Word file"),
        ("a.rtf", b"{\\rtf1 notes}", "Rich Text"),
        ("a.odt", archive(), "OpenDocument"),
        ("a.pages", archive(), "Apple Pages"),
        ("a.png", NOISE, "a .png file"),
        ("download", b"%PDF-1.7\n", "no ending"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_gets_one_line_with_its_cause(tmp_path, name, contents, cause):
    (tmp_path / name).write_bytes(contents)
    assert cause in refusal(tmp_path / name)


def test_missing_files_and_bare_folders(tmp_path):
    assert "not found" in refusal(tmp_path / "gone.pdf")
    with pytest.raises(UserError, match="holds no PDF"):
        readable_files([tmp_path])


@pytest.mark.parametrize("kept", [0.1, 0.5, 0.9])
def test_a_truncated_pdf_is_never_read_in_part(tmp_path, kept):
    path = write_pdf(tmp_path / "a.pdf", [column(wrap(sentence)) for sentence in FILLER])
    path.write_bytes(path.read_bytes()[: int(kept * path.stat().st_size)])
    assert "cut short" in refusal(path)


def test_a_padded_pdf_and_a_note_about_pdfs_are_read(tmp_path):
    path = write_pdf(tmp_path / "a.pdf", [column(wrap(FILLER[0]))])
    path.write_bytes(path.read_bytes() + b" \n" * 3000)
    assert read_file(path).text == FILLER[0]
    (tmp_path / "a.txt").write_text("The court takes %PDF-1.7 files.")
    assert read_file(tmp_path / "a.txt").text == "The court takes %PDF-1.7 files."


def test_a_pdf_with_a_password(tmp_path):
    key = "ab" * 32
    lock = f"/ID[<00><00>]/Encrypt<</Filter/Standard/V 1/R 2/P -4/O<{key}>/U<{key}>>>"
    assert "password-protected" in refusal(write_pdf(tmp_path / "a.pdf", [[]], lock))


def test_limits_are_stated(tmp_path):
    with (tmp_path / "big.pdf").open("wb") as file:
        file.truncate(limits.MAX_BYTES + 1)
    assert "limit is 100,000,000" in refusal(tmp_path / "big.pdf")

    assert "3,001 pages" in refusal(write_pdf(tmp_path / "long.pdf", [[]] * 3001))
    assert "201 scanned" in refusal(write_pdf(tmp_path / "scan.pdf", [["0 0 9 9 re f"]] * 201))

    with zipfile.ZipFile(tmp_path / "packed.docx", "w", zipfile.ZIP_DEFLATED, compresslevel=1) as z:
        z.writestr("word/document.xml", bytes(limits.MAX_XML_BYTES + 1))
    assert "once unpacked" in refusal(tmp_path / "packed.docx")

    with pytest.raises(UserError, match="characters"):
        read_text("a" * (limits.MAX_CHARACTERS + 1))
