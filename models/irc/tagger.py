"""The shipped tagger: an ensemble of small networks over the frozen encoder, run in numpy."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from safetensors import SafetensorError
from safetensors.numpy import load_file

from models.encoder import Encoder
from models.errors import UserError
from models.irc.examples import BACKGROUND, OUR_SCHEME, ROLES, Role
from models.irc.features import Features, describe
from models.runtime import Floats

SHIPPED = Path(__file__).parents[1] / "weights" / "irc-tagger.safetensors"
FORMAT = 1
SALIENCE = "salience"

Weights = Mapping[str, NDArray[Any]]


@dataclass(frozen=True)
class Tagging:
    """Each field has a row for each sentence."""

    roles: list[Role]
    probabilities: Floats  # in the order of ROLES; a rare role is chosen at less than the highest
    background: Floats  # in the order of BACKGROUND: shares of the probability of "other"
    salience: Floats  # the expected share of its word pairs that a syllabus's "Held" would repeat
    vectors: Floats


class Tagger:
    def __init__(self, encoder: Encoder, weights: Weights | None = None) -> None:
        self._encoder = encoder
        self._weights = {
            name: values.astype(np.float32) if values.dtype == np.float16 else values
            for name, values in (weights or load_weights(SHIPPED)).items()
        }

    def tag(self, sentences: Sequence[str], paragraphs: Sequence[int]) -> Tagging:
        """Tags the court's own opinion, whole and in order, given each sentence's paragraph."""
        vectors = self._encoder.encode(sentences)
        if not sentences:
            nothing = np.zeros((0, len(ROLES)), dtype=np.float32)
            return Tagging([], nothing, nothing[:, : len(BACKGROUND)], nothing[:, 0], vectors)
        labels, salience = predict(self._weights, describe(sentences, paragraphs, vectors))
        probabilities = by_role(labels)
        roles = choose(probabilities, self._weights["leaning"])
        return Tagging(roles, probabilities, labels[:, len(ROLES) :], salience, vectors)


def load_weights(path: Path) -> Weights:
    try:
        weights = load_file(path)
    except SafetensorError:
        weights = {}
    if not np.array_equal(weights.get("format", []), [FORMAT]):
        raise UserError(f"{path} is not a tagger of this version. Use `pennoyer train tagger`.")
    return weights


def by_role(labels: Floats) -> Floats:
    """Folds the background labels into "other"."""
    other = ROLES.index("other")
    return np.column_stack([labels[:, :other], labels[:, other:].sum(axis=1)])


def choose(probabilities: Floats, leaning: Floats) -> list[Role]:
    return [ROLES[best] for best in (probabilities * leaning).argmax(axis=1)]


def predict(weights: Weights, features: Features) -> tuple[Floats, Floats]:
    """Each sentence's label probabilities and salience. A weight's first axis is the member."""
    grams, owners = features.known_grams(weights["vocabulary"])
    tables, count = weights["grams.weight"], len(features.dense)
    wording = np.zeros((count, len(tables), tables.shape[2]), dtype=np.float32)
    present, starts = np.unique(owners, return_index=True)
    wording[present] = np.add.reduceat(tables[:, grams], starts, axis=1).swapaxes(0, 1)
    wording /= np.sqrt(np.bincount(owners, minlength=count) + 1)[:, None, None]
    shared = np.tile(np.hstack([features.vectors, features.dense]), (len(tables), 1, 1))
    alone = _linear(weights, "sentence", np.dstack([shared, wording.swapaxes(0, 1)])).clip(min=0)
    before = _lstm(weights, "onward", alone)
    after = _lstm(weights, "backward", alone[:, ::-1])[:, ::-1]
    states = np.dstack([alone, before, after])
    scores = _linear(weights, f"heads.{OUR_SCHEME}", states)
    odds = np.exp(scores - scores.max(axis=2, keepdims=True))
    salience = _sigmoid(_linear(weights, f"heads.{SALIENCE}", states))
    return (odds / odds.sum(axis=2, keepdims=True)).mean(axis=0), salience.mean(axis=(0, 2))


def _linear(weights: Weights, layer: str, inputs: Floats, suffix: str = "") -> Floats:
    matrix, bias = weights[f"{layer}.weight{suffix}"], weights[f"{layer}.bias{suffix}"]
    return np.asarray(inputs @ matrix.mT + bias[:, None])


def _lstm(weights: Weights, layer: str, inputs: Floats) -> Floats:
    arriving = _linear(weights, layer, inputs, "_ih_l0")
    members, count, gates = arriving.shape
    states = np.empty((members, count, gates // 4), dtype=np.float32)
    state = cell = np.zeros_like(states[:, :1])
    for place in range(count):
        scores = arriving[:, place, None] + _linear(weights, layer, state, "_hh_l0")
        admit, keep, new, emit = np.split(scores, 4, axis=2)
        cell = _sigmoid(keep) * cell + _sigmoid(admit) * np.tanh(new)
        states[:, place, None] = state = _sigmoid(emit) * np.tanh(cell)
    return states


def _sigmoid(scores: Floats) -> Floats:
    return np.asarray((1 + np.tanh(scores / 2)) / 2)
