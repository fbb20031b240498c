"""The stock way: fixed windows of every file, embedded as they are."""

import json
import re
from collections.abc import Iterator
from pathlib import Path

import pypdfium2

from tools.library.sources.law import read_rules, read_statute
from tools.library.sources.pinned import pinned_files

CHUNK_WORDS = 170


def stock_chunks(data: Path) -> list[tuple[str, str]]:
    """Each chunk, with the rule, section or case whose text it is from."""
    return [
        (" ".join(words[start : start + CHUNK_WORDS]), authority)
        for text, authority in _texts(data / "library")
        for words in [text.split()]
        for start in range(0, len(words), CHUNK_WORDS)
    ]


def index_stock(data: Path, folder: Path) -> None:
    """sentence-transformers into Chroma, with the defaults of both."""
    import chromadb
    from chromadb.config import Settings
    from sentence_transformers import SentenceTransformer

    texts = [text for text, _ in stock_chunks(data)]
    vectors = SentenceTransformer("sentence-transformers/all-MiniLM-L6-v2").encode(texts)
    client = chromadb.PersistentClient(folder, Settings(anonymized_telemetry=False))
    collection = client.create_collection("stock", embedding_function=None)
    for start in range(0, len(texts), 5000):
        rows = slice(start, start + 5000)
        ids = [str(row) for row in range(len(texts))[rows]]
        collection.add(ids, vectors[rows], documents=texts[rows])


def _texts(library: Path) -> Iterator[tuple[str, str]]:
    for file in pinned_files():
        path = library / file.path
        if file.folder in ("rules", "usc-28"):
            read = read_rules if file.folder == "rules" else read_statute
            passages = list(read(path.read_text(encoding="utf-8")))
            yield from (
                (p.text, p.citation) for p in passages if p.kind != "note" and p.citation[-1] != ")"
            )
            yield " ".join(p.text for p in passages if p.kind == "note"), ""
        elif path.suffix == ".pdf":
            pages = pypdfium2.PdfDocument(path)
            yield " ".join(page.get_textpage().get_text_range() for page in pages), file.case
        elif file.case:
            html = json.loads(path.read_bytes())["html_with_citations"]
            yield re.sub(r"<[^<>]*>", " ", html), file.case
        elif file.is_indexed:
            yield path.read_text(encoding="utf-8"), ""
