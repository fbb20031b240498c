"""Runs a program, and measures its time and peak memory from outside."""

import os
import socket
import subprocess
import sys
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from tempfile import TemporaryFile
from threading import Thread

import psutil

from eval.bench.timing import Timing
from models.errors import UserError

PENNOYER = ("-m", "app")


class Process:
    def __init__(self, arguments: tuple[str, ...], environment: Mapping[str, str]) -> None:
        self._name = " ".join(arguments)[:80]
        self.megabytes = 0
        self._log = TemporaryFile()  # noqa: SIM115
        self.started = time.perf_counter()
        self.child = subprocess.Popen(
            [sys.executable, *arguments],
            env={**os.environ, **environment},
            stdout=subprocess.DEVNULL,
            stderr=self._log,
        )
        Thread(target=self._watch_memory, daemon=True).start()

    def timing(self, job: str) -> Timing:
        return Timing(job=job, seconds=time.perf_counter() - self.started, megabytes=self.megabytes)

    def failure(self) -> UserError:
        self._log.seek(0)
        last_words = self._log.read().decode(errors="replace").strip().rpartition("\n")[2]
        status = self.child.returncode
        return UserError(f"`python {self._name}` stopped with status {status}: {last_words}")

    def _watch_memory(self) -> None:
        with suppress(psutil.Error):
            watched = psutil.Process(self.child.pid)
            while self.child.returncode is None:
                self.megabytes = max(self.megabytes, watched.memory_info().rss // 2**20)
                time.sleep(0.03)


def time_process(job: str, *arguments: str, environment: Mapping[str, str]) -> Timing:
    process = Process(arguments, environment)
    if process.child.wait():
        raise process.failure()
    return process.timing(job)


@contextmanager
def serving(*arguments: str, environment: Mapping[str, str]) -> Iterator[tuple[Process, str]]:
    """A Gradio server, and its address, as soon as it listens."""
    with socket.socket() as free:
        free.bind(("127.0.0.1", 0))
        address = free.getsockname()
    process = Process(arguments, {**environment, "GRADIO_SERVER_PORT": str(address[1])})
    try:
        while not _is_listening(address):
            if process.child.poll() is not None:
                raise process.failure()
            time.sleep(0.02)
        yield process, f"http://127.0.0.1:{address[1]}"
    finally:
        process.child.kill()
        process.child.wait()


def _is_listening(address: tuple[str, int]) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(address) == 0
