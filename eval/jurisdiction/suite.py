"""Scores the jurisdiction tool on our hypotheticals, the question bank and LegalBench."""

import csv
from collections.abc import Iterator
from importlib.resources import files
from pathlib import Path
from typing import NamedTuple

from pydantic import BaseModel

from tools.analyze_jurisdiction import analyze_jurisdiction, is_hypothetical
from tools.context import Context
from tools.library.bank import load_bank

LEGALBENCH_QUESTIONS = {
    **{f"diversity_{number}": "Is there diversity jurisdiction?" for number in range(1, 7)},
    "personal_jurisdiction": "Is there personal jurisdiction?",
}


class Problem(NamedTuple):
    key: str  # yes, no, or unknown where a fact is missing or the law calls for judgment
    text: str


class Score(BaseModel):
    name: str
    problems: int
    right: int
    wrong: int  # a yes or no that is not the key
    undecided: int  # unknown, where the key is yes or no
    majority: int  # how many the commonest key alone would get right


def hypotheticals() -> Iterator[tuple[str, list[Problem]]]:
    """Each line of a batch is `key | area | text`."""
    batches = files("eval.jurisdiction").joinpath("hypotheticals").iterdir()
    for batch in sorted(batches, key=lambda file: file.name):
        rows = [line.split(" | ", 2) for line in batch.read_text("utf-8").splitlines()]
        problems = [Problem(key, text.replace("\\n", "\n")) for key, _, text in rows]
        yield batch.name.removesuffix(".txt"), problems


def bank_stems() -> list[Problem]:
    """The bank's yes-or-no questions that the tool accepts, with their options left off."""
    return [
        Problem(key, question.text)
        for question in load_bank().questions.values()
        for option in question.options
        if option.correct and (key := option.text.split(",")[0].strip(".").lower()) in ("yes", "no")
        if is_hypothetical(question.text)
    ]


def legalbench(data: Path, split: str) -> Iterator[tuple[str, list[Problem]]]:
    for task, question in LEGALBENCH_QUESTIONS.items():
        path = data / "answers" / "legalbench" / task / f"{split}.tsv"
        with path.open(encoding="utf-8", newline="") as file:
            rows = list(csv.DictReader(file, delimiter="\t"))
        yield task, [Problem(row["answer"].lower(), f"{row['text']} {question}") for row in rows]


def score(context: Context, name: str, problems: list[Problem]) -> Score:
    keys = [problem.key for problem in problems]
    answers = [analyze_jurisdiction(context, problem.text).answer for problem in problems]
    misses = [answer for answer, key in zip(answers, keys, strict=True) if answer != key]
    return Score(
        name=name,
        problems=len(problems),
        right=len(problems) - len(misses),
        wrong=len(misses) - misses.count("unknown"),
        undecided=misses.count("unknown"),
        majority=max(map(keys.count, set(keys))),
    )
