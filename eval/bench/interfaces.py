"""Each feature through the command line (cold), HTTP (warm) and the page in a browser."""

import json
from collections.abc import Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

from gradio_client import Client

from eval.bench import inputs
from eval.bench.browser import chromium, time_to_reply, visiting
from eval.bench.processes import PENNOYER, serving, time_process
from eval.bench.timing import Timing, seconds, warm_median
from models.errors import UserError
from tools.library.bank import load_bank


def interfaces(data: Path, scratch: Path, env: Mapping[str, str]) -> Iterator[Timing]:
    messages = inputs.messages(data)
    with serving(*PENNOYER, environment=env) as (server, url):
        client = Client(url, verbose=False)
        ask = partial(_answered, client, "/ask")
        for job, texts in messages.items():
            taken = warm_median(seconds(ask, text) for text in texts)
            yield Timing(job=f"{job}: HTTP", seconds=taken)
        essay = next(iter(load_bank().essays))
        review = partial(_answered, client, "/review_essay", essay)
        answers = inputs.opinions(data, 1500)[: inputs.RUNS]
        taken = warm_median(seconds(review, answer) for answer in answers)
        yield Timing(job="Essay feedback, 1,500 words: HTTP", seconds=taken)
        yield Timing(job="Serving, every model loaded", seconds=0, megabytes=server.megabytes)
        with ThreadPoolExecutor(1) as other_visitor:
            long_paste = " ".join(inputs.opinions(data, 10_000)[:10])
            busy = other_visitor.submit(
                _answered, Client(url, verbose=False), "/brief_case", long_paste
            )
            waits: list[float] = []
            while not busy.done():
                waits.append(seconds(ask, messages["Search"][len(waits) % inputs.RUNS]))
        busy.result()
        yield Timing(job="Slowest search during another visitor's long brief", seconds=max(waits))
        yield from _in_the_page(url, messages)
    for job, texts in messages.items():
        batch = scratch / "message.jsonl"
        batch.write_text(json.dumps({"text": texts[-1]}))
        yield time_process(f"{job}: CLI", *PENNOYER, "ask", "--batch", str(batch), environment=env)


def _answered(client: Client, endpoint: str, *texts: str) -> None:
    if error := client.predict(*texts, api_name=endpoint).get("error"):
        raise UserError(f"{endpoint} failed in the benchmark: {error}")


def _in_the_page(url: str, messages: dict[str, list[str]]) -> Iterator[Timing]:
    with chromium() as browser:
        for job, texts in messages.items():
            with visiting(browser, url) as page:
                taken = warm_median(time_to_reply(page, text) for text in texts)
            yield Timing(job=f"{job}: page", seconds=taken)
