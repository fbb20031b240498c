"""Counts a deadline under the Federal Rules and shows the count."""

from datetime import date

from pydantic import BaseModel

from tools.context import Context
from tools.procedure.dates import find_dates
from tools.procedure.deadlines.facts import Facts
from tools.procedure.step import Step


class DeadlineResult(BaseModel):
    due: date | None = None
    steps: list[Step] = []
    missing: list[str] = []
    assumptions: list[str] = []
    facts: Facts = Facts()


def compute_deadline(context: Context, problem: str) -> DeadlineResult:
    """Work out a federal civil deadline from a story with dates."""
    return DeadlineResult(missing=["what the deadline is for"])


def revise_deadline(
    context: Context, earlier: DeadlineResult, message: str
) -> DeadlineResult | None:
    return None


def asks_for_deadline(text: str) -> bool:
    return bool(find_dates(text)) and any(cue in text.lower() for cue in ("due", "deadline"))
