"""A question about something that it names: "Iqbal's dissent", "the safe harbor in Rule 11"."""

from itertools import islice

from tools.library.citations import CONSTITUTION, are_kin
from tools.library.guide import Point
from tools.library.guide_sources import point_source
from tools.library.library import Library
from tools.library.passages import COURT, SHELVES
from tools.library.search.by_meaning import NEAR_BEST, SURE
from tools.library.search.findings import Findings
from tools.library.search.index import Query
from tools.library.search.ranking import Hit, sharpen, shelf_hits
from tools.library.search.request import Request
from tools.source import Source

PASSAGES = 3
# With no topic, these words find the place where a separate opinion states its position.
_POSITION = "I would hold. I disagree with the Court, and respectfully write separately because"


def in_voice(library: Library, case: str, request: Request) -> Findings:
    """With no topic, each writer's opening, which is where a separate opinion takes its stand."""
    hits = _hits(library, case, (request.voice,), library.query(request.topic or _POSITION))
    # "Brennan's dissent" is one of several.
    words = request.topic.title().split()
    by_author = [hit for hit in hits if any(f"({word}," in hit.passage.citation for word in words)]
    hits = by_author or hits
    if not hits:
        return Findings(outcome="not_in_library", missing=[f"A {request.voice} in {case}"])
    openings: dict[str, Hit] = {}
    if len(words) <= (2 if by_author else 0):
        for hit in sorted(hits, key=lambda hit: hit.row):
            openings.setdefault(hit.passage.citation, hit)
    sources = dict.fromkeys(hit.passage.source() for hit in (*openings.values(), *hits))
    return Findings(outcome="answered", sources=list(sources)[:PASSAGES])


def in_notes(library: Library, rule: str, request: Request, query: Query) -> Findings:
    """The Committee Notes on a rule, those of one year if the question names it."""
    snapshot = library.snapshot
    rows = snapshot.rows_under("commentary", rule.partition("(")[0]) if snapshot else []
    notes = [hit.passage.source() for hit in shelf_hits(snapshot, "commentary", query, rows)]
    dated = [note for note in notes if note.citation[-5:-1] in request.topic.split()]
    if not notes:
        return Findings(outcome="not_in_library", missing=[f"A note on {rule}"])
    return Findings(outcome="answered", sources=(dated or notes)[:PASSAGES])


def narrowed(library: Library, query: Query, named: Findings, found: Findings) -> Findings:
    """What the question names is always among the sources. It leads, unless the search found it
    too and something else governs, as Rule 12(d) does an affidavit on a 12(b)(6) motion."""
    if not found.sources and all(
        source.citation.startswith(CONSTITUTION) for source in named.sources
    ):
        return found  # constitutional law
    first = named.sources[0]
    if first.kind in ("rule", "statute") and any(
        are_kin(first.citation, s.citation) for s in found.sources[:3]
    ):
        return found.model_copy(update={"outcome": "answered", "missing": named.missing})
    first = library.lookup(sharpen(library.snapshot, first.citation, query)) or first
    leading = [first]
    for source in (*named.sources[1:], *found.sources):
        if not any(are_kin(source.citation, earlier.citation) for earlier in leading):
            leading.append(source)
    explanation = _explanation(library, query, first) or named.explanation
    quoted = [hit.passage.source() for hit in _hits(library, first.citation, COURT, query)[:1]]
    sources = filter(None, [*leading[:3], explanation, *quoted])
    return Findings(
        outcome="answered",
        sources=list(dict.fromkeys(sources)),
        explanation=explanation,
        missing=named.missing,
    )


def _explanation(library: Library, query: Query, source: Source) -> Source | None:
    """The nearest point that rests on the source, if it is about as near as any."""
    citing = library.points_citing(source.citation)
    nearest = list(islice(library.guide_index.ranked(query), 5))
    floor = max(SURE, nearest[0][1]) - NEAR_BEST
    subjects = (card.subject for card, score in nearest if score >= floor)
    return next(
        (point_source(each) for each in subjects if isinstance(each, Point) and each in citing),
        None,
    )


def _hits(library: Library, case: str, voices: tuple[str, ...], query: Query) -> list[Hit]:
    if not (snapshot := library.snapshot):
        return []
    return [
        hit
        for shelf in SHELVES
        for hit in shelf_hits(snapshot, shelf, query, snapshot.rows_of(shelf, case, voices))
    ]
