"""The students' commands. Each imports what it needs when it runs."""

import typer

from assistant.commands import single_tools
from assistant.commands.ask import ask
from assistant.commands.brief import brief
from assistant.commands.course import course
from assistant.commands.library import library
from assistant.commands.serve import serve

commands = typer.Typer()
commands.command()(serve)
commands.command()(ask)
commands.command()(brief)
commands.command()(single_tools.search)
commands.command()(single_tools.check)
commands.command()(single_tools.summarize)
commands.command()(single_tools.jurisdiction)
commands.command()(single_tools.deadline)
commands.command()(single_tools.cite_check)
commands.add_typer(library, name="library")
commands.add_typer(course, name="course")
