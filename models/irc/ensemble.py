"""Trains the tagger: one network for each fold, so that the folds also choose its thresholds."""

import random
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import product
from pathlib import Path

import numpy as np
import torch
from safetensors.numpy import load_file, save_file
from torch import Tensor, nn

from models.errors import UserError
from models.irc.examples import LABELS, OUR_SCHEME, ROLES, Example
from models.irc.features import Features, Hashes
from models.irc.fingerprint import fingerprint
from models.irc.network import DocumentNetwork, Inputs, Shape
from models.irc.scores import Scores, role_score, score
from models.irc.tagger import FORMAT, SALIENCE, by_role, choose, predict
from models.runtime import Floats

LEANINGS = (1.0, 1.5, 2.0, 2.5, 3.0)
SHIFT = "shift"
TYPICAL_SENTENCES = 100


@dataclass(frozen=True)
class Recipe:
    shape: Shape = field(default_factory=Shape)
    members: int = 5
    epochs: int = 12
    vocabulary: int = 24_000
    batch: int = 4
    rate: float = 3e-3
    gram_rate: float = 1e-3
    decay: float = 0.05
    # Opinions drawn in an epoch from the other schemes, for each one in ours.
    others: float = 1.0
    salience_weight: float = 3.0
    # Also predict where the label changes (Malik et al., 2022). It helps if labels come in runs.
    shifts: bool = False
    seed: int = 0


@dataclass(frozen=True)
class Lesson:
    """An opinion as tensors, with the targets of each head that has something to learn from it."""

    name: str
    inputs: Inputs
    targets: Mapping[str, Tensor]


def train_tagger(
    examples: Sequence[Example],
    features: Sequence[Features],
    recipe: Recipe,
    out: Path,
    progress: Callable[[str], None],
) -> Scores:
    """Saves the weights, and scores each member on the opinions that it did not see.

    Until then the finished members lie beside `out`, where a run that was stopped finds them.
    """
    vocabulary = commonest_grams(features, recipe.vocabulary)
    schemes = label_schemes(examples)
    lessons = [lesson(*pair, vocabulary, schemes) for pair in zip(examples, features, strict=True)]
    # Fictional opinions are easier than real ones, so they teach but never examine.
    real = [
        n for n, each in enumerate(examples) if OUR_SCHEME in each.labels and not each.fictional
    ]
    if len(real) < recipe.members:
        raise UserError(f"The tagger needs at least {recipe.members} labelled training opinions.")
    random.Random(recipe.seed).shuffle(real)
    run = fingerprint(examples, recipe)
    paths = [out.with_name(f"{out.name}.{run}.{fold}") for fold in range(recipe.members)]
    members, gold, unseen = [], [], []
    for fold, path in enumerate(paths):
        held = real[fold :: recipe.members]
        names = {examples[place].name for place in held}
        seen = [each for each in lessons if each.name not in names]
        if not path.exists():
            progress(f"Training network {fold + 1} of {recipe.members}")
            network = fit(seen, len(vocabulary), schemes, recipe, recipe.seed + fold)
            save_file(_served(network), path)
        members.append(load_file(path))
        alone = {name: values[None] for name, values in members[-1].items()}
        for place in held:
            gold += examples[place].roles
            unseen.append(by_role(predict(alone | {"vocabulary": vocabulary}, features[place])[0]))
    probabilities = np.concatenate(unseen)
    leaning = best_leaning(probabilities, gold)
    weights = {
        name: np.stack([member[name] for member in members]).astype(np.float16)
        for name in members[0]
    }
    extras = {"vocabulary": vocabulary, "leaning": leaning, "format": np.array([FORMAT])}
    save_file(weights | extras, out)
    for path in paths:
        path.unlink()
    return score(gold, choose(probabilities, leaning))


def commonest_grams(features: Sequence[Features], size: int) -> Hashes:
    """The n-grams found in the most opinions, which leaves out names and one case's topic."""
    each_once = np.concatenate([np.unique(each.grams) for each in features])
    grams, opinions = np.unique(each_once, return_counts=True)
    return np.sort(grams[np.argsort(-opinions, kind="stable")[:size]])


def label_schemes(examples: Sequence[Example]) -> dict[str, list[str]]:
    found: dict[str, set[str]] = {}
    for example in examples:
        for scheme, labels in example.labels.items():
            found.setdefault(scheme, set()).update(labels)
    return {scheme: sorted(labels) for scheme, labels in found.items()} | {OUR_SCHEME: [*LABELS]}


def lesson(
    example: Example, features: Features, vocabulary: Hashes, schemes: Mapping[str, list[str]]
) -> Lesson:
    arrays = (features.vectors, features.dense, *features.known_grams(vocabulary))
    targets = {
        scheme: torch.tensor([schemes[scheme].index(label) for label in labels])
        for scheme, labels in example.labels.items()
    }
    finest = targets[max(example.labels, key=lambda scheme: len(schemes[scheme]))]
    targets[SHIFT] = (finest != finest.roll(1)).long()
    if example.salience is not None:
        targets[SALIENCE] = torch.tensor(example.salience)
    return Lesson(example.name, Inputs(*map(torch.from_numpy, arrays)), targets)


def fit(
    lessons: Sequence[Lesson],
    grams: int,
    schemes: Mapping[str, list[str]],
    recipe: Recipe,
    seed: int,
) -> DocumentNetwork:
    torch.manual_seed(seed)
    heads = {scheme: len(labels) for scheme, labels in schemes.items()} | {SALIENCE: 1, SHIFT: 2}
    network = DocumentNetwork(recipe.shape, lessons[0].inputs, grams, heads)
    batches = _schedule(lessons, recipe, random.Random(seed))
    table, *layers = network.parameters()
    optimizer = torch.optim.AdamW(
        [{"params": [table]}, {"params": layers}], weight_decay=recipe.decay, fused=True
    )
    rates = torch.optim.lr_scheduler.OneCycleLR(
        optimizer, [recipe.gram_rate, recipe.rate], len(batches), pct_start=0.1
    )
    for batch in batches:
        optimizer.zero_grad()
        _loss(network, batch, recipe).backward()  # type: ignore[no-untyped-call]
        nn.utils.clip_grad_norm_(layers, 1.0)
        optimizer.step()
        rates.step()
    return network.eval()


def best_leaning(probabilities: Floats, gold: Sequence[str]) -> Floats:
    """How far to favour each role over "other" for the best mean F1."""
    truth = np.array(gold)[:, None] == np.array(ROLES)

    def total_f1(leaning: tuple[float, ...]) -> float:
        best = (probabilities * leaning).argmax(axis=1)
        return sum(role_score(truth[:, role], best == role).f1 for role in range(3))

    return np.array(max(product(LEANINGS, LEANINGS, LEANINGS, [1.0]), key=total_f1), np.float32)


def _schedule(lessons: Sequence[Lesson], recipe: Recipe, dice: random.Random) -> list[list[Lesson]]:
    """Every epoch's batches. Opinions of about one length go together, to save on padding."""
    ours = [each for each in lessons if OUR_SCHEME in each.targets]
    others = [each for each in lessons if OUR_SCHEME not in each.targets]
    batches = []
    for _ in range(recipe.epochs):
        drawn = ours + dice.sample(others, min(len(others), round(recipe.others * len(ours))))
        drawn.sort(key=lambda each: len(each.inputs.dense) * dice.uniform(0.8, 1.25))
        epoch = [drawn[at : at + recipe.batch] for at in range(0, len(drawn), recipe.batch)]
        batches += dice.sample(epoch, len(epoch))
    return batches


def _loss(network: DocumentNetwork, batch: Sequence[Lesson], recipe: Recipe) -> Tensor:
    losses = []
    for each, states in zip(batch, network([each.inputs for each in batch]), strict=True):
        for head, target in each.targets.items():
            scores = network.heads[head](states)
            if head == SALIENCE:
                loss = nn.functional.binary_cross_entropy_with_logits(scores[:, 0], target)
                losses.append(recipe.salience_weight * loss)
            elif head != SHIFT or recipe.shifts:
                loss = nn.functional.cross_entropy(scores, target, reduction="sum")
                losses.append(loss / TYPICAL_SENTENCES)
    return torch.stack(losses).sum() / recipe.batch


def _served(network: DocumentNetwork) -> dict[str, np.ndarray]:
    """The weights without the heads that only helped to train the rest."""
    return {
        name: values.numpy()
        for name, values in network.state_dict().items()
        if not name.startswith("heads.") or name.split(".")[1] in (OUR_SCHEME, SALIENCE)
    }
