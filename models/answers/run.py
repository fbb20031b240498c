"""A training run on disk: run.json, and the best weights of each fold beside it."""

from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ValidationError

from models.answers.recipe import Recipe
from models.errors import UserError

SHIPPED = Path(__file__).parents[1] / "weights" / "answers"
RECORD = "run.json"


class Fold(BaseModel):
    seed: int
    best_epoch: int
    macro_f1: float | None  # on the fold's held-out questions, if it had any


class Calibration(BaseModel):
    """Turns scores into probabilities. As trained, a model is never confident."""

    temperature: float = 1.0
    confident_from: float | None = None
    # A lone candidate answer has no rivals, so its score is scaled and shifted by itself.
    lone_slope: float = 1.0
    lone_shift: float = 0.0


class Run(BaseModel):
    format: Literal[1] = 1
    recipe: Recipe
    summarizer: str
    data_digest: str
    folds: list[Fold] = []  # the finished ones
    calibration: Calibration = Calibration()

    def save(self, folder: Path) -> None:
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
    if not all(weights_file(folder, fold).exists() for fold in range(run.recipe.folds)):
        raise UserError(f"Training in {folder} is not finished. Run its command again to resume.")
    return run
