"""Messages that make sense only after an earlier turn: "B", "why not C?", "quiz me on this"."""

from collections.abc import Sequence

from assistant import intents
from assistant.calls import Call, Reply, call, reply_from
from assistant.message import Message
from assistant.render.guide import render_point
from assistant.render.markdown import escape
from assistant.subject import citations_in, point_in_hand
from assistant.turn import Turn
from tools.analyze_jurisdiction import JurisdictionResult, revise_jurisdiction
from tools.check_answer import is_practice_question
from tools.compute_deadline import DeadlineResult, revise_deadline
from tools.context import Context
from tools.documents.document import Document

ESSAY_WORDS = 40
SHORT_WORDS = 12
QUIZ_TOOLS = ("practice", "grade_practice")


def follow_up(
    message: Message, new: Sequence[Document], earlier: Sequence[Turn], context: Context
) -> Call | Reply | None:
    if not earlier:
        return None
    if essay := _essay_answer(message, new, earlier[-1]):
        return essay
    if new:
        return None
    return (
        _quiz(message.text, earlier)
        or _why_option(message.text, earlier)
        or _same_subject(message, earlier, context)
        or _revision(message.text, earlier[-1].reply, context)
    )


def _essay_answer(message: Message, new: Sequence[Document], last: Turn) -> Call | None:
    essay = last.reply.result.get("id")
    if last.reply.tool == "review_essay" and (asked := intents.OVERRULE.search(message.text)):
        arguments = last.calls[-1].arguments
        overruled = set(arguments.get("overruled", ())) ^ {int(asked["item"])}
        return call("review_essay", **arguments | {"overruled": sorted(overruled)})
    if (
        last.reply.tool != "assign_essay"
        or not essay
        or intents.WANTS_BRIEF.search(message.request[:40])
    ):
        return None
    if new and not message.reading:
        return (
            None if new[-1].is_opinion else call("review_essay", essay=essay, answer=new[-1].text)
        )
    is_question = message.text.endswith("?") or is_practice_question(message.text)
    if message.words >= ESSAY_WORDS and not is_question:
        return call("review_essay", essay=essay, answer=message.text)
    return None


def _quiz(text: str, earlier: Sequence[Turn]) -> Call | None:
    turn = _latest(earlier, *QUIZ_TOOLS)
    if turn is None:
        return None
    if turn.reply.tool == "practice" and (chosen := intents.OPTION.search(text)):
        return call(
            "grade_practice", question=turn.reply.result["id"], choice=chosen["letter"].upper()
        )
    if turn is earlier[-1] and turn.reply.tool == "practice" and intents.GIVES_UP.search(text):
        return call("grade_practice", question=turn.reply.result["id"], choice="")
    if intents.ANOTHER.search(text):
        asked = _latest(earlier, "practice")
        return asked.calls[-1] if asked else call("practice")
    return None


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
        return Reply(text="Choose an answer first, and I will explain every option.")
    letter = asked["letter"].upper()
    for option in turn.reply.result["options"]:
        if option["label"] == letter:
            verdict = "is right" if option["correct"] else "is wrong"
            why = f"**{letter} {verdict}.** {escape(option['explanation'])}"
            return turn.reply.model_copy(update={"text": why})
    return Reply(text=f"That question has no option {letter}.")


def _same_subject(
    message: Message, earlier: Sequence[Turn], context: Context
) -> Call | Reply | None:
    text, last = message.text, earlier[-1].reply
    if message.words > SHORT_WORDS:
        return None
    sources = last.result.get("sources", [])
    if intents.SHOW_SOURCE.search(text):
        point = point_in_hand(earlier, context)
        cited = [*citations_in(last), *(point.authorities if point else ())]
        # Asked for a rule, give one, even where a case came first.
        cited.sort(key=lambda citation: " v. " in citation and "source" not in text.lower())
        if cited:
            return call("search_library", question=cited[0])
    if (
        last.tool == "brief_case"
        and sources
        and not context.documents
        and intents.ABOUT_THE_FILE.search(text)
    ):
        return call("search_library", question=f"{text} {sources[0]['citation']}")
    for wording, tool in ((intents.QUIZ, "practice"), (intents.ESSAY, "assign_essay")):
        asked = wording.search(text)
        if asked and asked["subject"] and intents.THIS.search(asked["subject"]):
            point = point_in_hand(earlier, context)
            return call(tool, topic=point.heading if point else "")
    if (
        last.tool != "practice"
        and intents.ELABORATE.search(text)
        and (point := point_in_hand(earlier, context))
    ):
        return last.model_copy(update={"text": render_point(point)})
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
