"""The files of one conversation, searched in memory and never stored."""

from collections.abc import Callable
from weakref import finalize

from models.encoder import Encoder
from tools.documents.document import Document
from tools.library.passages import Passage, file_passages
from tools.library.search.encoding import encode_passages
from tools.library.search.index import Index, Query
from tools.library.search.ranking import CANDIDATES, Hit

# By the document's identity, and for as long as its conversation keeps it.
_indexed: dict[int, tuple[list[Passage], Index]] = {}


def attachment_hits(
    document: Document, query: Query, encoder: Encoder, progress: Callable[[str], None]
) -> list[Hit]:
    if id(document) not in _indexed:
        passages = file_passages(document, document.name)
        if not passages:
            return []
        vectors = encode_passages(encoder, passages, progress, document.name)
        _indexed[id(document)] = passages, Index.build([p.wording for p in passages], vectors)
        finalize(document, _indexed.pop, id(document), None)
    passages, index = _indexed[id(document)]
    best = index.search(query, CANDIDATES).best(CANDIDATES)
    return [Hit(passages[row], score, row) for row, score in best.items()]
