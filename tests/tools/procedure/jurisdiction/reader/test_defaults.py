"""Silence gets the default, shown as an assumption. Unknown words get a question."""

import pytest

from tools.analyze_jurisdiction import analyze_jurisdiction, revise_jurisdiction

STRANGER = (
    "Ann (Utah) sues Bob in Utah. Bob lives in Ohio and has no contacts with Utah. "
    "{} Is there personal jurisdiction?"
)
CRASH = "Bob (Ohio) hit Ann in Utah. Ann sues Bob in Utah. {} Is there personal jurisdiction?"
NEIGHBORS = "Ann (Utah) sues Bob (Utah) for $9,000. {} Is there subject-matter jurisdiction?"
REMOVAL = "Ann (Utah) sues Bob (Ohio) in Utah state court for $90,000. {} Is removal proper?"
VENUE = (
    "Ann (Utah) sues Bob (Maine) in the District of Utah over a crash in Idaho. {} Is venue proper?"
)
ALIEN = (
    "Ann, a citizen of Peru, lives in {}. She sues Bob (Ohio) for $90,000. "
    "Is there diversity jurisdiction?"
)


@pytest.mark.parametrize(
    ("problem", "answer", "assumed", "added", "asked"),
    [
        (STRANGER, "no", "objects in time", "Bob fought the case and lost.", "fought the case"),
        (STRANGER, "no", "not consented", "Their lease puts any suit in Utah.", "consented"),
        (CRASH, "yes", "long-arm", "The long-arm statute is a narrow one.", "long-arm"),
        (NEIGHBORS, "no", "state law", "She relies on a law that Congress made.", "What law"),
        (REMOVAL, "yes", "in time", "Bob removes in the middle of discovery.", "discovery"),
        (VENUE, "no", "in time", "Bob fought the case and lost.", "fought the case"),
    ],
)
def test_a_default_stands_only_for_silence(context, problem, answer, assumed, added, asked):
    silent, told = (analyze_jurisdiction(context, problem.format(each)) for each in ("", added))
    assert (silent.answer, told.answer) == (answer, "unknown")
    assert assumed in " ".join(silent.assumptions)
    assert asked in " ".join(told.missing)


def test_a_green_card_is_asked_about_only_where_it_matters(context):
    assert analyze_jurisdiction(context, ALIEN.format("Utah")).answer == "yes"
    result = analyze_jurisdiction(context, ALIEN.format("Ohio"))
    assert result.missing == ["Is Ann a lawful permanent resident?"]
    replies = [revise_jurisdiction(context, result, reply).answer for reply in ("yes", "No.")]
    assert replies == ["no", "yes"]
