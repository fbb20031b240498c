"""Cuts documents and paragraphs into passages, each with its citation."""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby

from tools.documents.document import Document, Part, Sentence
from tools.library.passages import COURT, Passage
from tools.source import SourceKind

PASSAGE_WORDS = 170
_HOLDING = re.compile(r"\b[Ww]e (?:(?:now|thus|therefore|also) )?(?:hold|conclude)\b")
_CITATION_SENTENCE = re.compile(r"(?:See|Cf|Compare|Id|Ibid)\b|.{0,80}\d U\. ?S\. ")
_TITLES = {
    "opinion": "From the court's opinion",
    "plurality": "From a plurality opinion, which a majority did not join",
    "concurrence": "From a concurrence, which is not the holding",
    "dissent": "From a dissent, which is not the holding",
    "syllabus": "From the reporter's syllabus, which is not part of the opinion",
}


def pack(pieces: Iterable[str]) -> Iterator[str]:
    """Joins paragraphs or sentences into passages, splitting only a piece that overflows one."""
    words: list[str] = []
    for piece in pieces:
        more = piece.split()
        if words and len(words) + len(more) > PASSAGE_WORDS:
            yield " ".join(words)
            words = []
        whole = max(0, len(more) - 1) // PASSAGE_WORDS * PASSAGE_WORDS
        for start in range(0, whole, PASSAGE_WORDS):
            yield " ".join(more[start : start + PASSAGE_WORDS])
        words += more[whole:]
    if words:
        yield " ".join(words)


def pack_paragraphs(paragraphs: Iterable[str]) -> Iterator[str]:
    for_each = (re.split(r"(?<=[a-z)]{2}[.?]) (?=[A-Z])", paragraph) for paragraph in paragraphs)
    return pack(sentence for sentences in for_each for sentence in sentences)


def file_passages(document: Document, name: str, case: str = "") -> list[Passage]:
    """A student's file, cited by chapter and page."""
    passages = []
    for part in document.parts:
        place = _voice(part) if document.is_opinion else part.heading
        for page, sentences in groupby(part.sentences, lambda sentence: sentence.page):
            citation = ", ".join(filter(None, (name, place, page and f"p. {page}")))
            passages += [
                Passage(
                    citation=citation,
                    title=_TITLES.get(part.kind) or place or name,
                    text=text,
                    kind="file",
                    credit="Your file",
                    authority=case,
                    voice=part.kind,
                    gist=f"{part.heading}. {text}" if part.heading else text,
                )
                for text in pack(each.text for each in sentences if each.text != part.heading)
            ]
    return passages


def opinion_passages(document: Document, case: str, credit: str) -> list[Passage]:
    """Any voice but the court's own is named in the citation."""
    return [holding(document, case, "opinion", credit)] + [
        Passage(
            citation=case if part.kind == "opinion" else f"{case} ({_voice(part)})",
            title=_TITLES[part.kind],
            text=text,
            kind="opinion",
            credit=credit,
            authority=case,
            voice=part.kind,
            gist=text,
        )
        for part in document.parts
        if part.kind in _TITLES
        for text in pack(sentence.text for sentence in part.sentences if not sentence.is_heading)
    ]


def holding(document: Document, case: str, kind: SourceKind, credit: str) -> Passage:
    """The court's "we hold" sentences and its closing words, with each gap marked."""
    sentences = document.sentences(*COURT) or document.sentences("body")
    held = [sentence for sentence in sentences if _HOLDING.search(sentence.text)]
    prose = [s for s in sentences if not (s.is_heading or _CITATION_SENTENCE.match(s.text))]
    chosen = {*held[:1], *held[-1:], *prose[-4:]}
    text, previous = "", None
    for sentence in sorted(chosen, key=lambda sentence: sentence.start):
        text += _gap(document, previous, sentence) + sentence.text
        previous = sentence
    plurality = any(part.kind == "plurality" for part in document.parts)
    return Passage(
        citation=case,
        title="From the lead opinion, a plurality in whole or part"
        if plurality
        else _TITLES["opinion"],
        text=text,
        kind=kind,
        credit=credit,
        authority=case,
        voice="holding",
    )


def _gap(document: Document, previous: Sentence | None, sentence: Sentence) -> str:
    if previous is None:
        return ""
    return "\n. . .\n" if document.text[previous.end : sentence.start].strip() else " "


def _voice(part: Part) -> str:
    if part.kind in ("dissent", "concurrence"):
        verb = "dissenting" if part.kind == "dissent" else "concurring"
        return f"{part.author}, {verb}" if part.author else f"{verb} opinion"
    return {"plurality": "plurality opinion", "body": ""}.get(part.kind, part.kind)
