"""What the reader assumed, and what it could not place."""

from dataclasses import dataclass, field
from typing import Literal

from tools.procedure.jurisdiction.reader.tokens import Token

# What a passage that was not understood could change. HAZARD in the vocabulary uses these too.
Matter = Literal[
    "question",
    "claims",
    "citizenship",
    "amount",
    "subject",
    "forum",
    "events",
    "personal",
    "waiver",
    "removal",
]


@dataclass
class Notes:
    """The reader's account of itself."""

    assumptions: list[str] = field(default_factory=list)
    doubts: dict[Matter, list[str]] = field(default_factory=dict)  # passages

    def assume(self, assumption: str) -> None:
        if assumption not in self.assumptions:
            self.assumptions.append(assumption)

    def doubt(self, about: Matter, token: Token) -> None:
        passages = self.doubts.setdefault(about, [])
        if token.sentence.text not in passages:
            passages.append(token.sentence.text)
