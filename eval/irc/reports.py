"""The experiments' results as Markdown."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from assistant.render.markdown import blocks, bullets, escape, table
from models.irc.paper.settings import Architecture, Labels, Loss
from models.irc.scores import Scores

if TYPE_CHECKING:
    from eval.irc.cells import Trained
    from eval.irc.tagging import TaggerReport

COLUMNS = [*(f"{role}-{measure}" for role in "IRC" for measure in ("P", "R", "F1")), "Mean F1"]
KEY = "I, R and C are issue, reason and conclusion; P and R are precision and recall."


def table_two(cells: Sequence["Trained"], direct: str) -> str:
    """One half for each kind of training label. `direct` says who made the direct ones."""
    order = [(architecture, loss) for architecture in Architecture for loss in Loss]
    halves = []
    for labels, title in ((Labels.DIRECT, direct), (Labels.PROJECTED, "projected")):
        found = {
            (each.cell.architecture, each.cell.loss): each.scores
            for each in cells
            if each.cell.labels is labels
        }
        rows = {"{} ({})".format(*key): scores for key in order if (scores := found.get(key))}
        if rows:
            halves.append(blocks(f"**Trained on {title} sentences**", _scores_table(rows)))
    return blocks(*halves, "Budget:", bullets(dict.fromkeys(map(_budget, cells))))


def training_summary(cells: Sequence["Trained"]) -> str:
    rows = (
        [
            escape(each.cell.name),
            str(each.sentences),
            f"{each.best_epoch}/{each.cell.budget.epochs}",
        ]
        for each in cells
    )
    return table(["Cell", "Sentences", "Epoch kept"], rows)


def tagger_table(result: "TaggerReport") -> str:
    rows = {"tagger": result.tagger}
    rows |= {f"tagger, {court} court": scores for court, scores in result.by_court.items()}
    if result.baseline:
        rows["TF-IDF on the sentence"] = result.baseline
    size = f"Test: {result.opinions} opinions, {result.tagger.sentences:,} sentences."
    return blocks(f"{size} {KEY}", _scores_table(rows))


def _scores_table(rows: dict[str, Scores]) -> str:
    return table(["Model", *COLUMNS], ([name, *_figures(scores)] for name, scores in rows.items()))


def _figures(scores: Scores) -> list[str]:
    roles = (scores.issue, scores.reason, scores.conclusion)
    values = [value for role in roles for value in (role.precision, role.recall, role.f1)]
    return [f"{value:.2f}" for value in (*values, scores.mean_f1)]


def _budget(trained: "Trained") -> str:
    budget = trained.cell.budget
    match trained.cell.architecture:
        case Architecture.ROBERTA:
            layers = f"top {budget.layers}" if budget.layers else "all"
            start = f"{escape(budget.roberta)}, {layers} layers trained"
        case Architecture.CNN_BERT:
            start = f"{escape(budget.bert)}, frozen"
        case _:
            start = "GloVe vectors" if trained.glove else "word vectors from scratch"
    epoch = f"{budget.batches} batches" if budget.batches else "every sentence"
    return (
        f"{trained.cell.architecture}: {start}; {budget.epochs} epochs of {epoch}; "
        f"{budget.tokens} tokens a sentence; {trained.sentences:,} training sentences"
    )
