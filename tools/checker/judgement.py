"""What a basis makes of a question."""

from dataclasses import dataclass, field
from typing import Literal

from tools.checker.question import PastedQuestion
from tools.library.grounding import Grounded
from tools.procedure.step import Step

Basis = Literal["rules", "llm", "classifier"]


@dataclass(frozen=True)
class Judgement:
    basis: Basis
    probabilities: dict[str, float]  # by label
    doubt: str = ""  # why there is no verdict; empty if there is one
    steps: tuple[Step, ...] = ()  # the rules' working
    assumptions: tuple[str, ...] = ()
    reasons: dict[str, Grounded] = field(default_factory=dict)  # the LLM's, by label

    def choice(self, question: PastedQuestion) -> str:
        """The likeliest option. Its text breaks a tie, so that the order of options cannot."""
        options = question.options
        return max(options, key=lambda label: (self.probabilities[label], options[label]))
