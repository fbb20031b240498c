import pytest

from tools.compute_deadline import compute_deadline

ANSWER = "The defendant was served on March 3, 2025. {} When is the answer due?"


@pytest.mark.parametrize(
    ("aside", "named"),
    [
        ("The judge gave her until April 30, 2025.", "April 30"),
        ("She then went into bankruptcy.", "bankruptcy"),
        ("She got an extension.", "extension"),
        ("She was served on March 10, 2025.", "March 10"),
        ("The judge froze everything.", "froze"),
        ("She attacked it, and the court has not ruled.", "not ruled"),
        ("They allowed her a few more weeks.", "more weeks"),
    ],
)
def test_what_cannot_be_placed_is_named(context, aside, named):
    result = compute_deadline(context, ANSWER.format(aside))
    assert result.due is None
    assert named in " ".join(result.missing)


@pytest.mark.parametrize(
    "aside", ["She was furious.", "The court is in Ohio.", "The crash was on May 1, 2024."]
)
def test_what_cannot_matter_is_passed_over(context, aside):
    assert compute_deadline(context, ANSWER.format(aside)).due.isoformat() == "2025-03-24"
