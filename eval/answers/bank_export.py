"""The question bank in the shared task's layout."""

import hashlib
from collections.abc import Callable, Iterable
from pathlib import Path

from eval.answers.question_sets import KeyedQuestion
from eval.answers.task_files import write_rows
from models.answers.rows import Row
from tools.context import Context
from tools.library.bank import Question
from tools.library.guide import TOPICS
from tools.services import Services

# A point falls in one of ten parts by its id alone, so new questions move no old ones.
SPLITS = ("train",) * 7 + ("dev",) + ("test",) * 2


def split_of(point: str) -> str:
    return SPLITS[int(hashlib.sha256(point.encode()).hexdigest(), 16) % len(SPLITS)]


def bank_rows(questions: Iterable[Question], explain: Callable[[Question], list[str]]) -> list[Row]:
    """`explain` gives the explanation that goes with each of a question's options."""
    return [
        Row(
            question=" ".join(question.text.split()),
            answer=option.text,
            explanation=explanation,
            label=int(option.correct),
            analysis=option.why,
            complete_analysis=question.analysis,
            idx=f"model-written-{question.id}-{place}",
            group=question.point,
        )
        for question in questions
        for place, (option, explanation) in enumerate(
            zip(question.options, explain(question), strict=True), 1
        )
    ]


def export_bank(services: Services, folder: Path) -> dict[str, int]:
    """Writes train.csv, dev.csv and test.csv, and counts their questions."""
    sections = {
        topic: " ".join(f"{p.rule} {p.explanation}" for p in services.guide.points_on(topic))
        for topic in TOPICS
    }
    folder.mkdir(parents=True, exist_ok=True)
    counts = {}
    for split in dict.fromkeys(SPLITS):
        questions = [q for q in services.bank.questions.values() if split_of(q.point) == split]
        rows = bank_rows(questions, lambda q: [sections[q.topic]] * len(q.options))
        write_rows(folder / f"{split}.csv", rows)
        counts[split] = len(questions)
    return counts


def checker_rows(context: Context, questions: Iterable[Question]) -> list[Row]:
    """Questions as the checker meets them: each option with the points retrieved for it."""
    from tools.checker.evidence import gather

    def explain(question: Question) -> list[str]:
        context.progress(f"Finding the points for {question.id}")
        evidence = gather(context.services, KeyedQuestion.of(question).unkeyed)
        return [option.summary for option in evidence.options.values()]

    # The checker turns the scores of a "which is NOT" question over, so those would mislead it.
    return bank_rows((q for q in questions if not KeyedQuestion.of(q).unkeyed.is_negative), explain)
