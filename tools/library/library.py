"""The library as the tools see it. Reads come from the newest snapshot and never wait.

A citation lookup must start quickly, so whatever needs the encoder or Chroma is imported late.
"""

import threading
import time
from collections.abc import Callable
from functools import cached_property, lru_cache
from itertools import islice
from typing import TYPE_CHECKING

from models.errors import UserError
from tools.documents.document import Document
from tools.library.case_citations import parse_case
from tools.library.case_names import CaseNames
from tools.library.citations import parse_law
from tools.library.guide import CaseNote, Point
from tools.library.guide_sources import note_source, point_source
from tools.library.passages import SHELVES, Entry, digest
from tools.library.snapshot import Snapshot, current_snapshot
from tools.library.sources.pinned import Pinned, pinned_files
from tools.source import Source

if TYPE_CHECKING:
    from tools.library.search.guide_index import GuideIndex
    from tools.library.search.index import Query
    from tools.library.writer import Writer
    from tools.services import Services

SERVER_POLL_SECONDS = 30.0


class Library:
    def __init__(self, services: "Services") -> None:
        server = services.settings.chroma_url
        # A class's library is copied to a folder of its own, beside the student's.
        self.folder = services.settings.home / (
            f"library-{digest(server)}" if server else "library"
        )
        self._services = services
        self._snapshot: Snapshot | None = None
        self._indexed: tuple[int, GuideIndex] | None = None
        self._indexing = threading.Lock()
        self._polled = -SERVER_POLL_SECONDS

    def lookup(self, citation: str) -> Source | None:
        """The very text of a provision. For a case, the holding, or else what the guide says."""
        if law := parse_law(citation):
            return self._text_of(str(law))
        if not (case := self.case(citation)):
            return None
        if held := self._text_of(case):
            return held
        if note := self.case_note(case):
            return note_source(note)
        return next((point_source(point, case) for point in self.points_citing(case)), None)

    def case(self, name_or_citation: str) -> str | None:
        """The full citation of a case that the library holds or the guide cites."""
        return self.cases.find(parse_case(name_or_citation))

    def opinion(self, name_or_citation: str) -> Document | None:
        case, snapshot = self.case(name_or_citation), self.snapshot
        return snapshot.opinion(case) if case and snapshot else None

    def holds_opinion(self, case: str) -> bool:
        return any(entry.case == case for entry in self.entries())

    def case_note(self, name_or_citation: str) -> CaseNote | None:
        cases, notes = self.cases, self._services.guide.cases.values()
        case = cases.find(parse_case(name_or_citation))
        return next((note for note in notes if case and cases.same(note.citation, case)), None)

    def points_citing(self, citation: str) -> list[Point]:
        """Points that rest on it or on a subdivision of it, the most direct first."""
        same = self.cases.same
        ranks = {
            point: (place, authority != citation)
            for point in self._services.guide.points.values()
            for place, authority in reversed(list(enumerate(point.authorities)))
            if same(authority, citation) or authority.startswith((f"{citation}(", f"{citation},"))
        }
        return sorted(ranks, key=lambda point: ranks[point])

    def nearest_points(self, text: str, count: int) -> list[tuple[Point, float]]:
        """The best first. Scores are about 0.5 for a loose match and 0.9 for a close one."""
        ranked = self.guide_index.ranked(self.query(text))
        points = (
            (card.subject, score) for card, score in ranked if isinstance(card.subject, Point)
        )
        return list(islice(points, count))

    def add(self, document: Document, progress: Callable[[str], None] = lambda _: None) -> bool:
        """False if the library held it already. An upload never replaces another of its name."""
        return bool(self.writer.add([(document, document.text)], progress))

    def remove(self, name: str) -> Entry:
        return self.writer.remove(name)

    def entries(self) -> list[Entry]:
        return snapshot.entries if (snapshot := self.snapshot) else []

    def unfetched(self) -> list[Pinned]:
        held = {(entry.name, entry.digest) for entry in self.entries()}
        return [file for file in pinned_files() if (file.path, file.sha256) not in held]

    @property
    def is_fetched(self) -> bool:
        return not any(file.is_indexed for file in self.unfetched())

    @property
    def has_law(self) -> bool:
        return any(entry.fetched and entry.name.startswith("rules/") for entry in self.entries())

    @property
    def snapshot(self) -> Snapshot | None:
        if self._services.settings.chroma_url:
            self._poll_server()
        folder, known = current_snapshot(self.folder), self._snapshot
        if folder and not (known and known.folder == folder):
            known = self._snapshot = Snapshot(folder)
        return known if folder else None

    def searchable(self, progress: Callable[[str], None]) -> Snapshot | None:
        """The snapshot, indexed again first if it was made with another encoder."""
        if any(entry.encoder != self._services.encoder.name for entry in self.entries()):
            self.writer.refresh(progress)
        return self.snapshot

    def respelled(self, question: str) -> str:
        indexes = map(snapshot.index, SHELVES) if (snapshot := self.snapshot) else ()
        return self.guide_index.speller.respell(question, list(filter(None, indexes)))

    def query(self, text: str) -> "Query":
        from tools.library.search.encoding import encode_query

        return encode_query(self._services.encoder, text)

    @property
    def cases(self) -> CaseNames:
        guide = self._services.guide
        held = (entry.case for entry in self.entries() if entry.case)
        return _case_names((*held, *guide.cases), tuple(guide.points.values()))

    @property
    def guide_prose(self) -> str:
        return _prose(tuple(self._services.guide.points.values()))

    @property
    def guide_index(self) -> "GuideIndex":
        from tools.library.search.guide_index import GuideIndex

        guide = self._services.guide
        content = hash((*guide.points.values(), *guide.cases.values()))
        with self._indexing:
            if not self._indexed or self._indexed[0] != content:
                cache = self.folder / "guide-vectors-1.npz"
                self._indexed = content, GuideIndex(guide, self._services.encoder, cache)
            return self._indexed[1]

    @cached_property
    def writer(self) -> "Writer":
        from tools.library.writer import Writer

        return Writer(self.folder, self._services)

    def _text_of(self, authority: str) -> Source | None:
        passage = snapshot.text_of(authority) if (snapshot := self.snapshot) else None
        return passage.source() if passage else None

    def _poll_server(self) -> None:
        """Copies what classmates added. While the server is down, the last copy serves."""
        if time.monotonic() - self._polled < SERVER_POLL_SECONDS:
            return
        self._polled = time.monotonic()
        try:
            self.writer.refresh(lambda _: None)
        except UserError:
            if not current_snapshot(self.folder):
                raise


@lru_cache(maxsize=2)
def _case_names(held: tuple[str, ...], points: tuple[Point, ...]) -> CaseNames:
    cited = (authority for point in points for authority in point.authorities)
    return CaseNames(held, cited, _prose(points))


@lru_cache(maxsize=2)
def _prose(points: tuple[Point, ...]) -> str:
    return " ".join(f"{p.heading}. {p.rule} {p.explanation} {p.example}" for p in points)
