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
    """`relation` is a TIE or DOES value in the vocabulary, one of HOME_RELATIONS, or one of:
    move, forum, removed to, event, served, law, denied, and unplaced where nothing explains it."""

    token: Token
    relation: str
    cue: Token
    owners: list[Entity]

    @property
    def place(self) -> str:
        return self.token.value


def revised(ties: list[Tie]) -> list[Tie]:
    """Those of the last follow-up among them, which replace what the problem said."""
    if not ties or not ties[-1].token.sentence.revises:
        return []
    return [tie for tie in ties if tie.token.sentence is ties[-1].token.sentence]


def among(ties: list[Tie], *relations: str) -> list[Tie]:
    """The ties of these kinds that still stand."""
    found = [tie for tie in ties if tie.relation in relations]
    return revised(found) or found
