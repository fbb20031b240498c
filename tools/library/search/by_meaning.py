"""A question in the student's own words."""

from collections.abc import Iterable
from itertools import islice

from tools.library.guide import MODEL_WRITTEN, TOPICS, CaseNote, Point
from tools.library.guide_sources import note_source, point_source
from tools.library.library import Library
from tools.library.passages import Passage
from tools.library.search.findings import Findings
from tools.library.search.guide_index import Card, Steps
from tools.library.search.index import Query, terms
from tools.library.search.ranking import (
    Authority,
    Hit,
    Vote,
    elect,
    gather_votes,
    sharpen,
    shelf_hits,
)
from tools.source import Source

AUTHORITIES = 4
# Scores are a cosine plus a share for wording. These were set on the development questions.
FAINT = 0.45
SURE = 0.65
CLEAR_SHARE = 0.18
IN_SCOPE = 0.025
WELL_IN_SCOPE = 0.2
FILE_MATCH = 0.6
FILE_FLOOR = 0.25
NEAR_BEST = 0.12
TOO_CLOSE_TO_CALL = 0.075
RIVALS = 2

# A message of nothing but these asks about nothing, though each of them is somewhere in the law.
_SMALL_TALK = frozenset(
    terms(
        """again all anything bye clue confused cool continue d don dont dunno else fine go good
        great hello help hey hi hmm huh idea idk im know ll lost m maybe more much need next no nope
        not nothing now oh ok okay one re really right say see something sorry still sure test thank
        thanks think understand ve very wait want well wrong yeah yes"""
    )
)


def by_meaning(library: Library, query: Query, files: list[Hit]) -> Findings:
    commentary = shelf_hits(library.snapshot, "commentary", query)
    law = shelf_hits(library.snapshot, "law", query)
    votes = gather_votes(library.guide_index, query, law + commentary)
    best = votes[0].score
    own = [hit for hit in files if hit.score >= max(FILE_MATCH, best - 2 * NEAR_BEST)]
    margin = library.guide_index.scope.margin(query, best)
    if margin < IN_SCOPE or best < FAINT or _SMALL_TALK.issuperset(query.terms):
        return in_files(own) if own else Findings(outcome="other_field")

    elected = list(islice(elect(votes), AUTHORITIES))
    sources = [_source(library, authority, query) for authority in elected]
    explanation = _explanation(elected[0].votes, best)
    if own and own[0].score > best:
        sources.insert(0, own[0].passage.source())
        explanation = explanation if own[0].score < best + NEAR_BEST else None
    elif own and own[0].score > best - NEAR_BEST:
        sources.insert(2, own[0].passage.source())
    reading = [hit for hit in commentary if hit.passage.kind != "opinion" and not hit.passage.voice]
    further = own[:2] + [hit for hit in reading[:1] if hit.score >= best - NEAR_BEST]
    sources += filter(None, [explanation, *(hit.passage.source() for hit in further)])
    sure = best >= SURE and margin >= WELL_IN_SCOPE and elected[0].share >= CLEAR_SHARE
    return Findings(
        outcome="answered" if sure or sources[0].kind == "file" else "unsure",
        sources=list(dict.fromkeys(sources)),
        explanation=explanation,
        rivals=_rivals(votes, explanation) if explanation else [],
    )


def in_files(hits: list[Hit]) -> Findings:
    close = [hit for hit in hits if hit.score >= max(FILE_FLOOR, hits[0].score - 2 * NEAR_BEST)]
    if not close:
        return Findings(outcome="not_in_files")
    sources = [hit.passage.source() for hit in close[:AUTHORITIES]]
    return Findings(
        outcome="answered" if close[0].score >= FILE_MATCH else "unsure", sources=sources
    )


def _source(library: Library, authority: Authority, query: Query) -> Source:
    """The primary text if the library has it, or else the guide's words about it."""
    found = library.lookup(sharpen(library.snapshot, authority.citation, query))
    if found and found.kind not in ("guide", "professor"):
        return found
    evidence = authority.votes[0].evidence
    if isinstance(evidence, Passage):  # a note on a subdivision that no longer exists
        return evidence.source()
    cards = (vote.evidence for vote in authority.votes if isinstance(vote.evidence, Card))
    return _explained(cards, authority.citation) or Source(
        citation=authority.citation,
        title="Not downloaded yet",
        text="This looks like the place to read. `pennoyer library fetch` downloads its text.",
        kind="guide",
        credit=MODEL_WRITTEN,
    )


def _explanation(votes: list[Vote], best: float) -> Source | None:
    """Only a card that matches about as well as anything may give the short answer."""
    near = (vote.evidence for vote in votes if vote.score >= best - NEAR_BEST)
    return _explained(card for card in near if isinstance(card, Card))


def _rivals(votes: list[Vote], explanation: Source) -> list[Source]:
    """Other points that match about as well. The first of a near tie is often the wrong one."""
    points = [
        (vote.evidence.subject, vote.score)
        for vote in votes
        if isinstance(vote.evidence, Card) and isinstance(vote.evidence.subject, Point)
    ]
    least = votes[0].score - TOO_CLOSE_TO_CALL
    near = dict.fromkeys(point_source(point) for point, score in points if score >= least)
    return [source for source in near if source.title != explanation.title][:RIVALS]


def _explained(cards: Iterable[Card], authority: str | None = None) -> Source | None:
    for card in cards:
        match card.subject:
            case Point() as point:
                return point_source(point, authority)
            case CaseNote() as note:
                return note_source(note)
            case Steps(topic, steps):
                title = f"{TOPICS[topic]}: the order of analysis"
                lines = (f"Step {number}: {step}" for number, step in enumerate(steps, 1))
                return Source(
                    citation=authority or card.authorities[0],
                    title=title,
                    text="\n".join((f"{title}.", *lines)),
                    kind="guide",
                    credit=MODEL_WRITTEN,
                )
    return None
