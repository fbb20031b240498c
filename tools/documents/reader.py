"""The way in: a file or a paste becomes a Document, or one line says why it cannot."""

from collections.abc import Callable, Iterable
from pathlib import Path

from models.errors import UserError
from tools.documents import limits
from tools.documents.assembly import assemble
from tools.documents.blocks import Block
from tools.documents.document import Document
from tools.documents.formats import SUFFIXES, UNREAD, as_text, check_contents, check_suffix
from tools.documents.limits import UnreadableError
from tools.documents.plain import text_blocks


def readable_files(paths: Iterable[Path]) -> list[Path]:
    """Each file named, and the documents under each folder named, once each."""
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
        if file.suffix.lower() in (*SUFFIXES, *UNREAD) and file.is_file() and not is_hidden:
            yield file


def _contents(path: Path) -> bytes:
    if not path.exists():
        raise UnreadableError(f"was not found. Check the path: {path}")
    if not path.is_file():
        raise UnreadableError("is not a file. Name a file, not a folder.")
    check_suffix(path.suffix.lower())
    try:
        limits.check(path.stat().st_size, limits.MAX_BYTES, "bytes")
        data = path.read_bytes()
    except OSError as error:
        raise UnreadableError(f"cannot be opened: {error.strerror}. Try a copy of it.") from error
    if not data:
        raise UnreadableError("is empty. Download or save it again.")
    return data


def _blocks(data: bytes, suffix: str, progress: Callable[[str], None]) -> list[Block]:
    check_contents(data, suffix)
    if suffix == ".pdf":
        from tools.documents.pdf import pdf_blocks

        return pdf_blocks(data, progress)
    if suffix == ".docx":
        from tools.documents.word import word_blocks

        return word_blocks(data)
    text = as_text(data)
    if suffix == ".txt":
        return text_blocks(text)

    from tools.documents import markup

    if suffix == ".json":
        return markup.courtlistener_blocks(text)
    return markup.html_blocks(text) if suffix.startswith(".htm") else markup.markdown_blocks(text)
