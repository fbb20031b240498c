"""The files that `library fetch` downloads, each pinned by its address and SHA-256."""

import json
from functools import cache
from pathlib import Path

from pydantic import BaseModel


class Pinned(BaseModel, frozen=True):
    path: str  # under library/ in a mirror
    url: str
    sha256: str
    licence: str
    credit: str
    case: str = ""  # an opinion's citation

    @property
    def folder(self) -> str:
        return self.path.partition("/")[0]

    @property
    def is_indexed(self) -> bool:
        """The casebook's references only serve to read its chapters."""
        return not self.path.endswith(".yaml")


@cache
def pinned_files() -> list[Pinned]:
    listed = json.loads(Path(__file__).with_name("pinned.json").read_bytes())
    return [Pinned(**each) for each in listed]
