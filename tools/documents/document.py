"""A file or a paste, as clean text with its parts and sentences."""

from typing import Literal

from pydantic import BaseModel

PartKind = Literal[
    "caption", "syllabus", "opinion", "plurality", "concurrence", "dissent", "footnotes", "body"
]


class Sentence(BaseModel, frozen=True):
    text: str  # always Document.text[start:end]
    start: int
    end: int
    page: int | None = None  # to cite: the reporter's or the printed page, else the PDF's
    paragraph: int = 0  # counted through the whole document
    is_heading: bool = False  # a title, byline or section mark, such as "II" or "A. Venue"


class Part(BaseModel, frozen=True):
    """A stretch with one voice. Text that is not an opinion has a body for each chapter."""

    kind: PartKind
    sentences: tuple[Sentence, ...]
    author: str | None = None
    heading: str | None = None


class Caption(BaseModel, frozen=True):
    """What an opinion says about itself. Whatever it does not print is None."""

    title: str | None = None  # Hertz Corp. v. Friend
    court: str | None = None
    year: int | None = None
    citation: str | None = None  # 559 U.S. 77
    docket: str | None = None


class Document(BaseModel, frozen=True):
    name: str
    text: str
    parts: tuple[Part, ...]
    caption: Caption | None = None
    is_opinion: bool = False
    paged_by: str | None = None  # the citation whose reporter the page numbers belong to

    def sentences(self, *kinds: PartKind) -> list[Sentence]:
        """The sentences of the given kinds of part, or of all parts, in order."""
        parts = (part for part in self.parts if not kinds or part.kind in kinds)
        return [sentence for part in parts for sentence in part.sentences]
