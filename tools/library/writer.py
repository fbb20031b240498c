"""Changes to the library. Text is encoded first, so that the lock is held only for the write."""

import sqlite3
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, nullcontext
from pathlib import Path
from typing import TYPE_CHECKING

from filelock import FileLock

from models.errors import UserError
from models.runtime import Floats
from tools.disk import all_or_nothing, undo_unfinished
from tools.documents.document import Document
from tools.library.case_citations import CaseCitation, parse_case
from tools.library.cutting import file_passages, holding
from tools.library.passages import Entry, Volume, digest
from tools.library.search.encoding import encode_passages
from tools.library.snapshot import Snapshot, current_snapshot, drop_old_snapshots, publish
from tools.library.store import Store, open_store

if TYPE_CHECKING:
    from tools.services import Services

Progress = Callable[[str], None]

SEARCH_SECONDS = 0.5  # long enough for a search under way to finish


class Writer:
    def __init__(self, folder: Path, services: "Services") -> None:
        self._folder = folder
        self._chroma = folder / "chroma"
        self._url = services.settings.chroma_url
        self._services = services

    def add(self, documents: Sequence[tuple[Document, str]], progress: Progress) -> list[Entry]:
        """Each document comes with its origin. Returns the entries that are new or changed."""
        with self._locked(), open_store(self._chroma, self._url) as store:
            entries = store.entries()
        volumes: list[Volume] = []
        for document, origin in documents:
            if all(entry.digest != digest(document.text) for entry in entries):
                case = _case(document, self._services.library.case)
                volumes.append(_volume(document, digest(origin), case, entries))
                entries.append(volumes[-1].entry)
        return self.put(volumes, progress, "your files")

    def put(self, volumes: Sequence[Volume], progress: Progress, what: str) -> list[Entry]:
        encoded = list(self._encode(volumes, progress, what))
        with self._changing(progress) as store:
            for volume, vectors in encoded:
                store.put(volume, vectors)
        return [volume.entry for volume, _ in encoded]

    def remove(self, name: str) -> Entry:
        with self._changing(lambda _: None) as store:
            entries = store.entries()
            named = [entry for entry in entries if entry.name == name] or [
                entry for entry in entries if entry.name.casefold() == Path(name).name.casefold()
            ]
            if not named:
                raise UserError(f"The library has no “{name}”. See `pennoyer library list`.")
            store.delete(named[0])
        time.sleep(SEARCH_SECONDS)
        with self._locked():
            drop_old_snapshots(self._folder)  # the last one still holds the file's text
        return named[0]

    def refresh(self, progress: Progress) -> None:
        """Catches up with a classmate's addition, a write cut short, or a change of encoder."""
        if self._url or any(self._folder.glob("chroma*")):
            with self._changing(progress):
                pass

    def _encode(
        self, volumes: Sequence[Volume], progress: Progress, what: str
    ) -> Iterator[tuple[Volume, Floats]]:
        passages = [passage for volume in volumes for passage in volume.passages]
        vectors = encode_passages(self._services.encoder, passages, progress, what)
        for volume in volumes:
            count = len(volume.passages)
            entry = volume.entry.model_copy(
                update={"passages": count, "encoder": self._services.encoder.name}
            )
            yield Volume(entry, volume.passages, volume.opinion), vectors[:count]
            vectors = vectors[count:]

    @contextmanager
    def _changing(self, progress: Progress) -> Iterator[Store]:
        """Chroma rewrites its index files in place, and cannot open them again if cut short."""
        with self._locked():
            guarded = nullcontext() if self._url else all_or_nothing(self._chroma)
            with guarded, open_store(self._chroma, self._url) as store:
                yield store
                self._adopt_encoder(store, progress)
            with open_store(self._chroma, self._url) as store:
                entries, current = store.entries(), current_snapshot(self._folder)
                if current is None or Snapshot(current).entries != entries:
                    publish(self._folder, map(store.get, entries))

    def _adopt_encoder(self, store: Store, progress: Progress) -> None:
        for entry in store.entries():
            if entry.encoder != self._services.encoder.name:
                what = f"{entry.name} for the new encoder"
                store.put(*next(self._encode([store.get(entry)[0]], progress, what)))

    @contextmanager
    def _locked(self) -> Iterator[None]:
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
            with FileLock(self._folder / "write.lock"):
                undo_unfinished(self._chroma)
                yield
        except (OSError, sqlite3.OperationalError) as error:
            raise UserError(
                f"The library in {self._folder} could not be written. Check that the disk has "
                "room and that you may write there, and try again."
            ) from error


def _volume(document: Document, origin: str, case: str, entries: list[Entry]) -> Volume:
    """A file replaces its earlier version, and never another file of the same name."""
    taken = {entry.name for entry in entries if entry.origin != origin}
    names = (f"{document.name} ({number})" for number in range(2, len(taken) + 2))
    name = next(name for name in (document.name, *names) if name not in taken)
    passages = file_passages(document, name, case)
    if not passages:
        raise UserError(f"{document.name} has no text to add. Check that it is the right file.")
    entry = Entry(
        name=name, digest=digest(document.text), credit="Your file", origin=origin, case=case
    )
    if not case:
        return Volume(entry, passages)
    return Volume(entry, [*passages, holding(document, case, "file", entry.credit)], document)


def _case(document: Document, known: Callable[[str], str | None]) -> str:
    """An opinion's citation: the one that the library knows it by, or else its caption's."""
    caption = document.caption
    if not (document.is_opinion and caption and caption.title):
        return ""
    report = parse_case(caption.citation or "")
    year = str(caption.year or "")
    cited = str(CaseCitation(0, 0, caption.title, report.volume, report.page, year=year))
    usual = known(cited)
    return usual if usual and parse_case(usual).year == year else cited
