"""What a basis makes of a question."""

from dataclasses import dataclass, field
from typing import Literal

from tools.source import Source

Basis = Literal["rules", "llm", "classifier"]


@dataclass(frozen=True)
class Judgement:
    basis: Basis
    probabilities: dict[str, float]  # by label
    doubt: str = ""  # why there is no verdict; empty if there is one
    reasons: dict[str, str] = field(default_factory=dict)  # by label, where the basis gives its own
    sources: tuple[Source, ...] = ()
