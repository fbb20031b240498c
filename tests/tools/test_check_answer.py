import re
import subprocess
import sys
from dataclasses import replace

import pytest

from assistant.render import render
from models.errors import LLMError, UserError
from tools.check_answer import check_answer

STEM = (
    "A plaintiff mailed written interrogatories to an eyewitness who is not a party. Must the "
    "eyewitness answer the interrogatories?"
)
RIGHT = "No, because interrogatories may be served on a party but not on a nonparty."
OPTIONS = [
    "Yes, because interrogatories may be served on any witness.",
    RIGHT,
    "No, because interrogatories require leave of court.",
    "Yes, because the eyewitness has relevant information.",
]
DIVERSITY = (
    "Ann, a citizen of Ohio, sues Bo, a citizen of Ohio, in federal court for $90,000 for "
    "negligence. Is there diversity jurisdiction?"
)


def paste(stem=STEM, options=OPTIONS):
    return "\n".join([stem, *(f"{a}. {text}" for a, text in zip("ABCDEFG", options, strict=False))])


def voter(text, why="It fits the rule [S1]."):
    """Votes for the option with this text, wherever it is shown."""

    def reply(request):
        letter = re.search(rf"\((\w)\) {re.escape(text)}", request["messages"][-1]["content"])[1]
        return f"{letter}: {why}\nAnswer: {letter}"

    return reply


def test_the_classifier_chooses_explains_and_offers_a_similar_question(context):
    result = check_answer(context, paste())
    assert (result.choice, result.basis) == ("B", "classifier")
    assert sum(option.probability for option in result.options) == pytest.approx(1)
    assert result.sources[0].citation.startswith("Fed. R. Civ. P. 33")
    assert result.summary.issue == "Must the eyewitness answer the interrogatories?"
    assert result.summary.reason in result.options[1].explanation
    assert all(option.citation for option in result.options)
    assert "interrogator" in result.similar.question


def test_the_order_of_options_changes_nothing(context):
    forward, backward = (
        {option.text: option.probability for option in check_answer(context, text).options}
        for text in (paste(), paste(options=OPTIONS[::-1]))
    )
    assert forward == pytest.approx(backward, abs=1e-6)


def test_the_reply_leads_with_the_option_that_was_asked_about(context):
    reply = render("check_answer", check_answer(context, f"{paste()}\n\nwhy not C?"))
    assert OPTIONS[2] in reply.splitlines()[0]


def test_a_lone_answer_gets_a_probability_and_no_verdict(context):
    right, wrong = (check_answer(context, f"{STEM}\nMy answer: {a}") for a in (RIGHT, OPTIONS[0]))
    assert right.options[0].probability > wrong.options[0].probability
    assert not right.confident


@pytest.mark.parametrize(
    ("text", "doubt"),
    [
        (
            paste("Which of these statements about interrogatories is NOT true?"),
            "which option fails",
        ),
        (paste(options=[*OPTIONS[:3], "None of the above."]), "refer to others"),
        (
            paste("The parties exchanged discovery requests in federal court. " * 40 + STEM),
            "summary",
        ),
    ],
    ids=["negative", "none of the above", "long"],
)
def test_the_classifier_gives_no_verdict_on_forms_that_it_reads_badly(context, text, doubt):
    result = check_answer(context, text)
    assert not result.confident
    assert doubt in result.doubt
    assert "The answer is" not in render("check_answer", result)


def test_another_subject_is_declined(context):
    stem = "A man took an umbrella, honestly believing that it was his. Is he guilty of larceny?"
    result = check_answer(context, paste(stem, ["Yes, as he took it.", "No, as he lacked intent."]))
    assert (result.confident, result.sources) == (False, [])
    assert "outside civil procedure" in render("check_answer", result)


@pytest.mark.parametrize(
    ("text", "choice", "conclusion"),
    [
        (paste(DIVERSITY, ["Yes, because of the amount.", "No."]), "B", "B: No."),
        (f"{DIVERSITY} My answer: Yes, because of the amount.", "A", "The answer is wrong."),
        (
            paste(
                "The defendant was personally served with the summons and complaint on March 3, "
                "2025. When is the answer due?",
                ["March 17, 2025", "April 2, 2025", "Monday, March 24"],
            ),
            "C",
            "C: Monday, March 24",
        ),
    ],
    ids=["jurisdiction", "lone answer", "deadline"],
)
def test_the_rules_come_before_the_llm(context, scripted, text, choice, conclusion):
    result = check_answer(replace(context, llm=scripted.play("Answer: A")), text)
    assert (result.basis, result.choice, result.confident) == ("rules", choice, True)
    assert result.summary.conclusion == conclusion
    assert result.steps[0].finding in render("check_answer", result).replace("\\", "")
    assert not scripted.requests


def test_the_rules_do_not_choose_between_reasons_but_stop_a_contrary_verdict(context, scripted):
    options = ["Yes, because of the amount.", "No, because of Ohio.", "No, because it is a tort."]
    llm = scripted.play(voter(options[0]))
    result = check_answer(replace(context, llm=llm), paste(DIVERSITY, options))
    assert (result.basis, result.confident) == ("llm", False)
    assert "rules" in result.doubt


def test_a_unanimous_llm_is_confident_and_its_sources_are_checked(context, scripted):
    llm = scripted.play(voter(RIGHT, "Only a party must answer [S1]. Nonparties are immune [S99]."))
    result = check_answer(replace(context, llm=llm), paste())
    assert (result.basis, result.choice, result.confident) == ("llm", "B", True)
    assert "Fed. R. Civ. P. 33" in scripted.requests[0]["messages"][-1]["content"]
    assert "Not verified: there is no source S99" in render("check_answer", result)


@pytest.mark.parametrize(
    "steps", [["Answer: A"], [voter(OPTIONS[0]), voter(RIGHT)], ["Hard to say.", voter(RIGHT)]]
)
def test_an_llm_that_favours_a_place_or_wavers_is_not_confident(context, scripted, steps):
    result = check_answer(replace(context, llm=scripted.play(*steps)), paste())
    assert (result.basis, result.confident) == ("llm", False)


def test_an_llm_judges_a_lone_answer(context, scripted):
    llm = scripted.play(voter("The candidate answer is wrong."))
    result = check_answer(replace(context, llm=llm), f"{STEM}\nMy answer: {OPTIONS[0]}")
    assert result.summary.conclusion == "The answer is wrong."


def test_an_llm_that_never_chooses_has_failed(context, scripted):
    with pytest.raises(LLMError, match="chose none"):
        check_answer(replace(context, llm=scripted.play("Hard to say.")), paste())


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (STEM, "no answer to check"),
        (paste(options=["No."] * 7), "6 options"),
        ("x" * 20_000, "12,000"),
    ],
    ids=["no options", "seven options", "too long"],
)
def test_bad_input_is_refused_with_its_remedy(context, text, message):
    with pytest.raises(UserError, match=message):
        check_answer(context, text)


def test_the_router_can_import_the_checker_cheaply():
    heavy = "{'torch', 'onnxruntime', 'numpy', 'eyecite'} & set(sys.modules)"
    code = f"import sys, tools.check_answer; sys.exit(str({heavy}) if {heavy} else 0)"
    subprocess.run([sys.executable, "-c", code], check=True)
