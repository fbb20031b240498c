"""The paper's Table 3 and Figure 4: each part is added in turn, on the same folds and seeds."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from assistant.render.markdown import blocks, table
from eval.answers.scoring import score_predictions
from eval.answers.summaries import CachedSummaries
from models.answers.contexts import Contexts
from models.answers.prediction import predict
from models.answers.recipe import Recipe
from models.answers.rows import Row
from models.answers.training import train
from tools.context import Context

_NOTHING = {"augment_positives": False, "augment_negatives": False, "contrastive": False}
_AUGMENTED = _NOTHING | {"augment_positives": True, "augment_negatives": True}
# Each system's name, its switches, and the paper's macro-F1 on the shared task's test set.
SYSTEMS: dict[str, tuple[str, dict[str, Any], float | None]] = {
    "baseline": ("Baseline", _NOTHING | {"context": "truncate"}, 42.69),
    "augmentation": ("+ Augmentation", _AUGMENTED | {"context": "truncate"}, 50.33),
    "window": ("+ Sliding window", _AUGMENTED | {"context": "window"}, None),
    "summary": ("+ Summary instead", _AUGMENTED | {"context": "summary"}, 53.59),
    "contrastive": (
        "+ Contrastive",
        _AUGMENTED | {"context": "summary", "contrastive": True},
        55.10,
    ),
}


def ablate(
    context: Context,
    recipe: Recipe,
    rows: Sequence[Row],
    dev: Sequence[Row],
    scored: Sequence[Row],
    folder: Path,
) -> list[dict[str, Any]]:
    results = []
    for key, (name, switches, paper) in SYSTEMS.items():
        context.progress(f"System: {name}")
        contexts = Contexts(recipe.model_copy(update=switches), CachedSummaries(context))
        run = train(rows, dev, contexts, folder / key, context.progress)
        scores = score_predictions(
            scored, predict(folder / key, scored, contexts, context.progress)
        )
        record = run.model_dump(exclude={"calibration"})
        results.append({"system": name, **scores, "paper": paper, "run": record})
    return results


def render(results: Sequence[dict[str, Any]], scored_file: str) -> str:
    rows = [
        (
            each["system"],
            f"{100 * each['macro_f1']:.2f}",
            "{:.1f} to {:.1f}".format(*(100 * end for end in each["interval"])),
            "" if each["paper"] is None else f"{each['paper']:.2f}",
        )
        for each in results
    ]
    run = results[-1]["run"]
    recipe = run["recipe"]
    return blocks(
        table(("System", f"Ours, on {scored_file}", "95% interval", "Paper's, on its test"), rows),
        f"Macro-F1 on {results[-1]['rows']:,} rows; intervals resample questions. Encoder "
        f"{recipe['encoder']}, summarizer {run['summarizer']}, {recipe['folds']} folds of "
        f"{recipe['epochs']} epochs, seeds from {recipe['seed']}, dev "
        f"{'in' if recipe['dev_in_folds'] else 'not in'} the folds.",
        "The paper also prints its baseline as 42.96. The two columns compare only if yours is "
        "the shared task's own test file.",
    )


def plot(results: Sequence[dict[str, Any]], scored_file: str, path: Path) -> None:
    from matplotlib.figure import Figure

    figure = Figure(figsize=(8, 4), layout="constrained")
    axes = figure.subplots()
    names = [each["system"] for each in results]
    lows, highs = zip(*((100 * end for end in each["interval"]) for each in results), strict=True)
    axes.vlines(range(len(names)), lows, highs)
    axes.plot(
        names, [100 * each["macro_f1"] for each in results], "o", label=f"Ours: {scored_file}"
    )
    papers = {each["system"]: each["paper"] for each in results if each["paper"]}
    axes.plot(list(papers), list(papers.values()), "x", label="Paper: the shared task's test set")
    axes.set_ylabel("Macro-F1, with 95% interval")
    axes.legend()
    figure.savefig(path, dpi=120)
