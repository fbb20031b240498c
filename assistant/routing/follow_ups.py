"""Messages that make sense only after an earlier turn: "B", "who won?", "quiz me on this"."""

import re
from collections.abc import Sequence

from assistant.calls import Call, Reply, call, reply_from
from assistant.render.guide import render_point
from assistant.routing import intents
from assistant.routing.exercises import about_a_quiz, about_an_essay, about_an_option
from assistant.routing.message import Message
from assistant.routing.orders import read_order
from assistant.routing.remarks import read_remark
from assistant.routing.subject import citations_in, point_in_hand
from assistant.turn import Turn, latest, latest_call
from tools.analyze_jurisdiction import JurisdictionResult, revise_jurisdiction
from tools.catalog import TOOLS
from tools.check_answer import is_practice_question
from tools.compute_deadline import DeadlineResult, revise_deadline
from tools.context import Context
from tools.documents.document import Document
from tools.library.citations import find_citations


def follow_up(
    message: Message, new: Sequence[Document], earlier: Sequence[Turn], context: Context
) -> Call | Reply | None:
    if not earlier:
        return None
    if essay := about_an_essay(message, new, earlier):
        return essay
    if new:
        return None
    return (
        about_a_quiz(message.text, earlier)
        or about_an_option(message.text, earlier)
        or _about_a_brief(message.text, earlier, context)
        or _same_subject(message.text, earlier, context)
        or _cite_check(message.text, context)
        or _revision(message.text, earlier[-1].reply, context)
    )


def _about_a_brief(text: str, earlier: Sequence[Turn], context: Context) -> Call | None:
    """The brief has the holding. A summary might pick the view that the court rejects."""
    turn, library = latest_call(earlier, "brief_case"), context.services.library
    if not turn:
        return None
    is_last = turn is latest_call(earlier, *TOOLS)
    if is_last or re.search(r"\b(?:th(?:is|at|e)\scase|holding|won|good\slaw)\b", text):
        if intents.PART_OF_THE_CASE.search(text):
            return turn.calls[-1]
        if intents.WEIGHT_OF_THE_CASE.search(text) and (
            case := library.case(turn.reply.result["name"])
        ):
            return call("search_library", question=case)
    if is_last and (asked := intents.NEXT_CASE.search(text)) and library.case(asked["case"]):
        return call("brief_case", case=asked["case"])
    return None


def _same_subject(text: str, earlier: Sequence[Turn], context: Context) -> Call | Reply | None:
    remark, order = read_remark(text), read_order(text)
    if order and not (order.arguments == {"topic": ""} and intents.POINTS_BACK.search(text)):
        return None
    answered = latest(earlier, *TOOLS)
    if not answered or not (order or remark in ("source", "elaborate", "give up")):
        return None
    if not order and context.documents and intents.ABOUT_THE_FILE.search(text):
        return None
    asked_for = answered.calls[-1].arguments.get("topic") if answered.calls else None
    if order and (topic := asked_for or answered.reply.result.get("topic")):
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
