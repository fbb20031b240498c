"""One cell of the paper's Table 2, and the budget that it is trained at."""

from enum import StrEnum

from pydantic import BaseModel


class Architecture(StrEnum):
    LSTM = "lstm"
    CNN = "cnn"
    ROBERTA = "roberta"
    CNN_BERT = "cnn-bert"


class Loss(StrEnum):
    CROSS_ENTROPY = "cross-entropy"
    FOCAL = "focal"
    F1 = "f1"


class Labels(StrEnum):
    DIRECT = "direct"
    PROJECTED = "projected"


class Budget(BaseModel, frozen=True):
    epochs: int = 30
    batches: int | None = None  # in an epoch; None is the whole training set
    tokens: int = 128  # of each sentence
    layers: int | None = None  # RoBERTa's top layers that learn; None is the whole model
    roberta: str = "FacebookAI/roberta-base"
    bert: str = "google-bert/bert-base-uncased"
    seed: int = 0


class Cell(BaseModel, frozen=True):
    architecture: Architecture
    loss: Loss
    labels: Labels
    budget: Budget

    @property
    def name(self) -> str:
        return f"{self.architecture}_{self.loss}_{self.labels}"
