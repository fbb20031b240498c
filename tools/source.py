"""A passage that a reply rests on, shown so that the student can check it."""

from typing import Literal

from pydantic import BaseModel

SourceKind = Literal[
    "rule",
    "statute",
    "constitution",
    "opinion",
    "note",  # a Committee Note or an amendment note
    "textbook",
    "glossary",
    "guide",  # our model-written study guide
    "professor",
    "file",  # the student's own
]


class Source(BaseModel, frozen=True):
    citation: str
    title: str
    text: str
    kind: SourceKind
    # Who wrote it and on what terms: "Model-written", "As of 1 December 2025", a licence.
    credit: str = ""
