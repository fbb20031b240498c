"""A question about something that it names: "Iqbal's dissent", "the safe harbor in Rule 11"."""

from tools.library.case_citations import CaseCitation
from tools.library.guide_sources import point_source
from tools.library.library import Library
from tools.library.passages import COURT
from tools.library.search.by_meaning import NEAR_BEST, SURE
from tools.library.search.findings import Findings
from tools.library.search.ranking import are_kin, shelf_hits
from tools.library.search.request import Request
from tools.source import Source

PASSAGES = 3
# With no topic, these words find the place where a separate opinion states its position.
_POSITION = "I would hold. I disagree with the Court, and respectfully write separately because"


def in_voice(library: Library, request: Request) -> Findings:
    case = next(each for each in request.citations if isinstance(each, CaseCitation))
    full = library.case(str(case)) or str(case)
    passages = _passages(library, full, (request.voice,), request.topic or _POSITION)
    if not passages:
        return Findings(outcome="not_in_library", missing=[f"A {request.voice} in {full}"])
    return Findings(outcome="answered", sources=passages)


def narrowed(library: Library, question: str, named: Findings, found: Findings) -> Findings:
    """What the question names leads, at the subdivision that the rest of it points to."""
    leading = []
    for source in named.sources:
        inside = (
            each
            for each in found.sources
            if are_kin(source.citation, each.citation)
            and len(each.citation) > len(source.citation)
            and each.kind == source.kind
        )
        leading.append(next(inside, source))
    leading = list({source.citation: source for source in reversed(leading)}.values())[::-1]
    rest = [s for s in found.sources if not any(are_kin(s.citation, t.citation) for t in leading)]
    quoted = _passages(library, leading[0].citation, COURT, question)[:1]
    explanation = _explanation(library, question, leading[0]) or named.explanation
    sources = filter(None, [*leading, *rest[:2], explanation, *quoted, *rest[2:]])
    return Findings(
        outcome="answered",
        sources=list(dict.fromkeys(sources)),
        explanation=explanation,
        missing=named.missing,
    )


def _explanation(library: Library, question: str, source: Source) -> Source | None:
    nearest = library.nearest_points(question, 5)
    citing = library.points_citing(source.citation)
    floor = max(SURE, nearest[0][1]) - NEAR_BEST
    points = (point for point, score in nearest if score >= floor and point in citing)
    return next(map(point_source, points), None)


def _passages(library: Library, case: str, voices: tuple[str, ...], topic: str) -> list[Source]:
    if not (snapshot := library.snapshot):
        return []
    query = library.query(topic)
    hits = [
        hit
        for shelf in ("commentary", "files")
        for hit in shelf_hits(snapshot, shelf, query, snapshot.rows_of(shelf, case, voices))
    ]
    return [hit.passage.source() for hit in hits[:PASSAGES]]
