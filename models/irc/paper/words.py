"""Word vectors for the LSTM and the CNN, started from GloVe where a file of it is given."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import Path

import torch
from torch import Tensor, nn
from torch.nn.utils.rnn import pad_sequence

from models.errors import UserError

WIDTH = 100  # that of glove.6B.100d
WORD = re.compile(r"\w+|[^\w\s]")
PADDING, UNKNOWN = 0, 1


def vocabulary_of(sentences: Iterable[str]) -> list[str]:
    """Words seen once are left unknown, so that the vector for unknown words is trained too."""
    counts = Counter(word for sentence in sentences for word in WORD.findall(sentence.lower()))
    return sorted(word for word, count in counts.items() if count > 1)


class WordVectors(nn.Module):
    width = WIDTH

    def __init__(self, vocabulary: Sequence[str], tokens: int, glove: Path | None = None) -> None:
        super().__init__()
        self._numbers = {word: number for number, word in enumerate(vocabulary, UNKNOWN + 1)}
        self._tokens = tokens
        self.table = nn.Embedding(len(vocabulary) + 2, WIDTH, padding_idx=PADDING)
        self.table.weight.data *= 0.4  # the spread of GloVe's own values
        if glove:
            self._start_from(glove)

    def forward(self, sentences: Sequence[str]) -> tuple[Tensor, Tensor]:
        """The padded vectors of each sentence's words, and how many words it has."""
        rows = [torch.tensor(self._encode(sentence)) for sentence in sentences]
        numbers = pad_sequence(rows, batch_first=True).to(self.table.weight.device)
        return self.table(numbers), (numbers != PADDING).sum(dim=1)

    def _encode(self, sentence: str) -> list[int]:
        words = WORD.findall(sentence.lower())[: self._tokens]
        return [self._numbers.get(word, UNKNOWN) for word in words] or [UNKNOWN]

    def _start_from(self, glove: Path) -> None:
        try:
            with glove.open(encoding="utf-8") as lines:
                for line in filter(str.strip, lines):
                    word, *values = line.rstrip().split(" ")
                    if len(values) != WIDTH:
                        raise ValueError
                    if word in self._numbers:
                        vector = torch.tensor([float(value) for value in values])
                        self.table.weight.data[self._numbers[word]] = vector
        except ValueError:
            raise UserError(
                f"{glove} must hold a word and {WIDTH} numbers on each line. Use glove.6B.100d.txt."
            ) from None
