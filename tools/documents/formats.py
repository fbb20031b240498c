"""The kinds of file that we read, and whether a file is what its name says."""

import re

from tools.documents import limits
from tools.documents.decoding import decode
from tools.documents.limits import UnreadableError

SUFFIXES = (".pdf", ".docx", ".html", ".htm", ".md", ".markdown", ".qmd", ".txt", ".json")
# Documents too, so one in a folder is named as left out, where a photo is passed over.
UNREAD = {
    ".doc": "an old Word file",
    ".odt": "an OpenDocument file",
    ".pages": "an Apple Pages file",
    ".rtf": "a Rich Text file",
}

_OFFICE_CONTAINER = b"\xd0\xcf\x11\xe0"  # old Word files, and new ones once encrypted
_USE_ANOTHER = "Save it as PDF, Word (.docx), HTML, Markdown or text."
_HEAD = 4096  # bytes


def check_suffix(suffix: str) -> None:
    if not suffix:
        raise UnreadableError("has no ending to tell its kind by. Add one, such as .pdf or .txt.")
    if suffix not in SUFFIXES:
        kind = UNREAD.get(suffix, f"a {suffix} file")
        raise UnreadableError(f"is {kind}, which Pennoyer does not read. {_USE_ANOTHER}")


def check_contents(data: bytes, suffix: str) -> None:
    head = data[:_HEAD]
    if head.startswith(_OFFICE_CONTAINER):
        if "EncryptedPackage".encode("utf-16-le") in data:
            raise UnreadableError(limits.LOCKED)
        raise UnreadableError(f"is in an old Office format. {_USE_ANOTHER}")
    if head.startswith(b"{\\rtf"):
        raise UnreadableError(f"is really {UNREAD['.rtf']}. {_USE_ANOTHER}")
    if head.startswith(b"%PDF-") or (suffix == ".pdf" and b"%PDF-" in head):
        kind, proper = "a PDF", ".pdf"
    elif head.startswith(b"PK\x03\x04"):
        kind, proper = "a Word file or another archive", ".docx"
    elif suffix not in (".pdf", ".docx"):
        return
    elif re.search(r"(?i)<(?:!doctype )?html", as_text(head)):
        kind, proper = "a web page", ".html"
    else:
        kind, proper = "plain text", ".txt"
    if suffix != proper:
        raise UnreadableError(f"is really {kind}. Rename it to end in {proper}.")


def as_text(data: bytes) -> str:
    limits.check(len(data), limits.MAX_CHARACTERS, "bytes of text")
    text = decode(data)
    if "\0" in text:
        raise UnreadableError(f"holds binary data, not a document. {_USE_ANOTHER}")
    return text
