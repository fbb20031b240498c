"""The paper's experiment: train its cells, then score them as its Table 2 does."""

from collections.abc import Callable, Sequence
from pathlib import Path

from pydantic import BaseModel

from eval.irc.pairs import Pair, Split, labelled_opinions
from models.encoder import Encoder
from models.errors import UserError
from models.irc.examples import Example
from models.irc.fingerprint import fingerprint
from models.irc.paper.projection import project
from models.irc.paper.settings import Cell, Labels
from models.irc.paper.training import (
    Checkpoint,
    Labelled,
    classify,
    read_checkpoint,
    restore,
    train,
)
from models.irc.scores import Scores, score


class Trained(BaseModel):
    cell: Cell
    sentences: int
    best_epoch: int
    glove: bool
    scores: Scores | None = None


def train_cells(
    cells: Sequence[Cell],
    pairs: list[Pair],
    encoder: Encoder,
    out: Path,
    glove: Path | None,
    progress: Callable[[str], None],
) -> list[Trained]:
    """Trains those of the cells that an earlier run has not left in `out`."""
    splits: tuple[Split, Split] = ("train", "validation")
    sentences = {
        labels: [_sentences(pairs, split, labels, encoder) for split in splits]
        for labels in {cell.labels for cell in cells}
    }
    out.mkdir(parents=True, exist_ok=True)
    paths = {cell: out / f"{cell.name}.safetensors" for cell in cells}
    done = {cell: read_checkpoint(path) for cell, path in paths.items() if path.exists()}
    for cell, kept in done.items():
        wanted = cell, glove is not None, fingerprint(*sentences[cell.labels])
        if (kept.cell, kept.glove, kept.data) != wanted:
            raise UserError(
                f"{paths[cell]} was trained on other data or settings. "
                "Pass another --out, or delete it."
            )
        progress(f"{cell.name} is trained already")
    for cell in cells:
        if cell not in done:
            training, validation = sentences[cell.labels]
            done[cell] = train(cell, training, validation, paths[cell], glove, progress)
    return [_trained(done[cell]) for cell in cells]


def score_cells(
    run: Path, test: Sequence[Example], progress: Callable[[str], None]
) -> list[Trained]:
    """Every cell is scored on the direct labels of the test split, whatever it learned from."""
    sentences = [sentence for opinion in test for sentence in opinion.sentences]
    gold = [role for opinion in test for role in opinion.roles]
    scored = []
    for path in sorted(run.glob("*_*_*.safetensors")):
        progress(f"Scoring {path.stem}")
        checkpoint, model = restore(path)
        scored.append(_trained(checkpoint, score(gold, classify(model, sentences))))
    return scored


def _trained(kept: Checkpoint, scores: Scores | None = None) -> Trained:
    return Trained(
        cell=kept.cell,
        sentences=kept.sentences,
        best_epoch=kept.epoch,
        glove=kept.glove,
        scores=scores,
    )


def _sentences(pairs: list[Pair], split: Split, labels: Labels, encoder: Encoder) -> Labelled:
    if labels is Labels.DIRECT:
        marked = [(each.sentences, each.roles) for each in labelled_opinions(pairs, split)]
    else:
        marked = [
            (text, project(encoder.encode(summary.sentences), summary.roles, encoder.encode(text)))
            for pair in pairs
            if pair.split == split and (summary := pair.summary)
            for text in [pair.opinion.sentences]
        ]
    if not marked:
        raise UserError(
            f"The corpus has no {split} opinion with a labelled summary to project from. "
            "Add one, or pass --labels direct."
        )
    return [pair for texts, roles in marked for pair in zip(texts, roles, strict=True)]
