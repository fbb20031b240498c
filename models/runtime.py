"""Runs ONNX transformers over text, in batches sorted by length so that little is padding."""

from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
import onnxruntime
from numpy.typing import NDArray
from tokenizers import Encoding

Floats = NDArray[np.float32]
Batch = tuple[list[int], dict[str, NDArray[np.int64]]]  # some rows, and their model inputs

# Small batches stay in the processor's cache, which is faster than large ones on a laptop.
BATCH_TOKENS = 1024


def open_session(model: Path) -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    # Spinning threads would starve other visitors' requests on two cores.
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    return onnxruntime.InferenceSession(model, options, providers=["CPUExecutionProvider"])


def batches(encodings: Sequence[Encoding], tokens: int = BATCH_TOKENS) -> Iterator[Batch]:
    longest_first = sorted(range(len(encodings)), key=lambda row: -len(encodings[row]))
    start = 0
    while start < len(longest_first):
        width = len(encodings[longest_first[start]])
        rows = longest_first[start : start + max(1, tokens // width)]
        ids, mask, types = np.zeros((3, len(rows), width), dtype=np.int64)
        for place, row in enumerate(rows):
            encoding = encodings[row]
            ids[place, : len(encoding)] = encoding.ids
            mask[place, : len(encoding)] = 1
            types[place, : len(encoding)] = encoding.type_ids
        yield rows, {"input_ids": ids, "attention_mask": mask, "token_type_ids": types}
        start += len(rows)
