"""Passages and questions as vectors."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from io import BytesIO
from pathlib import Path
from zipfile import BadZipFile

import numpy as np

from models.encoder import Encoder
from models.runtime import Floats
from tools.disk import save_whole
from tools.library.cutting import pack_paragraphs
from tools.library.passages import Passage, digest
from tools.library.search.index import Query, terms

PROGRESS_EVERY = 1000
# Notes are two fifths of the library and rank last, so only their openings are encoded. BM25
# reads the whole of them.
NOTE_WORDS = 50


def encode_passages(
    encoder: Encoder, passages: Sequence[Passage], progress: Callable[[str], None], what: str
) -> Floats:
    vectors = np.empty((len(passages), encoder.dimensions), dtype=np.float32)
    for start in range(0, len(passages), PROGRESS_EVERY):
        progress(f"Indexing {what}: {start:,} of {len(passages):,} passages")
        rows = slice(start, start + PROGRESS_EVERY)
        vectors[rows] = encoder.encode([_encoded_text(passage) for passage in passages[rows]])
    return vectors


def encode_query(encoder: Encoder, text: str) -> Query:
    """A long fact pattern is read in windows, so that none of it is cut."""
    vector = encoder.encode(list(pack_paragraphs([text])) or [""]).sum(axis=0)
    return Query(list(dict.fromkeys(terms(text))), vector / np.linalg.norm(vector))


def encode_cached(encoder: Encoder, texts: Sequence[str], cache: Path) -> Floats:
    """Keeps vectors on disk by their text and encoder, so that only what changed is encoded."""
    keys = [digest(f"{encoder.name} {text}") for text in texts]
    known: dict[str, Floats] = {}
    # A cache that is missing, damaged or cannot be written costs only the time to encode again.
    with suppress(OSError, EOFError, ValueError, BadZipFile), np.load(cache) as saved:
        known = dict(zip(saved["keys"].tolist(), saved["vectors"], strict=True))
    new = {key: text for key, text in zip(keys, texts, strict=True) if key not in known}
    known |= zip(new, encoder.encode(list(new.values())), strict=True)
    vectors = np.stack([known[key] for key in keys])
    if new:
        np.savez(packed := BytesIO(), keys=keys, vectors=vectors)
        with suppress(OSError):
            cache.parent.mkdir(parents=True, exist_ok=True)
            save_whole(cache, packed.getvalue())
    return vectors


def _encoded_text(passage: Passage) -> str:
    if passage.kind == "note":
        return " ".join(passage.wording.split()[:NOTE_WORDS])
    return passage.wording
