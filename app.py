"""Pennoyer's entry point. With no command it serves the page."""

import os
import sys

import typer

import assistant.commands
import eval.commands
from models.errors import UserError

# Set before any of these libraries loads, whatever the environment says.
NO_TELEMETRY = {
    "GRADIO_ANALYTICS_ENABLED": "False",
    "HF_HUB_DISABLE_TELEMETRY": "1",
    "LANGSMITH_TRACING_V2": "false",
    "ORT_DISABLE_TELEMETRY": "1",
}

cli = typer.Typer(
    help="A study assistant for US civil procedure.",
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,  # its tracebacks print local variables, keys among them
)
cli.add_typer(assistant.commands.commands)
cli.add_typer(eval.commands.commands)


def main() -> None:
    os.environ.update(NO_TELEMETRY)
    # Our matrices are small, and numpy's idle threads would spin on the encoder's cores.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    try:
        cli(sys.argv[1:] or ["serve"], prog_name="pennoyer")
    except (UserError, OSError) as error:
        sys.exit(f"pennoyer: {error}")


if __name__ == "__main__":
    main()
