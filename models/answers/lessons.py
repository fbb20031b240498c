"""What one question teaches in one epoch: its options, and the paper's two augmentations."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import Literal

from models.answers.contexts import Contexts
from models.answers.rows import Row


@dataclass(frozen=True)
class Example:
    context: str
    answer: str
    label: int
    kind: Literal["option", "complete analysis", "stray answer"] = "option"
    weight: int = 1  # in the cross-entropy


Lesson = list[Example]


def make_lessons(
    questions: Sequence[list[Row]], contexts: Contexts, random: Random
) -> list[Lesson]:
    """Give it only a fold's training questions, so that no analysis reaches validation."""
    lessons = [_lesson(place, questions, contexts, random) for place in range(len(questions))]
    random.shuffle(lessons)
    return lessons


def _lesson(
    place: int, questions: Sequence[list[Row]], contexts: Contexts, random: Random
) -> Lesson:
    rows, recipe = questions[place], contexts.recipe
    # An epoch reads one window of each question, so every way of cutting gets as many steps.
    depth = random.random()

    def window(row: Row) -> str:
        windows = contexts.of(row)
        return windows[int(depth * len(windows))]

    lesson = [Example(window(row), row.answer, row.label or 0) for row in rows]
    analysed = max(rows, key=lambda row: (bool(row.complete_analysis), row.label or 0))
    if analysed.complete_analysis and (recipe.augment_positives or recipe.contrastive):
        # Every row yields this same positive, so it is read once and counted for each.
        weight = len(rows) if recipe.augment_positives else 0
        text = analysed.complete_analysis
        lesson.append(Example(window(analysed), text, 1, "complete analysis", weight))
    if recipe.augment_negatives and len(questions) > 1:
        for row in rows:
            if row.analysis and not row.label:
                other = questions[(place + random.randrange(1, len(questions))) % len(questions)]
                lesson.append(Example(row.analysis, random.choice(other).answer, 0, "stray answer"))
    return lesson
