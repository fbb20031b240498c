"""`pennoyer ask`: one message, or a batch of them, routed as in the chat."""

import json
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from assistant.commands.console import AsJson, open_context, progress, report, standard_input
from models.errors import UserError

if TYPE_CHECKING:
    from assistant.calls import Reply
    from tools.context import Context


def ask(
    text: Annotated[str, typer.Argument(help="The message, or - for standard input.")] = "",
    files: Annotated[list[Path] | None, typer.Option("--file", help="A file to attach.")] = None,
    batch: Annotated[
        typer.FileBinaryRead | None,
        typer.Option(help='JSON Lines of {"text", "files"}, or - for standard input.'),
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Send one message, routed as in the chat."""
    if batch is None:
        reply = _reply(open_context(), standard_input() if text == "-" else text, files or [])
        report(reply.model_dump(), reply.text, as_json)
    elif text or files:
        raise UserError("--batch takes its messages from the file. Leave out TEXT and --file.")
    else:
        _ask_each(open_context(), batch)


def _reply(context: "Context", text: str, files: Sequence[Path]) -> "Reply":
    from assistant.conversation import respond
    from tools.documents.reader import read_file

    turn, _ = respond(context, text, [read_file(path, progress) for path in files])
    return turn.reply


def _ask_each(context: "Context", lines: Iterable[bytes]) -> None:
    from pydantic import BaseModel, ValidationError

    class Line(BaseModel):
        text: str
        files: list[Path] | None = None

    for line in filter(bytes.strip, lines):
        try:
            message = Line.model_validate_json(line.decode("utf-8-sig", errors="replace"))
            outcome = _reply(context, message.text, message.files or []).model_dump()
        except UserError as error:
            outcome = {"error": str(error)}
        except Exception as error:  # one line's failure must not cost the rest of the batch
            is_malformed = isinstance(error, ValidationError) and error.title == Line.__name__
            layout = 'Each line must be JSON like {"text": "...", "files": ["opinion.pdf"]}.'
            outcome = {"error": layout if is_malformed else f"Internal error: {error!r}"}
        print(json.dumps(outcome), flush=True)
