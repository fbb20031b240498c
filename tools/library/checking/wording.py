"""Whether each quotation is in the authority that it is put down to."""

import re
from collections.abc import Iterator
from functools import cache, partial

from tools.library.checking.authorities import Check
from tools.library.citations import Citation, parse_law
from tools.library.library import Library
from tools.library.quotations import find_quotations, holds, nearest_wording
from tools.source import Source

REACH = 400  # characters on each side of a quotation in which its citation may stand
_SENTENCE_BREAK = re.compile(r"(?<=[a-z\d)]{2})[.?!][\"”]?\s+(?=[A-Z“\"])|\n\s*\n")
_SIGNAL_ONLY = re.compile(
    r"[\s.,;:(*_]*(?:[Ss]ee(?: also)?\s+)?(?:[A-Z][\w'’-]+[*_]?,?\s+){0,3}[*_]?"
)
_ID = re.compile(r"[\s.,*_]*(?:Id|Ibid)\b")
_VOICE_WORDS = {"dissent": "dissent", "concurrence": "concurr", "syllabus": "syllabus"}


def check_quotations(
    library: Library, text: str, citations: dict[Citation, Check]
) -> Iterator[tuple[Check, Citation | None]]:
    """Each quotation's check, with the citation that it was checked against."""
    voices = cache(partial(_voices, library))
    for start, end, quoted in find_quotations(text):
        around = text[max(0, start - REACH // 2) : start] + text[end : end + REACH // 2]
        candidates = [
            (citations[each].source if citations[each].status != "not_in_library" else None, each)
            for each in _attributed(text, start, end, list(citations))
        ] or _named_case(library, text, start)
        if not candidates and len(quoted.split()) < 5:
            continue  # a term of art, put down to nobody
        checks = [
            (_check(library, quoted, source, voices(source), around.lower()), citation)
            for source, citation in candidates or [(None, None)]
        ]
        yield next((each for each in checks if each[0].status == "verified"), checks[0])


def _attributed(text: str, start: int, end: int, citations: list[Citation]) -> list[Citation]:
    """The citations that follow straight on, then those in the quotation's own sentence."""
    after = [each for each in citations if end <= each.start < end + REACH]
    before = [each for each in reversed(citations) if each.end <= start]
    if _ID.match(text, end):
        return before[:1]
    following = [each for each in after[:1] if _SIGNAL_ONLY.fullmatch(text, end, each.start)]
    # A citation sentence may also follow the rest of the quotation's sentence.
    ended = _SENTENCE_BREAK.search(text, end - 2, end + REACH)
    limit = ended.end() if ended else end + REACH
    later = [
        each
        for each in after
        if each.start < limit or _SIGNAL_ONLY.fullmatch(text, limit, each.start)
    ]
    earlier = [
        each
        for each in before
        if start - each.end < REACH and not _SENTENCE_BREAK.search(text, each.end, start)
    ]
    return list(dict.fromkeys(following + earlier + later))


def _named_case(
    library: Library, text: str, start: int
) -> list[tuple[Source | None, Citation | None]]:
    """A case that the sentence names with no citation: 'Twombly asks for "enough facts"'."""
    sentence = _SENTENCE_BREAK.split(text[max(0, start - REACH) : start])[-1]
    names = re.findall(r"[A-Z][\w-]{3,}", sentence)
    return [(source, None) for source in map(library.lookup, names) if source]


def _voices(library: Library, source: Source | None) -> dict[str, str]:
    """The authority's words by who speaks them. Footnotes go with the part that they follow."""
    if not source or source.kind in ("guide", "professor"):
        return {}
    if not (opinion := library.opinion(source.citation)):
        return {"court": source.text}
    voices = dict.fromkeys(("court", *_VOICE_WORDS), "")
    voice = "court"
    for part in opinion.parts:
        if part.kind != "footnotes":
            voice = part.kind if part.kind in _VOICE_WORDS else "court"
        voices[voice] += " " + " ".join(sentence.text for sentence in part.sentences)
    return voices


def _check(
    library: Library, quoted: str, source: Source | None, voices: dict[str, str], around: str
) -> Check:
    check = partial(Check, text=f"“{quoted}”", source=source)
    if not (source and voices):
        return check(status="not_in_library", detail="The library has no text to check it against.")
    voice = next((voice for voice, words in voices.items() if holds(words, quoted)), None)
    if voice == "court":
        return check(status="verified", detail=f"These words are in {source.citation}.")
    if voice:
        detail = f"These words are from the {voice} in {source.citation}, not the court's opinion."
        return check(
            status="verified" if _VOICE_WORDS[voice] in around else "mismatch", detail=detail
        )
    law = parse_law(source.citation)
    whole = library.lookup(law.root) if law else None
    if whole and holds(whole.text, quoted):
        detail = f"These words are in {whole.citation}, but in another subdivision."
    elif nearest := nearest_wording(voices["court"], quoted):
        detail = f"{source.citation} reads: “{nearest}”"
    else:
        detail = f"These words are not in {source.citation}."
    return check(status="mismatch", detail=detail)
