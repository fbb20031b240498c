"""A question that only names an authority. It needs no encoder, and gets no lookalike."""

from collections import Counter

from tools.library.case_citations import CaseCitation
from tools.library.checking.authorities import NO_SUCH_RULE, check_authority
from tools.library.citations import (
    APPELLATE,
    CIVIL,
    CONSTITUTION,
    EVIDENCE,
    TITLE_28,
    Citation,
    are_kin,
)
from tools.library.guide import Point
from tools.library.guide_sources import note_source, point_source
from tools.library.library import Library
from tools.library.search.findings import Findings
from tools.source import Source

POINTS_IN_PLACE_OF_TEXT = 3
_FETCHED = (CIVIL, APPELLATE, EVIDENCE, TITLE_28, CONSTITUTION)


def by_citation(library: Library, citations: list[Citation]) -> Findings:
    found = {str(citation): _sources(library, citation) for citation in citations}
    missing = [citation for citation, sources in found.items() if not sources]
    if len(missing) == len(found):
        awaited = not library.has_law and missing[0].startswith(_FETCHED)
        pending = awaited and not corrections(library, citations)
        return Findings(outcome="not_fetched" if pending else "not_in_library", missing=missing)
    texts = [sources[0] for sources in found.values() if sources]
    more = [source for sources in found.values() for source in sources[1:]]
    explanations = (source for source in texts + more if source.kind in ("guide", "professor"))
    return Findings(
        outcome="cited",
        sources=list(dict.fromkeys(texts + more)),
        explanation=next(explanations, None) if len(found) == 1 else None,
        missing=missing,
    )


def corrections(library: Library, citations: list[Citation]) -> list[str]:
    """What a cite-check finds wrong. A name that is only misspelt finds its case in silence."""
    checks = (
        check_authority(library, each)
        for each in citations
        if not (isinstance(each, CaseCitation) and not each.year and library.cases.find(each))
    )
    wrong = (c for c in checks if c.status == "mismatch" or c.detail == NO_SUCH_RULE)
    return list(dict.fromkeys(check.detail for check in wrong))


def _sources(library: Library, citation: Citation) -> list[Source]:
    """The text, then what the guide says of it."""
    text = library.lookup(str(citation))
    if isinstance(citation, CaseCitation):
        note = library.case_note(str(citation))
        return [source for source in (text, note and note_source(note)) if source]
    points = library.points_citing(str(citation))
    if text:
        return [text, *map(point_source, _introduction(points, text.citation))]
    points = list(dict.fromkeys(_introduction(points, str(citation)) + points))
    return [point_source(point, str(citation)) for point in points[:POINTS_IN_PLACE_OF_TEXT]]


def _introduction(points: list[Point], citation: str) -> list[Point]:
    """The point on this very provision, or else the opening one of the topic that most uses it."""
    on_it = [point for point in points if are_kin(point.authorities[0], citation)]
    topics = Counter(point.topic for point in on_it)
    return sorted(on_it, key=lambda p: (p.authorities[0] != citation, -topics[p.topic]))[:1]
