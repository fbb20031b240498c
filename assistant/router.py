"""Picks the tools for a message with no LLM."""

from collections.abc import Sequence

from assistant import intents
from assistant.calls import Call, call
from assistant.message import Message
from tools.analyze_jurisdiction import is_hypothetical
from tools.check_answer import is_practice_question
from tools.compute_deadline import asks_for_deadline
from tools.documents.document import Document
from tools.library.citations import find_citations
from tools.procedure.dates import find_dates

PROBLEM_WORDS = 700  # longer than any one problem: a reading, whatever it looks like
QUESTION_WORDS = 250
COMMAND_WORDS = 25


def route(message: Message, new: Sequence[Document], has_files: bool) -> list[Call]:
    """`new` is what came with the message, as files or as a paste. Small talk gets no call."""
    if new:
        return _about_documents(message, new)
    if intents.GREETING.search(message.text) or intents.THANKS.search(message.text):
        return []
    return [_command(message) or _problem(message.text) or _question(message, has_files)]


def is_reading(message: Message, pasted: Document) -> bool:
    """Whether a long paste is something to read, and not a problem to work."""
    if intents.CITE_CHECK.search(message.request):
        return False
    if message.words > PROBLEM_WORDS or intents.BRIEF.search(message.request):
        return True
    if is_practice_question(message.text):
        return pasted.is_opinion and pasted.caption is not None and not message.request
    if pasted.is_opinion or intents.SUMMARIZE.search(message.request):
        return True
    return message.words > QUESTION_WORDS and _problem(message.text) is None


def _about_documents(message: Message, new: Sequence[Document]) -> list[Call]:
    request, newest = message.request, new[-1]
    if intents.CITE_CHECK.search(request):
        return [call("check_citations", text=document.text) for document in new]
    if intents.WANTS_BRIEF.search(request) or (
        all(document.is_opinion for document in new) and _wants_overview(request)
    ):
        return [call("brief_case", case=document.name) for document in new]
    if not (message.reading or newest.is_opinion or intents.SUMMARIZE.search(request)):
        is_short = len(newest.text.split()) <= PROBLEM_WORDS
        if is_short and (problem := _problem(f"{newest.text}\n\n{request}".strip())):
            return [problem]
    return [call("summarize_context", question=request, file=document.name) for document in new]


def _wants_overview(request: str) -> bool:
    if intents.SEPARATE_OPINION.search(request):
        return False
    if intents.SUMMARIZE.search(request):
        return False
    return bool(intents.ASKS_HOLDING.search(request)) or (
        "?" not in request and not intents.QUESTION_WORD.search(request)
    )


def _command(message: Message) -> Call | None:
    if intents.CITE_CHECK.search(message.request):
        return call("check_citations", text=message.text)
    if message.words > COMMAND_WORDS:
        return None
    if intents.STUDY_PLAN.search(message.text):
        return call("plan_study")
    for wording, tool, argument in (
        (intents.ESSAY, "assign_essay", "topic"),
        (intents.QUIZ, "practice", "topic"),
        (intents.OUTLINE, "outline_topic", "topic"),
        (intents.BRIEF, "brief_case", "case"),
    ):
        if asked := wording.search(message.text):
            subject = asked["subject"] or asked.groupdict().get("kind") or ""
            return call(tool, **{argument: "" if intents.THIS.search(subject) else subject})
    return None


def _problem(text: str) -> Call | None:
    if is_practice_question(text):
        return call("check_answer", question=text)
    # A long text that is full of periods but has no date is a reading about deadlines.
    if asks_for_deadline(text) and (len(text.split()) <= QUESTION_WORDS or find_dates(text)):
        return call("compute_deadline", problem=text)
    if is_hypothetical(text):
        return call("analyze_jurisdiction", problem=text)
    return None


def _question(message: Message, has_files: bool) -> Call:
    citations = find_citations(message.text)
    refers = intents.ABOUT_THE_FILE.search(message.text) or intents.SUMMARIZE.search(message.text)
    if has_files and refers and not citations:
        return call("summarize_context", question=message.text)
    if citations and message.words > COMMAND_WORDS and "?" not in message.text:
        return call("check_citations", text=message.text)
    return call("search_library", question=message.text)
