"""The paper's four classifiers (its section 4.1). Each maps sentences to a score for each role."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn.utils.rnn import pad_sequence

from models.errors import UserError
from models.irc.examples import ROLES
from models.irc.paper.settings import Architecture, Budget, Cell
from models.irc.paper.words import WordVectors

FILTER_SIZES = (3, 4, 5)
FILTERS = 100
MEMORY = 128
DROPOUT = 0.5
REMEMBERED_SENTENCES = 20_000  # about a gigabyte of BERT's vectors
DEVICE = torch.accelerator.current_accelerator(check_available=True) or torch.device("cpu")


class Lstm(nn.Module):
    def __init__(self, words: WordVectors) -> None:
        super().__init__()
        self.words = words
        self.lstm = nn.LSTM(words.width, MEMORY, batch_first=True)
        self.decide = nn.Sequential(nn.Dropout(DROPOUT), nn.Linear(MEMORY, len(ROLES)))

    def forward(self, sentences: Sequence[str]) -> Any:
        vectors, lengths = self.words(sentences)
        return self.decide(self.lstm(vectors)[0][range(len(sentences)), lengths - 1])


class Cnn(nn.Module):
    """Kim (2014), over word vectors or over BERT's."""

    def __init__(self, words: "WordVectors | BertVectors") -> None:
        super().__init__()
        self.words = words
        self.filters = nn.ModuleList(
            nn.Conv1d(words.width, FILTERS, size, padding=size - 1) for size in FILTER_SIZES
        )
        features = FILTERS * len(FILTER_SIZES)
        self.decide = nn.Sequential(nn.Dropout(DROPOUT), nn.Linear(features, len(ROLES)))

    def forward(self, sentences: Sequence[str]) -> Any:
        vectors, lengths = self.words(sentences)
        strongest = []
        for size, filters in zip(FILTER_SIZES, self.filters, strict=True):
            found = filters(vectors.mT).relu()
            # A window that is all padding must not count, or the batch would change the answer.
            real = torch.arange(found.shape[2], device=DEVICE) < lengths[:, None] + size - 1
            strongest.append((found * real[:, None]).amax(dim=2))
        return self.decide(torch.cat(strongest, dim=1))


class BertVectors:
    """A frozen BERT. Its vectors never change, so all epochs and cells share one pass."""

    def __init__(self, name: str, tokens: int) -> None:
        self._tokenize, self._bert = _pretrained(name, tokens, "AutoModel")
        self._known: dict[str, Tensor] = {}
        self.width: int = self._bert.config.hidden_size

    def __call__(self, sentences: Sequence[str]) -> tuple[Tensor, Tensor]:
        if len(self._known) > REMEMBERED_SENTENCES:
            self._known.clear()
        if new := [sentence for sentence in sentences if sentence not in self._known]:
            inputs = self._tokenize(new)
            with torch.no_grad():
                states = self._bert(**inputs).last_hidden_state.bfloat16()
            for sentence, vectors, real in zip(new, states, inputs.attention_mask, strict=True):
                self._known[sentence] = vectors[real.bool()]
        rows = [self._known[sentence] for sentence in sentences]
        lengths = torch.tensor([len(row) for row in rows], device=DEVICE)
        return pad_sequence(rows, batch_first=True).float(), lengths


class Roberta(nn.Module):
    def __init__(self, budget: Budget) -> None:
        super().__init__()
        self._tokenize, self.model = _pretrained(
            budget.roberta,
            budget.tokens,
            "AutoModelForSequenceClassification",
            num_labels=len(ROLES),
        )
        if budget.layers:
            base = self.model.base_model
            for part in (base.embeddings, *base.encoder.layer[: -budget.layers]):
                part.requires_grad_(False)

    def forward(self, sentences: Sequence[str]) -> Any:
        return self.model(**self._tokenize(list(sentences))).logits


def classifier(cell: Cell, vocabulary: Sequence[str], glove: Path | None = None) -> nn.Module:
    budget = cell.budget
    match cell.architecture:
        case Architecture.LSTM:
            return Lstm(WordVectors(vocabulary, budget.tokens, glove)).to(DEVICE)
        case Architecture.CNN:
            return Cnn(WordVectors(vocabulary, budget.tokens, glove)).to(DEVICE)
        case Architecture.ROBERTA:
            return Roberta(budget).to(DEVICE)
        case Architecture.CNN_BERT:
            return Cnn(_shared_bert(budget.bert, budget.tokens)).to(DEVICE)


_shared_bert = cache(BertVectors)


def _pretrained(name: str, tokens: int, kind: str, **options: int) -> tuple[Any, Any]:
    import transformers

    transformers.logging.set_verbosity_error()  # type: ignore[no-untyped-call]
    transformers.logging.disable_progress_bar()  # type: ignore[no-untyped-call]
    try:
        tokenizer = transformers.AutoTokenizer.from_pretrained(name)
        model = getattr(transformers, kind).from_pretrained(name, use_safetensors=True, **options)
    except (OSError, ValueError) as error:
        raise UserError(
            f"The model {name} could not be loaded. Check its name and your connection."
        ) from error

    def tokenize(sentences: list[str]) -> Any:
        limits = {"padding": True, "truncation": True, "max_length": tokens}
        return tokenizer(sentences, return_tensors="pt", **limits).to(DEVICE)

    return tokenize, model.to(DEVICE)
