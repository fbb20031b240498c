import pytest

from eval.irc.anchors import anchor, quoted_labels, resolve
from eval.irc.corpora import build
from eval.irc.opinions import read_opinion
from eval.irc.our_labels import labelled, stored
from eval.irc.syllabuses import roles_by_layout, salience
from eval.irc.tagging import held_out

SENTENCES = [
    "Ames sued Burke in the district court.",
    "The question is whether service by mail was enough.",
    "The rule calls for delivery by hand, and there was none.",
    "We reverse.",
]
LABELS = ["other", "issue", "reason", "conclusion"]


@pytest.mark.parametrize(
    ("reread", "expected"),
    [
        (SENTENCES, LABELS),
        (["Per curiam.", *SENTENCES], ["other", *LABELS]),
        (SENTENCES[1:], LABELS[1:]),
        ([s.replace(" is ", " *412 is ").upper() for s in SENTENCES], LABELS),
        (
            [*SENTENCES[:2], "The rule calls for delivery by hand,", "and there was none."],
            ["other", "issue", "reason", "reason"],
        ),
        (["Quite another opinion, and as long as the first one was."] * 3, ["other"] * 3),
    ],
)
def test_labels_find_their_sentences_after_the_reader_changes(reread, expected):
    assert resolve(reread, anchor(SENTENCES, LABELS)) == expected


def test_a_quoted_phrase_labels_its_whole_sentence():
    quotations = [("Outcome", "reverse"), ("Facts", "not in this text"), ("Facts", "1999")]
    assert quoted_labels(SENTENCES, quotations) == ["other", "other", "other", "Outcome"]


def test_a_syllabus_is_labelled_by_its_layout():
    syllabus = {
        "The District Court dismissed the suit for want of service.": "other",
        "Held:": "other",
        "1. Service by mail does not satisfy the rule.": "conclusion",
        "Pp. 3–5.": "other",
        "(a) The text calls for delivery by hand.": "reason",
    }
    assert roles_by_layout(list(syllabus)) == list(syllabus.values())


def test_salience_is_highest_where_the_holding_repeats_the_words():
    shares = salience(SENTENCES, "Held: The rule calls for delivery by hand.")
    assert shares[2] > 0 == shares[0] == shares[1]


def test_the_test_opinions_are_labelled_and_kept_out_of_training():
    reserved = {name for names in held_out().values() for name in names}
    assert len(reserved) >= 25
    assert {each.opinion for each in stored("test")} == reserved
    assert not reserved & {each.opinion for each in stored("train")}
    assert not any(each.opinion.startswith("casebook/") for each in stored("train"))


def test_the_test_labels_still_fit_their_opinions(data):
    kept = sum(label != "other" for e in labelled(data, "test") for label in e.labels["roles"])
    assert kept == pytest.approx(sum(len(each.anchors) for each in stored("test")), rel=0.03)


def test_a_casebook_opinion_is_read_without_the_editors_marks(data):
    text = " ".join(s.text for s in read_opinion(data, "casebook/GrableSonsMetalProducts_US2005"))
    assert "quiet title action" in text
    assert not any(mark in text for mark in ("{.", "Wex Legal", "_", ":::"))


def test_build_has_its_published_dev_labels(data):
    roles = [role for judgment in build(data, "dev") for role in judgment.roles]
    assert [roles.count(role) for role in ("issue", "reason", "conclusion")] == [50, 70, 91]
