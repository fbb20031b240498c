"""What a search must say first, so that the rule it shows is not taken for more than it is."""

from assistant.calls import Call, Reply
from assistant.render.markdown import escape
from assistant.routing import intents
from assistant.routing.intents import wording

_CALLED_FOR_BY = {
    "I give no verdict on a statement, so compare it with the rule.": wording(
        rf"""{intents.TRUE_OR_FALSE.pattern}|^\W*is\ it\ (?:true|correct|right)\b
        |(?:,|\bis\ that)\ (?:right|correct)\W*$"""
    ),
    "I have no citator, so I cannot confirm that a case is good law.": wording(r"\bgood\ law\b"),
    "I cannot advise you on what to do, or predict how a case will end.": wording(
        r"^\W*should\ (?:i|we)\b|\b(?:will\ i\ win|my\ chances|what\ (?:do|should)\ i\ do\W*$)"
    ),
}


def caveat(text: str, reply: Reply) -> str | None:
    """An LLM's answer speaks to the question itself, so it needs none."""
    if reply.tool != "search_library" or not reply.result["answered"] or reply.result["composed"]:
        return None
    fitting = (f"*{words}*" for words, asked in _CALLED_FOR_BY.items() if asked.search(text))
    return next(fitting, None)


def searched_for(text: str, chosen: Call) -> str | None:
    """Shows a question that was reworded, since the rewording may have missed the point."""
    if chosen.tool != "search_library" or chosen.arguments["question"] in text:
        return None
    return f"*I searched for: {escape(chosen.arguments['question'])}*"
