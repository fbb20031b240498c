import sqlite3
from secrets import token_hex

import pytest

from assistant.page.answering import Answering
from assistant.page.site import Site, Visit
from models.errors import UserError


@pytest.fixture
def refuse_writes(services, monkeypatch):
    connect, _ = sqlite3.connect, services.database

    class Full(sqlite3.Connection):
        def execute(self, statement, *values):
            if statement.startswith("INSERT"):
                raise sqlite3.OperationalError("database or disk is full")
            return super().execute(statement, *values)

        executemany = execute

    monkeypatch.setattr(sqlite3, "connect", lambda *a, **k: connect(*a, **k, factory=Full))


@pytest.mark.parametrize("text", ["Quiz me on venue", "Give me an essay on Erie"])
def test_a_full_disk_is_an_error_and_a_lack_of_material_is_not(chat, refuse_writes, text):
    assert "no material" in chat.say("Quiz me on torts").text
    with pytest.raises(UserError, match="disk is full"):
        chat.say(text)


def test_unsaved_turns_stay_in_the_chat_until_there_is_room(services, refuse_writes, monkeypatch):
    visit = Visit(Site(services, is_hosted=False), token_hex(), {"conversation": token_hex()})

    def send(text):
        answering = Answering(visit, text, [])
        answering.run()
        return answering.turn.reply.text

    assert "not saved" in send("hello") and "not saved" in send("thanks")
    assert [turn.message for turn in visit.recent_turns()[0]] == ["hello", "thanks"]
    monkeypatch.undo()
    assert "not saved" not in send("bye")
    stored = visit.history.turns(visit.conversation)
    assert [turn.message for turn in stored] == ["hello", "thanks", "bye"]
    assert visit.recent_turns()[0] == stored
