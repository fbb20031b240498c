import errno
import os

import pytest

from tools.disk import all_or_nothing, save_whole


def fill_the_disk(*_):
    raise OSError(errno.ENOSPC, "No space left on device")


def test_a_save_that_fails_leaves_the_earlier_file_and_nothing_else(tmp_path, monkeypatch):
    save_whole(tmp_path / "course.json", b"old")
    monkeypatch.setattr(os, "fsync", fill_the_disk)
    with pytest.raises(OSError):
        save_whole(tmp_path / "course.json", b"new")
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"old"]


def test_a_change_that_fails_is_undone(tmp_path):
    folder = tmp_path / "store"
    with all_or_nothing(folder):
        (folder / "index").write_text("old")
    with pytest.raises(OSError), all_or_nothing(folder):
        (folder / "index").write_text("ne")
        fill_the_disk()
    assert list(tmp_path.iterdir()) == [folder]
    assert (folder / "index").read_text() == "old"
