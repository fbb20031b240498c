"""The problem once its people and places are known, as the later stages see it."""

from dataclasses import dataclass
from functools import cached_property

from tools.procedure.jurisdiction.reader.entities import Entity
from tools.procedure.jurisdiction.reader.places.place_tie import Tie
from tools.procedure.jurisdiction.reader.tokens import EDGE, Sentence, Token, every, first


@dataclass
class Story:
    sentences: list[Sentence]
    ties: list[Tie]
    filing: Token  # where the action is first told of

    @cached_property
    def tokens(self) -> list[Token]:
        return [token for sentence in self.sentences for token in sentence]

    def ties_of(self, entity: Entity) -> list[Tie]:
        return [tie for tie in self.ties if entity in tie.owners]

    def said_of(self, entity: Entity, *patterns: str) -> Token:
        return next((t for t in every(self.tokens, *patterns) if entity in _about(t)), EDGE)


def _about(token: Token) -> list[Entity]:
    noun = first(token.after(3, stop=("PREP", "COMMA", "VERB", "AND", "CLOSE")), "NOUN", "NAME")
    return noun.who or token.focus
