import pytest

from tests.assistant.test_conversation import HYPOTHETICAL, OPINION, QUESTION, READING
from tools.documents.reader import read_text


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
    chat.say("give me an example")
    chat.say("and what about D?")
    assert chat.turns[-1].calls[0].arguments["question"] == f"{QUESTION.strip()}\n\nWhat about D?"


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
        ("can you say that more simply", "Common mistakes"),
        ("that makes no sense", "Common mistakes"),
        ("give me 3 more examples", "Common mistakes"),
        ("which case says that", "Hertz"),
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


def test_a_question_about_it_borrows_the_point_and_says_so(chat):
    chat.say("What is work product?")
    reply = chat.say("can it be overcome?")
    assert reply.text.startswith("*I searched for:") and "substantial need" in reply.text


def test_an_option_is_chosen_by_its_place_and_disputed_afterwards(chat):
    chat.say("5 questions on discovery pls")
    assert "Choose an answer first" in chat.say("b or c").text
    assert chat.say("the second one").result["chosen"] == "B"
    assert chat.say("that's not fair, I think C is right").text.startswith("**C is")
    assert chat.say("I think a right to a jury can be waived").tool == "search_library"
    assert chat.say("2 more please").result["topic"] == "Discovery"


def test_an_essay_keeps_its_model_answer_and_offers_its_outline(chat):
    topic = chat.say("Give me an essay").result["topic"]
    assert "Send your answer first" in chat.say("show me the model answer").text
    assert chat.say("outline this").result["topics"][0]["topic"] == topic


def test_a_brief_answers_for_its_own_holding_and_leads_to_the_next(chat):
    brief = chat.say("Brief Pennoyer v. Neff")
    assert chat.say("what was the holding?") == brief
    assert "no citator" in chat.say("is it still good law?").text
    assert chat.say("what's the rule from this case") == brief
    assert "Hanna v. Plumer" in chat.say("now do Hanna").result["name"]


@pytest.mark.parametrize("text", ["Give me an essay", "Give me an essay on Erie"])
def test_another_essay_is_another(chat, text):
    assert chat.say(text).result["id"] != chat.say("another").result["id"]
    assert not any(topic["answered"] for topic in chat.say("How am I doing?").result["topics"])


def test_another_after_an_essay_by_title_keeps_to_its_topic(chat):
    essay = chat.context.services.bank.essays["diversity-balloon"]
    first, second = chat.say(f"Give me an essay on {essay.title}"), chat.say("another")
    assert first.result["id"] == essay.id != second.result["id"]
    assert first.result["topic"] == second.result["topic"]
