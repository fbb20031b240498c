"""`pennoyer serve`: the chat page and the HTTP API."""

import os
import sys
from contextlib import suppress
from dataclasses import replace
from tempfile import TemporaryDirectory
from threading import Thread
from typing import TYPE_CHECKING, Annotated

import typer

from assistant.commands.console import open_context
from models.errors import UserError

if TYPE_CHECKING:
    from tools.context import Context


def serve(
    port: Annotated[
        int | None, typer.Option(min=1, max=65535, help="Default: 7860, or the next free one.")
    ] = None,
    host: Annotated[
        str,
        typer.Option(envvar="GRADIO_SERVER_NAME", help="Any other address turns on hosted mode."),
    ] = "0.0.0.0" if "SPACE_ID" in os.environ else "127.0.0.1",
    mcp: Annotated[
        bool, typer.Option("--mcp", help="Also offer the tools as an MCP server.")
    ] = False,
) -> None:
    """Serve the chat page and the HTTP API."""
    context = open_context()
    Thread(target=_warm_up, args=(context,), daemon=True).start()

    # Gradio's own folder for uploads is open to other users and to every other Gradio app.
    with TemporaryDirectory(prefix="pennoyer-", ignore_cleanup_errors=True) as uploads:
        os.environ.setdefault("GRADIO_TEMP_DIR", uploads)

        from assistant.page import server

        server.serve(context.services, host, port, mcp, open_browser=sys.stdout.isatty())


def _warm_up(context: "Context") -> None:
    """Loads the search while Gradio starts. A failure is reported to whoever searches first."""
    from tools.search_library import search_library

    with suppress(UserError):
        search_library(replace(context, llm=None), "When may a defendant remove?")
