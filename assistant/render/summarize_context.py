"""A summary, with the place of each sentence and how much of the reading it drew on."""

from itertools import groupby

from assistant.render import grounding
from assistant.render.markdown import blocks, bullets, escape
from tools.summarize_context import ReadingSummary


def render(result: ReadingSummary) -> str:
    name, used, in_all = escape(result.name), result.sentences_used, result.sentences_in_all
    if result.composed:
        read = "all" if used == in_all else f"the {used:,} most relevant of the"
        basis = f"*Written by the LLM from {read} {in_all:,} sentences of {name}.*"
        return blocks(grounding.render(result.composed), basis)
    places = groupby(result.sources, lambda source: source.citation)
    return blocks(
        None
        if result.on_topic
        else f"**{name} does not seem to address that.** This comes closest:",
        bullets(
            f"{' '.join(escape(each.text) for each in sentences)} ({escape(citation)})"
            for citation, sentences in places
        ),
        f"*{used:,} of {in_all:,} sentences, in the reading's own words.*",
    )
