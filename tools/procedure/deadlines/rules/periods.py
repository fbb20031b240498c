"""The periods that the rules set. periods.csv is the table, one row for each, in rule order."""

import csv
from importlib.resources import files
from typing import Literal

from pydantic import BaseModel

from tools.procedure.deadlines.facts import Act, Paper, Unit


class Period(BaseModel, frozen=True):
    name: str  # what must be done
    rule: str
    length: int
    unit: Unit
    direction: Literal["after", "before"]
    paper: Paper  # with `act`, the event that triggers it
    act: Act
    three_days: bool  # it runs from being served under Rule 5, so Rule 6(d) can apply

    @property
    def span(self) -> str:
        return f"{self.length} {self.unit}{'s' * (self.length > 1)}"


_TABLE = files(__package__).joinpath("periods.csv").read_text("utf-8")
PERIODS = {row["name"]: Period.model_validate(row) for row in csv.DictReader(_TABLE.splitlines())}
