"""The tagger's network, for training. `models.irc.tagger` runs the same one in numpy."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import torch
from torch import Tensor, nn
from torch.nn.utils.rnn import pad_sequence


@dataclass(frozen=True)
class Shape:
    gram_width: int = 24
    width: int = 96
    memory: int = 64
    dropout: float = 0.3
    meaning_dropout: float = 0.5
    gram_dropout: float = 0.5


@dataclass(frozen=True)
class Inputs:
    """One opinion's features."""

    vectors: Tensor
    dense: Tensor
    grams: Tensor
    owners: Tensor


class DocumentNetwork(nn.Module):
    """Each sentence's features, then a BiLSTM over the opinion, then a head for each scheme."""

    def __init__(self, shape: Shape, sample: Inputs, grams: int, heads: Mapping[str, int]) -> None:
        super().__init__()
        self.shape = shape
        self.grams = nn.Embedding(grams, shape.gram_width)
        nn.init.normal_(self.grams.weight, std=0.02)
        features = sample.vectors.shape[1] + sample.dense.shape[1] + shape.gram_width
        self.sentence = nn.Linear(features, shape.width)
        self.onward = nn.LSTM(shape.width, shape.memory)
        self.backward = nn.LSTM(shape.width, shape.memory)
        self.heads = nn.ModuleDict(
            {name: nn.Linear(shape.width + 2 * shape.memory, size) for name, size in heads.items()}
        )

    def forward(self, opinions: Sequence[Inputs]) -> list[Tensor]:
        """The state of each sentence of each opinion, which the heads read."""
        shape, sizes = self.shape, [len(opinion.dense) for opinion in opinions]
        features = [
            self._drop(torch.cat([each.vectors for each in opinions]), shape.meaning_dropout),
            self._drop(torch.cat([each.dense for each in opinions]), shape.dropout / 3),
            self._wording(opinions, sizes),
        ]
        alone = self._drop(self.sentence(torch.cat(features, dim=1)).relu(), shape.dropout)
        own = torch.split(alone, sizes)
        before = self.onward(pad_sequence(list(own)))[0].unbind(1)
        after = self.backward(pad_sequence([each.flip(0) for each in own]))[0].unbind(1)
        return [
            torch.cat([mine, self._drop(around, shape.dropout)], dim=1)
            for mine, left, right in zip(own, before, after, strict=True)
            for around in [torch.cat([left[: len(mine)], right[: len(mine)].flip(0)], dim=1)]
        ]

    def _wording(self, opinions: Sequence[Inputs], sizes: list[int]) -> Tensor:
        counts = torch.cat(
            [
                each.owners.bincount(minlength=size)
                for each, size in zip(opinions, sizes, strict=True)
            ]
        )
        grams = torch.cat([each.grams for each in opinions])
        kept = self._drop(torch.ones(len(grams), device=grams.device), self.shape.gram_dropout)
        sums = nn.functional.embedding_bag(
            grams, self.grams.weight, counts.cumsum(0) - counts, mode="sum", per_sample_weights=kept
        )
        return sums / (counts[:, None] + 1).sqrt()

    def _drop(self, values: Tensor, share: float) -> Tensor:
        return nn.functional.dropout(values, share, self.training)
