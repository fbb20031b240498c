"""The students' commands. Each imports what it needs when it runs."""

import typer

commands = typer.Typer()
