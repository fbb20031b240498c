"""A real `pennoyer serve`, and real Chromium."""

import os
import shutil
import socket
import subprocess
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.conftest import absent
from tools.context import Context
from tools.search_library import search_library

APP = Path(__file__).parents[3] / "app.py"
expect.set_options(timeout=45_000)


class Server:
    def __init__(self, home, *arguments, **environment):
        with socket.socket() as free:
            free.bind(("127.0.0.1", 0))
            port = free.getsockname()[1]
        self.home, self.url = home, f"http://127.0.0.1:{port}"
        self._command = [sys.executable, APP, *arguments]
        self._environment = os.environ | {
            "PENNOYER_HOME": str(home),
            "PENNOYER_MIRROR": str(home / "no-mirror"),  # the fetch fails at once, as if offline
            "GRADIO_TEMP_DIR": str(home / "uploads"),
            "GRADIO_SERVER_NAME": "127.0.0.1",
            "GRADIO_SERVER_PORT": str(port),
            **environment,
        }
        self.log = home / "server.log"
        self.start()

    def start(self):
        with self.log.open("a") as log:
            self._process = subprocess.Popen(
                self._command, env=self._environment, stdout=subprocess.PIPE, stderr=log, text=True
            )
        assert any("Pennoyer is at" in line for line in self._process.stdout), self.log.read_text()

    def kill(self):
        self._process.kill()
        self._process.communicate()

    def restart(self):
        self.kill()
        self.start()


@pytest.fixture(scope="module")
def serve(services, tmp_path_factory):
    """Starts servers on copies of a home whose guide is already indexed."""
    search_library(Context(services), "When may a defendant remove?")
    # The classifier's first use downloads and converts it, which can outlast a page's timeout.
    services.answer_classifier.score([("A question.", "An answer.")], print)
    servers = []

    def start(*arguments, **environment):
        home = tmp_path_factory.mktemp("served")
        shutil.copytree(services.library.folder, home / "library")
        servers.append(Server(home, *arguments, **environment))
        return servers[-1]

    yield start
    for server in servers:
        server.kill()


@pytest.fixture(scope="module")
def browser():
    chromium = shutil.which("chromium") or absent("Chromium")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


class Student:
    """One person's browser."""

    def __init__(self, browser, url, **options):
        self.page = browser.new_context(**options).new_page()
        self.page.set_default_timeout(45_000)
        self.requests = []
        self.page.on("request", lambda request: self.requests.append(request.url))
        self.log, self.panel = self.page.locator("#log"), self.page.locator("#beside")
        self.replies = self.log.locator(".bot-row")
        self.box = self.page.locator("#message textarea")
        self.visit(url)

    def visit(self, url):
        self.page.goto(url)
        self._wait()

    def reload(self):
        self.page.reload()
        self._wait()

    def _wait(self):
        expect(self.page.locator("#mode")).to_contain_text("LLM")

    def say(self, text, *files):
        def send():
            if files:
                self.page.locator("#message input[type=file]").set_input_files(files)
                expect(self.page.locator("#message .thumbnail-item")).to_have_count(len(files))
                for file in files:
                    expect(self.page.get_by_role("listitem", name=file.name)).to_be_visible()
            self.box.fill(text)
            self.box.press("Enter")

        return self.answer_to(send)

    def press(self, label):
        return self.answer_to(self.log.get_by_role("button", name=label).last.click)

    def answer_to(self, act):
        sent = self.log.get_by_test_id("user")
        before = sent.count()
        act()
        expect(sent).to_have_count(before + 1)
        expect(self.page.locator("#message .submit-button")).to_be_visible()
        expect(self.log.locator(".loading-spinner")).to_have_count(0)
        return self.replies.last

    def open_tab(self, name):
        self.page.get_by_role("tab", name=name).click()

    def save(self, control):
        with self.page.expect_download() as saving:
            control.click()
        return saving.value.path()


@pytest.fixture
def visit(browser):
    yield lambda server, **options: Student(browser, server.url, **options)
    for context in browser.contexts:
        context.close()
