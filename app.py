"""Pennoyer's entry point. With no command it serves the page."""

import os
import sys
from io import TextIOWrapper

import typer

import assistant.commands
import eval.commands
from models.errors import UserError

# Set before any of these libraries loads, whatever the environment says.
NO_TELEMETRY = {
    "GRADIO_ANALYTICS_ENABLED": "False",
    # Even so, Gradio would sum up its last 10,000 events with pandas after each new one.
    "GRADIO_ANALYTICS_CACHE_FREQUENCY": str(sys.maxsize),
    "HF_HUB_DISABLE_TELEMETRY": "1",
    # With tracing off, either of these older switches would make every LangChain call fail.
    "LANGCHAIN_HANDLER": "",
    "LANGCHAIN_TRACING": "",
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
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")  # piped output on Windows has no "✓"
    try:
        cli(sys.argv[1:] or ["serve"], prog_name="pennoyer")
    except (UserError, OSError) as error:
        sys.exit(f"pennoyer: {error}")


if __name__ == "__main__":
    main()
