"""What a search found, before any LLM words it."""

from typing import Literal

from pydantic import BaseModel

from tools.source import Source

Outcome = Literal[
    "cited",  # the very text that the question names
    "answered",
    "unsure",  # the closest passages, which may not answer it
    "not_in_library",
    "not_fetched",
    "other_field",
    "not_in_files",
]


class Findings(BaseModel, frozen=True):
    outcome: Outcome
    sources: list[Source] = []  # best first
    explanation: Source | None = None  # the guide's plain answer, which is its first line
    rivals: list[Source] = []  # other points of the guide that match about as well
    missing: list[str] = []  # what the question names and the library lacks
