"""A place, and how it bears on a party or on the case."""

from dataclasses import dataclass

from tools.procedure.jurisdiction.reader.entities import Entity
from tools.procedure.jurisdiction.reader.tokens import Token

# From the firmest statement of a person's home to the loosest.
HOME_RANKS = (
    ("citizen", "domicile"),
    ("resident", "lives"),
    ("from", "leave"),
    ("adjective", "left"),
)
HOME_RELATIONS = tuple(relation for rank in HOME_RANKS for relation in rank)
CORPORATE_RELATIONS = ("incorporated", "organized", "head", "directs")


@dataclass
class Tie:
    token: Token
    relation: str  # a TIE value in the vocabulary, or: citizen, from, move, forum, event, unplaced…
    cue: Token
    owners: list[Entity]

    @property
    def place(self) -> str:
        return self.token.value
