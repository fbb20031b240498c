"""Times the page in Chromium."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager

from playwright.sync_api import Browser, Page, sync_playwright

from eval.bench.timing import seconds

_REPLY_SHOWN = """(before) => document.querySelectorAll("#log .user-row").length != before
  && document.querySelector("#message .submit-button")"""


@contextmanager
def chromium() -> Iterator[Browser]:
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"))


@contextmanager
def visiting(browser: Browser, url: str) -> Iterator[Page]:
    with browser.new_page() as page:
        page.goto(url)
        page.wait_for_selector(".mode")
        yield page


def time_to_reply(page: Page, text: str) -> float:
    """From Enter until the reply is on the screen."""
    box, before = page.locator("#message textarea"), page.locator("#log .user-row").count()
    box.fill(text)

    def send(key: str) -> None:
        box.press(key)
        page.wait_for_function(_REPLY_SHOWN, arg=before)

    return seconds(send, "Enter")


def time_to_open(page: Page, title: str) -> float:
    """From the click on a conversation until it is on the screen."""

    def choose(title: str) -> None:
        page.locator("#conversations").get_by_text(title, exact=True).click()
        page.wait_for_function(_REPLY_SHOWN, arg=0)

    page.locator("#conversations").get_by_text(title, exact=True).hover()  # waits for the side bar
    return seconds(choose, title)
