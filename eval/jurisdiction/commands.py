"""`pennoyer eval jurisdiction`."""

from assistant.commands.console import AsJson, open_context, report
from eval.options import DataFolder


def eval_jurisdiction(data: DataFolder, as_json: AsJson = False) -> None:
    """Score jurisdiction problems: our hypotheticals, the question bank and LegalBench."""
    from assistant.render.markdown import table
    from eval.jurisdiction.suite import Score, bank_stems, hypotheticals, legalbench, score

    context = open_context()
    sets = (*hypotheticals(), ("bank", bank_stems()), *legalbench(data, "test"))
    scores = [score(context, name, problems).model_dump() for name, problems in sets]
    rows = [[str(value) for value in row.values()] for row in scores]
    report(scores, table(list(Score.model_fields), rows), as_json)
