"""Ranks authorities, where stock retrieval ranks chunks.

A guide point votes for what it cites, a provision for itself, a note for its rule and a passage
of an opinion for its case. Notes and opinions start with a handicap.
"""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

from tools.library.citations import ADMIRALTY, APPELLATE, SOCIAL_SECURITY, are_kin
from tools.library.passages import COURT, Passage, Shelf
from tools.library.search.guide_index import Card, GuideIndex
from tools.library.search.index import Query
from tools.library.snapshot import Snapshot

CANDIDATES = 20
# Set on the development questions of `pennoyer eval search`.
LAW_HANDICAP = 0.03
SPECIAL_RULES_HANDICAP = 0.08  # they repeat the Civil Rules' words on service, time and costs
COMMENTARY_HANDICAP = 0.2
LATER_AUTHORITY = 0.12  # the handicap of each place down a point's list
TEMPERATURE = 0.08
KINSHIP = 0.15  # the share of a vote that a subdivision and its parent pass to each other
CLOSE_BEHIND = 0.15
SHARPER = 0.05  # how much better than its parent a subdivision must match to be cited instead


@dataclass(frozen=True)
class Hit:
    passage: Passage
    score: float
    row: int


@dataclass(frozen=True)
class Vote:
    authority: str
    score: float
    evidence: Card | Passage


@dataclass(frozen=True)
class Authority:
    citation: str
    votes: list[Vote]  # for it, its parents and its subdivisions, the strongest first
    share: float  # of all the votes' weight, which tells best whether it is right


def shelf_hits(
    snapshot: Snapshot | None, shelf: Shelf, query: Query, among: Sequence[int] | None = None
) -> list[Hit]:
    if not (snapshot and (index := snapshot.index(shelf))) or among == []:
        return []
    matches = index.score(query, among) if among else index.search(query, 2 * CANDIDATES)
    best = matches.best(len(among) if among else CANDIDATES)
    return list(map(Hit, snapshot.passages(shelf, list(best)), best.values(), best))


def gather_votes(guide: GuideIndex, query: Query, hits: Iterable[Hit]) -> list[Vote]:
    votes = [
        Vote(authority, score - LATER_AUTHORITY * place, card)
        for card, score in islice(guide.ranked(query), CANDIDATES)
        for place, authority in enumerate(card.authorities[:4])
    ]
    votes += [
        Vote(_shallow(hit.passage.authority, 3), hit.score - _handicap(hit.passage), hit.passage)
        for hit in hits
        if hit.passage.authority
        and hit.passage.voice in ("", "holding", *COURT)
        # Most of the Constitution belongs to other courses. The guide leads to the rest.
        and hit.passage.kind != "constitution"
    ]
    return sorted(votes, key=lambda vote: -vote.score)


def elect(votes: list[Vote]) -> Iterator[Authority]:
    """Different authorities, the best first: never a provision and also its subdivision."""
    weights: dict[str, float] = defaultdict(float)
    counts: dict[str, int] = defaultdict(int)
    for vote in votes:
        counts[vote.authority] += 1
        # Each further vote counts for less, so that a much-cited statute does not win by bulk.
        weights[vote.authority] += math.exp(vote.score / TEMPERATURE) / counts[vote.authority]
    kin = {one: [other for other in weights if are_kin(one, other)] for one in weights}
    support = {
        one: (1 - KINSHIP) * weights[one] + KINSHIP * sum(weights[other] for other in kin[one])
        for one in weights
    }
    passed: set[str] = set()
    for citation in sorted(support, key=lambda each: -support[each]):
        if citation not in passed:
            passed.update(kin[citation])
            share = sum(weights[each] for each in kin[citation]) / sum(weights.values())
            its = [vote for vote in votes if vote.authority in kin[citation]]
            yield Authority(_subdivision_voted_for(citation, its), its, share)


def sharpen(snapshot: Snapshot | None, citation: str, query: Query) -> str:
    """Leads from a provision down to the subdivision of it that the question is about."""
    if not (snapshot and (rows := snapshot.rows_under("law", citation))):
        return citation
    hits = shelf_hits(snapshot, "law", query, rows)
    own = next((hit.score for hit in hits if hit.passage.citation == citation), 0.0)
    # A whole rule is rarely the answer, so there a subdivision need only come close.
    needed = own + (SHARPER if "(" in citation else -SHARPER)
    for hit in hits:
        if hit.score >= needed and hit.passage.citation != citation:
            return _shallow(hit.passage.citation, max(2, citation.count("(") + 1))
    return citation


def _subdivision_voted_for(citation: str, votes: list[Vote]) -> str:
    """A whole rule gives way to a subdivision of it that was close behind."""
    close = (vote.authority for vote in votes if vote.score >= votes[0].score - CLOSE_BEHIND)
    return citation if "(" in citation else next((a for a in close if "(" in a), citation)


def _handicap(passage: Passage) -> float:
    if passage.shelf != "law":
        return COMMENTARY_HANDICAP
    special = passage.citation.startswith((APPELLATE, ADMIRALTY, SOCIAL_SECURITY))
    return SPECIAL_RULES_HANDICAP if special else LAW_HANDICAP


def _shallow(citation: str, levels: int) -> str:
    return "(".join(citation.split("(")[: levels + 1])
