"""Passages and questions as vectors."""

from collections.abc import Callable, Sequence

import numpy as np

from models.encoder import Encoder
from models.runtime import Floats
from tools.library.passages import Passage, pack_paragraphs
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


def _encoded_text(passage: Passage) -> str:
    if passage.kind == "note":
        return " ".join(passage.wording.split()[:NOTE_WORDS])
    return passage.wording
