"""Starts the page: for one student on this computer, or hosted for many."""

import os
import time
from pathlib import Path
from threading import Thread

import gradio as gr
from starlette.middleware import Middleware
from starlette.middleware.trustedhost import TrustedHostMiddleware
from starlette.requests import Request
from starlette.responses import PlainTextResponse

from assistant.history import expire_documents
from assistant.page.fetching import Fetching
from assistant.page.guard import Guard
from assistant.page.layout import build_page
from assistant.page.site import Site
from models.errors import UserError
from tools.documents.limits import MAX_BYTES
from tools.services import Services

LOOPBACK = ("127.0.0.1", "localhost")
HOSTED_UPLOAD_BYTES = 25 * 2**20
HOSTED_DOCUMENT_SECONDS = 24 * 3600
VISITORS_AT_ONCE = 64
# Gradio keeps each page load's last transcript in memory, by default for 10,000 of them.
REMEMBERED_SESSIONS = 500

# System fonts, since Gradio's own are fetched from Google.
THEME = gr.themes.Base(
    primary_hue="blue",
    neutral_hue="slate",
    font=["system-ui", "sans-serif"],
    font_mono=["ui-monospace", "monospace"],
).set(
    button_primary_background_fill="*primary_700",
    button_primary_background_fill_hover="*primary_800",
    button_primary_background_fill_dark="*primary_700",
    body_text_color_subdued="*neutral_600",
    body_text_color_subdued_dark="*neutral_300",
    block_info_text_color="*body_text_color_subdued",
    block_title_text_color="*body_text_color_subdued",
    block_label_text_color="*body_text_color_subdued",
    input_placeholder_color="*neutral_500",
    input_placeholder_color_dark="*neutral_400",
)


def serve(services: Services, host: str, port: int | None, mcp: bool, open_browser: bool) -> None:
    site = Site(services, is_hosted=host not in LOOPBACK or "SPACE_ID" in os.environ)
    logins = _logins(services.settings.logins.get_secret_value())
    if mcp and site.is_hosted and not logins:
        # Gradio passes on all MCP calls in one session, so callers would share their progress.
        raise UserError("A hosted MCP server must tell its visitors apart. Set PENNOYER_LOGINS.")
    fetching = Fetching(services.settings)
    middleware = [Middleware(Guard)]
    if not site.is_hosted:
        # Otherwise a web site could point its own name at 127.0.0.1 and read the chats.
        middleware.append(Middleware(TrustedHostMiddleware, allowed_hosts=LOOPBACK))
    page = build_page(site, fetching).queue(default_concurrency_limit=VISITORS_AT_ONCE)
    page.launch(
        server_name=host,
        server_port=port,
        share=False,
        inbrowser=open_browser,
        auth=logins,
        mcp_server=mcp,
        max_file_size=HOSTED_UPLOAD_BYTES if site.is_hosted else MAX_BYTES,
        max_threads=2 * VISITORS_AT_ONCE,
        state_session_capacity=REMEMBERED_SESSIONS,
        app_kwargs={"middleware": middleware, "exception_handlers": {OSError: _disk_failed}},
        theme=THEME,
        css_paths=Path(__file__).with_name("style.css"),
        footer_links=[],
        run_history=False,
        enable_monitoring=False,
        ssr_mode=False,
        quiet=True,
        prevent_thread_lock=True,
    )
    print(
        f"Pennoyer is at {page.local_url} ({'hosted' if site.is_hosted else 'local'} mode)",
        flush=True,
    )
    if not services.library.is_fetched:
        fetching.start()
    if site.is_hosted:
        Thread(target=_expire_uploads, args=(services,), daemon=True).start()
    page.block_thread()


def _disk_failed(_: Request, error: OSError) -> PlainTextResponse:
    """The page shows this text when an upload fails."""
    return PlainTextResponse(f"{error.strerror}. Check Pennoyer's disk and try again.", 507)


def _logins(setting: str) -> list[tuple[str, str]] | None:
    pairs = [login.strip().partition(":")[::2] for login in setting.split(",") if login.strip()]
    if not all(name and password for name, password in pairs):
        raise UserError("PENNOYER_LOGINS must look like name:password,name:password.")
    return pairs or None


def _expire_uploads(services: Services) -> None:
    while True:
        expire_documents(services.database, HOSTED_DOCUMENT_SECONDS)
        time.sleep(HOSTED_DOCUMENT_SECONDS / 24)
