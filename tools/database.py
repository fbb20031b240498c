"""The one SQLite file that holds chats and study progress."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from models.errors import UserError

# Applied in order, each once. A released migration is never edited: add another.
MIGRATIONS: dict[str, tuple[str, ...]] = {
    "chats": (
        """CREATE TABLE conversations (
            id TEXT PRIMARY KEY,
            student TEXT NOT NULL,
            title TEXT NOT NULL,
            updated REAL NOT NULL
        )""",
        "CREATE INDEX conversations_by_student ON conversations (student, updated)",
        """CREATE TABLE turns (
            id INTEGER PRIMARY KEY,
            conversation TEXT NOT NULL REFERENCES conversations ON DELETE CASCADE,
            turn TEXT NOT NULL
        )""",
        "CREATE INDEX turns_by_conversation ON turns (conversation)",
        """CREATE TABLE documents (
            id INTEGER PRIMARY KEY,
            conversation TEXT NOT NULL REFERENCES conversations ON DELETE CASCADE,
            added REAL NOT NULL,
            document TEXT NOT NULL
        )""",
        "CREATE INDEX documents_by_conversation ON documents (conversation)",
    ),
    "study": (
        # `correct` is null from when a question is served until it is answered.
        """CREATE TABLE attempts (
            id TEXT PRIMARY KEY,
            student TEXT NOT NULL,
            point TEXT NOT NULL,
            task TEXT NOT NULL,
            correct INTEGER,
            at REAL NOT NULL
        )""",
        "CREATE INDEX attempts_by_student ON attempts (student, at)",
    ),
}


class Database:
    def __init__(self, path: Path) -> None:
        self._path = path
        path.parent.mkdir(parents=True, exist_ok=True)
        with self.transaction() as connection:
            self._migrate(connection)

    @contextmanager
    def transaction(self) -> Iterator[sqlite3.Connection]:
        """All of it is stored or none. Each has its own connection, so threads share nothing."""
        try:
            with closing(sqlite3.connect(self._path, timeout=30)) as connection, connection:
                connection.execute("PRAGMA foreign_keys = ON")
                connection.execute("PRAGMA secure_delete = ON")
                connection.execute("BEGIN IMMEDIATE")
                yield connection
        except (sqlite3.IntegrityError, sqlite3.ProgrammingError):
            raise
        except sqlite3.DatabaseError as error:
            raise UserError(
                f"Could not use {self._path.name}: {error}. Check the disk and try again."
            ) from error

    def _migrate(self, connection: sqlite3.Connection) -> None:
        connection.execute("CREATE TABLE IF NOT EXISTS migrations (name TEXT PRIMARY KEY)")
        applied = {name for (name,) in connection.execute("SELECT name FROM migrations")}
        if applied - MIGRATIONS.keys():
            raise UserError(f"A newer Pennoyer wrote {self._path}. Upgrade Pennoyer to open it.")
        for name, statements in MIGRATIONS.items():
            if name not in applied:
                for statement in statements:
                    connection.execute(statement)
                connection.execute("INSERT INTO migrations VALUES (?)", (name,))
