"""Downloads the pinned files and adds them to the library, the law itself first."""

import shutil
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pooch
from filelock import FileLock

from models.errors import UserError
from tools.documents.reader import read_file
from tools.library.cutting import opinion_passages
from tools.library.library import Library
from tools.library.passages import Entry, Passage, Volume
from tools.library.sources import law, textbook
from tools.library.sources.pinned import Pinned

STAGES = {
    "the rules and statutes": ("rules", "usc-28", "constitution"),
    "the opinions": ("opinions",),
    "the open casebook": ("fink-casebook", "fink-outlines", "glossary"),
}
TIMEOUT_SECONDS = (4, 30)  # to connect, and between bytes


def fetch(library: Library, mirror: str | None, progress: Callable[[str], None]) -> int:
    """Returns how many files were added. Each stage can be searched as soon as it is done."""
    downloads = library.folder / "downloads"
    downloads.mkdir(parents=True, exist_ok=True)
    pooch.get_logger().setLevel("WARNING")
    added = 0
    with FileLock(library.folder / "fetch.lock"):
        library.writer.refresh(progress)
        for stage, folders in STAGES.items():
            files = [file for file in library.unfetched() if file.folder in folders]
            if any(file.is_indexed for file in files):
                progress(f"Downloading {stage}")
                _download_all(files, downloads, mirror)
                progress(f"Reading {stage}")
                volumes = [
                    read_pinned(file, downloads / file.path) for file in files if file.is_indexed
                ]
                library.writer.put(volumes, progress, stage)
                added += len(volumes)
    return added


def _download_all(files: list[Pinned], downloads: Path, mirror: str | None) -> None:
    pool = ThreadPoolExecutor(8)
    try:
        list(pool.map(lambda file: _download(file, downloads, mirror), files))
    finally:
        pool.shutdown(cancel_futures=True)


def _download(file: Pinned, downloads: Path, mirror: str | None) -> None:
    address = f"{mirror.rstrip('/')}/library/{file.path}" if mirror else file.url
    remote = address.startswith(("http://", "https://"))
    target = downloads / file.path
    target.parent.mkdir(exist_ok=True)
    downloader = pooch.HTTPDownloader(timeout=TIMEOUT_SECONDS) if remote else _copy
    try:
        pooch.retrieve(address, file.sha256, target.name, target.parent, downloader=downloader)
    except ValueError as error:
        raise UserError(
            f"{file.path} is not the pinned file (its SHA-256 differs), so it was not used. "
            "Try again, or set PENNOYER_MIRROR to a good copy."
        ) from error
    except OSError as error:
        cause = error.strerror or "no connection, or no such file"
        check = "PENNOYER_MIRROR" if mirror else "the connection"
        raise UserError(
            f"The law could not be downloaded ({cause}), so answers come from the study guide and "
            f"what is already here. Check {check} and run `pennoyer library fetch`."
        ) from error


def _copy(source: str, target: str, _: object) -> None:
    shutil.copyfile(Path(source).expanduser(), target)


def read_pinned(file: Pinned, path: Path) -> Volume:
    credit = f"{file.credit}, {file.licence}"
    entry = Entry(name=file.path, digest=file.sha256, credit=credit, fetched=True, case=file.case)
    if file.case:
        opinion = read_file(path)
        return Volume(entry, opinion_passages(opinion, file.case, ""), opinion)
    return Volume(entry, list(_passages(file.folder, path, credit)))


def _passages(folder: str, path: Path, credit: str) -> Iterable[Passage]:
    text = path.read_text(encoding="utf-8")
    match folder:
        case "rules":
            return law.read_rules(text)
        case "usc-28":
            return law.read_statute(text)
        case "constitution":
            return law.read_constitution(text)
        case "glossary":
            return textbook.read_glossary(text, credit)
        case _:
            return textbook.read_chapter(path, credit)
