"""What the reader assumed, and what it could not place."""

from dataclasses import dataclass, field

from tools.procedure.jurisdiction.reader.tokens import Token


@dataclass
class Notes:
    """The reader's account of itself."""

    assumptions: list[str] = field(default_factory=list)
    doubts: dict[str, list[str]] = field(default_factory=dict)  # passages, by what they may change

    def assume(self, assumption: str) -> None:
        if assumption not in self.assumptions:
            self.assumptions.append(assumption)

    def doubt(self, about: str, token: Token) -> None:
        passages = self.doubts.setdefault(about, [])
        if token.sentence.text not in passages:
            passages.append(token.sentence.text)
