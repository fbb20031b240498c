"""The chat: the transcript, the message box, and sending and stopping."""

from collections.abc import Iterator
from pathlib import Path
from threading import Lock
from typing import Any

import gradio as gr

from assistant.calls import MAX_CHARACTERS
from assistant.examples import EXAMPLES
from assistant.page.answering import Answering
from assistant.page.scripts import script
from assistant.page.site import Seat, Site, Visit
from assistant.page.transcript import exchange, students_message, transcript, working

REFRESH_SECONDS = 0.1
PLACEHOLDER = (
    "## What are you working on?\nEvery answer shows the rule, passage or sentence behind it."
)

Updates = dict[Any, Any]


class Chat:
    def __init__(self, site: Site, seat: gr.BrowserState, listing: gr.Radio) -> None:
        self.site, self.seat, self.listing = site, seat, listing
        self._running: dict[tuple[str, str], Answering] = {}
        self._starting = Lock()
        self.log = gr.Chatbot(
            label="Conversation",
            show_label=False,
            elem_id="log",
            height=None,
            autoscroll=False,
            placeholder=PLACEHOLDER,
            examples=[{"text": text, "display_text": label} for label, text in EXAMPLES.items()],
            latex_delimiters=[],  # dollar amounts are not mathematics
            allow_tags=False,
            buttons=["copy"],
            feedback_options=None,
        )
        self.box = gr.MultimodalTextbox(
            label="Message",
            show_label=False,
            elem_id="message",
            placeholder="Ask, paste or attach",
            file_count="multiple",
            max_lines=8,
            max_plain_text_length=2 * MAX_CHARACTERS,  # a long paste stays a message
            autofocus=True,
        )
        self.outputs = [self.log, self.box, seat, listing]
        self.box.submit(self._send_typed, [self.box, seat], self.outputs, show_progress="hidden")
        self.log.example_select(self._send_chosen, seat, self.outputs, show_progress="hidden")
        self.log.option_select(self._send_chosen, seat, self.outputs, show_progress="hidden")
        self.box.stop(self._stop, seat)
        self.log.change(None, js=script("scroll"))
        self.box.change(None, self.box, js=script("attachments"))

    def showing(self, visit: Visit) -> Updates:
        """The page as it is stored."""
        return {self.log: transcript(*visit.recent_turns())} | self._seat_and_listing(visit)

    def send(self, visit: Visit, text: str, files: list[Path]) -> Iterator[Updates]:
        answering = Answering(visit, text, files)
        with self._starting:
            self._running = {k: each for k, each in self._running.items() if each.is_working}
            is_free = self._running.setdefault(visit.key, answering) is answering
        if not is_free:
            gr.Info("Wait for the answer, or stop it, before you send another message.")
            yield gr.skip()
            return
        answering.start()
        yield from self._watch(visit, answering, value=None)

    def resume(self, seat: Seat | None, request: gr.Request) -> Iterator[Updates]:
        """After a reload: the stored turns, and then any answer that was on its way."""
        visit = self.site.visit(seat, request)
        answering = self._running.get(visit.key)
        if answering and answering.is_working:
            yield from self._watch(visit, answering)
        else:
            yield self.showing(visit)

    def _watch(self, visit: Visit, answering: Answering, **box: Any) -> Iterator[Updates]:
        before = transcript(answering.earlier, answering.first)
        asked, shown = students_message(answering.turn), working([], "")
        yield {
            self.log: [*before, asked, shown],
            self.box: gr.MultimodalTextbox(submit_btn=False, stop_btn=True, **box),
        } | self._seat_and_listing(visit)
        while not answering.finished.wait(REFRESH_SECONDS):
            if (now := working(answering.steps, answering.draft)) != shown:
                shown = now
                yield {self.log: [*before, asked, shown]}
        yield {
            self.log: [
                *before,
                *exchange(answering.turn, answering.first + len(answering.earlier)),
            ],
            self.box: gr.MultimodalTextbox(submit_btn=True, stop_btn=False),
        } | self._seat_and_listing(visit)

    def _send_typed(
        self, message: dict[str, Any], seat: Seat | None, request: gr.Request
    ) -> Iterator[Updates]:
        if message["text"].strip() or message["files"]:
            files = [Path(path) for path in message["files"]]
            yield from self.send(self.site.visit(seat, request), message["text"], files)
        else:
            yield {self.box: None}

    def _send_chosen(
        self, seat: Seat | None, chosen: gr.SelectData, request: gr.Request
    ) -> Iterator[Updates]:
        text = chosen.value["text"] if isinstance(chosen.value, dict) else chosen.value
        yield from self.send(self.site.visit(seat, request), str(text), [])

    def _stop(self, seat: Seat | None, request: gr.Request) -> None:
        self.stop(self.site.visit(seat, request))

    def stop(self, visit: Visit) -> None:
        if answering := self._running.get(visit.key):
            answering.stop()

    def _seat_and_listing(self, visit: Visit) -> Updates:
        titles = visit.history.titles()
        choices = [(title, conversation) for conversation, title in titles.items()]
        current = visit.conversation if visit.conversation in titles else None
        return {self.seat: visit.seat, self.listing: gr.Radio(choices, value=current)}
