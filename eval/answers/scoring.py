"""Scores predictions, with intervals."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from eval.answers.task_files import read_labels
from models.answers.metrics import Labels, accuracy, macro_f1
from models.answers.rows import Prediction, Row
from models.errors import UserError

RESAMPLES = 2000


def score_submission(gold_file: Path, predictions_file: Path) -> dict[str, Any]:
    gold, predicted = read_labels(gold_file), read_labels(predictions_file)
    for absent, file in (
        (gold.keys() - predicted.keys(), predictions_file),
        (predicted.keys() - gold.keys(), gold_file),
    ):
        if absent:
            raise UserError(
                f"{file.name} lacks {len(absent):,} of the other file's rows, such as idx "
                f"{min(absent)}. Both files need the same rows."
            )
    return _score_labels(list(gold.values()), [predicted[idx] for idx in gold])


def score_predictions(rows: Sequence[Row], predictions: Sequence[Prediction]) -> dict[str, Any]:
    gold = np.array([row.label for row in rows])
    predicted = np.array([each.label for each in predictions])
    return _score_labels(gold, predicted) | {"interval": _bootstrap(rows, gold, predicted)}


def render(scores: dict[str, Any]) -> str:
    return "macro-F1 {macro_f1:.4f}, accuracy {accuracy:.4f}, on {rows:,} rows".format(**scores)


def _score_labels(gold: Labels, predicted: Labels) -> dict[str, Any]:
    return {
        "macro_f1": macro_f1(gold, predicted),
        "accuracy": accuracy(gold, predicted),
        "rows": len(gold),
    }


def _bootstrap(
    rows: Sequence[Row], gold: NDArray[np.int64], predicted: NDArray[np.int64]
) -> tuple[float, float]:
    """Macro-F1's 95% interval. Whole questions are resampled, since their options err together."""
    places: dict[str, list[int]] = {}
    for place, row in enumerate(rows):
        places.setdefault(row.question, []).append(place)
    questions = [np.array(places[question]) for question in sorted(places)]
    draws = np.random.default_rng(0).integers(len(questions), size=(RESAMPLES, len(questions)))
    samples = (np.concatenate([questions[each] for each in draw]) for draw in draws)
    scores = [macro_f1(gold[each], predicted[each]) for each in samples]
    low, high = np.quantile(scores, (0.025, 0.975))
    return float(low), float(high)


def share(count: int, total: int) -> dict[str, Any]:
    """A proportion with its 95% Wilson interval."""
    from scipy.stats import binomtest

    if not total:
        return {"count": 0, "of": 0, "share": None, "interval": None}
    low, high = binomtest(count, total).proportion_ci(method="wilson")
    return {"count": count, "of": total, "share": count / total, "interval": (low, high)}
