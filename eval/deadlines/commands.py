"""`pennoyer eval deadlines`."""

from dataclasses import replace
from typing import Annotated

import typer

from assistant.commands.console import AsJson, open_context, report


def eval_deadlines(
    llm: Annotated[bool, typer.Option(help="Let the named LLM read the facts.")] = False,
    as_json: AsJson = False,
) -> None:
    """How many deadline questions get the right date, no date, or a wrong one."""
    from assistant.render.markdown import table
    from eval.deadlines.suite import read_questions, score_batches

    context = open_context()
    scores = score_batches(context if llm else replace(context, llm=None), read_questions())
    rows = [
        (batch, *map(str, (each.questions, each.right, len(each.declined), len(each.wrong))))
        for batch, each in scores.items()
    ]
    figures = {batch: each.model_dump() for batch, each in scores.items()}
    report(figures, table(("Batch", "Questions", "Right", "Declined", "Wrong"), rows), as_json)
