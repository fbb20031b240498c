import pytest

from assistant.routing.orders import read_order


@pytest.mark.parametrize(
    ("text", "tool", "subject"),
    [
        ("can I get some practice questions on joinder?", "practice", "joinder"),
        ("give me five MCQs about Erie", "practice", "Erie"),
        ("I have an exam tomorrow, quiz me on diversity", "practice", "diversity"),
        ("hard erie quiz please", "practice", "erie"),
        ("test my knowledge of venue", "practice", "venue"),
        ("quiz me on this topic", "practice", ""),
        ("practice exam essay on preclusion", "assign_essay", "preclusion"),
        ("I'd like a hypo on removal", "assign_essay", "removal"),
        ("Erie attack outline", "outline_topic", "Erie"),
        ("Brief International Shoe for me", "brief_case", "International Shoe"),
        ("I need a brief on Hanna v. Plumer", "brief_case", "Hanna v. Plumer"),
        ("Twombly case brief", "brief_case", "Twombly"),
        ("What are the issue, reasons and conclusion in Hertz?", "brief_case", "Hertz"),
    ],
)
def test_an_order_names_its_tool_and_subject(text, tool, subject):
    order = read_order(text)
    assert (order.tool, *order.arguments.values()) == (tool, subject)


@pytest.mark.parametrize(
    "text",
    [
        "When is a reply brief due?",
        "Give me a brief explanation of removal",
        "essay tips for personal jurisdiction",
        "Outline the elements of claim preclusion",
        "I have a hypo about venue",
        "Do I need a federal question?",
    ],
)
def test_a_question_in_the_same_words_is_no_order(text):
    assert read_order(text) is None
