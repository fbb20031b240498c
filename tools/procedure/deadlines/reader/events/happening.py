"""One thing that happened to one paper."""

from dataclasses import dataclass
from datetime import date

from tools.procedure.deadlines.facts import Event
from tools.procedure.deadlines.reader.clauses.clause import Clause

DISCOVERY = ("interrogatories", "document requests", "requests for admission")
ON_ATTORNEY = "complaint on the U.S. attorney"


@dataclass(eq=False)
class Happening:
    """An event, still tied to its words. One that is `timed` takes its clause's date."""

    clause: Clause
    paper: str
    act: str
    timed: bool = False
    method: str = ""
    on: date | None = None

    @property
    def is_background(self) -> bool:
        return "background" in (self.paper, self.act)

    def event(self) -> Event:
        fields = {"paper": self.paper, "act": self.act, "on": self.on}
        return Event.model_validate(fields | {"method": self.method or None})
