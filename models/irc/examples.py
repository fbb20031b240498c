"""What the role classifiers learn from."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, get_args

Role = Literal["issue", "reason", "conclusion", "other"]
ROLES: tuple[Role, ...] = get_args(Role)
# Kinds of "other" sentence that a student's brief also needs.
BACKGROUND = ("facts", "history", "rule")
LABELS = (*ROLES, *BACKGROUND)

OUR_SCHEME = "roles"


@dataclass(frozen=True)
class Example:
    """One opinion or summary.

    `labels` holds a label for each sentence under each scheme that was applied to it. Schemes are
    kept apart, so a data set that never marks issues cannot teach that there are none.
    """

    name: str
    sentences: Sequence[str]
    paragraphs: Sequence[int]
    labels: Mapping[str, Sequence[str]]
    salience: Sequence[float] | None = None
    fictional: bool = False

    @property
    def roles(self) -> list[Role]:
        return [role_of(label) for label in self.labels[OUR_SCHEME]]


def role_of(label: str) -> Role:
    return next((role for role in ROLES if role == label), "other")
