"""The files of one conversation, searched in memory and never stored."""

import threading
from collections.abc import Callable

from models.encoder import Encoder
from tools.documents.document import Document
from tools.library.cutting import file_passages
from tools.library.passages import Passage, digest
from tools.library.search.encoding import encode_passages
from tools.library.search.index import Index, Query
from tools.library.search.ranking import CANDIDATES, Hit

KEPT = 16  # indexes, so that a follow-up question does not encode its file again

_indexed: dict[str, tuple[list[Passage], Index]] = {}
_lock = threading.Lock()


def attachment_hits(
    document: Document, query: Query, encoder: Encoder, progress: Callable[[str], None]
) -> list[Hit]:
    key = digest(f"{encoder.name} {document.name} {document.text}")
    if not (indexed := _indexed.get(key)):
        if not (passages := file_passages(document, document.name)):
            return []
        vectors = encode_passages(encoder, passages, progress, document.name)
        indexed = passages, Index.build([passage.wording for passage in passages], vectors)
        with _lock:
            _indexed[key] = indexed
            if len(_indexed) > KEPT:
                del _indexed[next(iter(_indexed))]
    passages, index = indexed
    best = index.search(query, CANDIDATES).best(CANDIDATES)
    return [Hit(passages[row], score, row) for row, score in best.items()]
