from dataclasses import replace

import pytest

from assistant.render.analyze_jurisdiction import render
from models.errors import UserError
from tools.analyze_jurisdiction import (
    JurisdictionResult,
    analyze_jurisdiction,
    is_hypothetical,
    revise_jurisdiction,
)

ASK = " Is there diversity jurisdiction?"
SUIT = "Ann, a citizen of Texas, sues Bob, a citizen of Ohio, in Texas state court for $90,000."
FEDERAL_SUIT = "Ann (TX) sues Bob (OH) in federal court for $90,000."
LLC = "Ann, a citizen of Iowa, sues Beta LLC for $90,000."
CORPORATION = "Ann, a citizen of Iowa, sues Acme, a Delaware corporation, for $90,000."


@pytest.mark.parametrize(
    ("question", "kind", "answer"),
    [
        ("Is there diversity jurisdiction?", "diversity", "no"),
        ("Are the parties diverse?", "diverse parties", "yes"),
        ("Should the court dismiss?", "subject matter", "yes"),
        (
            "Bob moves to dismiss for lack of SMJ. Should the motion be denied?",
            "subject matter",
            "no",
        ),
        ("Bob removed. Should the court remand?", "remand", "yes"),
    ],
)
def test_answers_the_question_that_was_asked(context, question, kind, answer):
    result = analyze_jurisdiction(context, f"Ann (TX) sues Bob (OH) for $9,000. {question}")
    assert (result.kind, result.answer) == (kind, answer)


@pytest.mark.parametrize(
    "written", ["$80,000", "80k", "eighty thousand dollars", "$0.08 million", "80 grand", "80,000"]
)
def test_amounts_in_any_spelling(context, written):
    result = analyze_jurisdiction(context, f"Ann (TX) sues Bob (OH) for {written}.{ASK}")
    assert result.facts.claims[0].amount == 80_000


@pytest.mark.parametrize(
    ("added", "named"),
    [
        ("Bob moved to Texas.", "mean to remain"),
        ("Ann got the claim from Carl, who assigned it to her.", "assigned"),
        ("A citizen of Texas is somehow involved.", "somehow involved"),
        ("A contract limits liability to $500.", "limits liability"),
        ("Is venue proper?", "Is venue proper"),
        ("Texas law forbids suits over such debts.", "Texas law forbids"),
        ("Bob pleads res judicata.", "res judicata"),
        ("Ann admits that she picked the figure at random.", "picked the figure"),
    ],
)
def test_what_is_not_understood_makes_it_unknown_and_is_named(context, added, named):
    result = analyze_jurisdiction(context, f"{SUIT} {added}{ASK}")
    assert result.answer == "unknown"
    assert named in " ".join(result.missing)


@pytest.mark.parametrize(
    "problem",
    [
        f"{FEDERAL_SUIT} Bob moves to dismiss for insufficient service. May the action proceed?",
        f"{FEDERAL_SUIT} The limitations period has run. Should the court dismiss?",
        f"{FEDERAL_SUIT} Over whose claims does the court have jurisdiction?",
        f"{FEDERAL_SUIT} Ann gave Bob notice of a deposition. Should the motion be granted?",
        f"{SUIT} Does the court have subject-matter jurisdiction?",
        "Ann (TX) sued Bob (OH) in Iowa over a crash in Iowa. Where is venue proper?",
    ],
)
def test_no_yes_or_no_is_given_to_some_other_question(context, problem):
    assert analyze_jurisdiction(context, problem).answer == "unknown"


@pytest.mark.parametrize(
    ("added", "answer"), [("Bob moved to Utah.", "yes"), ("Bob's lawyer lives in Texas.", "yes")]
)
def test_doubt_that_cannot_matter_is_passed_over(context, added, answer):
    assert analyze_jurisdiction(context, f"{SUIT} {added}{ASK}").answer == answer


def test_the_decisive_step_is_the_one_that_fails(context):
    result = analyze_jurisdiction(context, f"Ann (TX) sues Bob (OH) for $9,000.{ASK}")
    assert len(result.steps) > 1
    assert ["$9,000" in step.finding for step in result.decisive] == [True]


def test_a_sum_for_two_plaintiffs_is_an_assumption(context):
    result = analyze_jurisdiction(
        context, f"Ann (TX) and Cy (UT) both sue Bob (OH) for $90,000.{ASK}"
    )
    assert any("in full by each" in assumption for assumption in result.assumptions)


@pytest.mark.parametrize(
    ("problem", "message", "answer"),
    [
        (SUIT, "what if she had moved to Ohio before filing?", "no"),
        (SUIT, "What if she moved to Ohio after filing?", "yes"),
        (SUIT, "what if it was only 50k", "no"),
        (SUIT, "What if she also sues Carl, a Texan?", "no"),
        (SUIT, "Actually Bob lives in Texas", "no"),
        (SUIT, "what if she were a wizard?", "unknown"),
        (SUIT, "can Bob remove?", "yes"),
        (SUIT, "is venue proper in Ohio?", "yes"),
        (LLC, "the members are from Ohio and Texas", "yes"),
        (LLC, "Ohio and Iowa", "no"),
        (CORPORATION, "its ppb is in Texas", "yes"),
        (CORPORATION, "Iowa", "no"),
    ],
)
def test_follow_ups_are_worked_again(context, problem, message, answer):
    stored = analyze_jurisdiction(context, problem + ASK).model_dump_json()
    earlier = JurisdictionResult.model_validate_json(stored)
    assert revise_jurisdiction(context, earlier, message).answer == answer


@pytest.mark.parametrize(
    "message",
    [
        "thanks!",
        "What is Erie?",
        "When is the answer due?",
        "Can a plaintiff aggregate claims?",
        "Explain Hertz v. Friend",
        LLC + ASK,
    ],
)
def test_other_messages_are_not_follow_ups(context, message):
    assert revise_jurisdiction(context, analyze_jurisdiction(context, SUIT + ASK), message) is None


@pytest.mark.parametrize("problem", [SUIT + ASK, ""])
def test_a_correction_survives_a_follow_up(context, problem):
    facts = analyze_jurisdiction(context, SUIT + ASK).facts
    facts.party("Bob").domicile = "Texas"
    corrected = analyze_jurisdiction(context, problem, facts)
    revised = revise_jurisdiction(context, corrected, "what if she sought $200,000?")
    assert (corrected.answer, revised.answer) == ("no", "no")
    assert revised.facts.claims[0].amount == 200_000


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (SUIT + ASK, True),
        ("P (NY) v. D (DE corp, PPB NJ), 80k", True),
        ("Where is a corporation a citizen?", False),
        ("Does Strawbridge v. Curtiss require complete diversity?", False),
        (f"{SUIT} Does Erie require the state rule?", False),
        (f"{SUIT} Bob was served on March 3, 2025. When must he remove?", False),
        (f"{SUIT} Bob moves to dismiss for failure to state a claim. Should it be granted?", False),
    ],
)
def test_which_texts_are_hypotheticals(text, expected):
    assert is_hypothetical(text) is expected


def test_an_llm_fills_the_facts_and_the_rules_decide(context, scripted):
    facts = {
        "parties": [{"name": "A", "domicile": "NY"}, {"name": "B", "domicile": "new york"}],
        "claims": [{"claimants": ["A"], "against": ["B"], "amount": 90_000}],
        "question": "diversity",
    }
    result = analyze_jurisdiction(replace(context, llm=scripted.play(facts)), SUIT + ASK)
    assert (result.answer, result.read_by) == ("no", "llm")


@pytest.mark.parametrize(
    ("problem", "cause"), [(" ", "empty"), ("word " * 1001, "over 1,000 words")]
)
def test_refusals_name_the_cause(context, problem, cause):
    with pytest.raises(UserError, match=cause):
        analyze_jurisdiction(context, problem)


def test_the_reply_leads_with_the_answer_and_asks_for_what_is_missing(context):
    reply = render(analyze_jurisdiction(context, LLC + ASK))
    assert reply.startswith("**Not sure.**")
    assert "Where are the members of Beta LLC citizens?" in reply
    assert "Ann [Iowa]" in reply


def test_a_name_stays_text(context):
    written = analyze_jurisdiction(context, SUIT + ASK).facts.model_dump_json()
    facts = analyze_jurisdiction(context, SUIT).facts.model_validate_json(
        written.replace("Bob", "\\n```\\n<b>x</b>")
    )
    before, _, after = render(analyze_jurisdiction(context, "", facts)).split("```")
    assert "<b>" not in before + after


@pytest.mark.parametrize("unplaced", ["What if the moon were cheese?", "What if Ann is a trustee?"])
def test_a_what_if_that_was_not_understood_spoils_nothing_after_it(context, unplaced):
    result, answers = analyze_jurisdiction(context, LLC + ASK), []
    for message in ("What if she sought $80,000?", unplaced, unplaced, "Ohio and Texas"):
        result = revise_jurisdiction(context, result, message)
        answers.append(result.answer)
    assert answers == ["unknown", "unknown", "unknown", "yes"]
    assert result.facts.claims[0].amount == 80_000
    assert "left out" in render(result)


@pytest.mark.parametrize(
    ("party", "cause", "answer"),
    [
        ("the Tennessee Valley Authority", "for negligence", "unknown"),
        ("the Bureau of Land Management", "for negligence", "unknown"),
        ("the NTSB", "for negligence", "unknown"),
        ("the epa", "for negligence", "unknown"),
        ("the Census Bureau", "under Title VII", "yes"),
        ("IBM", "for negligence", "no"),
        ("Ace Tree Service, Inc.", "for negligence", "no"),
        ("Ace Tree Service, a Delaware corporation,", "for negligence", "no"),
    ],
)
def test_a_party_that_may_be_federal_is_not_taken_for_private(context, party, cause, answer):
    problem = f"Ann, a citizen of Ohio, sues {party} {cause}, seeking $20,000. Is there SMJ?"
    assert analyze_jurisdiction(context, problem).answer == answer


@pytest.mark.parametrize(
    ("told", "is_made"),
    [
        ("Ann plans to move to Texas", False),
        ("Ann has decided to move to Texas", False),
        ("Ann is about to move to Texas", False),
        ("Ann might move to Texas for good", False),
        ("Ann talks about moving to Texas", False),
        ("Ann is preparing for a move to Texas", False),
        ("Ann intends to sell her house and move to Texas", False),
        ("Ann has decided to live in Texas permanently", False),
        ("Ann moves to Texas next month", False),
        ("Ann almost moved to Texas", False),
        ("Ann sold her house and moved to Texas", True),
        ("Ann has since become a citizen of Texas", True),
        ("The next year Ann moves to Texas", True),
        ("After moving to Texas for good, Ann found a lawyer", True),
    ],
)
def test_only_a_move_that_was_made_changes_a_domicile(context, told, is_made):
    problem = f"Ann is a citizen of Ohio. {told}. Ann sues Bob, a citizen of Ohio, for $90,000."
    assert (analyze_jurisdiction(context, problem + ASK).answer == "yes") is is_made


@pytest.mark.parametrize(
    ("verb", "answer"), [("plans to move", "no"), ("agreed to move", "unknown"), ("moved", "yes")]
)
def test_only_a_move_that_was_made_changes_a_head_office(context, verb, answer):
    problem = (
        f"Acme is incorporated in Delaware and based in Ohio. Acme {verb} its headquarters to "
        "Texas. Acme sues Bob, a citizen of Ohio, for $90,000."
    )
    assert analyze_jurisdiction(context, problem + ASK).answer == answer
