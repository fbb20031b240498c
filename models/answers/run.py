"""A training run on disk: run.json, and the best weights of each fold beside it."""

from collections.abc import Mapping, Sequence
from math import fsum
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ValidationError

from models.answers.recipe import Recipe
from models.answers.rows import shares
from models.errors import UserError

SHIPPED = Path(__file__).parents[1] / "weights" / "answers"
RECORD = "run.json"


class Fold(BaseModel):
    seed: int
    epochs: int = 0
    steps: int = 0  # into the next epoch
    best_epoch: int = 0
    macro_f1: float | None = None  # on the fold's held-out questions, if it had any


class Calibration(BaseModel):
    """How the chat weighs each option's signs. As trained, a model is never confident."""

    weights: dict[str, float] = {"classifier": 1.0}
    confident_from: float | None = None
    # A lone candidate answer has no rivals, so its logit is scaled and shifted by itself.
    lone_slope: float = 1.0
    lone_shift: float = 0.0

    def logit(self, signs: Mapping[str, float]) -> float:
        return fsum(weight * signs[name] for name, weight in self.weights.items())

    def probabilities(self, options: Sequence[Mapping[str, float]]) -> list[float]:
        logits = [self.logit(signs) for signs in options]
        return shares(logits if logits[1:] else [self.lone_slope * logits[0] + self.lone_shift])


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
