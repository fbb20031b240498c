"""The first text of a pair: explanation and question, cut to fit in one of the paper's ways."""

from dataclasses import dataclass
from typing import Protocol

from models.answers.recipe import Recipe
from models.answers.rows import Row

WINDOW_WORDS = 150
# A question of nearly 150 words would otherwise leave no room for the explanation.
LEAST_EXPLANATION_WORDS = 50


class Summaries(Protocol):
    name: str

    def summarize(self, explanation: str, question: str, /) -> str: ...


@dataclass(frozen=True)
class Contexts:
    recipe: Recipe
    summarizer: Summaries

    def of(self, row: Row) -> list[str]:
        """One text for each window. A row's score is the mean over them."""
        explanation, question = row.explanation.split(), row.question.split()
        match self.recipe.context:
            case "whole":
                windows = [explanation + question]
            case "summary":
                summary = self.summarizer.summarize(row.explanation, row.question)
                windows = [summary.split() + question]
            case "truncate":
                windows = _pieces(explanation + question, WINDOW_WORDS)
            case "window":
                room = max(WINDOW_WORDS - len(question), LEAST_EXPLANATION_WORDS)
                windows = [piece + question for piece in _pieces(explanation, room)]
        # Counted from the end, where truncation leaves the question.
        stride = -(-len(windows) // self.recipe.most_windows)
        return [" ".join(window) for window in windows[::-stride]]


def _pieces(words: list[str], size: int) -> list[list[str]]:
    return [words[start : start + size] for start in range(0, len(words) or 1, size)]
