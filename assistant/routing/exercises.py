"""What a student says about an open quiz question, a checked question or an essay."""

import re
from collections.abc import Sequence

from assistant.calls import Call, Reply, call
from assistant.render.markdown import escape
from assistant.routing import intents
from assistant.routing.message import Message
from assistant.routing.remarks import read_remark
from assistant.turn import Turn, latest, latest_call
from tools.catalog import TOOLS
from tools.check_answer import is_practice_question
from tools.documents.document import Document

ESSAY_WORDS = 40
QUIZ_TOOLS = ("practice", "grade_practice")
CHOOSE_FIRST = "Choose an answer first, or say “I don't know”, and I will explain every option."
WRITE_FIRST = (
    "Send your answer first, even a rough one, and I will show the rubric and a model answer. "
    "For a place to start, say “Outline this”."
)
_PLACES = ("1 first", "2 second", "3 third", "4 fourth", "5 fifth")


def about_an_essay(
    message: Message, new: Sequence[Document], earlier: Sequence[Turn]
) -> Call | Reply | None:
    """An essay stays open while the student looks things up, but not once they move on."""
    turn = latest_call(earlier, *TOOLS.keys() - {"search_library", "outline_topic"})
    if turn is None:
        return None
    if turn.reply.tool == "review_essay" and (asked := intents.OVERRULE.search(message.text)):
        arguments = turn.calls[-1].arguments
        items = set(map(int, re.findall(r"\d+", asked["items"])))
        overruled = sorted(items.symmetric_difference(arguments.get("overruled", ())))
        return call("review_essay", **arguments | {"overruled": overruled})
    if turn.reply.tool != "assign_essay" or intents.WANTS_BRIEF.search(message.request[:40]):
        return None
    essay = turn.reply.result["id"]
    if new and not message.reading:
        return (
            None if new[-1].is_opinion else call("review_essay", essay=essay, answer=new[-1].text)
        )
    is_question = message.text.endswith("?") or is_practice_question(message.text)
    if message.words >= ESSAY_WORDS and not is_question:
        return call("review_essay", essay=essay, answer=message.text)
    return Reply(text=WRITE_FIRST) if _wants_help(message.text, turn, earlier) else None


def about_a_quiz(text: str, earlier: Sequence[Turn]) -> Call | Reply | None:
    turn, remark = latest(earlier, *QUIZ_TOOLS, "assign_essay"), read_remark(text)
    if turn is None:
        return None
    if turn.reply.tool == "practice":
        question, is_last = turn.reply.result["id"], turn is latest(earlier, *TOOLS)
        if chosen := intents.OPTION.search(text):
            return call("grade_practice", question=question, choice=chosen["letter"].upper())
        if is_last and (letter := _by_place(text, turn.reply)):
            return call("grade_practice", question=question, choice=letter)
        if is_last and remark == "give up":
            return call("grade_practice", question=question, choice="")
        if _wants_help(text, turn, earlier) or intents.TWO_OPTIONS.search(text):
            return Reply(text=CHOOSE_FIRST)
    asked = latest_call(earlier, "practice", "assign_essay")
    again = _another_like(asked) if asked else call("practice")
    if elsewhere := intents.ANOTHER_ON.search(text):
        return call(again.tool, topic=elsewhere["subject"])
    return again if remark == "another" else None


def _another_like(exercise: Turn) -> Call:
    """An essay that was asked for by its title gives way to its topic."""
    asked, served = exercise.calls[-1], exercise.reply.result
    is_by_title = (
        "title" in served and served["title"].lower() == asked.arguments.get("topic", "").lower()
    )
    return call(asked.tool, topic=served["topic"]) if is_by_title else asked


def about_an_option(text: str, earlier: Sequence[Turn]) -> Call | Reply | None:
    asked = intents.WHY_OPTION.search(text) or intents.OPTION.search(text)
    # After a hypothetical, "what about D?" means the defendant.
    turn = latest_call(earlier, "check_answer", "analyze_jurisdiction", *QUIZ_TOOLS)
    if (
        not asked
        or not turn
        or turn.reply.tool == "analyze_jurisdiction"
        or is_practice_question(text)
    ):
        return None
    letter = asked["letter"].upper()
    if turn.reply.tool == "check_answer":
        question = re.sub(r"\n\nWhat about \w\?$", "", turn.calls[-1].arguments["question"])
        return call("check_answer", question=f"{question}\n\nWhat about {letter}?")
    if turn.reply.tool == "practice":
        return Reply(text=CHOOSE_FIRST)
    for option in turn.reply.result["options"]:
        if option["label"] == letter:
            verdict = "is right" if option["correct"] else "is wrong"
            why = f"**{letter} {verdict}.** {escape(option['explanation'])}"
            return turn.reply.model_copy(update={"text": why})
    return Reply(text=f"That question has no option {letter}.")


def _wants_help(text: str, exercise: Turn, earlier: Sequence[Turn]) -> bool:
    is_last = exercise is latest(earlier, *TOOLS)
    return is_last and read_remark(text) in ("elaborate", "source", "give up")


def _by_place(text: str, question: Reply) -> str | None:
    """The letter of "2" or "the second one"."""
    words = set(re.findall(r"\w+", text.lower())) - {"the", "one", "option", "choice", "answer"}
    places = zip(_PLACES, question.result["options"], strict=False)
    named = (option["label"] for place, option in places if words and words <= set(place.split()))
    return next(named, None)
