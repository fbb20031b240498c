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


def bank_rows(questions: Iterable[Question], explain: Callable[[Question], str]) -> list[Row]:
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
        for explanation in [explain(question)]
        for place, option in enumerate(question.options, 1)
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
        rows = bank_rows(questions, lambda q: sections[q.topic])
        write_rows(folder / f"{split}.csv", rows)
        counts[split] = len(questions)
    return counts


def checker_rows(context: Context, questions: Iterable[Question]) -> list[Row]:
    """Questions as the checker meets them, with the points that it retrieves."""
    from tools.checker.evidence import gather
    from tools.checker.summary import summarize_points

    def explain(question: Question) -> str:
        context.progress(f"Finding the points for {question.id}")
        pasted = KeyedQuestion.of(question).unkeyed
        return summarize_points(pasted, gather(context, pasted))

    def teaches(question: Question) -> bool:
        """The classifier judges each option by itself, and as true rather than false."""
        pasted = KeyedQuestion.of(question).unkeyed
        return not (pasted.is_negative or pasted.has_cross_references)

    return bank_rows(filter(teaches, questions), explain)
