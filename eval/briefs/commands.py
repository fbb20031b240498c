"""`pennoyer eval briefs`."""

from dataclasses import replace
from enum import StrEnum
from typing import Annotated

import typer

from assistant.commands.console import AsJson, open_context, report
from eval.options import DataFolder


class Split(StrEnum):
    DEV = "dev"
    TEST = "test"


def eval_briefs(
    data: DataFolder,
    split: Annotated[Split, typer.Option(help="Settings are chosen on dev.")] = Split.TEST,
    as_json: AsJson = False,
) -> None:
    """Overlap with syllabuses, dispositions, and whether conclusions answer their issues."""
    from assistant.render.markdown import table
    from eval.briefs.holdings import score_holdings
    from eval.briefs.outcomes import score_outcomes
    from eval.briefs.syllabuses import score_syllabuses

    where = replace(open_context(), llm=None), data, split is Split.TEST
    court, state, paired = score_syllabuses(*where), score_outcomes(*where), score_holdings(*where)
    rows = [
        *((f"ROUGE-2 F: {way}", f"{f:.3f}", court.held_parts) for way, f in court.rouge_2.items()),
        ("Supreme Court disposition, exact", f"{court.same_disposition:.0%}", court.dispositions),
        ("State outcome right", state.right, state.cases),
        ("State outcome wrong", state.wrong, state.cases),
        ("State outcome neither affirmed nor reversed", state.neither, state.cases),
        ("First issue and conclusion match", paired.first_matched, paired.opinions),
        ("Further issues and conclusions match", paired.further_matched, paired.further),
        ("Pairs with no “Not sure” that match", paired.unmarked_matched, paired.unmarked),
    ]
    figures = {"syllabuses": court, "outcomes": state, "holdings": paired}
    report(
        {name: each.model_dump() for name, each in figures.items()},
        table(("Measure", "Result", "Of"), ([*map(str, row)] for row in rows)),
        as_json,
    )
