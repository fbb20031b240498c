import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tools.briefing.trimming import standing_alone, trimmed


@pytest.mark.parametrize(
    ("sentence", "line"),
    [
        ("See Hanna v. Plumer, 380 U. S. 460, 465 (1965); Erie, supra, at 78.", ""),
        ("Id., at 570.", ""),
        ("Hanna v. Plumer, 380 U.S. 460 (1965).", ""),
        (
            "Notice is required, see Ames v. Bell, 1 F.3d 2, 5 (1st Cir. 1993); Cole v. Dunn, "
            "4 F. Supp. 2d 9 (D. Me. 1998) (same), and none was given.",
            "Notice is required, and none was given.",
        ),
        (
            "A claim must be “plausible,” Ames v. Bell, 55 U. S. 54, 57 (2007), and this is not.",
            "A claim must be “plausible,” and this is not.",
        ),
        (
            "We granted certiorari, 555 U. S. ___ (2009), to resolve the conflict.",
            "We granted certiorari to resolve the conflict.",
        ),
        (
            "Ames v. Bell Co., 89 N.M. 19, 546 P.2d 867 (1976), is not to the contrary.",
            "Ames v. Bell Co. is not to the contrary.",
        ),
        (
            "In Ames v. Bell, 1 U.S. 2 (1990), plaintiffs sued twice.",
            "In Ames v. Bell, plaintiffs sued twice.",
        ),
        ("We follow Ames v. Bell Co., 1 U.S. 2.", "We follow Ames v. Bell Co."),
        ("The form was late (ECF No. 12 at 3).", "The form was late."),
        ("It is barred by the FAA. Ames v. Bell, 1 U.S. 2 (2008).", "It is barred by the FAA."),
        (
            "It needs no detail, ibid.; Ames v. Bell and Co., 1 F.3d 2 (1994), but it needs facts.",
            "It needs no detail, but it needs facts.",
        ),
        (
            "He must have notice, Ames v. Bell, 1 U.S. 2 (1950), and be heard.",
            "He must have notice, and be heard.",
        ),
        ("{17} We affirm.", "We affirm."),
        ("¶ 4 The claim is barred.", "The claim is barred."),
    ],
)
def test_citations_go_and_the_sentence_still_reads(sentence, line):
    assert trimmed(sentence) == line


@pytest.mark.parametrize(
    "sentence",
    [
        "Under 28 U. S. C. §1332(c)(1), a corporation has two homes.",
        "The model shows supra-competitive prices.",
        "Rule 4(k)(1)(A) does not apply.",
        "On 12 Jan. 2020 she paid $4,000 for 3 trucks.",
    ],
)
def test_statutes_rules_and_figures_stay(sentence):
    assert trimmed(sentence) == sentence


@pytest.mark.parametrize(
    ("sentence", "line"),
    [
        ("But the claim is barred.", "The claim is barred."),
        ("Second, only a plausible claim survives.", "Only a plausible claim survives."),
        ("But for the delay, he would have won.", None),
        ("First Amendment claims survive.", None),
        ("Thus far no court has agreed.", None),
        ("So long as he has notice, it is enough.", None),
    ],
)
def test_only_a_connective_is_dropped(sentence, line):
    assert standing_alone(sentence) == (line or sentence)


PIECES = ["not", "We hold", "Ames v. Bell", "1 U.S. 2", "id., at 3", "see", ",", ";", "(", ")", "."]


@given(st.lists(st.sampled_from(PIECES), min_size=1, max_size=14).map(" ".join))
def test_trimming_never_adds_or_reorders_a_word(sentence):
    words = iter(re.findall(r"\w+", sentence))
    assert all(word in words for word in re.findall(r"\w+|\0", trimmed(sentence)))
