"""One student's conversations. Every query names the student, so no other can reach them."""

import time
from collections.abc import Sequence
from dataclasses import dataclass

from assistant.turn import Turn
from models.errors import UserError
from tools.database import Database
from tools.documents.document import Document

TITLE_CHARACTERS = 60
_THEIRS = "conversation = (SELECT id FROM conversations WHERE id = ? AND student = ?)"


@dataclass(frozen=True)
class History:
    database: Database
    student: str

    def titles(self) -> dict[str, str]:
        """By id, the most recent first."""
        with self.database.transaction() as db:
            query = "SELECT id, title FROM conversations WHERE student = ? ORDER BY updated DESC"
            return dict(db.execute(query, (self.student,)))

    def count(self, conversation: str) -> int:
        with self.database.transaction() as db:
            query = f"SELECT count(*) FROM turns WHERE {_THEIRS}"
            return int(db.execute(query, (conversation, self.student)).fetchone()[0])

    def turns(self, conversation: str, first: int = 0, most: int = -1) -> list[Turn]:
        with self.database.transaction() as db:
            query = f"SELECT turn FROM turns WHERE {_THEIRS} ORDER BY id LIMIT ? OFFSET ?"
            rows = db.execute(query, (conversation, self.student, most, first)).fetchall()
        return [Turn.model_validate_json(turn) for (turn,) in rows]

    def documents(self, conversation: str) -> tuple[Document, ...]:
        with self.database.transaction() as db:
            query = f"SELECT document FROM documents WHERE {_THEIRS} ORDER BY id"
            rows = db.execute(query, (conversation, self.student)).fetchall()
        return tuple(Document.model_validate_json(document) for (document,) in rows)

    def add(self, conversation: str, turn: Turn, documents: Sequence[Document] = ()) -> None:
        """The first turn starts the conversation and gives it its title."""
        now = time.time()
        title = _title(", ".join(turn.files) or turn.message)
        with self.database.transaction() as db:
            is_theirs = db.execute(
                """INSERT INTO conversations VALUES (?, ?, ?, ?) ON CONFLICT (id)
                DO UPDATE SET updated = excluded.updated WHERE student = excluded.student""",
                (conversation, self.student, title, now),
            ).rowcount
            if not is_theirs:
                raise UserError("That conversation is not yours. Start a new one.")
            db.execute(
                "INSERT INTO turns (conversation, turn) VALUES (?, ?)",
                (conversation, turn.model_dump_json()),
            )
            db.executemany(
                "INSERT INTO documents (conversation, added, document) VALUES (?, ?, ?)",
                [(conversation, now, document.model_dump_json()) for document in documents],
            )

    def rename(self, conversation: str, title: str) -> None:
        with self.database.transaction() as db:
            query = "UPDATE conversations SET title = ? WHERE id = ? AND student = ?"
            db.execute(query, (_title(title), conversation, self.student))

    def delete(self, conversation: str) -> None:
        with self.database.transaction() as db:
            query = "DELETE FROM conversations WHERE id = ? AND student = ?"
            db.execute(query, (conversation, self.student))


def expire_documents(database: Database, seconds: float) -> None:
    with database.transaction() as db:
        db.execute("DELETE FROM documents WHERE added < ?", (time.time() - seconds,))


def _title(text: str) -> str:
    title = " ".join(text[: 4 * TITLE_CHARACTERS].split()) or "Untitled"
    return title if len(title) <= TITLE_CHARACTERS else title[: TITLE_CHARACTERS - 1] + "…"
