"""Keyed questions that nothing is trained on, each set in two fixed halves."""

import csv
import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from string import ascii_uppercase
from typing import Literal

from tools.checker.question import PastedQuestion
from tools.library.bank import Question

Half = Literal["calibration", "report"]

# MMLU professional law's civil procedure questions, by row from 1. A model chose them by their
# wording, before any was scored.
CIVIL_PROCEDURE_ROWS = {
    "calibration": {
        "val": (32, 130),
        "test": (27, 54, 138, 197, 277, 356, 447, 517, 564, 667, 784, 812, 885, 1151, 1203, 1238,
                 1337, 1402, 1450, 1479, 1491, 1495),
    },
    "report": {
        "val": (31, 102),
        "test": (20, 30, 31, 102, 165, 229, 346, 415, 501, 539, 592, 786, 861, 919, 1072, 1172,
                 1227, 1276, 1361, 1449, 1471, 1483, 1494, 1518),
    },
}  # fmt: skip
FINK_CALIBRATION_QUESTIONS = 4  # the first ones

_FINK = re.compile(
    r"^## [^\n]+\n(?P<stem>.+?)\n(?P<options>a\) .+?)\nThe correct answer is (?P<key>[A-D])",
    re.MULTILINE | re.DOTALL,
)


@dataclass(frozen=True)
class KeyedQuestion:
    stem: str
    options: tuple[str, ...]
    key: str

    @classmethod
    def of(cls, question: Question) -> "KeyedQuestion":
        right = [option.correct for option in question.options].index(True)
        texts = tuple(option.text for option in question.options)
        return cls(question.text, texts, ascii_uppercase[right])

    @property
    def right(self) -> int:
        return ascii_uppercase.index(self.key)

    @property
    def unkeyed(self) -> PastedQuestion:
        lettered = dict(zip(ascii_uppercase, self.options, strict=False))
        return PastedQuestion(" ".join(self.stem.split()), lettered)

    @property
    def pasted(self) -> str:
        lettered = self.unkeyed.options.items()
        return "\n".join([self.stem, *(f"({label}) {option}" for label, option in lettered)])


def peoples_questions(data: Path, half: Half) -> list[KeyedQuestion]:
    """Civil procedure questions by bar examiners and a professor."""
    fink = [
        KeyedQuestion(
            match["stem"].strip(),
            tuple(line[3:].strip() for line in match["options"].strip().splitlines()),
            match["key"],
        )
        for match in _FINK.finditer(
            (data / "answers" / "fink-sample-questions.qmd").read_text(encoding="utf-8")
        )
    ]
    cut = FINK_CALIBRATION_QUESTIONS
    professors = fink[:cut] if half == "calibration" else fink[cut:]
    rows = CIVIL_PROCEDURE_ROWS[half]
    examiners = [each for split, row, each in _mmlu(data) if row in rows.get(split, ())]
    return examiners + professors


def other_subjects(data: Path, half: Half) -> list[KeyedQuestion]:
    """The rest of MMLU professional law: torts, contracts, evidence and so on."""
    others = [
        question
        for split, row, question in _mmlu(data)
        if not any(row in rows.get(split, ()) for rows in CIVIL_PROCEDURE_ROWS.values())
    ]
    return _half(others, half)


def unseen_questions(half: Half) -> list[KeyedQuestion]:
    """Model-written apart from the guide and the bank, on all twelve topics."""
    return _half(_read(Path(__file__).with_name("unseen-questions.csv")), half)


def exam_style_questions(half: Half) -> list[KeyedQuestion]:
    """Model-written apart from them too, but as long and as hard as bar questions."""
    return _half(_read(Path(__file__).with_name("exam-style-questions.csv")), half)


def civil_procedure_sets(data: Path, half: Half) -> dict[str, list[KeyedQuestion]]:
    return {
        "People's": peoples_questions(data, half),
        "Unseen, model-written": unseen_questions(half),
        "Unseen, model-written in exam style": exam_style_questions(half),
    }


def _half(questions: Sequence[KeyedQuestion], half: Half) -> list[KeyedQuestion]:
    return list(questions[half == "calibration" :: 2])


def _mmlu(data: Path) -> list[tuple[str, int, KeyedQuestion]]:
    folder = data / "answers" / "mmlu"
    return [
        (split, row, question)
        for split in ("dev", "val", "test")
        for row, question in enumerate(_read(folder / f"professional_law_{split}.csv"), 1)
    ]


def _read(path: Path) -> list[KeyedQuestion]:
    with path.open(encoding="utf-8", newline="") as file:
        return [
            KeyedQuestion(stem, tuple(options), key) for stem, *options, key in csv.reader(file)
        ]
