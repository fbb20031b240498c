from dataclasses import replace
from math import e, log
from random import Random

import pytest
import torch

from models.answers.contexts import Contexts
from models.answers.folds import split_folds
from models.answers.lessons import make_lessons
from models.answers.losses import contrastive_loss, lesson_loss
from models.answers.recipe import Recipe
from models.answers.rows import Row, by_question
from tests.toy_task import FirstWords, toy_rows

LONG = Row(question=" ".join(["q"] * 30), answer="a", explanation=" ".join(map(str, range(400))))
PLAIN = {"augment_positives": False, "augment_negatives": False, "contrastive": False}


def contexts(**switches):
    return Contexts(Recipe(**switches), FirstWords())


def lessons(rows, **switches):
    return make_lessons(by_question(rows), contexts(**switches), Random(0))


def test_truncation_cuts_explanation_and_question_into_150_words():
    windows = contexts(context="truncate").of(LONG)[::-1]
    assert [len(window.split()) for window in windows] == [150, 150, 130]
    assert " ".join(windows) == f"{LONG.explanation} {LONG.question}"


def test_every_sliding_window_keeps_the_question():
    windows = contexts(context="window").of(LONG)[::-1]
    assert all(each.endswith(LONG.question) and len(each.split()) <= 150 for each in windows)
    assert "".join(each.removesuffix(LONG.question) for each in windows).strip() == LONG.explanation


def test_a_summary_comes_before_the_question():
    assert contexts(context="summary").of(LONG) == [f"0 1 2 3 4 {LONG.question}"]


def test_folds_are_stratified_and_keep_groups_whole():
    rows = [replace(row, group=str(n // 8)) for n, row in enumerate(toy_rows(40))]
    splits = split_folds(rows, 10, seed=0)
    assert sorted(row.idx for _, held in splits for row in held) == sorted(row.idx for row in rows)
    for training, held in splits:
        assert not {row.group for row in training} & {row.group for row in held}
        assert sum(row.label for row in held) / len(held) == 0.25


@pytest.mark.parametrize(
    ("switch", "added"),
    [
        ({}, []),
        ({"augment_positives": True}, [("complete analysis", 1, 4)]),
        ({"augment_negatives": True}, [("stray answer", 0, 1)] * 3),
        ({"contrastive": True}, [("complete analysis", 1, 0)]),
    ],
)
def test_each_switch_adds_its_own_examples(switch, added):
    [lesson, _] = lessons(toy_rows(2), **PLAIN | switch)
    assert [(each.kind, each.label, each.weight) for each in lesson[4:]] == added


def test_a_stray_answer_belongs_to_another_question():
    rows = [replace(row, answer=row.idx) for row in toy_rows(5)]
    strays = [each for lesson in lessons(rows) for each in lesson if each.kind == "stray answer"]
    assert len(strays) == 15
    assert all(each.context.split()[2] != each.answer.split("-")[0] for each in strays)


def test_the_contrastive_loss_is_the_papers_first_equation():
    anchor, negatives = torch.tensor([[2.0, 0]]), torch.tensor([[0.0, 1], [1, 0]])
    loss = contrastive_loss(anchor, torch.tensor([0.6, 0.8]), negatives)
    assert loss.item() == pytest.approx(-log(e**6 / (e**6 + e**0 + e**10)), rel=1e-5)


def test_the_loss_is_the_mean_of_cross_entropy_and_the_contrastive_loss():
    switches = PLAIN | {"contrastive": True, "one_right": False}
    [lesson] = lessons(toy_rows(1), **switches)
    loss = lesson_loss(lesson, torch.zeros(5), torch.ones(5, 3), Recipe(**switches))
    assert loss.item() == pytest.approx((log(2) + log(4)) / 2)
