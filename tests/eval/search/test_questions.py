import pytest

from eval.search.questions import SPLITS, Question, student_questions

QUESTION = Question("", ("Fed. R. Civ. P. 4(k)", "Ashcroft v. Iqbal"))


@pytest.mark.parametrize(
    ("citation", "right_authority", "right_subdivision"),
    [
        ("Fed. R. Civ. P. 4(k)(1)(A)", True, True),
        ("Fed. R. Civ. P. 4(m)", True, False),
        ("Fed. R. Civ. P. 4", True, False),
        ("Fed. R. Civ. P. 41(a)", False, False),
        ("Fed. R. Civ. P. 4 advisory committee's note (1993)", False, False),
        ("Ashcroft v. Iqbal, 556 U.S. 662 (2009)", True, True),
        ("Ashcroft v. Iqbal, 556 U.S. 662 (2009) (Souter, dissenting)", False, False),
    ],
)
def test_what_counts_as_right(citation, right_authority, right_subdivision):
    assert QUESTION.is_met_by(citation, to_subdivision=False) == right_authority
    assert QUESTION.is_met_by(citation, to_subdivision=True) == right_subdivision


def test_no_question_is_in_two_sets():
    asked = [q.text for split in SPLITS for q in student_questions(split)]
    assert len(set(asked)) == len(asked) >= 150
