"""The `bench` command."""

from enum import StrEnum
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Annotated

import typer

from assistant.commands.console import AsJson, progress, report
from eval.options import DataFolder
from models.errors import UserError

if TYPE_CHECKING:
    from eval.bench.timing import Timing


class Part(StrEnum):
    INDEXING = "indexing"
    BRIEFING = "briefing"
    STARTING = "starting"
    INTERFACES = "interfaces"
    LONG_OPINION = "long-opinion"
    LONG_CHAT = "long-chat"
    LARGE_LIBRARY = "large-library"


def bench(
    data: DataFolder,
    only: Annotated[list[Part] | None, typer.Option(help="A part to run. Default: all.")] = None,
    as_json: AsJson = False,
) -> None:
    """Time every feature through each interface, beside the stock way, in a scratch home."""
    if not find_spec("playwright"):
        raise UserError("The benchmark drives a browser. Install Pennoyer with its dev extra.")

    from assistant.render.markdown import table
    from eval.bench import growth, interfaces, whole_jobs
    from eval.bench.processes import PENNOYER, time_process

    parts = {
        Part.INDEXING: whole_jobs.indexing,
        Part.BRIEFING: whole_jobs.briefing,
        Part.STARTING: whole_jobs.starting,
        Part.INTERFACES: interfaces.interfaces,
        Part.LONG_OPINION: growth.long_opinion,
        Part.LONG_CHAT: growth.long_chat,
        Part.LARGE_LIBRARY: growth.large_library,
    }
    timings = []
    with TemporaryDirectory() as scratch:
        env = {"PENNOYER_HOME": f"{scratch}/home", "PENNOYER_MIRROR": str(data.resolve())}
        env |= {"PENNOYER_LLM": "", "PENNOYER_CHROMA_URL": ""}
        for part in (part for part in parts if not only or part in only):
            if part not in (Part.INDEXING, Part.BRIEFING, Part.LARGE_LIBRARY):
                for command in (("library", "fetch"), ("search", "What is discovery?")):
                    time_process("", *PENNOYER, *command, environment=env)
            for timing in parts[part](data, Path(scratch), env):
                progress(" | ".join(_row(timing)))
                timings.append(timing)
    text = table(("Job", "Seconds", "Peak MB", "Beside", "Its seconds"), map(_row, timings))
    report([timing.model_dump() for timing in timings], text, as_json)


def _row(timing: "Timing") -> list[str]:
    ours, theirs = (
        f"{each:.3f}" if each else "" for each in (timing.seconds, timing.beside_seconds)
    )
    return [timing.job, ours, str(timing.megabytes or ""), timing.beside, theirs]
