"""Whole processes from a cold start, each beside the stock way."""

import shutil
from collections.abc import Iterator, Mapping
from pathlib import Path

from gradio_client import Client

from eval.bench.processes import PENNOYER, serving, time_process
from eval.bench.timing import Timing

STOCK = ("-m", "eval.bench.stock")
QUICK = {
    "--help": ("--help",),
    "deadline": ("deadline", "Served with the complaint on May 3, 2027. When is the answer due?"),
    "citation lookup": ("search", "frcp 26b1"),
}


def indexing(data: Path, scratch: Path, env: Mapping[str, str]) -> Iterator[Timing]:
    ours = time_process("Index the library", *PENNOYER, "library", "fetch", environment=env)
    stock = time_process(
        "", *STOCK, "index_library", str(data), str(scratch / "stock"), environment=env
    )
    yield ours.against("sentence-transformers into Chroma", stock)


def briefing(data: Path, scratch: Path, env: Mapping[str, str]) -> Iterator[Timing]:
    folder = scratch / "reading"
    folder.mkdir()
    for path in sorted((data / "library" / "opinions").glob("*.pdf"))[-10:]:
        shutil.copyfile(path, folder / path.name)
    ours = time_process("Brief ten opinions", *PENNOYER, "brief", str(folder), environment=env)
    stock = time_process("", *STOCK, "encode_opinions", str(folder), environment=env)
    yield ours.against("reading and encoding them with sentence-transformers", stock)


def starting(data: Path, scratch: Path, env: Mapping[str, str]) -> Iterator[Timing]:
    def answered(*arguments: str) -> Timing:
        with serving(*arguments, environment=env) as (process, url):
            Client(url, verbose=False).predict("What is venue?", api_name="/ask")
            return process.timing("Start until the page answers a search")

    ours, bare = answered(*PENNOYER), answered(*STOCK, "bare_chat")
    yield ours.against("a bare Gradio chat", bare)
    gradio = _median_of_three("", "-c", "import gradio", env=env)
    for name, arguments in QUICK.items():
        yield _median_of_three(f"Cold {name}", *PENNOYER, *arguments, env=env).against(
            "import gradio", gradio
        )


def _median_of_three(job: str, *arguments: str, env: Mapping[str, str]) -> Timing:
    runs = [time_process(job, *arguments, environment=env) for _ in range(3)]
    return sorted(runs, key=lambda run: run.seconds)[1]
