"""Labels for rows, from one network or from the ensemble of a run's folds."""

from collections.abc import Callable, Sequence
from pathlib import Path
from statistics import fmean

from accelerate import PartialState

from models.answers.contexts import Contexts
from models.answers.network import PairClassifier
from models.answers.rows import Prediction, Row, by_question, label_best, shares
from models.answers.run import read_finished_run, weights_file


def predict(
    folder: Path, rows: Sequence[Row], contexts: Contexts, progress: Callable[[str], None]
) -> list[Prediction]:
    run = read_finished_run(folder)
    network = PairClassifier(run.recipe).to(PartialState().device)
    folds = []
    for fold in range(run.recipe.folds):
        progress(f"Scoring {len(rows):,} rows with fold {fold + 1} of {run.recipe.folds}")
        network.load_trained(weights_file(folder, fold))
        folds.append(score_rows(network, rows, contexts))
    scores = {row: fmean(fold[row] for fold in folds) for row in rows}
    return decide(rows, scores, run.recipe.one_right)


def score_rows(
    network: PairClassifier, rows: Sequence[Row], contexts: Contexts
) -> dict[Row, float]:
    pairs = {
        row: [(context, row.answer) for context in contexts.of(row)]
        for question in by_question(rows)
        for row in question
    }
    scores = network.score([pair for windows in pairs.values() for pair in windows])
    return {row: fmean(scores[pair] for pair in windows) for row, windows in pairs.items()}


def decide(rows: Sequence[Row], scores: dict[Row, float], one_right: bool) -> list[Prediction]:
    predictions: dict[Row, Prediction] = {}
    for options in by_question(rows) if one_right else [[row] for row in rows]:
        predictions |= label_best(options, shares([scores[row] for row in options]))
    return [predictions[row] for row in rows]
