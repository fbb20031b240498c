import subprocess
import sys
from dataclasses import replace

import pytest

from assistant.render.search_library import render
from eval.search.questions import student_questions
from eval.search.suite import pennoyer_search, score
from models.errors import UserError
from tools.documents.reader import read_text
from tools.library.guide import Guide
from tools.search_library import search_library

IQBAL = "Ashcroft v. Iqbal, 556 U.S. 662 (2009)"
CORPORATION = "Where is a corporation a citizen for diversity?"
NOTES = read_text(
    "Professor Quill's exam is open book and lasts three hours.\n\n"
    "Her mnemonic for preclusion is the purple giraffe, which never forgets a judgment.",
    "notes.txt",
)


def test_the_guide_answers_before_anything_is_fetched(context):
    result = search_library(context, CORPORATION)
    assert result.sources[0].citation == "28 U.S.C. § 1332(c)(1)"
    assert "principal place of business" in render(result).splitlines()[0]
    assert "Model-written" in render(result)
    assert "library fetch" in render(search_library(context, "Rule 83(b)"))


def test_a_guide_point_leads_to_the_text_in_force(fetched):
    first, *others = search_library(fetched, CORPORATION).sources
    assert (first.citation, first.kind) == ("28 U.S.C. § 1332(c)(1)", "statute")
    assert others[0].citation.startswith("Hertz Corp. v. Friend")


@pytest.mark.parametrize(
    ("question", "citation", "words"),
    [
        ("frcp 26b1", "Fed. R. Civ. P. 26(b)(1)", "proportional to the needs"),
        ("What does 28 usc 1404a say?", "28 U.S.C. § 1404(a)", "convenience of parties"),
        ("rule 26 b 1", "Fed. R. Civ. P. 26(b)(1)", "proportional to the needs"),
        ("title 28, section 1367", "28 U.S.C. § 1367", "supplemental"),
        ("1331", "28 U.S.C. § 1331", "arising under"),
        ("550 US 544", "Bell Atlantic Corp. v. Twombly, 550 U.S. 544 (2007)", "We hold"),
        ("ashcroft v iqball", IQBAL, "We hold"),
        ("What is the safe harbor in Rule 11?", "Fed. R. Civ. P. 11(c)(2)", "21 days"),
        ("Is there a word limit on appeal briefs?", "Fed. R. App. P. 32(a)(7)", "13,000"),
        ("Venue vs. Jurisdiction", "28 U.S.C. § 1390(a)", "venue"),
    ],
)
def test_the_very_text_comes_first(fetched, question, citation, words):
    first = search_library(fetched, question).sources[0]
    assert first.citation.startswith(citation)
    assert words in first.text


@pytest.mark.parametrize(
    "question",
    [
        "Rule 99",
        "Rule 12(b)(9)",
        "Fed. R. Crim. P. 11",
        "What did Zorblatt v. Acme hold about personal jurisdiction?",
        "What was the holding in Marbury?",
        "What did the dissent say in Hertz?",
    ],
)
def test_what_the_library_lacks_gets_no_lookalike(fetched, question):
    result = search_library(fetched, question)
    assert (result.answered, result.sources) == (False, [])
    assert "is not in the library" in render(result)


@pytest.mark.parametrize(
    ("question", "correction"),
    [
        ("Rule 99", "no such rule"),
        ("Rule 12(z)", "12 has no such subdivision"),
        ("Hanna v. Plumer, 380 U.S. 640 (1965)", "Check the page"),
        ("Iqbal v. Ashcroft", "Check the name"),
        ("Twombly (2009)", "Check the year"),
    ],
)
def test_a_wrong_citation_is_corrected_even_before_the_fetch(context, question, correction):
    assert correction in render(search_library(context, question)).splitlines()[0]


@pytest.mark.parametrize(
    ("question", "citation"),
    [
        ("supplimental jurisdicton", "28 U.S.C. § 1367"),
        ("how many rogs do I get", "Fed. R. Civ. P. 33(a)"),
        ("what about an LLC?", "Carden"),
    ],
)
def test_slips_shorthand_and_fragments_are_understood(fetched, question, citation):
    assert search_library(fetched, question).sources[0].citation.startswith(citation)


def test_a_real_word_is_not_respelled(context):
    question = "Zelda left a sponge in the patient"
    assert context.services.library.respelled(question) == question


@pytest.mark.parametrize("message", ["I don't know", "asdf", "thanks", "what is felony murder?"])
def test_what_asks_nothing_about_procedure_gets_no_answer(fetched, message):
    assert search_library(fetched, message).sources == []


def test_a_case_note_gives_the_issue_before_the_holding(context):
    issue, holding, *_ = render(search_library(context, "Hickman")).split("\n\n")
    assert issue.startswith("**Hickman v. Taylor: ") and issue.endswith("?**")
    assert holding.startswith("Held: ")


def test_see_also_gives_a_title_once(fetched):
    further = render(search_library(fetched, "Can I sue again after I lost?")).split("See also")[1]
    assert "Cromwell" in further and "Judgments § 17" in further
    assert further.count("bars a second suit") == 1


def test_a_dissent_is_given_when_asked_for_and_never_as_the_holding(fetched):
    asked = search_library(fetched, "What did the dissent say in Iqbal?")
    assert all("dissenting" in source.citation for source in asked.sources)
    assert "I respectfully dissent" in asked.sources[0].text
    held = search_library(fetched, "Did Ashcroft v. Iqbal do away with supervisory liability?")
    assert held.sources[0].citation == IQBAL
    assert not any("dissenting" in source.citation for source in held.sources)


def test_student_questions_find_their_authority_and_other_fields_are_declined(fetched):
    result = score(pennoyer_search(fetched), student_questions("dev")[::5])
    assert result.top_three >= 0.85
    assert result.declined >= 0.85


def test_an_attached_file_competes_and_can_be_searched_alone(context):
    context = replace(context, documents=(NOTES,))
    assert search_library(context, "How long is Quill's exam?").sources[0].kind == "file"
    assert search_library(context, CORPORATION).sources[0].kind == "guide"
    alone = search_library(context, "How do I remember preclusion?", in_files=True)
    assert [source.citation for source in alone.sources] == ["notes.txt"]
    assert not search_library(context, "How do I serve a summons?", in_files=True).answered


def test_a_case_that_only_the_students_notes_discuss_is_found_there(own):
    own.services.library.add(read_text("Quill v. Ink held that geese may be served.", "notes.txt"))
    result = search_library(own, "What did Quill v. Ink hold?")
    assert (result.sources[0].citation, result.missing) == ("notes.txt", ["Quill v. Ink"])


def test_a_professors_point_is_indexed_when_it_arrives_and_takes_precedence(own):
    guide, library = own.services.guide, own.services.library
    usual = library.nearest_points(CORPORATION, 1)[0][0]
    taught = replace(usual, id="taught", credit="Professor Quill")
    own.services.guide = Guide(guide.points | {"taught": taught}, guide.cases, guide.steps)
    assert search_library(own, CORPORATION).explanation.kind == "professor"


def test_the_llm_composes_from_keyed_sources(fetched, scripted):
    llm = scripted.play('It is a citizen "where it has its principal place of business" [S1].')
    result = search_library(replace(fetched, llm=llm), CORPORATION)
    assert "[S1] 28 U.S.C. § 1332(c)(1)" in scripted.requests[0]["messages"][-1]["content"]
    assert result.basis == "llm"
    assert "1332(c)(1)" in render(result).splitlines()[0]
    assert "Not verified" not in render(result)


def test_the_llm_may_find_no_answer_and_is_not_asked_about_other_fields(fetched, scripted):
    context = replace(fetched, llm=scripted.play("NO ANSWER"))
    assert not search_library(context, "What are the elements of battery?").answered
    assert scripted.requests == []
    assert "not sure" in render(search_library(context, CORPORATION))


@pytest.mark.parametrize("question", [" ", "venue " * 1001])
def test_an_empty_or_endless_question_is_refused(context, question):
    with pytest.raises(UserError):
        search_library(context, question)


def test_a_citation_lookup_imports_nothing_heavy(fetched):
    script = f"""
import sys
from tools.context import Context
from tools.search_library import search_library
from tools.services import Services
from tools.settings import Settings
context = Context(Services(Settings(home={str(fetched.services.settings.home)!r})))
assert all(search_library(context, each).answered for each in ("frcp 26b1", "twombley"))
print(sorted({{"numpy", "onnxruntime", "chromadb", "faiss", "eyecite"}} & set(sys.modules)))
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "[]"


@pytest.mark.parametrize(
    ("question", "point"),
    [
        ("amount in controversy if there are two plaintiffs", "aggregation-multiple-plaintiffs"),
        ("a defendant has ___ days to remove", "removal-thirty-day-deadline"),
        ("Personal jurisdiction can be waived.", "pj-raising-and-waiver"),
    ],
)
def test_a_point_leads_its_narrower_neighbours(context, question, point):
    heading = context.services.guide.points[point].heading
    assert search_library(context, question).explanation.title == heading


def test_small_claims_get_no_confident_answer_unless_a_point_is_asked_about(context):
    assert search_library(context, "got sued in small claims").outcome != "answered"
    assert search_library(context, "Can a small claims judgment preclude an issue?").answered


def test_a_near_tie_shows_the_other_points_and_a_clear_lead_does_not(context):
    tied = search_library(context, "How do I get the case sent back to state court?")
    assert tied.rivals and all(rival.text[:40] in render(tied) for rival in tied.rivals)
    assert not search_library(context, "How long can a deposition last?").rivals
