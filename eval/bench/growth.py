"""Ten times the usual size, beside the usual size. Time should grow no faster than the input."""

from collections.abc import Iterator, Mapping
from itertools import cycle, islice
from pathlib import Path

from assistant.conversation import respond
from assistant.history import History
from assistant.page.transcript import transcript
from eval.bench import inputs
from eval.bench.interfaces import seconds
from eval.bench.processes import PENNOYER, Timing, time_process
from tools.context import Context
from tools.services import Services
from tools.settings import Settings

TENTH = "a tenth of the size"


def long_inputs(data: Path, scratch: Path, env: Mapping[str, str]) -> Iterator[Timing]:
    def brief(words: int) -> Timing:
        path = _text_file(data, scratch / "opinion.txt", words)
        return time_process(
            f"Brief {words:,} words", *PENNOYER, "brief", str(path), environment=env
        )

    context = Context(Services(Settings(home=Path(env["PENNOYER_HOME"]))))
    turn, _ = respond(context, "What is venue?")

    def chat(turns: int) -> Timing:
        history = History(context.services.database, "bench")
        for _ in range(turns):
            history.add(str(turns), turn)
        taken = seconds(lambda name: transcript(history.turns(name)), str(turns))
        return Timing(job=f"Load a {turns}-turn chat", seconds=taken)

    yield brief(100_000).against(TENTH, brief(10_000))
    yield chat(500).against(TENTH, chat(50))


def large_library(data: Path, scratch: Path, env: Mapping[str, str]) -> Iterator[Timing]:
    def build(books: int) -> tuple[Timing, Timing]:
        folder, size = scratch / f"books-{books}", f"{books * 0.3:g} million words"
        folder.mkdir()
        for book in range(books):
            _text_file(data, folder / f"{book}.txt", 300_000, skip=book * 37_001)
        home = {**env, "PENNOYER_HOME": str(scratch / f"home-{books}")}
        added = time_process(
            f"Add {size}", *PENNOYER, "library", "add", str(folder), environment=home
        )
        context = Context(Services(Settings(home=Path(home["PENNOYER_HOME"]))))
        respond(context, "What is venue?")
        taken = seconds(lambda text: respond(context, text), "When is a class certified?")
        return added, Timing(job=f"Warm search of {size}", seconds=taken)

    for large, usual in zip(build(40), build(4), strict=True):
        yield large.against(TENTH, usual)


def _text_file(data: Path, path: Path, words: int, skip: int = 0) -> Path:
    running = cycle(" ".join(inputs.opinions(data, words)).split(" "))
    path.write_text(" ".join(islice(running, skip, skip + words)), encoding="utf-8")
    return path
