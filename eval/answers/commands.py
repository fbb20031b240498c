"""Commands that train, run and score answer classifiers."""

import csv
import json
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from assistant.commands.console import AsJson, open_context, progress, report
from eval.options import DataFolder
from models.errors import UserError

if TYPE_CHECKING:
    from models.answers.recipe import Recipe

Train = Annotated[Path, typer.Option(help="A labelled CSV file in the shared task's layout.")]
Dev = Annotated[Path | None, typer.Option(help="A second labelled file.")]
Out = Annotated[Path, typer.Option(help="The folder to write. A run found there is resumed.")]
RecipeName = Annotated[Literal["laptop", "paper"], typer.Option(help="The settings to start from.")]
Encoder = Annotated[str | None, typer.Option(help="A Hugging Face model's name or folder.")]
Folds = Annotated[int | None, typer.Option(help="With 1, every row trains.")]
DevInFolds = Annotated[bool | None, typer.Option(help="Split dev with train, as the paper does.")]
OneRight = Annotated[bool | None, typer.Option(help="Label only each question's best option 1.")]
MostWindows = Annotated[int | None, typer.Option(help="Windows read of a long explanation.")]
AdapterRank = Annotated[int | None, typer.Option(help="With 0, all weights train.")]
Packed = Annotated[bool | None, typer.Option(help="Read a context once for all its options.")]


def train_answers(
    options: typer.Context,
    train: Train,
    out: Out,
    dev: Dev = None,
    recipe: RecipeName = "laptop",
    encoder: Encoder = None,
    context: Literal["truncate", "window", "summary", "whole"] | None = None,
    most_windows: MostWindows = None,
    augment_positives: bool | None = None,
    augment_negatives: bool | None = None,
    contrastive: bool | None = None,
    folds: Folds = None,
    dev_in_folds: DevInFolds = None,
    epochs: int | None = None,
    learning_rate: float | None = None,
    warmup_steps: int | None = None,
    questions_per_step: int | None = None,
    max_tokens: int | None = None,
    one_right: OneRight = None,
    adapter_rank: AdapterRank = None,
    packed: Packed = None,
    seed: int | None = None,
    as_json: AsJson = False,
) -> None:
    """Train Sun and Zhou's answer classifier. Each switch overrides the recipe."""
    from eval.answers.task_files import read_rows

    chosen = _recipe(recipe, options)
    rows, dev_rows = read_rows(train, labelled=True), read_rows(dev, labelled=True) if dev else []

    from eval.answers import runs

    result = runs.train_and_score(open_context(), chosen, rows, dev_rows, out)
    report(result, runs.render(result, out), as_json)


def train_checker(out: Out, as_json: AsJson = False) -> None:
    """Rebuild the shipped answer classifier from the question bank."""
    from eval.answers import runs
    from eval.answers.bank_export import checker_rows
    from models.answers.recipe import RECIPES

    context = open_context()
    rows = checker_rows(context, context.services.bank.questions.values())
    result = runs.train_and_score(context, RECIPES["checker"], rows, [], out)
    report(result, runs.render(result, out), as_json)


def train_threshold(
    model: Annotated[Path, typer.Argument(help="A finished run, which is updated.")],
    data: DataFolder,
    as_json: AsJson = False,
) -> None:
    """Calibrate a classifier for the chat, and set how sure it must be to give a verdict."""
    from eval.answers.calibration import calibrate

    context = open_context()
    context.services.settings.answer_model = model
    fitted = calibrate(context, data).model_dump()
    report(fitted, "\n".join(f"- {name}: {value}" for name, value in fitted.items()), as_json)


def predict(
    file: Annotated[Path, typer.Argument(help="A CSV file in the shared task's layout.")],
    model: Annotated[Path | None, typer.Option(help="A run; or else the chat's checker.")] = None,
    as_json: AsJson = False,
) -> None:
    """Print idx,label,probability for each candidate answer in a file."""
    from eval.answers.task_files import read_rows

    rows, context = read_rows(file, labelled=False), open_context()
    if model:
        from eval.answers.runs import predict_with

        predictions = predict_with(context, model, rows)
    else:
        from eval.answers.checker_suite import check_rows

        predictions = check_rows(context, rows)
    lines = [
        {"idx": row.idx, "label": each.label, "probability": round(each.probability, 6)}
        for row, each in zip(rows, predictions, strict=True)
    ]
    if as_json:
        print(json.dumps(lines))
    else:
        writer = csv.DictWriter(sys.stdout, list(lines[0]), lineterminator="\n")
        writer.writeheader()
        writer.writerows(lines)


def eval_answers(
    gold: Annotated[Path, typer.Option(help="A CSV file with idx and label.")],
    predictions: Annotated[
        Path | None, typer.Option(help="Likewise. If left out, the chat's checker answers.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Score a submission, or the chat's checker, by macro-F1 and accuracy."""
    from eval.answers import scoring
    from eval.answers.task_files import read_rows

    if predictions:
        scores = scoring.score_submission(gold, predictions)
    else:
        from eval.answers.checker_suite import check_rows

        rows = read_rows(gold, labelled=True)
        scores = scoring.score_predictions(rows, check_rows(open_context(), rows))
    report(scores, scoring.render(scores), as_json)


def eval_ablation(
    options: typer.Context,
    train: Train,
    dev: Annotated[Path, typer.Option(help="Scored in place of a test file with no labels.")],
    out: Out,
    test: Path | None = None,
    recipe: RecipeName = "laptop",
    encoder: Encoder = None,
    most_windows: MostWindows = None,
    folds: Folds = None,
    dev_in_folds: DevInFolds = None,
    epochs: int | None = None,
    learning_rate: float | None = None,
    questions_per_step: int | None = None,
    max_tokens: int | None = None,
    one_right: OneRight = None,
    adapter_rank: AdapterRank = None,
    packed: Packed = None,
    seed: int | None = None,
    as_json: AsJson = False,
) -> None:
    """Print the paper's ablation table with our figures beside its own, and plot it."""
    from eval.answers.task_files import has_labels, read_rows

    chosen = _recipe(recipe, options)
    scored = test if test and has_labels(test) else dev
    if scored == dev:
        progress(f"There are no test labels, so {dev.name} is scored and kept out of the folds.")
        chosen = chosen.model_copy(update={"dev_in_folds": False})
    rows, dev_rows, scored_rows = (read_rows(each, labelled=True) for each in (train, dev, scored))

    from eval.answers import ablation

    spare = [] if scored == dev else dev_rows
    results = ablation.ablate(open_context(), chosen, rows, spare, scored_rows, out)
    ablation.plot(results, scored.name, out / "ablation.png")
    progress(f"The plot is {out / 'ablation.png'}")
    report(
        {"scored": scored.name, "systems": results}, ablation.render(results, scored.name), as_json
    )


def eval_checker(
    data: DataFolder,
    half: Literal["report", "calibration"] = "report",
    others: Annotated[int, typer.Option(min=0, help="Questions on other subjects.")] = 200,
    as_json: AsJson = False,
) -> None:
    """Measure the chat's checker on people's questions, unseen ones and other subjects."""
    from eval.answers import checker_suite

    result = checker_suite.measure(open_context(), data, half, others)
    report(result, checker_suite.render(result), as_json)


def export_bank(
    out: Annotated[Path, typer.Argument(help="The folder for train.csv, dev.csv and test.csv.")],
    as_json: AsJson = False,
) -> None:
    """Write the model-written question bank in the shared task's layout, split by point."""
    from eval.answers import bank_export

    counts = bank_export.export_bank(open_context().services, out)
    lines = (f"- {out / split}.csv: {n} model-written questions" for split, n in counts.items())
    report(counts, "\n".join(lines), as_json)


def _recipe(name: str, options: typer.Context) -> "Recipe":
    """The named recipe, changed by whichever of its switches the command was given."""
    from pydantic import ValidationError

    from models.answers.recipe import RECIPES, Recipe

    given = {k: v for k, v in options.params.items() if k in Recipe.model_fields and v is not None}
    if "encoder" in given and Path(given["encoder"]).is_dir():
        given["encoder"] = str(Path(given["encoder"]).resolve())
    try:
        return Recipe(**dict(RECIPES[name]) | given)
    except ValidationError as error:
        [first, *_] = error.errors()
        raise UserError(f"--{str(first['loc'][0]).replace('_', '-')}: {first['msg']}.") from error
