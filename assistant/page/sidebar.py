"""The list of conversations: start, open, rename, export and delete."""

import gradio as gr

from assistant.exports.conversations import export_conversation
from assistant.page.chat import Chat, Updates
from assistant.page.downloads import download, then_save
from assistant.page.site import Seat, Visit

# On a phone the open drawer covers the chat.
_FIT = "() => ({ __type__: 'update', open: innerWidth > 800 })"


class Sidebar:
    def __init__(self) -> None:
        with gr.Sidebar(width=270, open=False, elem_id="sidebar") as self._drawer:
            self._new = gr.Button("New conversation", variant="primary")
            self.listing = gr.Radio(
                [], label="Conversations", elem_id="conversations", container=False
            )
            with gr.Accordion("Manage this conversation", open=False):
                self._title = gr.Textbox(label="New title", max_lines=1)
                self._rename = gr.Button("Rename", size="sm")
                self._export = gr.Button("Export", size="sm")
                self._delete = gr.Button("Delete", size="sm", variant="stop")
        self._sure = gr.Checkbox(visible=False)

    def connect(
        self, page: gr.Blocks, chat: Chat, tabs: gr.Tabs, beside: gr.HTML, outbox: gr.Textbox
    ) -> None:
        site, seat = chat.site, chat.seat
        outputs = [*chat.outputs, tabs, beside, self._title]

        def switch(visit: Visit, conversation: str | None = None) -> Updates:
            chat.stop(visit)
            cleared = {tabs: gr.Tabs(selected="chat"), beside: "", self._title: ""}
            return chat.showing(visit.in_conversation(conversation)) | cleared

        def start(seat: Seat | None, request: gr.Request) -> Updates:
            return switch(site.visit(seat, request))

        def reopen(conversation: str, seat: Seat | None, request: gr.Request) -> Updates:
            return switch(site.visit(seat, request), conversation)

        def rename(title: str, seat: Seat | None, request: gr.Request) -> Updates:
            visit = site.visit(seat, request)
            if title.strip():
                visit.history.rename(visit.conversation, title)
            return chat.showing(visit) | {self._title: ""}

        def delete(is_sure: bool, seat: Seat | None, request: gr.Request) -> Updates:
            visit = site.visit(seat, request)
            if not is_sure:
                return chat.showing(visit)
            chat.stop(visit)
            visit.history.delete(visit.conversation)
            return switch(visit)

        def export(seat: Seat | None, request: gr.Request) -> str:
            visit = site.visit(seat, request)
            return download(
                "conversation.md", export_conversation(visit.history, visit.conversation)
            )

        self._new.click(start, seat, outputs, show_progress="hidden")
        # Unprocessed, since after a restart the server no longer knows the choices it sent.
        self.listing.input(
            reopen, [self.listing, seat], outputs, show_progress="hidden", preprocess=False
        )
        gr.on([self._rename.click, self._title.submit], rename, [self._title, seat], outputs)
        gr.on([page.load, self._new.click, self.listing.input], None, None, self._drawer, js=_FIT)
        confirm = "(_, seat) => [confirm('Delete this conversation and its files?'), seat]"
        self._delete.click(delete, [self._sure, seat], outputs, js=confirm)
        then_save(self._export.click(export, seat, outbox), outbox)
