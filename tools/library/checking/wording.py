"""Whether each quotation is in the authority that it is put down to."""

import re
from bisect import bisect
from collections.abc import Iterator
from functools import cache, partial

from tools.documents.document import PartKind
from tools.library.checking.authorities import REACH, Check
from tools.library.citations import Citation, parse_law
from tools.library.library import Library
from tools.library.quotations import find_quotations, holds, nearest_wording
from tools.source import Source

NEIGHBOURS = 5
LONGEST_TERM = 4  # words
_SENTENCE_BREAK = re.compile(
    r"(?:(?<=[a-z\d)]{2})[.?!][\"”]?|[.?!]['’]?[\"”]|(?<=[\"”])\.)\s+(?=[A-Z\d“\"*])|\n\s*\n"
)
_SIGNAL_ONLY = re.compile(
    r"[\s.,;:(*_]*(?:[Ss]ee(?: also)?\s+)?(?:[A-Z][\w'’-]+[*_]?,?\s+){0,3}[*_]?"
)
_ID = re.compile(r"[\s.,*_]*(?:Id|Ibid)\b")
_VOICES: dict[str, tuple[PartKind, ...]] = {
    "court": ("opinion", "plurality", "body"),
    "dissent": ("dissent",),
    "concurrence": ("concurrence",),
    "syllabus": ("syllabus",),
    "footnotes": ("footnotes",),
}


def check_quotations(
    library: Library, text: str, citations: dict[Citation, Check]
) -> Iterator[tuple[Check, Citation | None]]:
    """Each quotation's check, with the citation that it was checked against."""
    voices, in_order = cache(partial(_voices, library)), list(citations)
    for start, end, quoted in find_quotations(text):
        around = text[max(0, start - REACH // 2) : start] + text[end : end + REACH // 2]
        candidates = [
            (citations[each].source if citations[each].status != "not_in_library" else None, each)
            for each in _attributed(text, start, end, in_order)
        ] + _named_case(library, text, start)
        if not candidates and len(quoted.split()) <= LONGEST_TERM:
            continue  # a term of art, put down to nobody
        checks = [
            (_check(library, quoted, source, voices(source), around.lower()), citation)
            for source, citation in candidates or [(None, None)]
        ]
        yield next((each for each in checks if each[0].status == "verified"), checks[0])


def _attributed(text: str, start: int, end: int, citations: list[Citation]) -> list[Citation]:
    """The citations in the quotation's sentence and in a citation sentence after it, the
    likeliest first."""
    position = bisect(citations, start, key=lambda citation: citation.start)
    before = citations[max(0, position - NEIGHBOURS) : position][::-1]
    after = [each for each in citations[position : position + NEIGHBOURS] if each.start >= end]
    if _ID.match(text, end):
        return before[:1]
    ended = _SENTENCE_BREAK.search(text, end - 2, end + REACH)
    limit = ended.end() if ended else end + REACH
    later = [each for each in after if each.start < limit or _stands_alone(text, limit, each)]
    adjoining = [each for each in later[:1] if _SIGNAL_ONLY.fullmatch(text, end, each.start)]
    earlier = [
        each
        for each in before
        if start - each.end < REACH and not _SENTENCE_BREAK.search(text, each.end - 2, start)
    ]
    return list(dict.fromkeys(adjoining + earlier + later))


def _stands_alone(text: str, sentence: int, citation: Citation) -> bool:
    """Whether it is a citation sentence, and not the subject of the next statement."""
    is_subject = re.match(r"[*_,]* [a-z]", text[citation.end : citation.end + 5])
    return (
        citation.start - sentence < REACH
        and not is_subject
        and bool(_SIGNAL_ONLY.fullmatch(text, sentence, citation.start))
    )


def _named_case(
    library: Library, text: str, start: int
) -> list[tuple[Source | None, Citation | None]]:
    """A case that the sentence names with no citation: 'Twombly asks for "enough facts"'."""
    sentence = _SENTENCE_BREAK.split(text[max(0, start - REACH) : start])[-1]
    names = re.findall(r"[A-Z][\w-]{3,}", sentence)
    return [(source, None) for source in map(library.lookup, names) if source]


def _voices(library: Library, source: Source | None) -> dict[str, str]:
    """The authority's words, by who speaks them."""
    if not source or source.kind in ("guide", "professor"):
        return {}
    if not (opinion := library.opinion(source.citation)):
        return {"court": source.text}
    return {
        voice: " ".join(sentence.text for sentence in opinion.sentences(*kinds))
        for voice, kinds in _VOICES.items()
    }


def _check(
    library: Library, quoted: str, source: Source | None, voices: dict[str, str], around: str
) -> Check:
    check = partial(Check, text=f"“{quoted}”", source=source)
    if not (source and voices):
        return check(status="not_in_library", detail="The library has no text to check it against.")
    voice = next((voice for voice, words in voices.items() if holds(words, quoted)), None)
    if voice == "court":
        return check(status="verified", detail=f"These words are in {source.citation}.")
    if voice == "footnotes":
        detail = f"These words are in a footnote in {source.citation}. Check whose it is."
        return check(status="verified", detail=detail)
    if voice:
        detail = f"These words are from the {voice} in {source.citation}, not the court's opinion."
        return check(status="verified" if voice[:6] in around else "mismatch", detail=detail)
    law = parse_law(source.citation)
    whole = library.lookup(law.root) if law else None
    if whole and holds(whole.text, quoted):
        detail = f"These words are in {whole.citation}, but in another subdivision."
        return check(status="mismatch", detail=detail)
    nearest = nearest_wording(voices["court"], quoted)
    if _is_term_of_art(library, quoted, nearest):
        detail = f"Read as a term of art, and no quotation: it is not in {source.citation}."
        return check(status="not_in_library", detail=detail)
    absent = f"These words are not in {source.citation}."
    detail = f"{source.citation} reads: “{nearest}”" if nearest else absent
    return check(status="mismatch", detail=detail)


def _is_term_of_art(library: Library, quoted: str, nearest: str | None) -> bool:
    """The guide uses "complete diversity", but not "maximum contacts", which is a misquotation."""
    words = quoted.lower().split()
    if len(words) > LONGEST_TERM:
        return False
    is_altered = any(a == b for a, b in zip(words, (nearest or "").lower().split(), strict=False))
    return holds(library.guide_prose, quoted) or (len(words) == 2 and not is_altered)
