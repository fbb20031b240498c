"""The researchers' commands. Each imports what it needs when it runs."""

import typer

train = typer.Typer(help="Train a model.", no_args_is_help=True)
evaluate = typer.Typer(help="Measure a part of Pennoyer.", no_args_is_help=True)

commands = typer.Typer()
commands.add_typer(train, name="train")
commands.add_typer(evaluate, name="eval")
