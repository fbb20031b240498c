"""What a conversation is about, for messages that lean on it."""

from collections.abc import Sequence

from assistant import intents
from assistant.calls import Reply
from assistant.turn import Turn
from tools.context import Context
from tools.library.citations import find_citations
from tools.library.guide import TOPICS, Point

LEANING_WORDS = 10
# Search scores: a question this near to a point stands alone, and one that is no nearer than this
# to the topic's points has changed the subject.
CLEAR, IN_TOPIC = 1.3, 0.5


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
        if points := shown or next(filter(None, citing), None):
            return points[0]
        if sources:
            return services.library.nearest_points(sources[0]["text"], 1)[0][0]
    return None


def citations_in(reply: Reply) -> list[str]:
    """Its authorities, the governing one first. Of worked steps, that is the last."""
    cited = [source["citation"] for source in reply.result.get("sources", [])]
    cited += [step["rule"] for step in reversed(reply.result.get("steps", []))]
    return [str(citation) for text in cited for citation in find_citations(text)]


def standing_alone(question: str, earlier: Sequence[Turn], context: Context) -> str:
    """With no LLM to reword it, "how long do I have?" borrows the topic under discussion."""
    is_short = len(question.split()) <= LEANING_WORDS
    if not is_short or find_citations(question) or intents.DEFINITION.search(question):
        return question
    if not (point := point_in_hand(earlier, context)):
        return question
    ranked = context.services.library.nearest_points(question, 40)
    in_topic = any(each.topic == point.topic and score >= IN_TOPIC for each, score in ranked)
    leans = ranked[0][1] < CLEAR or intents.WHAT_ABOUT.search(question)
    return f"{question} ({TOPICS[point.topic]})" if in_topic and leans else question
