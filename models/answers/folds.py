"""Stratified folds that never part a question's options, nor a group's questions."""

import warnings
from collections.abc import Sequence

from sklearn.model_selection import StratifiedGroupKFold

from models.answers.rows import Row, by_question
from models.errors import UserError


def split_folds(rows: Sequence[Row], folds: int, seed: int) -> list[tuple[list[Row], list[Row]]]:
    """Each fold's training and validation rows."""
    ordered = [row for question in by_question(rows) for row in question]
    groups = [row.group or row.question for row in ordered]
    labels = [row.label for row in ordered]
    if len(set(groups)) < folds or max(map(labels.count, (0, 1))) < folds:
        raise UserError(
            f"There are too few questions for {folds} folds. Add some, or lower --folds."
        )
    splitter = StratifiedGroupKFold(folds, shuffle=True, random_state=seed)
    with warnings.catch_warnings(action="ignore"):  # that a tiny file has few right answers
        return [
            ([ordered[row] for row in training], [ordered[row] for row in validation])
            for training, validation in splitter.split(ordered, labels, groups)
        ]
