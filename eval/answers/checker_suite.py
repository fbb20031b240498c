"""Measures the checker that students get, with the LLM if one is named."""

import time
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from statistics import median
from string import ascii_uppercase
from typing import Any

from assistant.render.markdown import blocks, table
from eval.answers.question_sets import (
    Half,
    KeyedQuestion,
    civil_procedure_sets,
    other_subjects,
)
from eval.answers.scoring import share
from models.answers.rows import Prediction, Row, by_question, label_best
from models.errors import UserError
from tools.check_answer import check_answer, check_question
from tools.checker.question import MOST_CHARACTERS, PastedQuestion
from tools.context import Context

COLUMNS = {
    "accuracy": "Right",
    "coverage": "Confident",
    "precision": "Right when confident",
    "option_only": "Option-only baseline",
}


def check_rows(context: Context, rows: Sequence[Row]) -> list[Prediction]:
    """The checker reads the study guide, and not the file's explanations."""
    questions = by_question(rows)
    predictions: dict[Row, Prediction] = {}
    for number, options in enumerate(questions, 1):
        context.progress(f"Checking question {number:,} of {len(questions):,}")
        answers = dict.fromkeys(row.answer for row in options)
        length = len(options[0].question) + sum(map(len, answers))
        if len(answers) > len(ascii_uppercase) or length > MOST_CHARACTERS:
            raise UserError(f"The question at idx {options[0].idx} is too long. Leave it out.")
        lettered = dict(zip(ascii_uppercase, answers, strict=False))
        result = check_question(context, PastedQuestion(options[0].question, lettered))
        probabilities = {option.text: option.probability for option in result.options}
        predictions |= label_best(options, [probabilities[row.answer] for row in options])
    return [predictions[row] for row in rows]


def measure(context: Context, data: Path, half: Half, others: int) -> dict[str, Any]:
    from eval.answers.option_only import right_on, right_on_bank

    bank = list(context.services.bank.questions.values())
    sets = civil_procedure_sets(data, half)
    sets["Other subjects"] = other_subjects(data, half)[:others]
    return {
        "half": half,
        "llm": context.llm.name if context.llm else None,
        "sets": {
            name: _measure_set(context, name, questions)
            | {"option_only": share(right_on(questions, bank), len(questions))}
            for name, questions in sets.items()
            if questions
        },
        "option_only_on_bank": share(right_on_bank(bank), len(bank)),
    }


def _measure_set(context: Context, name: str, questions: Sequence[KeyedQuestion]) -> dict[str, Any]:
    results, seconds = [], []
    for number, question in enumerate(questions, 1):
        context.progress(f"{name}: {number} of {len(questions)}")
        start = time.perf_counter()
        results.append(check_answer(context, question.pasted))
        seconds.append(time.perf_counter() - start)
    right = [result.choice == each.key for result, each in zip(results, questions, strict=True)]
    sure = [is_right for is_right, result in zip(right, results, strict=True) if result.confident]
    return {
        "accuracy": share(sum(right), len(right)),
        "coverage": share(len(sure), len(right)),
        "precision": share(sum(sure), len(sure)),
        "declined": sum(not result.covered for result in results),
        "bases": Counter(result.basis for result in results),
        "median_seconds": median(seconds),
    }


def render(result: dict[str, Any]) -> str:
    rows = [
        (name, *(_share(each[key]) for key in COLUMNS), f"{each['median_seconds']:.2f}")
        for name, each in result["sets"].items()
    ]
    return blocks(
        table(("Questions", *COLUMNS.values(), "Median seconds"), rows),
        f"The {result['half']} half, with {result['llm'] or 'no LLM'}; 95% intervals in brackets. "
        f"On the bank, the option-only baseline gets {_share(result['option_only_on_bank'])}.",
    )


def _share(measured: dict[str, Any]) -> str:
    if not measured["of"]:
        return "none"
    low, high = measured["interval"]
    return (
        f"{measured['count']}/{measured['of']} = {measured['share']:.2f} ({low:.2f} to {high:.2f})"
    )
