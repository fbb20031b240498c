"""The way in: a file or a paste becomes a Document, or one line says why it cannot."""

import re
from collections.abc import Callable, Iterable
from pathlib import Path

from models.errors import UserError
from tools.documents import limits
from tools.documents.assembly import assemble
from tools.documents.blocks import Block
from tools.documents.decoding import decode
from tools.documents.document import Document
from tools.documents.limits import UnreadableError
from tools.documents.plain import text_blocks

SUFFIXES = (".pdf", ".docx", ".html", ".htm", ".md", ".markdown", ".qmd", ".txt", ".json")

_OFFICE_CONTAINER = b"\xd0\xcf\x11\xe0"  # old Word files, and new ones once encrypted
_USE_ANOTHER = "Save it as PDF, Word (.docx), HTML, Markdown or text."


def readable_files(paths: Iterable[Path]) -> list[Path]:
    """Each file named, and the files that we can read under each folder named, once each."""
    files: list[Path] = []
    for path in paths:
        found = sorted(_files_under(path)) if path.is_dir() else [path]
        if not found:
            raise UserError(f"{path} holds no PDF, Word, HTML, Markdown or text file.")
        files += found
    return list(dict.fromkeys(files))


def read_file(
    path: Path, progress: Callable[[str], None] = lambda _: None, name: str | None = None
) -> Document:
    name = name or path.name
    try:
        document = assemble(_blocks(_contents(path), path.suffix.lower(), progress), name)
        if not document.text:
            raise UnreadableError("has no text in it. Check that it is the right file.")
    except UnreadableError as error:
        raise UserError(f"{name} {error}") from error
    return document


def read_text(text: str, name: str = "Pasted text") -> Document:
    try:
        limits.check(len(text), limits.MAX_CHARACTERS, "characters")
        return assemble(text_blocks(text), name)
    except UnreadableError as error:
        raise UserError(f"{name} {error}") from error


def _files_under(folder: Path) -> Iterable[Path]:
    for file in folder.rglob("*"):
        # "~$" marks the lock that Word keeps beside an open file.
        is_hidden = any(part.startswith((".", "~$")) for part in file.relative_to(folder).parts)
        if file.suffix.lower() in SUFFIXES and file.is_file() and not is_hidden:
            yield file


def _contents(path: Path) -> bytes:
    if not path.exists():
        raise UnreadableError(f"was not found. Check the path: {path}")
    if not path.is_file():
        raise UnreadableError("is not a file. Name a file, not a folder.")
    if path.suffix.lower() not in SUFFIXES:
        raise UnreadableError(f"is not a kind of file that Pennoyer reads. {_USE_ANOTHER}")
    try:
        limits.check(path.stat().st_size, limits.MAX_BYTES, "bytes")
        data = path.read_bytes()
    except OSError as error:
        raise UnreadableError(f"cannot be opened: {error.strerror}. Try a copy of it.") from error
    if not data:
        raise UnreadableError("is empty. Download or save it again.")
    return data


def _blocks(data: bytes, suffix: str, progress: Callable[[str], None]) -> list[Block]:
    _check_name(data, suffix)
    if suffix == ".pdf":
        from tools.documents.pdf import pdf_blocks

        return pdf_blocks(data, progress)
    if suffix == ".docx":
        from tools.documents.word import word_blocks

        return word_blocks(data)
    text = _decoded(data)
    if suffix == ".txt":
        return text_blocks(text)

    from tools.documents import markup

    if suffix == ".json":
        return markup.courtlistener_blocks(text)
    return markup.html_blocks(text) if suffix.startswith(".htm") else markup.markdown_blocks(text)


def _check_name(data: bytes, suffix: str) -> None:
    if data.startswith(_OFFICE_CONTAINER):
        if "EncryptedPackage".encode("utf-16-le") in data:
            raise UnreadableError(limits.LOCKED)
        raise UnreadableError(f"is in an old Office format. {_USE_ANOTHER}")
    if data.startswith(b"{\\rtf"):
        raise UnreadableError(f"is really in Rich Text Format. {_USE_ANOTHER}")
    if re.search(rb"%PDF-\d", data[:1024]):
        kind, proper = "a PDF", ".pdf"
    elif data.startswith(b"PK\x03\x04"):
        kind, proper = "a Word file or another archive", ".docx"
    elif suffix not in (".pdf", ".docx"):
        return
    elif re.search(rb"(?i)<(?:!doctype )?html", data[:1024]):
        kind, proper = "a web page", ".html"
    else:
        _decoded(data[:4096])
        kind, proper = "plain text", ".txt"
    if suffix != proper:
        raise UnreadableError(f"is really {kind}. Rename it to end in {proper}.")


def _decoded(data: bytes) -> str:
    limits.check(len(data), limits.MAX_CHARACTERS, "bytes of text")
    text = decode(data)
    if text is None or "\0" in text:
        raise UnreadableError(f"holds binary data, not a document. {_USE_ANOTHER}")
    return text.replace("\r\n", "\n")
