import pytest

from assistant.calls import MAX_CHARACTERS
from assistant.examples import EXAMPLES
from assistant.routing.message import read_message
from models.errors import UserError
from tools.documents.reader import read_text

OPINION = EXAMPLES["Brief a short fictional opinion"].split("\n\n", 1)[1]
READING = EXAMPLES["Summarize a reading for one question"].split("\n\n", 1)[1]
QUESTION = EXAMPLES["Check a multiple-choice question"]
HYPOTHETICAL = EXAMPLES["Work a diversity hypothetical"]
ASKED = "When does a new claim relate back?"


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
        ("how do I attach an exhibit to my complaint", "search_library"),
        ("Can I add ChatGPT citations to a brief under Rule 11?", "search_library"),
        ("Do I have to answer?", "search_library"),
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


@pytest.mark.parametrize(
    ("text", "caveat"),
    [
        ("True or false: a plaintiff can remove a case.", "no verdict"),
        ("A default judgment can exceed the demand (T/F)", "no verdict"),
        ("Is it true that venue can be waived?", "no verdict"),
        ("Is Pennoyer still good law?", "no citator"),
        ("Should I move to dismiss for improper venue?", "cannot advise"),
    ],
)
def test_a_search_opens_with_what_it_cannot_tell(chat, text, caveat):
    reply = chat.say(text)
    assert caveat in reply.text.splitlines()[0] and reply.result["sources"]


@pytest.mark.parametrize(
    ("text", "remedy"),
    [
        ("Summarize", "Paste or attach"),
        ("check my answer", "My answer:"),
        ("why not C?", "no question open"),
        ("explain that", "not sure what that refers to"),
        ("How do I upload a file?", "paper clip"),
        ("how do I connect ChatGPT", "Settings"),
        ("what topics can you quiz me on?", "Preclusion"),
    ],
)
def test_a_message_with_no_legal_subject_is_not_searched(chat, text, remedy):
    reply = chat.say(text)
    assert reply.tool is None and remedy in reply.text


@pytest.mark.parametrize(
    ("text", "first", "second"),
    [
        ("brief twombly and iqbal", "Twombly", "Iqbal"),
        ("What is venue? And what is impleader?", "Venue is", "implead"),
    ],
)
def test_two_requests_get_two_replies(chat, text, first, second):
    chat.say(text)
    one, other = chat.turns[-1].replies
    assert first in one.text and second in other.text
