"""What every command shares: its services, its --json flag and its two output streams."""

import json
import sys
from typing import TYPE_CHECKING, Annotated

import typer

if TYPE_CHECKING:
    from tools.context import Context

AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]


def open_context() -> "Context":
    """Builds the dependencies, once for the command. Imports wait, so that --help is quick."""
    from tools.context import Context
    from tools.services import Services
    from tools.settings import Settings

    services = Services(Settings())
    return Context(services, services.llm, progress=progress)


def standard_input() -> str:
    from tools.documents.decoding import decode

    return decode(sys.stdin.buffer.read())


def progress(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def report(data: object, markdown: str, as_json: bool) -> None:
    if as_json:
        print(json.dumps(data))
    elif sys.stdout.isatty():
        from rich.console import Console
        from rich.markdown import Markdown

        Console().print(Markdown(markdown))
    else:
        print(markdown)
