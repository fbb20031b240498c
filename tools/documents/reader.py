"""The way in: a file or a paste becomes a Document."""

import json
import re
from collections.abc import Callable, Iterable
from pathlib import Path

from tools.documents.document import Document, Part, PartKind, Sentence
from tools.documents.sentences import split_sentences

SUFFIXES = (".pdf", ".docx", ".html", ".htm", ".md", ".qmd", ".txt", ".json")


def readable_files(paths: Iterable[Path]) -> list[Path]:
    return [
        file
        for path in paths
        for file in (
            sorted(f for f in path.rglob("*") if f.suffix in SUFFIXES) if path.is_dir() else [path]
        )
    ]


def read_file(
    path: Path, progress: Callable[[str], None] = lambda _: None, name: str | None = None
) -> Document:
    import docx
    import lxml.html
    import pypdfium2

    if path.suffix == ".pdf":
        pages = (page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(path))
        text = re.sub(r"(?<=[.”]) ?\r\n(?=[A-Z])", "\n\n", " ".join(pages)).replace("\ufffe", "")
    elif path.suffix == ".docx":
        text = "\n\n".join(paragraph.text for paragraph in docx.Document(str(path)).paragraphs)
    else:
        text = path.read_text(errors="replace")
        if path.suffix == ".json":
            text = json.loads(text)["html_with_citations"]
        if path.suffix in (".json", ".html", ".htm"):
            text = lxml.html.fromstring(text.replace("<p", "\n\n<p")).text_content()
    return read_text(text, name or path.name)


def read_text(text: str, name: str = "Pasted text") -> Document:
    clean, kind = "", "caption" if "delivered the opinion" in text else "body"
    found: dict[PartKind, list[Sentence]] = {}
    for number, paragraph in enumerate(re.split(r"\n\s*\n", text)):
        paragraph = " ".join(paragraph.split())
        if re.search(r"(JUSTICE|Justice) .{,200}(dissenting|concurring)\.$", paragraph[:250]):
            kind = "dissent" if kind != "caption" else kind
        for start, end in split_sentences(paragraph):
            at = len(clean)
            found.setdefault(kind, []).append(
                Sentence(text=paragraph[start:end], start=at + start, end=at + end, paragraph=number)
            )
        if kind == "caption" and re.search("(JUSTICE|Justice) .{,30}(delivered|announced)", paragraph):
            kind = "opinion"
        clean += paragraph + "\n\n"
    parts = tuple(Part(kind=kind, sentences=tuple(each)) for kind, each in found.items())
    return Document(name=name, text=clean, parts=parts, is_opinion="opinion" in found)
