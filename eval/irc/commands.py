"""`train irc` and `eval irc` are the paper's experiment; `train tagger` and `eval tagger` ours."""

from enum import StrEnum
from itertools import product
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from assistant.commands.console import AsJson, progress, report
from models.errors import UserError
from models.irc.paper.settings import Architecture, Budget, Cell, Labels, Loss

if TYPE_CHECKING:
    from eval.irc.pairs import Pair

RUN = Path("runs/irc")
PAPER = Budget()


class DataSet(StrEnum):
    US = "us"
    BUILD = "build"


Data = Annotated[
    Path | None,
    typer.Option(envvar="PENNOYER_MIRROR", help="The folder of public data, which holds irc/."),
]
Corpus = Annotated[
    Path | None,
    typer.Option(exists=True, dir_okay=False, help="Your own corpus, as JSON Lines."),
]
On = Annotated[DataSet, typer.Option(help="US opinions, or BUILD's Indian judgments.")]


def train_irc(
    data: Data = None,
    corpus: Corpus = None,
    out: Annotated[Path, typer.Option(file_okay=False, help="Where the checkpoints go.")] = RUN,
    architecture: Annotated[list[Architecture] | None, typer.Option(help="Default: all.")] = None,
    loss: Annotated[list[Loss] | None, typer.Option(help="Default: all.")] = None,
    labels: Annotated[list[Labels] | None, typer.Option(help="Default: both.")] = None,
    glove: Annotated[
        Path | None, typer.Option(exists=True, dir_okay=False, help="glove.6B.100d.txt.")
    ] = None,
    epochs: Annotated[int, typer.Option(min=1)] = PAPER.epochs,
    batches: Annotated[int | None, typer.Option(min=1, help="At most, in an epoch.")] = None,
    tokens: Annotated[int, typer.Option(min=8, max=512, help="Of a sentence.")] = PAPER.tokens,
    layers: Annotated[int | None, typer.Option(min=1, help="RoBERTa's top ones to train.")] = None,
    roberta: Annotated[str, typer.Option(help="The model that is fine-tuned.")] = PAPER.roberta,
    bert: Annotated[str, typer.Option(help="The model under the CNN.")] = PAPER.bert,
    seed: Annotated[int, typer.Option(min=0, max=2**32)] = PAPER.seed,
    as_json: AsJson = False,
) -> None:
    """Train the sentence classifiers of Xu, Savelka and Ashley with each of their losses."""
    pairs = _pairs(data, corpus)

    from eval.irc.cells import train_cells
    from eval.irc.reports import training_summary
    from models.encoder import Encoder

    budget = Budget(
        epochs=epochs,
        batches=batches,
        tokens=tokens,
        layers=layers,
        roberta=roberta,
        bert=bert,
        seed=seed,
    )
    cells = [
        Cell(architecture=network, loss=objective, labels=source, budget=budget)
        for network, objective, source in product(
            architecture or Architecture, loss or Loss, labels or Labels
        )
    ]
    trained = train_cells(cells, pairs, Encoder(), out, glove, progress)
    report({"cells": [each.model_dump() for each in trained]}, training_summary(trained), as_json)


def eval_irc(
    data: Data = None,
    corpus: Corpus = None,
    run: Annotated[Path, typer.Option(file_okay=False, help="The --out of `train irc`.")] = RUN,
    as_json: AsJson = False,
) -> None:
    """Print the paper's Table 2 for a run, with the shipped tagger on the same sentences."""
    from assistant.render.markdown import blocks, escape
    from eval.irc.cells import score_cells
    from eval.irc.pairs import labelled_opinions
    from eval.irc.reports import table_two, tagger_table
    from eval.irc.tagging import score_tagger
    from models.encoder import Encoder
    from models.irc.tagger import Tagger

    test = labelled_opinions(_pairs(data, corpus), "test")
    shipped = score_tagger(Tagger(Encoder()), test)
    cells = score_cells(run, test, progress)
    paper = (
        table_two(cells, "directly labelled" if corpus else "model-labelled")
        if cells
        else f"{escape(str(run))} has no checkpoints. For Table 2, run `pennoyer train irc` first."
    )
    result = {**shipped.model_dump(), "cells": [each.model_dump() for each in cells]}
    report(result, blocks(tagger_table(shipped), paper), as_json)


def train_tagger(
    out: Annotated[Path, typer.Option(dir_okay=False, help="The .safetensors file to write.")],
    data: Data = None,
    on: On = DataSet.US,
    corpus: Corpus = None,
    epochs: Annotated[int | None, typer.Option(min=1)] = None,
    as_json: AsJson = False,
) -> None:
    """Train the tagger that briefs use, which reads the whole opinion around each sentence."""
    from dataclasses import replace

    from eval.irc.corpora import build
    from eval.irc.pairs import labelled_opinions, read_pairs
    from eval.irc.tagging import us_training
    from models.encoder import Encoder
    from models.irc import ensemble
    from models.irc.features import describe

    out.parent.mkdir(parents=True, exist_ok=True)
    encoder, recipe = Encoder(), ensemble.Recipe()
    if corpus:
        examples = labelled_opinions(read_pairs(corpus), "train", "validation")
    elif on is DataSet.BUILD:
        examples = build(_public(data), "train")
        recipe = replace(recipe, epochs=15, shifts=True)  # chosen on folds of its training split
    else:
        examples = us_training(_public(data), encoder, progress)
    progress(f"Encoding {len(examples)} opinions")
    features = [
        describe(each.sentences, each.paragraphs, encoder.encode(each.sentences))
        for each in examples
    ]
    recipe = replace(recipe, epochs=epochs or recipe.epochs)
    unseen = ensemble.train_tagger(examples, features, recipe, out, progress)
    summary = f"Saved. Mean F1 of single networks across the folds: {unseen.mean_f1:.2f}."
    report({"cross_validation": unseen.model_dump()}, summary, as_json)


def eval_tagger(
    data: Data = None,
    on: On = DataSet.US,
    corpus: Corpus = None,
    weights: Annotated[
        Path | None, typer.Option(exists=True, dir_okay=False, help="Default: the shipped ones.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Score the tagger on opinions that it never saw, against TF-IDF on the sentence alone."""
    from eval.irc.corpora import build
    from eval.irc.our_labels import labelled, written
    from eval.irc.pairs import labelled_opinions, read_pairs
    from eval.irc.reports import tagger_table
    from eval.irc.tagging import score_tagger
    from models.encoder import Encoder
    from models.irc.tagger import SHIPPED, Tagger, load_weights

    tagger = Tagger(Encoder(), load_weights(weights or SHIPPED))
    if corpus:
        test, training = labelled_opinions(read_pairs(corpus), "test"), []
    elif on is DataSet.BUILD:
        test, training = build(_public(data), "dev"), build(_public(data), "train")
    else:
        test = labelled(_public(data), "test")
        training = labelled(_public(data), "train") + written()
    result = score_tagger(tagger, test, training)
    report(result.model_dump(), tagger_table(result), as_json)


def _pairs(data: Path | None, corpus: Path | None) -> list["Pair"]:
    from eval.irc.pairs import read_pairs, supreme_court_pairs

    return read_pairs(corpus) if corpus else supreme_court_pairs(_public(data))


def _public(data: Path | None) -> Path:
    if data is None or not (data / "irc").is_dir():
        raise UserError(
            "There are no opinions. Pass --data FOLDER, with irc/ in it, or --corpus FILE."
        )
    return data
