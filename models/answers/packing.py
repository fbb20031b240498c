"""Lays out the pairs that share a context as one sequence, so that the context is read once.

    context [SEP]  [CLS] answer [SEP]  [CLS] answer [SEP] ...

Every token keeps the position that it has in its own pair. An answer sees the context and itself,
and the context sees only itself, so no answer's score depends on another's.
"""

from collections.abc import Iterator, Sequence

import numpy as np
from tokenizers import Encoding

from models.runtime import Batch

SHARED = -1  # the owner of the context's tokens


def packs(pairs: Sequence[Encoding]) -> Iterator[Batch]:
    """Yields the rows that have each context, and the model's inputs for them."""
    ids = [pair.ids for pair in pairs]
    sharing: dict[tuple[int, ...], list[int]] = {}
    for row in sorted(range(len(pairs)), key=ids.__getitem__):
        separator = pairs[row].special_tokens_mask.index(1, 1)
        sharing.setdefault(tuple(ids[row][1 : separator + 1]), []).append(row)
    for context, rows in sharing.items():
        tokens = [(token, position, SHARED) for position, token in enumerate(context, 1)]
        for row in rows:
            own = [0, *range(len(context) + 1, len(ids[row]))]
            tokens += [(ids[row][position], position, row) for position in own]
        columns = np.array(tokens, dtype=np.int64).T.copy()
        yield rows, dict(zip(("input_ids", "positions", "owners"), columns, strict=True))
