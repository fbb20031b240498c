"""An immutable copy of the store, which any number of processes read with no lock.

A snapshot is a folder: the passages in SQLite, and an index for each shelf. It is written whole,
and then the file `current` is switched to name it.
"""

import shutil
import sqlite3
import uuid
from collections import defaultdict
from collections.abc import Iterable, Sequence
from contextlib import closing
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from models.errors import UserError
from tools.disk import flush
from tools.documents.document import Document
from tools.library.passages import Entry, Passage, Shelf, Volume

if TYPE_CHECKING:
    from models.runtime import Floats
    from tools.library.search.index import Index

FORMAT = 1
_SCHEMA = f"""
    PRAGMA journal_mode = OFF;
    PRAGMA user_version = {FORMAT};
    CREATE TABLE entries (entry TEXT, citation TEXT, opinion TEXT);
    CREATE TABLE passages (shelf TEXT, row INTEGER, authority TEXT COLLATE NOCASE, voice TEXT,
                           passage TEXT);
    CREATE UNIQUE INDEX by_row ON passages (shelf, row);
    CREATE INDEX by_authority ON passages (authority);
"""


class Snapshot:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._indexes: dict[Shelf, Index] = {}
        if self._select("PRAGMA user_version")[0][0] > FORMAT:
            raise UserError("This library was made by a newer Pennoyer. Upgrade to use it.")

    @cached_property
    def entries(self) -> list[Entry]:
        return [
            Entry.model_validate_json(row[0]) for row in self._select("SELECT entry FROM entries")
        ]

    def index(self, shelf: Shelf) -> "Index | None":
        from tools.library.search.index import Index

        if shelf not in self._indexes and (self.folder / shelf).exists():
            self._indexes[shelf] = Index.load(self.folder / shelf)
        return self._indexes.get(shelf)

    def passages(self, shelf: Shelf, rows: Sequence[int]) -> list[Passage]:
        marks = ", ".join("?" * len(rows))
        sql = f"SELECT row, passage FROM passages WHERE shelf = ? AND row IN ({marks})"
        found = dict(self._select(sql, shelf, *rows))
        return [Passage.model_validate_json(found[row]) for row in rows]

    def rows_of(self, shelf: Shelf, authority: str, voices: Sequence[str]) -> list[int]:
        sql = "SELECT row, voice FROM passages WHERE authority = ? AND +shelf = ?"
        return [row for row, voice in self._select(sql, authority, shelf) if voice in voices]

    def rows_under(self, shelf: Shelf, citation: str) -> list[int]:
        """The rows of a provision and of all that it holds, whose citations sort together."""
        sql = "SELECT row FROM passages WHERE authority BETWEEN ? AND ? AND +shelf = ?"
        return [row for (row,) in self._select(sql, citation, f"{citation})", shelf)]

    def text_of(self, authority: str) -> Passage | None:
        """A provision's text, or the extract of a case's holding."""
        rows = self._select(
            "SELECT passage FROM passages WHERE authority = ?"
            " AND (+shelf = 'law' OR voice = 'holding')",
            authority,
        )
        return Passage.model_validate_json(rows[0][0]) if rows else None

    def files_mention(self, words: str) -> bool:
        sql = "SELECT 1 FROM passages WHERE shelf = 'files' AND instr(lower(passage), ?) LIMIT 1"
        return bool(self._select(sql, words.lower()))

    def opinion(self, case: str) -> Document | None:
        rows = self._select("SELECT opinion FROM entries WHERE citation = ?", case)
        return Document.model_validate_json(rows[0][0]) if rows else None

    def _select(self, sql: str, *values: object) -> list[Any]:
        address = f"{(self.folder / 'passages.sqlite3').absolute().as_uri()}?mode=ro&immutable=1"
        with closing(sqlite3.connect(address, uri=True)) as database:
            return database.execute(sql, values).fetchall()


def current_snapshot(library: Path) -> Path | None:
    try:
        folder = library / "snapshots" / (library / "current").read_text()
    except FileNotFoundError:
        return None
    return folder if folder.exists() else None


def publish(library: Path, volumes: Iterable[tuple[Volume, "Floats"]]) -> None:
    """The caller holds the library's lock. The last snapshot stays, for a search under way."""
    drop_old_snapshots(library)
    folder = library / "snapshots" / uuid.uuid4().hex
    try:
        folder.mkdir(parents=True)
        _write(folder, volumes)
        (folder / "name").write_text(folder.name)
        flush(*folder.rglob("*"))
    except (OSError, sqlite3.OperationalError):
        shutil.rmtree(folder, ignore_errors=True)
        raise
    (folder / "name").replace(library / "current")


def drop_old_snapshots(library: Path) -> None:
    for folder in set(library.glob("snapshots/*")) - {current_snapshot(library)}:
        shutil.rmtree(folder, ignore_errors=True)


def _write(folder: Path, volumes: Iterable[tuple[Volume, "Floats"]]) -> None:
    import numpy as np

    from tools.library.search.index import Index

    texts: dict[Shelf, list[str]] = defaultdict(list)
    vectors: dict[Shelf, list[Floats]] = defaultdict(list)
    with closing(sqlite3.connect(folder / "passages.sqlite3")) as database, database:
        database.executescript(_SCHEMA)
        for volume, volume_vectors in volumes:
            opinion = volume.opinion and volume.opinion.model_dump_json()
            line = (volume.entry.model_dump_json(), volume.entry.case or None, opinion)
            database.execute("INSERT INTO entries VALUES (?, ?, ?)", line)
            for passage, vector in zip(volume.passages, volume_vectors, strict=True):
                shelf, shown = passage.shelf, passage.model_dump_json(exclude={"gist"})
                row = (shelf, len(texts[shelf]), passage.authority, passage.voice, shown)
                database.execute("INSERT INTO passages VALUES (?, ?, ?, ?, ?)", row)
                texts[shelf].append(passage.wording)
                vectors[shelf].append(vector)
    for shelf in texts:
        Index.build(texts[shelf], np.stack(vectors[shelf])).save(folder / shelf)
