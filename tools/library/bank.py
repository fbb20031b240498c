"""The question bank: multiple-choice questions and essays, tied to the guide's points."""

from dataclasses import dataclass
from pathlib import Path
from string import ascii_uppercase

from tools.library.guide import MODEL_WRITTEN, topic_records
from tools.library.records import MATERIAL, Record


@dataclass(frozen=True)
class Option:
    text: str
    why: str
    correct: bool


@dataclass(frozen=True)
class Question:
    id: str
    topic: str
    point: str
    text: str
    options: tuple[Option, ...]
    analysis: str
    authorities: tuple[str, ...]
    credit: str = MODEL_WRITTEN


@dataclass(frozen=True)
class RubricItem:
    text: str
    point: str
    sounds_like: tuple[str, ...]


@dataclass(frozen=True)
class Argument:
    issue: str
    reason: str
    conclusion: str


@dataclass(frozen=True)
class Essay:
    id: str
    topic: str
    title: str
    facts: str
    rubric: tuple[RubricItem, ...]
    model_answer: tuple[Argument, ...]
    credit: str = MODEL_WRITTEN


@dataclass(frozen=True)
class Bank:
    questions: dict[str, Question]  # by id
    essays: dict[str, Essay]  # by id

    def __or__(self, other: "Bank") -> "Bank":
        return Bank(self.questions | other.questions, self.essays | other.essays)


def load_bank(folder: Path = MATERIAL, credit: str = MODEL_WRITTEN) -> Bank:
    bank = Bank({}, {})
    for topic, record in topic_records(folder, "questions.md"):
        if record.heading in bank.questions:
            raise record.error("has the heading of an earlier question")
        bank.questions[record.heading] = _question(record, topic, credit)
    for topic, record in topic_records(folder, "essays.md"):
        if record.one("Id") in bank.essays:
            raise record.error("has the Id of an earlier essay")
        bank.essays[record.one("Id")] = _essay(record, topic, credit)
    return bank


def _question(record: Record, topic: str, credit: str) -> Question:
    lettered = dict(zip(ascii_uppercase, record.rows("Option", "Why"), strict=False))
    key = record.one("Key").upper()
    if key not in lettered:
        raise record.error(f"has the key {key}, which is not one of its options")
    return Question(
        id=record.heading,
        topic=topic,
        point=record.one("Point"),
        text=record.one("Question"),
        options=tuple(Option(text, why, letter == key) for letter, (text, why) in lettered.items()),
        analysis=record.one("Analysis"),
        authorities=record.citations(),
        credit=credit,
    )


def _essay(record: Record, topic: str, credit: str) -> Essay:
    items = record.rows("Item", "Point")
    sayings = record.all("Sounds like")
    each, spare = divmod(len(sayings), max(len(items), 1))
    if spare or not items:
        raise record.error("needs at least one Item, and as many Sounds like lines under each")
    return Essay(
        id=record.one("Id"),
        topic=topic,
        title=record.heading,
        facts=record.one("Facts"),
        rubric=tuple(
            RubricItem(text, point, sayings[n * each : (n + 1) * each])
            for n, (text, point) in enumerate(items)
        ),
        model_answer=tuple(Argument(*row) for row in record.rows("Issue", "Reason", "Conclusion")),
        credit=credit,
    )
