import pytest

from eval.answers.calibration import Scored, fit
from eval.answers.question_sets import civil_procedure_sets, other_subjects


def questions(margin, right, wrong):
    signs = [{"classifier": margin}, {"classifier": 0.0}]
    return [Scored(signs, key, may_be_confident=True) for key in [0] * right + [1] * wrong]


@pytest.mark.parametrize(("peoples_wrong", "threshold"), [(0, 0.9), (3, None)])
def test_no_threshold_is_set_if_the_surest_answers_to_either_set_are_wrong(
    peoples_wrong, threshold
):
    written = questions(1, right=90, wrong=10) + questions(6, right=100, wrong=0)
    peoples = questions(1, right=90, wrong=10) + questions(6, right=2, wrong=peoples_wrong)
    peoples += questions(0.1, right=100, wrong=100)
    assert fit([peoples, written]).confident_from == threshold


def test_no_question_is_in_two_halves_or_in_the_bank(data, services):
    halves = [
        {each.stem for group in civil_procedure_sets(data, half).values() for each in group}
        for half in ("calibration", "report")
    ]
    others = {each.stem for each in other_subjects(data, "report")}
    bank = {each.text for each in services.bank.questions.values()}
    assert list(map(len, halves)) == [28 + 70 + 120, 29 + 70 + 120]
    assert not halves[0] & halves[1]
    assert not (halves[0] | halves[1]) & (others | bank)
