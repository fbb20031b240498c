import textwrap

import pytest
from hypothesis import given
from hypothesis import strategies as st

from eval.answers.question_sets import peoples_questions, unseen_questions
from tools.checker.question import is_practice_question, read_question

STEM = (
    "A seller from State A sued a buyer from State B. A week later the buyer, citing 28 U.S.C. "
    "§ 1441(a), removed on two grounds: (1) diversity and (2) a federal defense. Is removal proper?"
)
OPTIONS = [
    "Yes, because the seller is a citizen of State A.",
    "Yes, under Rule 81 (c) and the rule of Hertz Corp. v. Friend.",
    "No, because the buyer is a citizen of State B.",
    "No, unless the seller consents.",
]


def paste(marker="{}. ", labels="ABCD", between="\n", stem=STEM):
    options = (marker.format(label) + text for label, text in zip(labels, OPTIONS, strict=False))
    return between.join([stem, *options])


@pytest.mark.parametrize("between", ["\n", "\r\n", "\n\n", " "])
@pytest.mark.parametrize("marker", ["{}. ", "({}) ", "{}) ", "[{}] ", "{}: "])
@pytest.mark.parametrize("labels", ["ABCD", "abcd"])
def test_any_lettering_gives_the_same_question(marker, labels, between):
    question = read_question(paste(marker, labels, between))
    assert question.stem == STEM
    assert question.options == dict(zip("ABCD", OPTIONS, strict=True))


@pytest.mark.parametrize(
    ("marker", "labels", "read"),
    [
        ("{}. ", "1234", "1234"),
        ("({}) ", ["i", "ii", "iii", "iv"], ["I", "II", "III", "IV"]),
        ("{}. ", "WXYZ", "WXYZ"),
        ("- **{}.** ", "ABCD", "ABCD"),
        ("{} - ", "ABCD", "ABCD"),
        ("{}.\t", "ABCD", "ABCD"),
        ("{}.\n", "ABCD", "ABCD"),
        ("Option {}: ", "ABCD", "ABCD"),
        ("• ", "ABCD", "ABCD"),
        ("{}) ", "AB", "AB"),
    ],
)
def test_other_layouts(marker, labels, read):
    text = paste(marker, labels)
    assert is_practice_question(text)
    assert read_question(text).options == dict(zip(read, OPTIONS, strict=False))


@pytest.mark.parametrize("marker", ["{}. ", "({}) "])
def test_hard_wraps_at_any_width(marker):
    for width in range(24, 100):
        text = "\n".join(textwrap.fill(line, width) for line in paste(marker).splitlines())
        question = read_question(text)
        assert (question.stem, list(question.options.values())) == (STEM, OPTIONS), width


@pytest.mark.parametrize(
    ("before", "after", "asked"),
    [
        ("", "\n\nwhy not C?", "C"),
        ("", "\nI picked B, why is it wrong?", "B"),
        ("", " I chose (d). Why is that wrong?", "D"),
        ("I picked B, why is it wrong?\n\n", "", "B"),
        ("I picked B. Why is it wrong?\n", "\n\nwhy not a?", "A"),
        ("", "\n\nMy answer: B. Is that right?", "B"),
        ("Can you check this one?\nQuestion 7: ", "\n\nThanks!", None),
        ("", "\nAnswer: C", None),
        ("", "\n\nWhy is a defense not enough?", None),
    ],
)
def test_remarks_are_read_and_kept_out_of_the_question(before, after, asked):
    question = read_question(before + paste() + after)
    assert (question.stem, list(question.options.values())) == (STEM, OPTIONS)
    assert question.asked_about == asked


def test_numbered_statements_stay_in_the_stem():
    text = (
        "Which can be waived?\nI. Venue.\nII. Service.\nIII. Diversity.\nA. I only.\nB. I and II."
    )
    question = read_question(text)
    assert question.options == {"A": "I only.", "B": "I and II."}
    assert question.stem.endswith("III. Diversity.")
    assert is_practice_question(text)


@pytest.mark.parametrize(
    "text",
    [
        "Question: May a plaintiff remove?\nAnswer: No, only a defendant may.",
        "May a plaintiff remove? My answer: No, only a defendant may. Is that right?",
        "Q: May a plaintiff remove? A: No, only a defendant may.",
        "May a plaintiff remove?\n\nCandidate answer: No, only a\ndefendant may.",
        "Why is this wrong?\nMay a plaintiff remove?\nMy answer is No, only a defendant may.",
    ],
)
def test_one_candidate_answer(text):
    question = read_question(text)
    assert question.stem == "May a plaintiff remove?"
    assert question.options == {"A": "No, only a defendant may."}
    assert is_practice_question(text)


@pytest.mark.parametrize(
    "text",
    [
        "Where is a corporation a citizen for diversity?",
        "What is the difference between Rule 23(a) and (b)?",
        "When must a defendant answer: 21 days or 60?",
        "Ann of State A sues Bo of State B. Bo moves to State A. Is there diversity?",
        "What does this mean?\n(a) A pleading must be short;\n(b) a denial must be fair; and\n"
        "(c) a defense must be stated.",
        "Explain this rule:\n(a) In General. A party may amend.\n(b) At Trial. The court decides.",
        "We affirm, for these reasons.\nA. Standard of Review\nWe review de novo.\n"
        "B. Personal Jurisdiction\nThe defendant never entered the state.",
        "Ann sues Bo in Ohio.\n(a) Is there diversity?\n(b) Is venue proper?",
        "Is there diversity?\n1. Ann lives in Ohio.\n2. Bo lives in Utah.\n3. Ann claims $90,000.",
        "My facts:\n1. Ann lives in Ohio.\n2. Bo lives in Utah.\nIs there diversity?",
        "Can you explain (a) claim preclusion and (b) issue preclusion?",
        "Is there diversity?\n- Ann lives in Ohio\n- Bo lives in Utah",
    ],
)
def test_other_messages_are_not_practice_questions(text):
    assert not is_practice_question(text)


@pytest.mark.parametrize(
    ("call", "negative"),
    [
        ("Which of these is NOT waivable?", True),
        ("All are waivable except:", True),
        ("Which argument is least likely to succeed?", True),
        ("Which statement is incorrect?", True),
        ("Bo was not served. Which motion is best?", False),
        ("Must she claim at least $75,000?", False),
    ],
)
def test_a_question_may_ask_which_option_fails(call, negative):
    assert read_question(paste(stem=call)).is_negative == negative


def test_real_questions_are_read_whole(data):
    for each in peoples_questions(data, "calibration") + unseen_questions("calibration"):
        assert is_practice_question(each.pasted), each.stem
        options = read_question(each.pasted).options.values()
        assert [text.split() for text in options] == [text.split() for text in each.options]


@given(st.lists(st.sampled_from(["A. ", "(b) ", "B.", "1) ", "\n", "?", "Answer:", "why ", "x"])))
def test_no_text_breaks_the_reader(pieces):
    question = read_question("".join(pieces))
    assert question is None or (question.stem and all(question.options.values()))
