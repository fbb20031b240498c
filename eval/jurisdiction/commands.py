"""`pennoyer eval jurisdiction`."""

from assistant.commands.console import AsJson, open_context, report
from eval.options import DataFolder


def eval_jurisdiction(data: DataFolder, as_json: AsJson = False) -> None:
    """Score jurisdiction problems: our hypotheticals, and LegalBench's test sets."""
    from assistant.render.markdown import table
    from eval.jurisdiction.suite import Score, hypotheticals, legalbench, score

    context = open_context()
    sets = (*hypotheticals(), *legalbench(data, "test"))
    scores = [score(context, name, problems).model_dump() for name, problems in sets]
    rows = [[str(value) for value in row.values()] for row in scores]
    report(scores, table(list(Score.model_fields), rows), as_json)
