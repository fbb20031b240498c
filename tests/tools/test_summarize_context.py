import re
from dataclasses import replace

import pytest

from assistant.examples import EXAMPLES
from assistant.render import render
from models.errors import UserError
from models.llm import PROMPT_WORDS
from tools.documents.reader import read_file
from tools.summarize_context import summarize_context

READING = EXAMPLES["Summarize a reading for one question"].split("\n\n", 1)[1]


@pytest.mark.parametrize(
    ("question", "kept", "left"),
    [
        ("When does adding a new defendant relate back?", "three conditions", "implied consent"),
        ("What happens to an issue tried by consent at trial?", "implied consent", "90 days"),
        ("Why might a court refuse leave to amend?", "undue delay", "90 days"),
    ],
)
def test_the_extract_follows_the_question(context, question, kept, left):
    result = summarize_context(context, question, READING)
    assert kept in result.summary and left not in result.summary
    assert result.method == "extractive" and result.on_topic
    assert all(source.text in READING for source in result.sources)


def test_a_question_that_the_reading_does_not_address_is_said_not_to_be(context):
    result = summarize_context(context, "How long should I roast a chicken?", READING)
    assert "does not seem to address" in render("summarize_context", result)


def test_with_no_reading_it_says_what_to_do(context):
    with pytest.raises(UserError, match="attach a file"):
        summarize_context(context, "What is it about?")


def test_the_dissent_is_summarized_only_when_asked_for(context, data):
    context = replace(
        context, documents=(read_file(data / "library/opinions/ashcroft-v-iqbal.pdf"),)
    )
    court = summarize_context(context, "Were the allegations conclusory?")
    dissent = summarize_context(context, "What did the dissent say?")
    assert not any("dissent" in source.citation for source in court.sources)
    assert all("dissent" in source.citation for source in dissent.sources)


def test_a_very_long_reading_gets_a_longer_summary(context):
    points = context.services.guide.points_on("removal") + context.services.guide.points_on("erie")
    reading = "\n\n".join(f"{point.rule} {point.explanation}" for point in points)
    assert 150 < len(summarize_context(context, "Who may remove?", reading).summary.split()) <= 250


def test_the_llms_unsourced_claims_are_marked(context, scripted):
    llm = scripted.play("Pleadings are drafted early [S1]. Nobody may ever amend one [S99].")
    result = summarize_context(replace(context, llm=llm), "When may I amend?", READING)
    first, second = result.composed.claims
    assert result.method == "llm" and not first.problems and second.problems
    assert [source.text[:21] for source in result.sources] == ["Pleadings are drafted"]


def test_a_long_reading_is_windowed_and_the_reply_says_so(context, scripted):
    llm = scripted.play(
        lambda request: re.search(r"\[S\d+\]", request["messages"][1]["content"])[0] + " Noted."
    )
    long = "\n\n".join(f"Chapter {n} opens here. {READING}" for n in range(40))
    result = summarize_context(replace(context, llm=llm), "When may I amend?", long)
    prompts = [request["messages"][1]["content"] for request in scripted.requests]
    assert len(prompts) > 2
    assert max(len(prompt.split()) for prompt in prompts) < 1.1 * PROMPT_WORDS
    assert "most relevant of the" in render("summarize_context", result)
