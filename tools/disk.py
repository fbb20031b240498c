"""Writes that a kill or a full disk cannot leave half done."""

import os
import shutil
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


def save_whole(path: Path, content: bytes) -> None:
    """The file gets all of the content, or stays as it was."""
    partial = path.with_name(f"{uuid.uuid4().hex}.partial")
    try:
        partial.write_bytes(content)
        flush(partial)
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


def flush(*paths: Path) -> None:
    for path in filter(Path.is_file, paths):
        with path.open("ab") as file:
            os.fsync(file.fileno())


@contextmanager
def all_or_nothing(folder: Path) -> Iterator[None]:
    """Keeps a copy of the folder while it is changed. The caller holds a lock on it."""
    undo_unfinished(folder)
    scratch, backup = folder.with_suffix(".partial"), folder.with_suffix(".backup")
    try:
        folder.mkdir(exist_ok=True)
        shutil.copytree(folder, scratch)
        flush(*scratch.rglob("*"))
        scratch.rename(backup)
        yield
        backup.rename(scratch)
    finally:
        undo_unfinished(folder)


def undo_unfinished(folder: Path) -> None:
    """A backup that is still there shows that `all_or_nothing` did not reach its end."""
    shutil.rmtree(folder.with_suffix(".partial"), ignore_errors=True)
    if (backup := folder.with_suffix(".backup")).exists():
        shutil.rmtree(folder, ignore_errors=True)
        backup.rename(folder)
