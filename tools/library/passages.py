"""What the library holds: entries, each a file's worth of passages that can be cited."""

import hashlib
from dataclasses import dataclass
from typing import Literal

from pydantic import BaseModel

from tools.documents.document import Document, PartKind
from tools.source import Source

# Each shelf has its own index, so that notes and opinions cannot drown the rules.
Shelf = Literal["law", "commentary", "files"]
SHELVES: tuple[Shelf, ...] = ("law", "commentary", "files")

COURT: tuple[PartKind, ...] = ("opinion", "plurality")


class Passage(Source, frozen=True):
    authority: str = ""  # the provision or case that it belongs to or explains
    voice: str = ""  # in an opinion, the kind of part, or "holding" for the extract of it
    gist: str = ""  # what search reads, where that is not the title and the text

    @property
    def shelf(self) -> Shelf:
        if self.kind in ("rule", "statute", "constitution"):
            return "law"
        return "files" if self.kind == "file" else "commentary"

    @property
    def wording(self) -> str:
        return self.gist or f"{self.title}. {self.text}"

    def source(self) -> Source:
        return Source(**self.model_dump(include=set(Source.model_fields)))


class Entry(BaseModel, frozen=True):
    name: str
    digest: str  # of the content
    credit: str
    fetched: bool = False
    origin: str = ""  # tells two files of one name apart
    case: str = ""  # the citation, if it is an opinion
    passages: int = 0
    encoder: str = ""


@dataclass(frozen=True)
class Volume:
    """An entry with its content, on its way into the store."""

    entry: Entry
    passages: list[Passage]
    opinion: Document | None = None


def digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:24]
