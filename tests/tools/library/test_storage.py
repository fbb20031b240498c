import json
import os
import signal
import socket
import subprocess
import sys
import time
from pathlib import Path

import httpx
import pytest

from models.encoder import Encoder
from models.errors import UserError
from tests.tools.library.conftest import new_context
from tools.documents.reader import read_text
from tools.library.search.encoding import encode_cached
from tools.library.sources.fetch import fetch
from tools.library.sources.pinned import pinned_files
from tools.library.store import open_store
from tools.search_library import search_library

GIRAFFE = "The purple giraffe never forgets a judgment."
WALRUS = "The orange walrus always waives venue."


def found(context, question):
    result = search_library(context, question, in_files=True)
    return [result.sources[0].text] if result.outcome == "answered" else []


def names(context):
    return [entry.name for entry in context.services.library.entries()]


def run(context, *arguments, before=""):
    """`pennoyer library ...` in another process, as in a terminal beside the page."""
    return subprocess.run(
        [
            sys.executable,
            "-c",
            f"{before}\nimport app; app.main()",
            "library",
            *map(str, arguments),
        ],
        env=os.environ | {"PENNOYER_HOME": str(context.services.settings.home)},
        capture_output=True,
        text=True,
        timeout=300,
    )


@pytest.fixture
def stocked(own):
    own.services.library.add(read_text(GIRAFFE, "notes.txt"))
    return own


@pytest.fixture
def walrus(tmp_path):
    path = tmp_path / "walrus.md"
    path.write_text(f"# Chapter 2: Venue\n\n{WALRUS}")
    return path


def test_adding_twice_changes_nothing_and_removing_leaves_nothing(stocked):
    library = stocked.services.library
    snapshot = library.snapshot
    assert not library.add(read_text(GIRAFFE, "copy.txt"))
    assert library.snapshot is snapshot
    library.remove("notes.txt")
    assert (names(stocked), found(stocked, "purple giraffe")) == ([], [])
    copies = library.folder.glob("snapshots/*/*.sqlite3")
    assert not any(b"giraffe" in path.read_bytes() for path in copies)
    with pytest.raises(UserError, match="library list"):
        library.remove("notes.txt")


def test_a_file_replaces_its_earlier_version_but_not_its_namesake(own):
    add = own.services.library.writer.add
    for text, origin in (
        (GIRAFFE, "a/notes.txt"),
        ("Other.", "b/notes.txt"),
        (WALRUS, "a/notes.txt"),
    ):
        add([(read_text(text, "notes.txt"), origin)], own.progress)
    assert names(own) == ["notes.txt", "notes.txt (2)"]
    assert (found(own, "orange walrus"), found(own, "purple giraffe")) == ([WALRUS], [])


def test_a_reader_sees_what_another_process_adds_and_a_bad_file_stops_nothing(stocked, walrus):
    assert found(stocked, "orange walrus") == []
    (walrus.parent / "empty.pdf").touch()
    done = run(stocked, "add", walrus.parent / "empty.pdf", walrus, "--json")
    assert (json.loads(done.stdout)["added"], done.returncode) == (["walrus.md"], 1)
    assert "empty.pdf" in done.stderr.splitlines()[-1]
    source = search_library(stocked, "orange walrus").sources[0]
    assert source.citation == "walrus.md, Chapter 2: Venue"


DIE = "import os, {0}; {0}.{1} = lambda *_, **__: os._exit(9)"
# What a kill or a full disk leaves when it comes while Chroma rewrites a file in place.
TORN = """
import os, pathlib, tools.library.store
def tear(*_):
    for file in pathlib.Path(os.environ["PENNOYER_HOME"]).glob("library/chroma/**/*.*"):
        file.write_bytes(file.read_bytes()[:50])
    os._exit(9)
tools.library.store.Store.put = tear
"""
FULL_DISK = "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (2000, 2000))"


@pytest.mark.parametrize(
    "fault",
    [
        DIE.format("zlib", "compress"),  # between the passages and the catalogue
        DIE.format("tools.library.search.index", "Index.save"),  # within the snapshot
        pytest.param(TORN, id="torn"),
        pytest.param(FULL_DISK, marks=pytest.mark.skipif(os.name != "posix", reason="no rlimit")),
    ],
)
def test_a_kill_or_a_full_disk_leaves_the_library_whole(stocked, walrus, fault):
    failed = run(stocked, "add", walrus, before=fault)
    assert failed.returncode != 0
    assert "Traceback" not in failed.stderr
    assert (names(stocked), found(stocked, "purple giraffe")) == (["notes.txt"], [GIRAFFE])
    stocked.services.library.add(read_text(WALRUS, "walrus.md"))
    assert WALRUS in found(stocked, "orange walrus")[0]


def test_another_encoder_is_noticed_and_the_library_indexed_again(stocked):
    class Reversed(Encoder):
        def encode(self, texts):
            return super().encode(texts)[:, ::-1].copy()

    stocked.services.encoder = Reversed()
    stocked.services.encoder.name = "reversed"
    assert found(stocked, "purple giraffe") == [GIRAFFE]
    assert [entry.encoder for entry in stocked.services.library.entries()] == ["reversed"]


def test_a_lost_snapshot_is_rebuilt_from_chroma(stocked):
    library = stocked.services.library
    (library.folder / "current").unlink()
    library.writer.refresh(stocked.progress)
    assert found(stocked, "purple giraffe") == [GIRAFFE]


def test_damaged_guide_vectors_are_made_again(own, tmp_path):
    cache, encoder = tmp_path / "vectors.npz", own.services.encoder
    vectors = encode_cached(encoder, [GIRAFFE], cache)
    cache.write_bytes(cache.read_bytes()[:100])
    assert (encode_cached(encoder, [GIRAFFE], cache) == vectors).all()


@pytest.fixture
def few_pinned(monkeypatch):
    wanted = ("sec-1331.md", "hess-v-pawloski.json", "chap1.qmd", "references.yaml")
    files = [file for file in pinned_files() if file.path.endswith(wanted)]
    monkeypatch.setattr("tools.library.library.pinned_files", lambda: files)


def test_fetch_verifies_keeps_finished_stages_and_carries_on(own, data, few_pinned, tmp_path):
    library, mirror = own.services.library, tmp_path / "mirror"
    for file in library.unfetched():
        (mirror / "library" / file.folder).mkdir(parents=True, exist_ok=True)
        content = b"tampered" if file.case else (data / "library" / file.path).read_bytes()
        (mirror / "library" / file.path).write_bytes(content)
    with pytest.raises(UserError, match="SHA-256"):
        fetch(library, str(mirror), own.progress)
    assert library.lookup("§ 1331") and not library.is_fetched

    assert fetch(library, str(data), own.progress) == 2
    assert library.is_fetched and library.opinion("Hess v. Pawloski").is_opinion
    assert "CC BY-NC-SA" in {e.name: e.credit for e in library.entries()}["fink-casebook/chap1.qmd"]
    assert fetch(library, "nowhere", own.progress) == 0


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


@pytest.fixture
def closed_url():
    """A port of ours on which nothing listens."""
    with socket.socket() as bound:
        bound.bind(("127.0.0.1", 0))
        yield f"http://127.0.0.1:{bound.getsockname()[1]}"


def test_offline_a_fetch_or_a_class_server_fails_with_the_remedy(own, closed_url, tmp_path):
    with pytest.raises(UserError, match="study guide"):
        fetch(own.services.library, closed_url, own.progress)
    with pytest.raises(UserError, match="PENNOYER_CHROMA_URL"), open_store(tmp_path, closed_url):
        pass


@pytest.fixture
def chroma_server(tmp_path):
    port = free_port()
    command = [Path(sys.executable).with_name("chroma"), "run", "--path", tmp_path / "chroma"]
    server = subprocess.Popen([*command, "--host", "127.0.0.1", "--port", str(port)])
    try:
        for _ in range(600):
            try:
                httpx.get(f"http://127.0.0.1:{port}/api/v2/heartbeat")
                break
            except httpx.TransportError:
                time.sleep(0.1)
        yield server, f"http://127.0.0.1:{port}"
    finally:
        server.kill()
        server.wait()


def test_a_class_shares_one_library(chroma_server, services, tmp_path, monkeypatch):
    monkeypatch.setattr("tools.library.library.SERVER_POLL_SECONDS", 0)
    server, url = chroma_server
    professor, student = (new_context(tmp_path / n, services, chroma_url=url) for n in "ab")
    assert names(student) == []
    professor.services.library.add(read_text(GIRAFFE, "handout.txt"))
    assert found(student, "purple giraffe") == [GIRAFFE]
    server.kill()
    server.wait()
    assert found(student, "purple giraffe") == [GIRAFFE]


@pytest.mark.skipif(sys.platform == "win32", reason="A process cannot be paused there")
def test_a_server_that_stops_answering_is_given_up_on(chroma_server, tmp_path, monkeypatch):
    monkeypatch.setattr("tools.library.store.SERVER_TIMEOUT_SECONDS", 2)
    server, url = chroma_server
    with pytest.raises(UserError, match="timed out"), open_store(tmp_path, url) as store:
        server.send_signal(signal.SIGSTOP)
        store.entries()
