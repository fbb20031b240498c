"""Ten times the usual size, beside the usual size. Time should grow no faster than the input."""

from collections.abc import Iterator, Mapping
from functools import partial
from itertools import cycle, islice
from pathlib import Path
from statistics import median

from assistant.conversation import respond
from assistant.history import History
from assistant.page.transcript import transcript
from eval.bench import inputs
from eval.bench.browser import chromium, time_to_open, time_to_reply, visiting
from eval.bench.processes import PENNOYER, serving, time_process
from eval.bench.timing import Timing, seconds, warm_median
from tools.context import LOCAL_STUDENT, Context
from tools.services import Services
from tools.settings import Settings

TENTH = "a tenth of the size"
BOOK_WORDS = 300_000


def long_opinion(data: Path, scratch: Path, env: Mapping[str, str]) -> Iterator[Timing]:
    def brief(words: int) -> Timing:
        path = scratch / "opinion.txt"
        path.write_text(next(_texts(data, words)), encoding="utf-8")
        job = f"Brief {words:,} words"
        return time_process(job, *PENNOYER, "brief", str(path), environment=env)

    yield brief(100_000).against(TENTH, brief(10_000))


def long_chat(data: Path, scratch: Path, env: Mapping[str, str]) -> Iterator[Timing]:
    context = _context(env)
    history = History(context.services.database, LOCAL_STUDENT)
    turns = [respond(context, text)[0] for text in (*inputs.SEARCHES, "Brief Hertz")]

    def chat(length: int, url: str) -> list[Timing]:
        name = f"{length}-turn chat"
        for turn in islice(cycle(turns), length):
            history.add(name, turn)
        history.rename(name, name)
        loads = [seconds(lambda name: transcript(history.turns(name)), name) for _ in range(3)]
        with chromium() as browser, visiting(browser, url) as page:
            opened = time_to_open(page, name)
            replied = warm_median(time_to_reply(page, text) for text in inputs.SEARCHES)
        return [
            Timing(job=f"Read and link every turn of a {name}", seconds=median(loads)),
            Timing(job=f"Open a {name}: page", seconds=opened),
            Timing(job=f"One more search in a {name}: page", seconds=replied),
        ]

    with serving(*PENNOYER, environment=env) as (_, url):
        yield from _beside_a_tenth(chat(50, url), chat(500, url))


def large_library(data: Path, scratch: Path, env: Mapping[str, str]) -> Iterator[Timing]:
    def library(books: int) -> list[Timing]:
        folder, size = scratch / f"books-{books}", f"{books * BOOK_WORDS:,} words"
        folder.mkdir()
        for number, book in enumerate(islice(_texts(data, BOOK_WORDS), books)):
            (folder / f"{number}.txt").write_text(book, encoding="utf-8")
        home = {**env, "PENNOYER_HOME": str(scratch / f"home-{books}")}
        command = (*PENNOYER, "library", "add", str(folder))
        added = time_process(f"Add {size}", *command, environment=home)
        search = partial(respond, _context(home))
        taken = warm_median(seconds(search, text) for text in inputs.SEARCHES)
        return [added, Timing(job=f"Warm search of {size}", seconds=taken)]

    yield from _beside_a_tenth(library(4), library(40))


def _beside_a_tenth(usual: list[Timing], large: list[Timing]) -> Iterator[Timing]:
    for tenth, whole in zip(usual, large, strict=True):
        yield whole.against(TENTH + f" ({tenth.megabytes} MB)" * bool(tenth.megabytes), tenth)


def _context(env: Mapping[str, str]) -> Context:
    return Context(Services(Settings(home=Path(env["PENNOYER_HOME"]), chroma_url=None)))


def _texts(data: Path, words: int) -> Iterator[str]:
    """Opinions run together, over and over, and cut to length."""
    running = cycle(" ".join(inputs.opinions(data, words)).split(" "))
    while True:
        yield " ".join(islice(running, words))
