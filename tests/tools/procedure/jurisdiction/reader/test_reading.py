"""Wordings that the scored problems do not cover."""

import pytest

from tools.procedure.jurisdiction.reader.reading import read


@pytest.mark.parametrize(
    ("text", "field", "expected"),
    [
        (
            "Ann sues a Seattle-based company.",
            "principal_place_of_business",
            "Western District of Washington",
        ),
        ("Ann sues Bob, a former Ohio citizen.", "domicile", None),
        ("Ann sues Bob, a former citizen of Ohio who lives in Utah.", "domicile", "Utah"),
        ("Ann and Bob are citizens of States A and B. Ann sues Bob.", "domicile", "State B"),
        ("Ann sues Acme of Ohio, a corporation.", "kind", "corporation"),
        ("Ann sues Bob, a green card holder who lives in Utah.", "permanent_resident", True),
        ("Ann brings a direct action against Acme, the insurer of Bob.", "insures", "Bob"),
        ("Ann sues an Ohio resident in the District of Utah.", "other_possible_homes", []),
    ],
)
def test_what_is_read_of_the_defendant(text, field, expected):
    (defendant,) = read(text).facts.defendants
    assert getattr(defendant, field) == expected


@pytest.mark.parametrize(
    ("asked", "question", "negated"),
    [
        ("Will Bob's venue motion succeed?", "venue", True),
        ("Is $90,000 enough?", "amount in controversy", False),
        (
            "Bob moves to dismiss for lack of diversity. Should it be granted?",
            "subject matter",
            True,
        ),
    ],
)
def test_what_is_asked(asked, question, negated):
    facts = read(f"Ann (TX) sues Bob (OH) for $90,000. {asked}").facts
    assert (facts.question, facts.negated) == (question, negated)


def test_a_rate_is_not_taken_for_the_whole_sum():
    assert read("Ann sues Bob for $9,000 per month.").facts.unread_amounts


def test_a_flood_of_sums_is_refused():
    assert "more than" in read("Ann sues Bob for " + "$9, " * 200).facts.unread[0]
