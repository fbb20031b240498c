import pytest

from tools.briefing.disposition import read_disposition
from tools.briefing.speakers import speakers
from tools.documents.reader import read_text


def disposition(text):
    sentences = read_text(text).sentences()
    found = read_disposition([sentence.text for sentence in sentences], speakers(sentences))
    return ", ".join(each + " in part" * (each in found.in_part) for each in found.outcomes)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Affirmed.", "affirmed"),
        ("REVERSED and REMANDED.", "reversed, remanded"),
        ("The judgment is vacated, and the case is remanded.", "vacated, remanded"),
        ("The decree must be reversed and the cause remitted.", "reversed, remanded"),
        ("We granted certiorari, and now reverse.", "reversed"),
        (
            "The judgment is affirmed in part and reversed in part.",
            "affirmed in part, reversed in part",
        ),
        (
            "AFFIRMED IN PART; VACATED IN PART; REMANDED.",
            "affirmed in part, vacated in part, remanded",
        ),
        ("We vacate and remand with instructions to dismiss the suit.", "vacated, remanded"),
        ("The petition for certiorari is granted, and the judgment is reversed.", "reversed"),
        ("The appeal is dismissed for want of jurisdiction.", "dismissed"),
        ("We affirm the ruling that a claim is barred when filed late.", "affirmed"),
        ("We deny the petition for review.", "denied"),
        ("The motion to dismiss is DENIED.", "denied"),
        ("The motion to remand is granted.", "granted"),
        (
            "The Court GRANTS in part and DENIES in part the motion.",
            "granted in part, denied in part",
        ),
        (
            "The motion is GRANTED as to Bell and is otherwise DENIED.",
            "granted in part, denied in part",
        ),
        ("The motion is GRANTED and the action is DISMISSED.", "granted, dismissed"),
        ("It is ORDERED that the motion be, and hereby is, denied.", "denied"),
        ("I recommend that the motion be granted.", "granted"),
        ("We reverse the court of appeals and affirm the trial court.", "reversed"),
        ("We affirm the order that granted the motion. Costs are denied.", "affirmed"),
    ],
)
def test_the_decree_is_read(text, expected):
    assert disposition(text) == expected


@pytest.mark.parametrize(
    "text",
    [
        "The Court of Appeals reversed and remanded.",
        "The motion was granted, and the judgment was affirmed.",
        "Bell argues that the judgment must be reversed.",
        "We will reverse only if the finding is clearly erroneous.",
        "If the pleading is deficient, the complaint must be dismissed.",
        "A motion is granted where no fact is in dispute.",
        "The order said “the motion is denied.”",
    ],
)
def test_history_arguments_and_standards_order_nothing(text):
    assert disposition(text) == ""
