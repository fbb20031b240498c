"""A training run on disk: run.json, and the best weights of each fold beside it."""

from collections.abc import Sequence
from math import exp, fsum
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ValidationError

from models.answers.recipe import Recipe
from models.errors import UserError

SHIPPED = Path(__file__).parents[1] / "weights" / "answers"
RECORD = "run.json"


class Fold(BaseModel):
    seed: int
    epochs: int = 0
    best_epoch: int = 0
    macro_f1: float | None = None  # on the fold's held-out questions, if it had any


class Calibration(BaseModel):
    """Turns scores into probabilities. As trained, a model is never confident."""

    temperature: float = 1.0
    confident_from: float | None = None
    # A lone candidate answer has no rivals, so its score is scaled and shifted by itself.
    lone_slope: float = 1.0
    lone_shift: float = 0.0

    def probabilities(self, scores: Sequence[float]) -> list[float]:
        """Of rival options, or of a lone answer against the chance that it is wrong."""
        if len(scores) == 1:
            logits = [self.lone_slope * scores[0] + self.lone_shift, 0.0]
        else:
            logits = [score / self.temperature for score in scores]
        odds = [exp(logit - max(logits)) for logit in logits]
        return [each / fsum(odds) for each in odds[: len(scores)]]


class Run(BaseModel):
    format: Literal[1] = 1
    recipe: Recipe
    summarizer: str
    data: str  # a digest of the rows
    folds: list[Fold] = []  # the finished ones
    calibration: Calibration = Calibration()

    def save(self, folder: Path) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        partial = folder / f"{RECORD}.partial"
        partial.write_text(self.model_dump_json(indent=2) + "\n", encoding="utf-8")
        partial.replace(folder / RECORD)


def weights_file(folder: Path, fold: int) -> Path:
    return folder / f"fold-{fold + 1}.safetensors"


def read_run(folder: Path) -> Run:
    try:
        return Run.model_validate_json((folder / RECORD).read_bytes())
    except (OSError, ValidationError) as error:
        raise UserError(
            f"{folder} holds no {RECORD} that this version can read. Name the --out folder of "
            "`pennoyer train answers`."
        ) from error


def read_finished_run(folder: Path) -> Run:
    run = read_run(folder)
    if len(run.folds) < run.recipe.folds:
        raise UserError(f"Training in {folder} is not finished. Run its command again to resume.")
    return run
