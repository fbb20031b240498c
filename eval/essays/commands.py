"""`pennoyer eval essays`."""

from assistant.commands.console import AsJson, open_context, report


def eval_essays(as_json: AsJson = False) -> None:
    """How well an essay answer's sentences are matched to the items of its rubric."""
    from assistant.render.markdown import table
    from eval.essays.answers import DECOYS, read_splits
    from eval.essays.suite import matchers, score

    services = open_context().services
    splits = read_splits(services.bank)
    systems = matchers(services, splits["dev"])
    scores = {
        f"{split}: {system}": score(match, answers)
        for split, answers in splits.items()
        for system, match in systems.items()
    }
    header = ("System", "Precision", "Recall", "F1", "Strict F1", *map(str.capitalize, DECOYS))
    rows = [
        (
            name,
            *(f"{figure:.2f}" for figure in (each.precision, each.recall, each.f1, each.strict_f1)),
            *(f"{each.matched[kind]:.0%}" for kind in DECOYS),
        )
        for name, each in scores.items()
    ]
    report({name: each.model_dump() for name, each in scores.items()}, table(header, rows), as_json)
