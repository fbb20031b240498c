"""The pair classifier: an encoder, and a head on its [CLS] token."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import torch
from safetensors.torch import load_file, save_file
from torch import Tensor, nn
from transformers import AutoModelForSequenceClassification, AutoTokenizer
from transformers.utils import logging

from models.answers.recipe import Recipe
from models.errors import UserError

Pair = tuple[str, str]  # explanation and question; answer
PAIRS_PER_BATCH = 16


class PairClassifier(nn.Module):
    def __init__(self, recipe: Recipe) -> None:
        super().__init__()
        self.encoder, self.tokenizer = _pretrained(recipe.encoder)
        config = self.encoder.config
        self.tokenizer.model_max_length = min(recipe.max_tokens, config.max_position_embeddings)
        # An NLI model starts out useful if entailment stands for right.
        labels = {name.lower(): label for label, name in config.id2label.items()}
        self._right = labels.get("entailment", 1)
        self._wrong = labels.get("contradiction", 0)
        if recipe.adapter_rank:
            _adapt(self.encoder, recipe.adapter_rank)

    def forward(self, **tokens: Tensor) -> tuple[Tensor, Tensor]:
        """Each pair's log-odds of being right, and its [CLS] vector."""
        output = self.encoder(**tokens, output_hidden_states=True)
        logits = output.logits.float()
        return logits[:, self._right] - logits[:, self._wrong], output.hidden_states[-1][:, 0]

    def tokenize(self, pairs: Sequence[Pair]) -> dict[str, Tensor]:
        """What does not fit is cut from the start, since the question comes last."""
        tokens = self.tokenizer(list(pairs), padding=True, truncation=True, return_tensors="pt")
        return dict(tokens.to(self.encoder.device))

    @torch.no_grad()
    def score(self, pairs: Sequence[Pair]) -> dict[Pair, float]:
        """Batches are made in a fixed order, so that not even rounding depends on the one given."""
        self.eval()
        ordered = sorted(set(pairs), key=lambda pair: (len(pair[0]) + len(pair[1]), pair))
        scores: list[float] = []
        for start in range(0, len(ordered), PAIRS_PER_BATCH):
            tokens = self.tokenize(ordered[start : start + PAIRS_PER_BATCH])
            scores += self(**tokens)[0].tolist()
        return dict(zip(ordered, scores, strict=True))

    def save_trained(self, path: Path) -> None:
        trained = {
            name: p.detach().half() for name, p in self.named_parameters() if p.requires_grad
        }
        partial = path.with_suffix(".partial")
        save_file(trained, partial)
        partial.replace(path)

    def load_trained(self, path: Path) -> None:
        if self.load_state_dict(load_file(path), strict=False).unexpected_keys:
            raise UserError(f"{path} was not trained for this encoder. Train it again.")


def _pretrained(name: str) -> tuple[Any, Any]:
    logging.set_verbosity_error()  # type: ignore[no-untyped-call]
    logging.disable_progress_bar()  # type: ignore[no-untyped-call]
    try:
        tokenizer = AutoTokenizer.from_pretrained(name, truncation_side="left")
        encoder = AutoModelForSequenceClassification.from_pretrained(
            name, dtype=torch.float32, use_safetensors=True
        )
    except (OSError, ValueError) as error:
        raise UserError(
            f"The encoder {name} could not be loaded. Check its name, that it has safetensors "
            "weights and that huggingface.co can be reached."
        ) from error
    if encoder.config.num_labels == 1:  # a reranker's head gives one number, and we need two
        encoder = AutoModelForSequenceClassification.from_pretrained(
            name, dtype=torch.float32, num_labels=2, ignore_mismatched_sizes=True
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
