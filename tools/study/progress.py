"""One student's attempts. The review schedule is replayed from them, and never stored."""

import time
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import UTC, datetime

from fsrs import Card, Rating, Scheduler

from tools.database import Database

_SCHEDULER = Scheduler(enable_fuzzing=False)
_COLUMNS = "id, point, task, correct, at"


@dataclass(frozen=True)
class Attempt:
    id: str
    point: str
    task: str  # a question's or an essay's id
    correct: bool | None  # None until it is answered
    at: float


@dataclass(frozen=True)
class Progress:
    database: Database
    student: str

    def attempts(self) -> list[Attempt]:
        """The oldest first."""
        with self.database.transaction() as db:
            query = f"SELECT {_COLUMNS} FROM attempts WHERE student = ? ORDER BY at"
            return [Attempt(*row) for row in db.execute(query, (self.student,))]

    def record(self, *attempts: Attempt) -> None:
        """An attempt replaces the one with its id."""
        with self.database.transaction() as db:
            db.executemany(
                f"INSERT OR REPLACE INTO attempts ({_COLUMNS}, student) VALUES (?, ?, ?, ?, ?, ?)",
                [(a.id, a.point, a.task, a.correct, a.at, self.student) for a in attempts],
            )


def schedule(attempts: Iterable[Attempt]) -> dict[str, float]:
    """When each point that was ever missed is next due, the soonest first."""
    cards: dict[str, Card] = {}
    for attempt in attempts:
        if attempt.correct is None or (attempt.correct and attempt.point not in cards):
            continue
        cards[attempt.point], _ = _SCHEDULER.review_card(
            cards.get(attempt.point) or Card(card_id=len(cards)),
            Rating.Good if attempt.correct else Rating.Again,
            datetime.fromtimestamp(attempt.at, UTC),
        )
    return {
        point: cards[point].due.timestamp() for point in sorted(cards, key=lambda p: cards[p].due)
    }


def due_points(attempts: Iterable[Attempt]) -> list[str]:
    return [point for point, due in schedule(attempts).items() if due <= time.time()]
