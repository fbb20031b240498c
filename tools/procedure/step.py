"""One line of working."""

from pydantic import BaseModel


class Step(BaseModel, frozen=True):
    rule: str  # the authority, as a citation
    finding: str  # what it yields on these facts
