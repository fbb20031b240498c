"""Training and prediction, with the chat's summarizer plugged in."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from assistant.render.markdown import blocks, table
from eval.answers import scoring
from eval.answers.summaries import CachedSummaries
from models.answers.contexts import Contexts
from models.answers.prediction import predict
from models.answers.recipe import Recipe
from models.answers.rows import Prediction, Row
from models.answers.run import read_finished_run
from models.answers.training import train
from tools.context import Context


def train_and_score(
    context: Context, recipe: Recipe, rows: Sequence[Row], dev: Sequence[Row], folder: Path
) -> dict[str, Any]:
    """The run's record, and the ensemble's score on dev if dev played no part in training."""
    run = train(rows, dev, Contexts(recipe, CachedSummaries(context)), folder, context.progress)
    result = run.model_dump(exclude={"calibration"})
    if dev and recipe.folds > 1 and not recipe.dev_in_folds:
        result["dev"] = scoring.score_predictions(dev, predict_with(context, folder, dev))
    return result


def predict_with(context: Context, folder: Path, rows: Sequence[Row]) -> list[Prediction]:
    run, summaries = read_finished_run(folder), CachedSummaries(context)
    if run.recipe.context == "summary" and run.summarizer != summaries.name:
        context.progress(f"It trained on {run.summarizer} summaries, and reads {summaries.name}.")
    return predict(folder, rows, Contexts(run.recipe, summaries), context.progress)


def render(result: dict[str, Any], folder: Path) -> str:
    folds = [
        (str(number), str(fold["best_epoch"]), "" if score is None else f"{score:.4f}")
        for number, fold in enumerate(result["folds"], 1)
        for score in [fold["macro_f1"]]
    ]
    return blocks(
        table(("Fold", "Best epoch", "Validation macro-F1"), folds),
        f"The ensemble on dev: {scoring.render(result['dev'])}" if "dev" in result else None,
        f"Use it with `pennoyer predict CSV --model {folder}`, or in the chat with "
        f"`PENNOYER_ANSWER_MODEL={folder}`.",
    )
