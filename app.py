"""Pennoyer's entry point. With no command it serves the page."""

import sys

import typer

import assistant.commands
import eval.commands
from models.errors import UserError

cli = typer.Typer(
    help="A study assistant for US civil procedure.",
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,  # its tracebacks print local variables, keys among them
)
cli.add_typer(assistant.commands.commands)
cli.add_typer(eval.commands.commands)


def main() -> None:
    try:
        cli(sys.argv[1:] or ["serve"], prog_name="pennoyer")
    except (UserError, OSError) as error:
        sys.exit(f"pennoyer: {error}")


if __name__ == "__main__":
    main()
