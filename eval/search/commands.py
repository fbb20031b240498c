"""`pennoyer eval search`."""

from dataclasses import replace
from typing import Annotated

import typer

from assistant.commands.console import AsJson, open_context, progress, report
from eval.options import DataFolder


def eval_search(
    data: DataFolder,
    baseline: Annotated[bool, typer.Option(help="Score stock retrieval too.")] = True,
    as_json: AsJson = False,
) -> None:
    """How often the right authority is in the top three, and other fields are declined."""
    from assistant.render.markdown import table
    from eval.search.questions import SPLITS, bank_questions, student_questions
    from eval.search.suite import pennoyer_search, score, stock_searches
    from tools.library.sources.fetch import fetch

    context = replace(open_context(), llm=None)
    fetch(context.services.library, str(data), progress)
    sets = {split: student_questions(split) for split in SPLITS}
    sets["bank"] = bank_questions(context.services.bank)
    searches = {"pennoyer": pennoyer_search(context)}
    searches |= stock_searches(context, data) if baseline else {}
    scores = {
        name: {system: score(each, questions) for system, each in searches.items()}
        for name, questions in sets.items()
    }
    header = ("Set", "System", "Questions", "Top 3", "To the subdivision", "Declined", "p95")
    rows = [
        (
            name,
            system,
            str(each.questions),
            f"{each.top_three:.0%}",
            f"{each.top_three_to_subdivision:.0%}",
            "" if each.declined is None else f"{each.declined:.0%} of {each.out_of_scope}",
            f"{each.p95_ms:.0f} ms",
        )
        for name, systems in scores.items()
        for system, each in systems.items()
    ]
    figures = {
        name: {system: each.model_dump() for system, each in systems.items()}
        for name, systems in scores.items()
    }
    report(figures, table(header, rows), as_json)
