"""Picks the tools for a message with no LLM."""

import re
from collections.abc import Sequence

from assistant.calls import Call, call
from assistant.routing import intents
from assistant.routing.message import Message
from assistant.routing.orders import read_order
from tools.analyze_jurisdiction import is_hypothetical
from tools.check_answer import is_practice_question
from tools.compute_deadline import asks_for_deadline
from tools.documents.document import Document
from tools.library.citations import find_citations
from tools.procedure.dates import find_dates
from tools.procedure.states import STATES

PROBLEM_WORDS = 700  # longer than any one problem: a reading, whatever it looks like
QUESTION_WORDS = 250
DRAFT_WORDS = 25  # a statement this long, with citations, is a draft to check

_STATE = re.compile(rf"\b(?:State [A-Z]|{'|'.join(STATES)})\b")
_SUIT = re.compile(r"\b(?:su(?:e[sd]?|ing)|file[sd]|br(?:ings|ought))\b")


def route(message: Message, new: Sequence[Document]) -> list[Call]:
    """`new` is what came with the message, as files or as a paste."""
    if new:
        return _about_documents(message, new)
    if intents.CITE_CHECK.search(message.request):
        return [call("check_citations", text=message.text)]
    return [_problem(message.text) or read_order(message.text) or _question(message)]


def is_reading(message: Message, pasted: Document) -> bool:
    """Whether a long paste is something to read, and not a problem to work."""
    if intents.CITE_CHECK.search(message.request):
        return False
    if message.words > PROBLEM_WORDS:
        return True
    if is_practice_question(message.text):
        return pasted.is_opinion and pasted.caption is not None and "?" not in message.request
    if pasted.is_opinion or _is_to_digest(message.request):
        return True
    if _is_particular(message.reading):
        return message.words > QUESTION_WORDS and _problem(message.text) is None
    return bool(message.request) or message.words > QUESTION_WORDS


def _is_particular(text: str) -> bool:
    """A problem has its own suit and place, or dates, or the student's voice. A reading seldom."""
    has_a_case = _SUIT.search(text) and _STATE.search(text)
    return bool(has_a_case or intents.FIRST_PERSON.search(text) or find_dates(text))


def _is_to_digest(request: str) -> bool:
    return bool(intents.WANTS_BRIEF.search(request) or intents.SUMMARIZE.search(request))


def _about_documents(message: Message, new: Sequence[Document]) -> list[Call]:
    request, newest = message.request, new[-1]
    if intents.CITE_CHECK.search(request):
        return [call("check_citations", text=document.text) for document in new]
    summaries = [call("summarize_context", question=request, file=each.name) for each in new]
    if is_practice_question(request):
        return [*summaries, call("check_answer", question=request)]
    if intents.WANTS_BRIEF.search(request) or (
        all(document.is_opinion for document in new) and _wants_overview(request)
    ):
        return [call("brief_case", case=document.name) for document in new]
    if not (message.reading or newest.is_opinion or intents.SUMMARIZE.search(request)):
        is_short = len(newest.text.split()) <= PROBLEM_WORDS
        if is_short and (problem := _problem(f"{newest.text}\n\n{request}".strip())):
            return [problem]
    return summaries


def _wants_overview(request: str) -> bool:
    if intents.SEPARATE_OPINION.search(request) or intents.SUMMARIZE.search(request):
        return False
    return bool(intents.ASKS_HOLDING.search(request)) or (
        "?" not in request and not intents.QUESTION_WORD.search(request)
    )


def _problem(text: str) -> Call | None:
    if is_practice_question(text):
        return call("check_answer", question=text)
    # A long text that is full of periods but has no date is a reading about deadlines.
    is_count = asks_for_deadline(text) and (len(text.split()) <= QUESTION_WORDS or find_dates(text))
    # Parties from two states make even "was removal timely?" a question of jurisdiction.
    is_verdict = len(set(_STATE.findall(text))) > 1 and not intents.ASKS_FOR_A_DAY.search(text)
    if (is_verdict or not is_count) and is_hypothetical(text):
        return call("analyze_jurisdiction", problem=text)
    return call("compute_deadline", problem=text) if is_count else None


def _question(message: Message) -> Call:
    text = message.text
    is_draft = message.words > DRAFT_WORDS and not (
        "?" in text or intents.WANTS_EXPLAINING.search(text) or intents.QUESTION_WORD.search(text)
    )
    if (is_draft or intents.DOUBTS_A_CITATION.search(text)) and find_citations(text):
        return call("check_citations", text=text)
    return call("search_library", question=text)
