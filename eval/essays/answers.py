"""Reads answers.md. Each topic's first essay is for tuning, and its second for reporting."""

from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

from tools.documents.reader import read_text
from tools.library.bank import Bank, Essay
from tools.library.records import Record, read_records

ANSWERS = Path(__file__).with_name("answers.md")
STUDENTS = ("strong", "middling", "weak")
# These raise nothing: the facts copied, the facts retold, and a strong answer on another topic.
DECOYS = ("copy", "paraphrase", "off topic")


@dataclass(frozen=True)
class Answer:
    essay: Essay
    kind: str  # one of STUDENTS or DECOYS
    text: str
    made: list[bool]  # for each rubric item
    wrong: list[bool]

    def sentences(self) -> list[str]:
        return [sentence.text for sentence in read_text(self.text).sentences()]


def read_splits(bank: Bank) -> dict[str, list[Answer]]:
    answers = [_answer(record, bank) for record in read_records(ANSWERS)]
    first = {answer.essay.topic: answer.essay for answer in reversed(answers)}
    return {
        "dev": _with_decoys([each for each in answers if each.essay in first.values()]),
        "test": _with_decoys([each for each in answers if each.essay not in first.values()]),
    }


def _with_decoys(answers: list[Answer]) -> list[Answer]:
    strong = [answer for answer in answers if answer.kind == "strong"]
    decoys = []
    for answer, on_next_topic in pairwise([*strong, strong[0]]):
        essay, nothing = answer.essay, [False] * len(answer.made)
        decoys.append(Answer(essay, "copy", essay.facts, nothing, nothing))
        decoys.append(Answer(essay, "off topic", on_next_topic.text, nothing, nothing))
    return answers + decoys


def _answer(record: Record, bank: Bank) -> Answer:
    essay_id, kind = record.heading.split()
    essay = bank.essays[essay_id]

    def listed(field: str) -> list[bool]:
        numbers = " ".join(record.all(field)).split()
        return [str(n) in numbers for n, _ in enumerate(essay.rubric, 1)]

    return Answer(essay, kind, record.one("Answer"), listed("Made"), listed("Wrong"))
