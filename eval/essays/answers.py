"""Reads answers.md. Each topic's first essay is for tuning, and its second for reporting."""

from dataclasses import dataclass
from pathlib import Path

from tools.documents.reader import read_text
from tools.library.bank import Bank, Essay
from tools.library.records import Record, read_records

ANSWERS = Path(__file__).with_name("answers.md")
COPY, PARAPHRASE = "copy", "paraphrase"


@dataclass(frozen=True)
class Answer:
    essay: Essay
    kind: str  # strong, middling, weak, or a copy or paraphrase of the facts
    text: str
    made: list[bool]  # for each rubric item
    wrong: list[bool]

    def sentences(self) -> list[str]:
        return [sentence.text for sentence in read_text(self.text).sentences()]


def read_splits(bank: Bank) -> dict[str, list[Answer]]:
    answers = [_answer(record, bank) for record in read_records(ANSWERS)]
    essays = dict.fromkeys(answer.essay for answer in answers)
    for essay in essays:
        nothing = [False] * len(essay.rubric)
        answers.append(Answer(essay, COPY, essay.facts, nothing, nothing))
    first = {essay.topic: essay for essay in reversed(essays)}
    return {
        "dev": [answer for answer in answers if answer.essay in first.values()],
        "test": [answer for answer in answers if answer.essay not in first.values()],
    }


def _answer(record: Record, bank: Bank) -> Answer:
    essay_id, kind = record.heading.split()
    essay = bank.essays[essay_id]

    def listed(field: str) -> list[bool]:
        numbers = " ".join(record.all(field)).split()
        return [str(n) in numbers for n, _ in enumerate(essay.rubric, 1)]

    return Answer(essay, kind, record.one("Answer"), listed("Made"), listed("Wrong"))
