"""The one loop that trains every cell, and the checkpoints that it keeps."""

import random
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Literal

import torch
from pydantic import BaseModel, ValidationError
from safetensors import SafetensorError, safe_open
from safetensors.torch import load_file, save_file
from torch import Tensor, nn

from models.errors import UserError
from models.irc.examples import ROLES, Role
from models.irc.fingerprint import fingerprint
from models.irc.paper.architectures import DEVICE, classifier
from models.irc.paper.losses import LOSSES
from models.irc.paper.settings import Architecture, Cell
from models.irc.paper.words import vocabulary_of

BATCH = 32
RATE, FINE_TUNING_RATE = 1e-3, 5e-5
# bfloat16 is several times faster where the processor has it, and far slower where it does not.
BFLOAT16 = (
    torch.cuda.is_bf16_supported()
    if DEVICE.type == "cuda"
    else DEVICE.type == "cpu" and bool(torch.cpu.get_capabilities().get("avx512_bf16"))
)

Labelled = Sequence[tuple[str, Role]]


class Checkpoint(BaseModel):
    """What is stored beside a cell's trained weights."""

    version: Literal[1] = 1
    cell: Cell
    vocabulary: list[str]
    glove: bool
    sentences: int
    data: str = ""  # the fingerprint of the labelled sentences
    validation_losses: list[float]

    @property
    def epoch(self) -> int:
        return 1 + self.validation_losses.index(min(self.validation_losses))


def train(
    cell: Cell,
    training: Labelled,
    validation: Labelled,
    path: Path,
    glove: Path | None,
    progress: Callable[[str], None],
) -> Checkpoint:
    """Trains a cell, and saves the weights of the epoch with the lowest validation loss."""
    torch.manual_seed(cell.budget.seed)
    dice = random.Random(cell.budget.seed)
    vocabulary = vocabulary_of(sentence for sentence, _ in training)
    model, loss = classifier(cell, vocabulary, glove), LOSSES[cell.loss]
    learning = {name: values for name, values in model.named_parameters() if values.requires_grad}
    rate = FINE_TUNING_RATE if cell.architecture is Architecture.ROBERTA else RATE
    optimizer = torch.optim.AdamW(learning.values(), rate, fused=True)
    losses: list[float] = []
    for epoch in range(1, cell.budget.epochs + 1):
        model.train()
        for batch in _shuffled_batches(training, dice)[: cell.budget.batches]:
            optimizer.zero_grad()
            scores = _scores(model, [sentence for sentence, _ in batch])
            loss(scores, _numbers(batch)).backward()  # type: ignore[no-untyped-call]
            nn.utils.clip_grad_norm_(learning.values(), 1.0)
            optimizer.step()
        scores = all_scores(model, [sentence for sentence, _ in validation])
        losses.append(loss(scores, _numbers(validation)).item())
        progress(f"{cell.name}, epoch {epoch}: validation loss {losses[-1]:.4f}")
        if epoch == 1 or losses[-1] < min(losses[:-1]):
            best = {name: values.detach().cpu().clone() for name, values in learning.items()}
    checkpoint = Checkpoint(
        cell=cell,
        vocabulary=vocabulary,
        glove=glove is not None,
        sentences=len(training),
        data=fingerprint(training, validation),
        validation_losses=losses,
    )
    save_file(best, path, {"checkpoint": checkpoint.model_dump_json()})
    return checkpoint


def read_checkpoint(path: Path) -> Checkpoint:
    try:
        with safe_open(path, "pt") as stored:
            metadata = stored.metadata() or {}
        return Checkpoint.model_validate_json(metadata.get("checkpoint", ""))
    except (SafetensorError, ValidationError):
        raise UserError(f"{path} is not from `pennoyer train irc`. Move it away.") from None


def restore(path: Path) -> tuple[Checkpoint, nn.Module]:
    checkpoint = read_checkpoint(path)
    model = classifier(checkpoint.cell, checkpoint.vocabulary)
    model.load_state_dict(load_file(path), strict=False)  # frozen layers are not stored
    return checkpoint, model


def classify(model: nn.Module, sentences: Sequence[str]) -> list[Role]:
    return [ROLES[best] for best in all_scores(model, sentences).argmax(dim=1).tolist()]


@torch.no_grad()
def all_scores(model: nn.Module, sentences: Sequence[str]) -> Tensor:
    model.eval()
    scores = torch.empty(len(sentences), len(ROLES), device=DEVICE)
    by_length = sorted(range(len(sentences)), key=lambda row: len(sentences[row]))
    for at in range(0, len(by_length), BATCH):
        rows = by_length[at : at + BATCH]
        scores[rows] = _scores(model, [sentences[row] for row in rows])
    return scores


def _scores(model: nn.Module, sentences: Sequence[str]) -> Tensor:
    with torch.autocast(DEVICE.type, torch.bfloat16, enabled=BFLOAT16):
        scores: Tensor = model(sentences)
    return scores.float()


def _numbers(labelled: Labelled) -> Tensor:
    return torch.tensor([ROLES.index(role) for _, role in labelled], device=DEVICE)


def _shuffled_batches(labelled: Labelled, dice: random.Random) -> list[Labelled]:
    """Sentences of roughly one length go together, to save on padding."""
    order = sorted(labelled, key=lambda pair: len(pair[0]) * dice.uniform(0.7, 1.4))
    batches: list[Labelled] = [order[at : at + BATCH] for at in range(0, len(order), BATCH)]
    return dice.sample(batches, len(batches))
