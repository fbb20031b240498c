"""What a conversation is about, for messages that lean on it."""

import re
from collections.abc import Sequence

from assistant.calls import Reply
from assistant.routing import intents
from assistant.turn import Turn, latest_call
from tools.context import Context
from tools.documents.document import Document
from tools.library.citations import find_citations
from tools.library.guide import Point
from tools.summarize_context import find_reading

LEANING_WORDS = 10
# Search scores: a question this near to a point stands alone, and one that is no nearer than this
# to the topic's points has changed the subject.
CLEAR, IN_TOPIC = 1.3, 0.5
SHARED_WORDS = 0.7  # of a question that is about the file just discussed


def point_in_hand(earlier: Sequence[Turn], context: Context) -> Point | None:
    """The guide's point that the latest answer rested on."""
    if not earlier:
        return None
    services = context.services
    by_heading = {point.heading: point for point in services.guide.points.values()}
    for turn in reversed(earlier):
        sources = turn.reply.result.get("sources", [])
        shown = [by_heading[each["title"]] for each in sources[:2] if each["title"] in by_heading]
        citing = (services.library.points_citing(each) for each in citations_in(turn.reply))
        if points := shown or next((each for each in citing if each), []):
            return points[0]
        if sources:
            return services.library.nearest_points(sources[0]["text"], 1)[0][0]
    return None


def citations_in(reply: Reply) -> list[str]:
    """Its authorities, the governing one first. Of worked steps, that is the last."""
    cited = [source["citation"] for source in reply.result.get("sources", [])]
    cited += [step["rule"] for step in reversed(reply.result.get("steps", []))]
    return [str(citation) for text in cited for citation in find_citations(text)]


def file_in_hand(question: str, earlier: Sequence[Turn], context: Context) -> str | None:
    """The file, or the library's opinion just briefed, that the question is about."""
    discussed = _just_discussed(earlier, context)
    documents = [*context.documents, *filter(None, [discussed])]
    if not documents:
        return None
    asked = _stems(question)
    of_the_law = _stems(" ".join(point.rule for point in context.services.guide.points.values()))
    for document in reversed(documents):
        parties = _stems(document.caption.title or "") if document.caption else set()
        if document.name.lower() in question.lower() or asked & (parties - of_the_law):
            return document.name
    if find_citations(question):
        return None
    if intents.ABOUT_THE_FILE.search(question):
        return documents[-1].name
    if not discussed or intents.DEFINITION.search(question) or intents.COMPARES.search(question):
        return None
    is_in_its_words = len(asked & _stems(discussed.text)) > SHARED_WORDS * len(asked)
    if is_in_its_words and context.services.library.nearest_points(question, 1)[0][1] < CLEAR:
        return discussed.name
    return None


def _just_discussed(earlier: Sequence[Turn], context: Context) -> Document | None:
    turn = latest_call(earlier[-1:], "brief_case", "summarize_context")
    if not turn or turn.reply.result.get("note") or not turn.reply.result.get("found", True):
        return None
    asked = turn.calls[-1].arguments
    return find_reading(context, asked.get("case") or asked.get("file", ""))


def _stems(text: str) -> set[str]:
    return {word[:5] for word in re.findall(r"[a-z]{4,}", text.lower())}


def standing_alone(question: str, earlier: Sequence[Turn], context: Context) -> str:
    """With no LLM to reword it, "how long do I have?" borrows the subject under discussion."""
    is_short = len(question.split()) <= LEANING_WORDS
    if not is_short or find_citations(question) or intents.DEFINITION.search(question):
        return question
    if not (point := point_in_hand(earlier, context)):
        return question
    ranked = context.services.library.nearest_points(question, 40)
    in_topic = any(each.topic == point.topic and score >= IN_TOPIC for each, score in ranked)
    if not in_topic:
        return question
    if intents.WHAT_ABOUT.search(question):
        return f"{question} ({point.topic.replace('-', ' ')})"
    # A point's id names it in a few words. Its heading would draw the search back to itself.
    leans = ranked[0][1] < CLEAR or intents.ASKS_ABOUT_IT.search(question)
    return f"{question} ({point.id.replace('-', ' ')})" if leans else question
