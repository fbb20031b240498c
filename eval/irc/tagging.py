"""Training and scoring the tagger: on US opinions, on BUILD, or on a user's own corpus."""

import json
from collections.abc import Callable, Sequence
from pathlib import Path

from pydantic import BaseModel
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline

from eval.irc import corpora
from eval.irc.our_labels import FOLDER, labelled, written
from eval.irc.syllabuses import projected_opinions
from models.encoder import Encoder
from models.irc.examples import Example, Role
from models.irc.scores import Scores, score
from models.irc.tagger import Tagger

IQBAL = "scotus/07-1015"  # the manual's example, which should not be one that was learned


class TaggerReport(BaseModel):
    opinions: int
    tagger: Scores
    baseline: Scores | None = None
    by_court: dict[str, Scores] = {}


def held_out() -> dict[str, list[str]]:
    """The US test opinions, by kind of court. They were fixed before any training."""
    courts: dict[str, list[str]] = json.loads((FOLDER / "labels/test-split.json").read_bytes())
    return courts


def us_training(data: Path, encoder: Encoder, progress: Callable[[str], None]) -> list[Example]:
    progress("Reading the labelled opinions")
    examples = [
        *labelled(data, "train"),
        *written(),
        *corpora.negligence_appeals(data),
        *corpora.veterans_appeals(data),
    ]
    progress("Projecting labels from the syllabuses")
    examples += projected_opinions(data, encoder)
    reserved = {name for names in held_out().values() for name in names} | {IQBAL}
    return [each for each in examples if each.sentences and each.name not in reserved]


def score_tagger(
    tagger: Tagger, test: Sequence[Example], training: Sequence[Example] = ()
) -> TaggerReport:
    """With training opinions, it also scores TF-IDF on the sentence alone, as a baseline."""
    tagged = [tagger.tag(each.sentences, each.paragraphs).roles for each in test]

    def pooled(names: Sequence[str]) -> Scores:
        places = [place for place, each in enumerate(test) if each.name in names]
        gold = [role for place in places for role in test[place].roles]
        return score(gold, [role for place in places for role in tagged[place]])

    names = [each.name for each in test]
    courts = {court: kept for court, kept in held_out().items() if set(kept) <= set(names)}
    return TaggerReport(
        opinions=len(test),
        tagger=pooled(names),
        baseline=_sentence_baseline(training, test) if training else None,
        by_court={court: pooled(kept) for court, kept in courts.items()},
    )


def _sentence_baseline(training: Sequence[Example], test: Sequence[Example]) -> Scores:
    model = make_pipeline(
        TfidfVectorizer(ngram_range=(1, 2), min_df=2, sublinear_tf=True),
        LogisticRegression(C=4, class_weight="balanced", max_iter=300),
    )
    model.fit(*_flat(training))
    sentences, gold = _flat(test)
    return score(gold, model.predict(sentences))


def _flat(examples: Sequence[Example]) -> tuple[list[str], list[Role]]:
    sentences = [sentence for each in examples for sentence in each.sentences]
    return sentences, [role for each in examples for role in each.roles]
