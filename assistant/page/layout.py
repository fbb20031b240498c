"""The page, put together."""

from html import escape

import gradio as gr

from assistant.page.actions import connect_links
from assistant.page.api import add_endpoints
from assistant.page.chat import Chat
from assistant.page.fetching import Fetching
from assistant.page.guide_tab import guide_tab
from assistant.page.library_tab import library_tab
from assistant.page.llm_tab import llm_tab, mode
from assistant.page.progress_tab import progress_tab
from assistant.page.scripts import script
from assistant.page.sidebar import Sidebar
from assistant.page.site import Seat, Site

UPLOAD_SECONDS = 3600
TITLE = "<h1>Pennoyer</h1><p>A study aid for civil procedure, not legal advice.</p>"


def build_page(site: Site, fetching: Fetching) -> gr.Blocks:
    page = gr.Blocks(
        title="Pennoyer",
        analytics_enabled=False,
        fill_width=True,
        delete_cache=(UPLOAD_SECONDS // 4, UPLOAD_SECONDS),
    )
    with page:
        # Every browser gets this secret. It is fixed only so that seats outlive a restart.
        seat = gr.BrowserState(None, storage_key="pennoyer-seat", secret="pennoyer-seat-v1")
        outbox = gr.Textbox(visible=False)
        sidebar = Sidebar()
        with gr.Row(elem_id="masthead"):
            gr.HTML(TITLE, elem_id="title", js_on_load=script("accessibility"))
            badge = gr.HTML(elem_id="mode", js_on_load=None)
        status = gr.HTML(elem_id="status", js_on_load=script("fit"))
        with gr.Row(elem_id="desk"):
            with gr.Column(elem_id="work"), gr.Tabs() as tabs:
                with gr.Tab("Chat", id="chat", elem_id="talk"):
                    chat = Chat(site, seat, sidebar.listing)
                with gr.Tab("Guide", elem_classes="sheet") as tab:
                    guide_tab(site, tab)
                with gr.Tab("Progress", elem_classes="sheet") as tab:
                    progress_tab(site, seat, tab)
                with gr.Tab("Library", elem_classes="sheet") as tab:
                    library_tab(site, tab)
                with gr.Tab("Settings", elem_classes="sheet"):
                    llm_tab(site, seat, badge)
            beside = gr.HTML("", elem_id="beside", js_on_load=script("links"))
        sidebar.connect(page, chat, tabs, beside, outbox)
        connect_links(chat, tabs, beside, outbox)

        def show_mode(seat: Seat | None, request: gr.Request) -> str:
            return mode(site.visit(seat, request))

        def show_fetch() -> tuple[str, gr.Timer]:
            line = f'<p role="status">{escape(fetching.status)}</p>' if fetching.status else ""
            return line, gr.Timer(active=fetching.is_alive())

        page.load(chat.resume, seat, chat.outputs, show_progress="hidden")
        # The owner's cap can turn the LLM off between one message and the next.
        gr.on([page.load, chat.listing.change], show_mode, seat, badge, show_progress="hidden")
        timer = gr.Timer(2, active=False)
        gr.on([page.load, timer.tick], show_fetch, None, [status, timer], show_progress="hidden")
        for event in page.fns.values():
            event.api_visibility = "private"
        add_endpoints(site)
    return page
