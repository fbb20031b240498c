import re
from dataclasses import replace
from pathlib import Path

import pytest

from assistant.render.brief_case import render
from assistant.render.markdown import escape
from models.errors import LLMError, UserError
from tools.brief_case import Brief, brief_case
from tools.documents.reader import read_file, read_text

SAMPLES = Path(__file__).parents[2] / "assistant" / "samples"
OPINION = (SAMPLES / "opinion.txt").read_text("utf-8").partition("\n")[2]
DISSENT = """

HALE, Circuit Judge, dissenting.

The question is whether a company that is organized in Delaware is a citizen of Delaware. We hold
that it is, in every other setting, and I would hold so here. The judgment should be affirmed.
"""


def attach(context, *documents):
    return replace(context, documents=documents)


def library_brief(context, data, file):
    [path] = (data / "library/opinions").glob(f"{file}.*")
    return brief_case(attach(context, read_file(path)))


def test_each_issue_gets_its_own_conclusion_and_reasons(context):
    brief = brief_case(context, OPINION)
    citizenship, forfeiture = brief.triples
    assert citizenship.issue.startswith("The question is whether a limited liability company")
    assert "citizenship of each of its members" in citizenship.conclusion
    assert "forfeited the objection" in forfeiture.issue
    assert forfeiture.conclusion == "We conclude that the objection was not forfeited."
    assert any("waive" in reason for reason in forfeiture.reasons)
    assert not any("waive" in reason for reason in citizenship.reasons)
    assert brief.disposition == ["vacated", "remanded"]
    assert "district court denied" in " ".join(line.text for line in brief.history)
    assert brief.sources[0].citation.startswith("Larkspur Orchards, Inc. v. Tidewater")


def test_each_line_leads_to_its_sentence_and_is_shown_as_it_is(context):
    document = read_text(OPINION)
    brief = brief_case(attach(context, document))
    assert all(document.text[each.start : each.end] == each.text for each in brief.sentences)
    sentences = {each.start: each.text for each in brief.sentences}
    assert all(line.text[1:25] in sentences[line.start] for line in brief.lines)
    places = [render(brief).index(escape(line.text)) for line in brief.lines]
    assert places == sorted(places)
    assert brief.lines[0] == brief.holdings[0].issue
    assert Brief.model_validate(brief.model_dump(mode="json")) == brief


def test_a_dissent_is_listed_and_changes_nothing_else(context):
    alone, brief = brief_case(context, OPINION), brief_case(context, OPINION + DISSENT)
    assert (brief.triples, brief.disposition) == (alone.triples, alone.disposition)
    assert "Hale, dissenting" in render(brief)


def test_an_order_with_no_reasons_has_a_disposition_and_no_triple(context):
    brief = brief_case(
        context, "PER CURIAM.\n\nThe judgment is affirmed by an equally divided Court."
    )
    assert (brief.triples, brief.disposition) == ([], ["affirmed"])


@pytest.mark.parametrize("sample", ["reading.txt", "question.txt"])
def test_other_text_is_said_not_to_be_an_opinion(context, sample):
    brief = brief_case(context, (SAMPLES / sample).read_text("utf-8"))
    assert (brief.triples, brief.sentences) == ([], [])
    assert "not a court's opinion" in render(brief)


@pytest.mark.parametrize("case", ["week1.txt", "Larkspur", "Larkspur v. Tidewater"])
def test_an_attached_opinion_is_found_by_its_file_or_its_parties(context, case):
    files = attach(context, read_text(OPINION, "week1.txt"), read_text("My notes.", "notes.txt"))
    assert brief_case(files, case).disposition == ["vacated", "remanded"]


def test_the_guide_stands_in_for_an_opinion_that_the_library_lacks(context):
    brief = brief_case(context, "Iqbal")
    assert (brief.basis, len(brief.triples)) == ("guide", 1)
    assert brief.sources[0].citation == "Ashcroft v. Iqbal, 556 U.S. 662 (2009)"
    assert "Model-written" in render(brief)


def test_no_case_is_refused(context):
    with pytest.raises(UserError, match="Paste or attach"):
        brief_case(context, "")


@pytest.mark.parametrize("case", ["Ashcroft v. al-Kidd", "Hertz v. Graham"])
def test_a_lookalike_is_said_to_be_unknown(context, case):
    brief = brief_case(context, case)
    assert (brief.found, brief.triples, brief.sources) == (False, [], [])
    assert "no opinion or note" in render(brief)


@pytest.mark.parametrize(
    ("file", "citation", "issue", "conclusion", "disposition"),
    [
        ("hertz-v-friend", "559 U.S. 77", "interpretation", "direct, control", "vacated remanded"),
        ("walden-v-fiore", "571 U.S. 277", "Nevada", "Nevada", "reversed"),
        ("ashcroft-v-iqbal", "556 U.S. 662", "plead factual matter", "plead", "reversed remanded"),
    ],
)
def test_leading_cases(context, data, file, citation, issue, conclusion, disposition):
    brief = library_brief(context, data, file)
    assert citation in brief.sources[0].citation
    assert issue in brief.triples[0].issue
    assert conclusion in brief.triples[0].conclusion
    assert all(2 <= len(triple.reasons) <= 4 for triple in brief.triples)
    assert brief.disposition == disposition.split()
    assert {s.role for s in brief.sentences if s.start == brief.decree[0].start} == {"conclusion"}
    assert all(line.page and " U. S., at" not in line.text for line in brief.lines)
    assert len(render(brief).split()) < 800


def test_numbered_questions_each_get_their_own_answer(context, data):
    amendment, trial = library_brief(context, data, "beeck-v-aquaslide").triples
    assert "to amend" in amendment.conclusion
    assert "Separate Trial" in trial.issue
    assert "42(b)" in trial.conclusion


def test_the_conclusion_says_who_was_wrong_and_is_not_a_bare_verdict_or_a_rule(context, data):
    brief = library_brief(context, data, "smith-v-bayer")
    assert re.search("exceeded its authority|courts below erred", brief.triples[0].conclusion)


def test_an_order_that_grants_nothing_by_name_is_quoted(context, data):
    brief = library_brief(context, data, "zielinski-v-philadelphia-piers")
    assert brief.disposition == ["ordered"]
    assert "it is ordered that" in render(brief)


def test_a_later_issue_takes_the_first_answer_that_the_court_gives(context, data):
    amount = library_brief(context, data, "mas-v-perry").triples[1]
    assert "jurisdictional amount" in amount.issue
    assert "the requisite amount was in controversy" in amount.conclusion
    assert not any("spouse" in reason for reason in amount.reasons)


def test_a_remark_that_does_not_answer_the_question_is_marked(context, data):
    assert "Not sure" in render(
        library_brief(context, data, "neirbo-co-v-bethlehem-shipbuilding-corp")
    )


def test_an_issue_that_is_argued_but_never_put_is_briefed_with_doubt(context, data):
    records = library_brief(context, data, "palmer-v-hoffman").holdings[0]
    assert "regular course" in records.conclusion.text
    assert not records.confident


@pytest.mark.parametrize(
    ("file", "suit", "last_ruling"),
    [
        ("gunn-v-minton", "this malpractice action", "Supreme Court of Texas reversed"),
        ("daimler-v-bauman", "filed a complaint", "withdrew its initial opinion"),
    ],
)
def test_the_history_runs_from_the_suit_to_the_last_ruling(context, data, file, suit, last_ruling):
    history = library_brief(context, data, file).history
    assert suit in history[0].text
    assert last_ruling in history[-1].text
    assert history == sorted(history, key=lambda line: line.start)


@pytest.mark.parametrize(
    ("file", "notice"),
    [
        ("mcintyre-v-nicastro", "This is a plurality opinion"),
        ("shady-grove-v-allstate", "Part of this is a plurality opinion"),
    ],
)
def test_a_plurality_is_called_one(context, data, file, notice):
    brief = library_brief(context, data, file)
    assert notice in render(brief)
    assert "Ginsburg, dissenting" in render(brief)


def rewording(text):
    """The scripted model rewords the second conclusion alone."""

    def reply(request):
        lines = request["messages"][-1]["content"].splitlines()
        number = next(line for line in lines if "was not forfeited" in line).partition(".")[0]
        return {"lines": [{"number": int(number), "text": text}, {"number": 99, "text": "Stray."}]}

    return reply


def test_a_reworded_line_is_marked_and_keeps_its_sentence(context, scripted):
    plain = "Tidewater had not forfeited its objection."
    before = brief_case(context, OPINION).holdings[1].conclusion
    brief = brief_case(replace(context, llm=scripted.play(rewording(plain))), OPINION)
    after = brief.holdings[1].conclusion
    assert (after.text, after.start, after.court_wording) == (plain, before.start, before.text)
    assert (brief.basis, brief.triples[1].conclusion) == ("llm", plain)
    assert f"{plain} (reworded)" in render(brief)


@pytest.mark.parametrize(
    "text",
    [
        "The objection was not forfeited under Rule 12.",
        "The objection was “never given up” and not forfeited.",
        "The objection was forfeited.",
        "Apples do not keep well in a warm cellar.",
        "",
    ],
)
def test_a_rewording_that_strays_is_not_used(context, scripted, text):
    brief = brief_case(replace(context, llm=scripted.play(rewording(text))), OPINION)
    assert brief == brief_case(context, OPINION)


def test_a_failing_llm_is_left_to_the_caller(context, scripted):
    with pytest.raises(LLMError):
        brief_case(replace(context, llm=scripted.play("No JSON here.")), OPINION)
