"""What a release stored must open, whole, in every later one. Never rebuild these archives."""

import shutil
from pathlib import Path

import pytest

from assistant.conversation import respond
from assistant.history import History
from assistant.page.transcript import transcript
from tools.context import LOCAL_STUDENT, Context
from tools.documents.reader import read_text
from tools.plan_study import plan_study
from tools.services import Services
from tools.settings import Settings


@pytest.mark.parametrize(
    "archive", sorted(Path(__file__).with_name("homes").iterdir()), ids=lambda path: path.stem
)
def test_a_home_from_an_earlier_release_opens(archive, tmp_path):
    shutil.unpack_archive(archive, tmp_path)
    context = Context(Services(Settings(home=tmp_path)))
    services = context.services

    history = History(services.database, LOCAL_STUDENT)
    turns = history.turns("evening")
    assert len(turns) == 5 and "members" in str(transcript(turns))
    assert "compressor" in history.documents("evening")[0].text
    revised, _ = respond(
        context, "What if she had moved to New Jersey before filing?", earlier=turns
    )
    assert revised.reply.result["answer"] == "no"

    assert plan_study(context).missed == 1
    assert len(services.course.bank.questions) == 1

    services.library.add(read_text("Another note, on venue.", "more.txt"))
    assert {entry.name for entry in services.library.entries()} == {"notes.md", "more.txt"}
    assert "notes.md" in respond(context, "What does the zebra mnemonic list?")[0].reply.text
