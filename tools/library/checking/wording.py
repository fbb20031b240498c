"""Whether each quotation is in the authority that it is put down to."""

import re
from collections.abc import Iterator
from functools import cache, partial

from tools.documents.document import PartKind
from tools.library.case_names import STATE_NAME
from tools.library.checking.attribution import attribute, sentence_before
from tools.library.checking.authorities import REACH, Check
from tools.library.citations import Citation, parse_law
from tools.library.library import Library
from tools.library.passages import COURT
from tools.library.quotations import find_quotations, holds, nearest_wording
from tools.source import Source

LONGEST_TERM = 4  # words
NEAR_MISS = 85  # likeness, out of 100, at which words are an authority's whoever is cited for them
UNCLEAR = "It may quote a source that the library does not hold. Look it up."
_NAME = re.compile(r"[A-Z][\w-]{3,}")
_VOICES: dict[str, tuple[PartKind, ...]] = {
    "court": (*COURT, "body"),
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
    held = {
        citation: check.source if check.status != "not_in_library" else None
        for citation, check in citations.items()
    }
    unknown_names = {
        name for each in in_order if not held[each] for name in _NAME.findall(citations[each].text)
    }
    for start, end, quoted in find_quotations(text):
        around = text[max(0, start - REACH // 2) : start] + text[end : end + REACH // 2]
        attribution = attribute(text, start, end, in_order)
        # A sentence may name a case with no citation: 'Twombly asks for "enough facts"'.
        names = _NAME.findall(STATE_NAME.sub("", sentence_before(text, start)))
        candidates: list[tuple[Source | None, Citation | None]] = [
            *((held[each], each) for each in attribution.citations),
            *((source, None) for source in map(library.lookup, names) if source),
        ]
        if not candidates and len(quoted.split()) <= LONGEST_TERM:
            continue  # a term of art, put down to nobody
        checks = [
            (_check(library, quoted, source, voices(source), around.lower()), citation)
            for source, citation in candidates or [(None, None)]
        ]
        is_clear = attribution.is_clear and (
            all(voices(held[each]) for each in attribution.credited)
            if attribution.citations
            else unknown_names.isdisjoint(names)  # the text's Johnson may not be the library's
        )
        verified = (each for each in checks if each[0].status == "verified")
        near = (each for each in checks if _is_near_miss(quoted, voices(each[0].source)))
        if found := next(verified, None) or next(near, None):
            yield found
        elif is_clear or checks[0][0].status != "mismatch":
            yield checks[0]
        else:
            yield Check(text=f"“{quoted}”", status="not_in_library", detail=UNCLEAR), None


def _is_near_miss(quoted: str, voices: dict[str, str]) -> bool:
    is_long = len(quoted.split()) > LONGEST_TERM
    return is_long and bool(nearest_wording(voices.get("court", ""), quoted, NEAR_MISS))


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
