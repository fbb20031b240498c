"""Each feature through the command line (cold), HTTP (warm) and the page in a browser."""

import json
import shutil
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from statistics import median

from gradio_client import Client
from playwright.sync_api import Page, sync_playwright

from eval.bench import inputs
from eval.bench.processes import PENNOYER, Timing, serving, time_process
from models.errors import UserError
from tools.library.bank import load_bank

_REPLY_SHOWN = """(before) => document.querySelectorAll("#log .user-row").length > before
  && document.querySelector("#message .submit-button")"""


def interfaces(data: Path, scratch: Path, env: Mapping[str, str]) -> Iterator[Timing]:
    messages = inputs.messages(data)
    with serving(*PENNOYER, environment=env) as (server, url):
        client = Client(url, verbose=False)
        ask = partial(_answered, client, "/ask")
        for job, texts in messages.items():
            yield Timing(job=f"{job}: HTTP", seconds=_warm_median(ask, texts))
        essay = next(iter(load_bank().essays))
        review = partial(_answered, client, "/review_essay", essay)
        answers = inputs.opinions(data, 1500)[: inputs.RUNS]
        yield Timing(job="Essay feedback, 1,500 words: HTTP", seconds=_warm_median(review, answers))
        yield Timing(job="Serving, every model loaded", seconds=0, megabytes=server.megabytes)
        with ThreadPoolExecutor(1) as other_visitor:
            long_paste = " ".join(inputs.opinions(data, 10_000)[:10])
            busy = other_visitor.submit(
                _answered, Client(url, verbose=False), "/brief_case", long_paste
            )
            waits: list[float] = []
            while not busy.done():
                waits.append(seconds(ask, messages["Search"][len(waits) % inputs.RUNS]))
        yield Timing(job="Slowest search during another visitor's long brief", seconds=max(waits))
        yield from _in_the_page(url, messages)
    for job, texts in messages.items():
        batch = scratch / "message.jsonl"
        batch.write_text(json.dumps({"text": texts[-1]}))
        yield time_process(f"{job}: CLI", *PENNOYER, "ask", "--batch", str(batch), environment=env)


def seconds(act: Callable[[str], object], text: str) -> float:
    started = time.perf_counter()
    act(text)
    return time.perf_counter() - started


def _warm_median(act: Callable[[str], object], texts: Sequence[str]) -> float:
    _, *warm = (seconds(act, text) for text in texts)
    return median(warm)


def _answered(client: Client, endpoint: str, *texts: str) -> None:
    if error := client.predict(*texts, api_name=endpoint).get("error"):
        raise UserError(f"{endpoint} failed in the benchmark: {error}")


def _in_the_page(url: str, messages: dict[str, list[str]]) -> Iterator[Timing]:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for job, texts in messages.items():
            page = browser.new_page()
            page.goto(url)
            page.wait_for_selector(".mode")
            _, *warm = (time_in_page(page, text) for text in texts)
            page.close()
            yield Timing(job=f"{job}: page", seconds=median(warm))


def time_in_page(page: Page, text: str) -> float:
    """From Enter until the reply is on the screen."""
    box, before = page.locator("#message textarea"), page.locator("#log .user-row").count()
    box.fill(text)

    def send(key: str) -> None:
        box.press(key)
        page.wait_for_function(_REPLY_SHOWN, arg=before)

    return seconds(send, "Enter")
