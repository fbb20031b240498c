"""The people and bodies that a problem speaks of."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from tools.procedure.jurisdiction.facts import Kind


@dataclass(eq=False)
class Entity:
    label: str
    name: frozenset[str] = frozenset()  # the words of a proper name
    nouns: set[str] = field(default_factory=set)  # what it has been called: "driver"
    classes: set[str] = field(default_factory=set)  # those nouns' classes in the vocabulary
    modifiers: set[str] = field(default_factory=set)
    gender: str | None = None
    plural: bool = False
    dropped: bool = False  # from the action
    count: int = 0  # how many a plural stands for, if that is said
    possessor: "Entity | None" = None

    @property
    def kind(self) -> Kind | None:
        """None where only its ties to places can tell."""
        if "unincorporated" in self.classes:
            return "unincorporated"
        if self.classes & {"corporation", "business", "insurer"}:
            return "corporation"
        return "individual" if self.gender or self.classes & {"person", "man", "woman"} else None

    @property
    def is_body(self) -> bool:
        return self.kind in ("corporation", "unincorporated")


def distinct(entities: Iterable[Entity]) -> list[Entity]:
    return list(dict.fromkeys(entities))
