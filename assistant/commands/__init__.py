"""The students' commands. Each imports what it needs when it runs."""

import typer

from assistant.commands.library import library

commands = typer.Typer()
commands.add_typer(library, name="library")
