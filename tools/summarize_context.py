"""Summarizes a reading for one question, and keeps the sentences that the summary rests on."""

from typing import Literal

import numpy as np
from pydantic import BaseModel

from models.errors import NotFoundError
from tools.context import Context
from tools.documents.document import Document, Part, PartKind, Sentence
from tools.documents.reader import read_text
from tools.library.grounding import CITATION_RULES, Grounded, ground
from tools.phrases import any_of
from tools.source import Source

# Below this cosine, no sentence of the summary is on the question's subject.
ON_TOPIC = 0.25
# The words in a summary of a reading of each length, and in proportion between them.
READING_WORDS, SUMMARY_WORDS = (180, 450, 3000, 5000), (60, 150, 150, 250)

# The words of a request that say what to do, and nothing of what to look for.
_READING = r"(?:reading|passage|excerpt|chapter|article|text|file|opinion|case)"
_INSTRUCTION = any_of(
    r"\b(?:please|briefly|(?:can|could) you|(?:give|tell) me|for me|i need to know)\b",
    r"\b(?:summari[sz]e|sum (?:\w+ )?up|tl;?dr)\b",
    r"\ban? (?:short |brief )?summary(?!\W+judg)(?: of)?\b",
    r"\b(?:what are the )?(?:main|key) points(?: of)?\b",
    r"\b(?:with respect to|for) (?:the|this|my) question\b",
    r"\b(?:(?:with a )?focus(?:ed|ing)? on|according to|based on|using(?= th))\b",
    r"\bwhat does (?:it|this|the (?:reading|passage|author|text)) say(?: about)?\b",
    r"\bwhat (?:did|does) the (?:dissent|concurrence) (?:say|argue)(?: about)?\b",
    r"\bwhat is this about\b",
    r"\b(?:this|it)(?=\W*$)|\bbelow(?=\W*[,:])",
    rf"\b(?:this|the|my) (?:[\w-]+ )?{_READING}\b",
    ignore_case=True,
)
_VOICES: dict[str, PartKind] = {
    "dissent": "dissent",
    "concur": "concurrence",
    "footnote": "footnotes",
}


class ReadingSummary(BaseModel):
    summary: str
    method: Literal["llm", "extractive"]
    sources: list[Source]
    name: str
    on_topic: bool
    sentences_in_all: int
    sentences_used: int  # extracted, or shown to the LLM
    composed: Grounded | None = None


def summarize_context(
    context: Context, question: str, reading: str = "", file: str = ""
) -> ReadingSummary:
    """Summarizes a long reading with a focus on a question, or answers a question about a file in
    the conversation. Name the file or a case in the library, or leave reading and file empty for
    the newest file."""
    document = read_text(reading) if reading.strip() else find_reading(context, file)
    if document is None:
        raise NotFoundError("There is no reading to summarize. Paste it, or attach a file.")
    passages = _passages(document, question)
    texts = [passage.text for passage in passages]
    focus = _INSTRUCTION.sub("", question).strip(" \n.,:;?")
    words = int(np.interp(len(document.text.split()), READING_WORDS, SUMMARY_WORDS))
    summarizer = context.services.summarizer
    summary = summarizer.summarize(texts, focus, context.llm, words, CITATION_RULES)
    text, sources, composed = summary.text, [passages[row] for row in summary.rows], None
    if summary.method == "llm":
        composed = ground(summary.text, passages)
        text = " ".join(claim.text for claim in composed.claims)
        sources = list(dict.fromkeys(each for claim in composed.claims for each in claim.sources))
    is_judged = focus and not composed
    return ReadingSummary(
        summary=text,
        method=summary.method,
        sources=sources,
        name=document.name,
        on_topic=not is_judged
        or summarizer.closeness([s.text for s in sources], focus) >= ON_TOPIC,
        sentences_in_all=len(passages),
        sentences_used=len(summary.rows),
        composed=composed,
    )


def find_reading(context: Context, name: str) -> Document | None:
    """The file of that name, or else the library's opinion, or else the newest file."""
    named = [document for document in context.documents if document.name == name]
    if name and not named and (opinion := context.services.library.opinion(name)):
        return opinion.model_copy(update={"name": context.services.library.case(name)})
    return next(reversed(named or context.documents), None)


def _passages(document: Document, question: str) -> list[Source]:
    """An opinion speaks through the court, unless the question asks for another voice."""
    asked = [kind for word, kind in _VOICES.items() if word in question.lower()]
    kinds: list[PartKind] = ["body", "opinion", "plurality"]
    if document.is_opinion and asked:
        kinds = asked
    passages = [
        _source(document, part, sentence)
        for part in document.parts
        if part.kind in kinds
        for sentence in part.sentences
        if not sentence.is_heading
    ]
    if not passages:
        lacking = asked[0] if kinds == asked else "running text"
        raise NotFoundError(f"I found no {lacking} in {document.name}.")
    return passages


def _source(document: Document, part: Part, sentence: Sentence) -> Source:
    place = f"p. {sentence.page}" if sentence.page else f"¶ {sentence.paragraph + 1}"
    voice = (
        ""
        if part.kind in ("body", "opinion")
        else " by ".join(filter(None, (part.kind, part.author)))
    )
    return Source(
        citation=", ".join(filter(None, (document.name, voice, place))),
        title=part.heading or voice.capitalize() or document.name,
        text=sentence.text,
        kind="file",
    )
