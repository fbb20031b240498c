from dataclasses import replace
from secrets import token_hex

import pytest

from assistant.calls import MAX_CHARACTERS
from assistant.conversation import respond
from assistant.examples import EXAMPLES
from assistant.message import read_message
from models.errors import UserError
from tools.documents.reader import read_text

OPINION = EXAMPLES["Brief a short fictional opinion"].split("\n\n", 1)[1]
READING = EXAMPLES["Summarize a reading for one question"].split("\n\n", 1)[1]
QUESTION = EXAMPLES["Check a multiple-choice question"]
HYPOTHETICAL = EXAMPLES["Work a diversity hypothetical"]
ASKED = "When does a new claim relate back?"


class Chat:
    def __init__(self, context):
        self.context, self.turns = replace(context, student=token_hex()), []

    def say(self, text, *files):
        turn, new = respond(self.context, text, files, self.turns)
        self.context = replace(self.context, documents=(*self.context.documents, *new))
        self.turns.append(turn)
        return turn.reply


@pytest.fixture
def chat(context):
    return Chat(context)


@pytest.mark.parametrize(
    ("text", "tool"),
    [
        *zip(
            EXAMPLES.values(),
            [
                "search_library",
                "check_answer",
                "brief_case",
                "summarize_context",
                "analyze_jurisdiction",
                "compute_deadline",
                "practice",
                "assign_essay",
                "check_citations",
            ],
            strict=True,
        ),
        ("Hello!", None),
        ("thanks, that was helpful!", None),
        ("can you help me study for my civ pro final?", None),
        ("you're wrong", None),
        ("What is civil procedure?", "search_library"),
        ("I have a question about venue", "search_library"),
        ("Give me an example of a federal question", "search_library"),
        ("Quiz tomorrow, what is the well-pleaded complaint rule?", "search_library"),
        ("Do I need to check citations before filing under Rule 11?", "search_library"),
        ("What should I review before signing a pleading?", "search_library"),
        (f"{'We read Rule 4(k)(1)(A) in class. ' * 5}I don't understand it.", "search_library"),
        ("Is Smith v. Jones, 999 U.S. 123 (2019) a real case?", "check_citations"),
        ("hi, what is a compulsory counterclaim?", "search_library"),
        ("How long do I have to answer a complaint?", "search_library"),
        ("What is the test for summary judgment?", "search_library"),
        ("How long can an appellate brief be?", "search_library"),
        ("Briefly, what is res judicata?", "search_library"),
        ("Brief history of the Erie doctrine", "search_library"),
        ("A brief must be filed 14 days after May 3, 2027. When is it due?", "compute_deadline"),
        (
            "On May 1, 2024, Elsa, a citizen of Iowa, sued Finn, a citizen of Wisconsin, for "
            "$90,000. On June 1, 2024, she moved to Wisconsin. Does the court have jurisdiction?",
            "analyze_jurisdiction",
        ),
        ("Summarize Rule 11", "search_library"),
        ("Practice under Rule 56 after Celotex?", "search_library"),
        ("frcp 26b1", "search_library"),
        ("can you brief Pennoyer v. Neff for me?", "brief_case"),
        ("IRAC Twombly", "brief_case"),
        ("Give me a practice question about discovery", "practice"),
        ("give me a removal question", "practice"),
        ("What should I study?", "plan_study"),
        ("attack outline for personal jurisdiction", "outline_topic"),
        ("P (NY) v. D (DE corp, PPB NJ), 80k", "analyze_jurisdiction"),
        (OPINION, "brief_case"),
        (f"{OPINION}\n\nWhat is the holding?", "brief_case"),
        (f"{OPINION}\n\nWhy did the harvest spoil?", "summarize_context"),
        (f"{READING}\n\n{ASKED}", "summarize_context"),
        (f"{ASKED}\n\n{READING}", "summarize_context"),
        (f"What are the issue, reasoning and conclusion?\n\n{OPINION}", "brief_case"),
        (f"Give me a brief summary:\n{READING}", "summarize_context"),
        (f"{' '.join(READING.split()[:140])}.\n\nWhen is leave refused?", "summarize_context"),
        (f"{READING}\n\nCan a plaintiff remove?", "summarize_context"),
        (f"{'The roof leaked all that winter. ' * 20}{HYPOTHETICAL}", "analyze_jurisdiction"),
        (f"Summarize: {' '.join(READING.split()[:70])}", "summarize_context"),
        (f"{READING * 3}\n\nQuestion: {QUESTION}", "check_answer"),
        (f"{QUESTION}\nI picked B, why is it wrong?", "check_answer"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_message_reaches_its_tool(chat, text, tool):
    reply = chat.say(text)
    assert reply.tool == tool and reply.text


@pytest.mark.parametrize(
    ("text", "content", "tool"),
    [
        ("", OPINION, "brief_case"),
        ("here's tomorrow's case", OPINION, "brief_case"),
        ("Who are Tidewater's members?", OPINION, "summarize_context"),
        ("", READING, "summarize_context"),
        ("", QUESTION, "check_answer"),
        (QUESTION, READING, "check_answer"),
        ("Check the citations", OPINION, "check_citations"),
    ],
    ids=lambda value: value[:20],
)
def test_a_file_reaches_its_tool(chat, text, content, tool):
    assert chat.say(text, read_text(content, "file.txt")).tool == tool


@pytest.mark.parametrize(
    "layout",
    [
        "{asked}\n\n{reading}",
        "{asked} {reading}",
        "This is for class. It is long. I am lost. {asked}\n\n{reading}",
        "{reading}\nQuestion: {asked}\nAnswer:",
        "{reading} {asked}",
        "{reading}\n\n{asked} Keep it short.",
    ],
)
@pytest.mark.parametrize(
    "asked", [ASKED, "Explain relation back.", "What does Fed. R. Civ. P. 15 require?"]
)
def test_the_request_is_told_from_the_paste(layout, asked):
    message = read_message(layout.format(asked=asked, reading=READING.strip()))
    assert (message.request, message.reading) == (asked, READING.strip())


def test_a_request_needs_no_capital_or_question_mark():
    assert (
        read_message(f"{READING}\nwhen does it relate back").request == "when does it relate back"
    )


@pytest.mark.parametrize(
    ("text", "remedy"),
    [
        ("Brief this case", "attach one"),
        ("Quiz me on roast chicken", "Removal"),
        ("Make me an outline", "Name a topic"),
    ],
)
def test_what_a_tool_lacks_is_a_reply_and_not_an_error(chat, text, remedy):
    reply = chat.say(text)
    assert reply.tool is None and remedy in reply.text


@pytest.mark.parametrize(
    "text", ["", " \n", "a" * (MAX_CHARACTERS + 1)], ids=["empty", "blank", "long"]
)
def test_an_empty_or_overlong_message_is_refused(chat, text):
    with pytest.raises(UserError, match=r"empty|limit"):
        chat.say(text)


def test_follow_ups_to_a_search(chat):
    cited = chat.say("Where is a corporation a citizen?").result["sources"][0]["citation"]
    assert "Common mistakes" in chat.say("give me an example").text
    chat.say("show me that rule")
    assert chat.turns[-1].calls[0].arguments == {"question": cited}
    assert "member" in chat.say("what about an LLC?").text
    assert chat.say("quiz me on this").result["topic"] == "Diversity jurisdiction"


def test_a_vague_question_stays_on_the_topic_and_a_clear_one_leaves_it(chat):
    chat.say("What is removal?")
    assert "1446" in chat.say("how long do I have?").result["sources"][0]["citation"]
    assert "26(b)(3)" in chat.say("Are a lawyer's notes discoverable?").text


def test_giving_up_shows_the_key_and_counts_as_a_miss(chat):
    assert chat.say("give me a removal question").result["topic"] == "Removal"
    assert "The answer is" in chat.say("I don't know").text
    assert chat.say("How am I doing?").result["missed"] == 1


def test_a_quiz_keeps_its_key_until_it_is_answered_and_then_its_topic(chat):
    chat.say("Quiz me on venue")
    assert "Choose an answer first" in chat.say("why not C?").text
    grade = chat.say("I think b").result
    assert grade["chosen"] == "B"
    assert grade["options"][2]["explanation"][:20] in chat.say("why not C?").text
    assert chat.say("another").result["topic"] == "Venue, transfer and service"


def test_why_not_asks_the_checker_about_that_option(chat):
    chat.say(QUESTION)
    chat.say("why not A?")
    chat.say("and what about D?")
    assert (
        chat.turns[-1].calls[0].arguments["question"] == f"{QUESTION.strip()}\n\nand what about D?"
    )


def test_what_if_works_the_problem_again_and_a_new_question_does_not(chat):
    assert chat.say(HYPOTHETICAL).result["answer"] == "yes"
    assert chat.say("What if she had moved to New Jersey before filing?").result["answer"] == "no"
    assert chat.say("What is work product?").tool == "search_library"


def test_a_question_about_an_earlier_paste_is_answered_from_it(chat):
    chat.say(OPINION)
    assert "compressor" in chat.say("In this case, why did the harvest spoil?").text
    assert "no dissent" in chat.say("What did the dissent say?").text


def test_a_question_goes_to_the_file_that_it_names_or_that_was_just_discussed(chat):
    chat.say("", read_text(OPINION, "case.txt"))
    assert chat.say("why did the harvest spoil?").result["name"] == "case.txt"
    assert chat.say("Where is a corporation a citizen?").tool == "search_library"
    chat.say("", read_text(READING, "reading.txt"))
    assert chat.say("Who are Tidewater's members?").result["name"] == "case.txt"
    assert chat.say("check the cites").result["citations"]


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("example please", "Common mistakes"),
        ("i dont understand", "Common mistakes"),
        ("where does it say that?", "1332"),
        ("any cases on that?", "Hertz"),
        ("outline this", "Diversity jurisdiction: attack outline"),
    ],
)
def test_a_remark_is_about_the_last_answer(chat, text, shown):
    chat.say("Where is a corporation a citizen?")
    chat.say("thanks")
    assert shown in chat.say(text).text


def test_a_quiz_is_answered_and_steered_in_plain_words(chat):
    chat.say("outline removal")
    assert chat.say("test me on that").result["topic"] == "Removal"
    assert "Choose an answer first" in chat.say("hint?").text
    assert chat.say("A right to remove can be lost how?").tool == "search_library"
    assert chat.say("is it b because the defendant lives there").result["chosen"] == "B"
    assert chat.say("another one on discovery").result["topic"] == "Discovery"
    assert chat.say("a harder one").result["topic"] == "Discovery"


def test_an_essay_is_reviewed_and_an_item_overruled(chat):
    essay = chat.context.services.bank.essays[chat.say("Give me an essay on Erie").result["id"]]
    chat.say("What are the twin aims of Erie?")  # the essay stays open
    assert not any(item["covered"] for item in chat.say(essay.facts.rstrip("?")).result["items"])
    ruled = chat.say("Overrule 2 and 3")
    assert [item["covered"] for item in ruled.result["items"]][:3] == [False, True, True]
    assert "Model answer" not in ruled.text
    topics = chat.say("What should I study?").result["topics"]
    assert sum(t["answered"] for t in topics) == len(essay.rubric)
    assert sum(t["right"] for t in topics) == 2
