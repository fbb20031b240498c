import os
import socket
import subprocess
import sys

import pytest

from models.encoder import Encoder

LOAD = """
from models.encoder import Encoder
from models.errors import UserError
try:
    Encoder()
except UserError as error:
    raise SystemExit(error)
"""


@pytest.fixture
def hub():
    """A port of ours, which refuses connections until it listens."""
    with socket.socket() as bound:
        bound.bind(("127.0.0.1", 0))
        yield bound


def load(hub, **settings):
    settings["HF_ENDPOINT"] = f"http://127.0.0.1:{hub.getsockname()[1]}"
    command = [sys.executable, "-c", LOAD]
    return subprocess.run(
        command, env=os.environ | settings, capture_output=True, text=True, timeout=120
    )


def test_a_model_on_the_disk_never_asks_the_hub(hub):
    Encoder()
    hub.listen()
    assert load(hub).returncode == 0
    hub.setblocking(False)
    with pytest.raises(BlockingIOError):
        hub.accept()


@pytest.mark.parametrize("is_silent", [False, True], ids=["refused", "never answered"])
def test_with_no_model_and_no_hub_one_line_says_what_is_needed(hub, tmp_path, is_silent):
    if is_silent:
        hub.listen()
    [line] = load(hub, HF_HUB_CACHE=str(tmp_path), HF_HUB_ETAG_TIMEOUT="1").stderr.splitlines()
    assert "all-MiniLM-L6-v2 is needed" in line
