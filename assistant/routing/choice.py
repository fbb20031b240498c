"""Chooses for a message that is no follow-up: by the agent if there is an LLM, or the router."""

import re
from collections.abc import Sequence

from assistant.calls import Call, Reply, call
from assistant.routing import intents
from assistant.routing.message import Message
from assistant.routing.router import route
from assistant.routing.small_talk import small_talk, unanswerable
from assistant.routing.subject import file_in_hand, standing_alone
from assistant.turn import Turn
from tools.context import Context
from tools.documents.document import Document

MOST_AT_ONCE = 4


def choose(
    message: Message, new: Sequence[Document], earlier: Sequence[Turn], context: Context
) -> list[Call] | Reply:
    text = message.text
    if not new and (reply := small_talk(text)):
        return reply
    routed = [each for chosen in route(message, new) for each in _case_by_case(chosen, context)]
    is_search = routed[0].tool == "search_library"
    if is_search and (file := file_in_hand(text, earlier, context)):
        routed, is_search = [call("summarize_context", question=text, file=file)], False
    if context.llm and text:
        from assistant.routing.agent import choose_calls

        if chosen := choose_calls(context.llm, text, earlier, context)[:MOST_AT_ONCE]:
            # A model that retypes a problem may change a fact, so the student's own words win.
            same_tools = {each.tool for each in chosen} == {each.tool for each in routed}
            return routed if same_tools and not is_search else chosen
    if not is_search:
        return routed
    return unanswerable(text) or [
        call("search_library", question=standing_alone(question, earlier, context))
        for question in _questions(text)
    ]


def _case_by_case(chosen: Call, context: Context) -> list[Call]:
    """Two briefs for "Twombly and Iqbal", if the library knows a case by each name."""
    names = re.split(r",? (?:and|&) |, ", chosen.arguments.get("case", ""))
    if not 1 < len(names) <= MOST_AT_ONCE:
        return [chosen]
    cases = dict.fromkeys(map(context.services.library.case, names))
    return [chosen] if None in cases else [call("brief_case", case=case) for case in cases]


def _questions(text: str) -> list[str]:
    """One search cannot answer "What is venue? And what is removal?"."""
    parts = re.split(r"(?<=\?)\s+(?:(?:and|also),? )?", text, flags=re.IGNORECASE)
    if len(parts) <= MOST_AT_ONCE and all(
        intents.DEFINITION.search(part) and not intents.POINTS_BACK.search(part) for part in parts
    ):
        return parts
    return [intents.TRUE_OR_FALSE.sub("", text).strip() or text]
