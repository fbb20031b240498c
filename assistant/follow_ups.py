"""Messages that make sense only after an earlier turn: "B", "why not C?", "quiz me on this"."""

import re
from collections.abc import Sequence

from assistant import intents
from assistant.calls import Call, Reply, call, reply_from
from assistant.message import Message
from assistant.orders import read_order
from assistant.remarks import read_remark
from assistant.render.guide import render_point
from assistant.render.markdown import escape
from assistant.subject import citations_in, point_in_hand
from assistant.turn import Turn
from tools.analyze_jurisdiction import JurisdictionResult, revise_jurisdiction
from tools.catalog import TOOLS
from tools.check_answer import is_practice_question
from tools.compute_deadline import DeadlineResult, revise_deadline
from tools.context import Context
from tools.documents.document import Document
from tools.library.citations import find_citations

ESSAY_WORDS = 40
QUIZ_TOOLS = ("practice", "grade_practice")
CHOOSE_FIRST = "Choose an answer first, or say “I don't know”, and I will explain every option."


def follow_up(
    message: Message, new: Sequence[Document], earlier: Sequence[Turn], context: Context
) -> Call | Reply | None:
    if not earlier:
        return None
    if essay := _essay_answer(message, new, earlier):
        return essay
    if new:
        return None
    return (
        _quiz(message.text, earlier)
        or _why_option(message.text, earlier)
        or _same_subject(message.text, earlier, context)
        or _cite_check(message.text, context)
        or _revision(message.text, earlier[-1].reply, context)
    )


def _essay_answer(
    message: Message, new: Sequence[Document], earlier: Sequence[Turn]
) -> Call | None:
    """An essay stays open while the student looks things up, but not once they move on."""
    turn = next(
        (t for t in reversed(earlier) if t.reply.tool not in ("search_library", None)), None
    )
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
    return None


def _quiz(text: str, earlier: Sequence[Turn]) -> Call | Reply | None:
    turn, remark = _latest(earlier, *QUIZ_TOOLS, "assign_essay"), read_remark(text)
    if turn is None:
        return None
    if turn.reply.tool == "practice":
        question, chosen = turn.reply.result["id"], intents.OPTION.search(text)
        if chosen:
            return call("grade_practice", question=question, choice=chosen["letter"].upper())
        if _latest(earlier, *TOOLS) is turn and remark == "give up":
            return call("grade_practice", question=question, choice="")
        if _latest(earlier, *TOOLS) is turn and remark in ("elaborate", "source"):
            return Reply(text=CHOOSE_FIRST)
    asked = _latest(earlier, "practice", "assign_essay")
    again = asked.calls[-1] if asked else call("practice")
    if elsewhere := intents.ANOTHER_ON.search(text):
        return call(again.tool, topic=elsewhere["subject"])
    return again if remark == "another" else None


def _why_option(text: str, earlier: Sequence[Turn]) -> Call | Reply | None:
    asked = intents.WHY_OPTION.search(text)
    turn = _latest(earlier, "check_answer", *QUIZ_TOOLS)
    if not asked or not turn or is_practice_question(text):
        return None
    if turn.reply.tool == "check_answer":
        question = (
            turn.calls[-1]
            .arguments["question"]
            .removesuffix(f"\n\n{turn.message}" if intents.WHY_OPTION.search(turn.message) else "")
        )
        return call("check_answer", question=f"{question}\n\n{text}")
    if turn.reply.tool == "practice":
        return Reply(text=CHOOSE_FIRST)
    letter = asked["letter"].upper()
    for option in turn.reply.result["options"]:
        if option["label"] == letter:
            verdict = "is right" if option["correct"] else "is wrong"
            why = f"**{letter} {verdict}.** {escape(option['explanation'])}"
            return turn.reply.model_copy(update={"text": why})
    return Reply(text=f"That question has no option {letter}.")


def _same_subject(text: str, earlier: Sequence[Turn], context: Context) -> Call | Reply | None:
    remark, order = read_remark(text), read_order(text)
    if order and not (order.arguments == {"topic": ""} and intents.POINTS_BACK.search(text)):
        return None
    answered = _latest(earlier, *TOOLS)
    if not answered or not (order or remark in ("source", "elaborate", "give up")):
        return None
    if order and answered.calls and (topic := answered.calls[-1].arguments.get("topic")):
        return call(order.tool, topic=topic)
    point = point_in_hand(earlier, context)
    if order and point:
        is_outline = order.tool == "outline_topic"
        return call(order.tool, topic=point.topic if is_outline else point.heading)
    if remark == "source":
        cited = [*citations_in(answered.reply), *(point.authorities if point else ())]
        # Asked for a rule or for a case, give one, whichever came first.
        if wanted := re.search(r"rule|statute|section|case", text.lower()):
            cited.sort(key=lambda citation: (" v. " in citation) != (wanted[0] == "case"))
        return call("search_library", question=cited[0]) if cited else None
    if point and (remark == "elaborate" or intents.POINTS_BACK.search(text)):
        return answered.reply.model_copy(update={"text": render_point(point)})
    return None


def _cite_check(text: str, context: Context) -> Call | None:
    """With no citation in the message, "check the cites" means those in the file."""
    if context.documents and intents.CITE_CHECK.search(text) and not find_citations(text):
        return call("check_citations", text=context.documents[-1].text)
    return None


def _revision(text: str, last: Reply, context: Context) -> Reply | None:
    if is_practice_question(text):
        return None
    if last.tool == "analyze_jurisdiction":
        worked = revise_jurisdiction(context, JurisdictionResult.model_validate(last.result), text)
        return reply_from(last.tool, worked) if worked else None
    if last.tool == "compute_deadline":
        counted = revise_deadline(context, DeadlineResult.model_validate(last.result), text)
        return reply_from(last.tool, counted) if counted else None
    return None


def _latest(earlier: Sequence[Turn], *tools: str) -> Turn | None:
    return next((turn for turn in reversed(earlier) if turn.reply.tool in tools), None)
