"""The pair classifier: an encoder, and a head on its [CLS] token."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import torch
from safetensors.torch import load_file, save_file
from tokenizers import Tokenizer
from torch import Tensor, nn
from transformers import AutoModelForSequenceClassification, AutoTokenizer
from transformers.models.deberta_v2.modeling_deberta_v2 import make_log_bucket_position
from transformers.utils import logging

from models.answers.packing import SHARED, packs
from models.answers.recipe import Recipe
from models.errors import UserError
from models.runtime import BATCH_TOKENS, batches

Pair = tuple[str, str]  # explanation and question; answer
GPU_BATCH_TOKENS = 16_384
PAIRS_SCORED_AT_ONCE = 256


class PairClassifier(nn.Module):
    def __init__(self, recipe: Recipe, dtype: torch.dtype = torch.float32) -> None:
        super().__init__()
        self.encoder, tokenizer = _pretrained(recipe.encoder, dtype)
        config = self.encoder.config
        self._packed = recipe.packed
        if recipe.packed and getattr(config, "position_biased_input", True):
            raise UserError("--packed needs a DeBERTa-v3 encoder. Name one, or leave it out.")
        self.tokenizer: Tokenizer = tokenizer.backend_tokenizer
        self.tokenizer.no_padding()
        # What does not fit is cut from the start, since the question comes last.
        most = min(recipe.max_tokens, config.max_position_embeddings)
        self.tokenizer.enable_truncation(most, direction="left")
        self._input_names = tokenizer.model_input_names
        # An NLI model starts out useful if entailment stands for right.
        labels = {name.lower(): label for label, name in config.id2label.items()}
        self._right = labels.get("entailment", 1)
        self._wrong = labels.get("contradiction", 0)
        if recipe.adapter_rank:
            _adapt(self.encoder, recipe.adapter_rank)

    def forward(self, pairs: Sequence[Pair]) -> tuple[Tensor, Tensor]:
        """Each pair's log-odds of being right, and its [CLS] vector."""
        rows, inputs = zip(*self.batches(pairs), strict=True)
        scores, vectors = zip(*(self.read(**each) for each in inputs), strict=True)
        order = torch.tensor([row for batch in rows for row in batch]).argsort()
        return torch.cat(scores)[order], torch.cat(vectors)[order]

    def batches(self, pairs: Sequence[Pair]) -> Iterator[tuple[list[int], dict[str, Tensor]]]:
        encodings, device = self.tokenizer.encode_batch_fast(list(pairs)), self.encoder.device
        size = BATCH_TOKENS if device.type == "cpu" else GPU_BATCH_TOKENS
        for rows, inputs in packs(encodings) if self._packed else batches(encodings, size):
            names = inputs if self._packed else self._input_names
            yield rows, {name: torch.from_numpy(inputs[name]).to(device) for name in names}

    def read(self, **inputs: Tensor) -> tuple[Tensor, Tensor]:
        if self._packed:
            logits, vectors = _read_pack(self.encoder, **inputs)
        else:
            output = self.encoder(**inputs, output_hidden_states=True)
            logits, vectors = output.logits, output.hidden_states[-1][:, 0]
        return logits[:, self._right].float() - logits[:, self._wrong].float(), vectors

    @torch.no_grad()
    def score(self, pairs: Sequence[Pair]) -> dict[Pair, float]:
        """Batches are made in a fixed order, so that not even rounding depends on the one given."""
        self.eval()
        ordered = sorted(set(pairs))
        scores: list[float] = []
        for start in range(0, len(ordered), PAIRS_SCORED_AT_ONCE):
            scores += self(ordered[start : start + PAIRS_SCORED_AT_ONCE])[0].tolist()
        return dict(zip(ordered, scores, strict=True))

    def save_trained(self, path: Path) -> None:
        trained = {
            name: p.detach().half() for name, p in self.named_parameters() if p.requires_grad
        }
        save_file(trained, path)

    def load_trained(self, path: Path) -> None:
        if self.load_state_dict(load_file(path), strict=False).unexpected_keys:
            raise UserError(f"{path} was not trained for this encoder. Train it again.")


def _read_pack(
    encoder: Any, input_ids: Tensor, positions: Tensor, owners: Tensor
) -> tuple[Tensor, Tensor]:
    """The logits and [CLS] vectors. DeBERTa knows positions only by their distances."""
    body = encoder.deberta.encoder
    sees = (owners[:, None] == owners) | (owners == SHARED)
    distances = make_log_bucket_position(
        positions[:, None] - positions, body.position_buckets, body.max_relative_positions
    )
    words = encoder.deberta.embeddings(input_ids[None])
    states = body(words, sees[None], output_hidden_states=False, relative_pos=distances[None])
    vectors = states.last_hidden_state[0, positions == 0]
    return encoder.classifier(encoder.pooler(vectors[:, None])), vectors


def _pretrained(name: str, dtype: torch.dtype) -> tuple[Any, Any]:
    logging.set_verbosity_error()  # type: ignore[no-untyped-call]
    logging.disable_progress_bar()  # type: ignore[no-untyped-call]
    try:
        tokenizer = AutoTokenizer.from_pretrained(name)
        encoder = AutoModelForSequenceClassification.from_pretrained(
            name, dtype=dtype, use_safetensors=True
        )
    except (OSError, ValueError) as error:
        raise UserError(
            f"The encoder {name} could not be loaded. Check its name, that it has safetensors "
            "weights and that huggingface.co can be reached."
        ) from error
    if encoder.config.num_labels == 1:  # a reranker's head gives one number, and we need two
        encoder = AutoModelForSequenceClassification.from_pretrained(
            name, dtype=dtype, num_labels=2, ignore_mismatched_sizes=True
        )
    return encoder, tokenizer


def _adapt(encoder: Any, rank: int) -> None:
    from peft import LoraConfig, inject_adapter_in_model

    linear = r".*\.layer\.\d+\..*(query|key|value|dense|lin\d?)(_proj)?"
    inject_adapter_in_model(LoraConfig(r=rank, lora_alpha=2 * rank, target_modules=linear), encoder)
    for module in encoder.modules():
        if isinstance(module, nn.Dropout):
            module.p = 0  # so few weights need none, and on a CPU it is slow
    for name, parameter in encoder.named_parameters():
        if name.startswith("classifier") or "pooler" in name:
            parameter.requires_grad = True
