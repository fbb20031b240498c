import sqlite3

import pytest

from assistant.calls import Reply
from assistant.history import History, expire_documents
from assistant.turn import Turn
from models.errors import UserError
from tools.database import Database
from tools.documents.reader import read_text

TURN = Turn(message="What is venue?", replies=(Reply(text="The place of trial."),))


@pytest.fixture
def history(tmp_path):
    history = History(Database(tmp_path / "chats.sqlite3"), "one")
    history.add("first", TURN, [read_text("A private note on venue.")])
    return history


def test_another_student_can_neither_read_nor_change_a_conversation(history):
    other = History(history.database, "two")
    assert (other.titles(), other.turns("first"), other.documents("first")) == ({}, [], ())
    other.rename("first", "Mine now")
    other.delete("first")
    with pytest.raises(UserError):
        other.add("first", TURN)
    assert history.titles() == {"first": "What is venue?"} and history.turns("first") == [TURN]


def test_turns_are_read_from_any_place(history):
    later = [TURN.model_copy(update={"message": str(number)}) for number in range(3)]
    for turn in later:
        history.add("first", turn)
    assert history.count("first") == 4 and History(history.database, "two").count("first") == 0
    assert history.turns("first", 2) == later[1:] and history.turns("first", 1, 1) == later[:1]


def test_deleting_leaves_no_trace_in_the_file(history, tmp_path):
    assert b"private note" in (tmp_path / "chats.sqlite3").read_bytes()
    history.delete("first")
    assert b"private note" not in (tmp_path / "chats.sqlite3").read_bytes()


def test_documents_expire_and_their_turns_stay(history):
    expire_documents(history.database, 60)
    assert history.documents("first")
    expire_documents(history.database, -1)
    assert not history.documents("first") and history.turns("first")


def test_a_full_disk_is_named_and_loses_nothing(history):
    with pytest.raises(UserError, match="full"), history.database.transaction() as db:
        db.execute("PRAGMA max_page_count = 1")
        db.execute("DELETE FROM turns")
        db.execute("UPDATE conversations SET title = ?", ("x" * 10**6,))
    assert history.turns("first") == [TURN]


def test_a_file_from_a_later_release_is_refused(history, tmp_path):
    with sqlite3.connect(tmp_path / "chats.sqlite3") as db:
        db.execute("INSERT INTO migrations VALUES ('from the future')")
    with pytest.raises(UserError, match="newer Pennoyer"):
        Database(tmp_path / "chats.sqlite3")
