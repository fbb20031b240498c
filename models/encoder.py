"""The sentence encoder: int8 MiniLM on onnxruntime, with no torch."""

from collections.abc import Sequence

import numpy as np
from tokenizers import Tokenizer

from models.hub import model_file
from models.runtime import Floats, batches, open_session

DEFAULT_ENCODER = "Xenova/all-MiniLM-L6-v2"
MAX_TOKENS = 256


class Encoder:
    def __init__(self, name: str = DEFAULT_ENCODER) -> None:
        self.name = name
        self._tokenizer = Tokenizer.from_file(str(model_file(name, "tokenizer.json")))
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(MAX_TOKENS)
        self._session = open_session(model_file(name, "onnx/model_quantized.onnx"))
        self.dimensions: int = self._session.get_outputs()[0].shape[-1]

    def encode(self, texts: Sequence[str]) -> Floats:
        """One unit vector for each text, so that a dot product is a cosine."""
        vectors = np.empty((len(texts), self.dimensions), dtype=np.float32)
        for rows, inputs in batches(self._tokenizer.encode_batch_fast(list(texts))):
            states = self._session.run(None, inputs)[0]
            mask = inputs["attention_mask"].astype(np.float32)
            vectors[rows] = (mask[:, None, :] @ states)[:, 0]
        vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
        return vectors
