"""The facts and the procedural history, in a few sentences each."""

import re
from collections.abc import Sequence

import numpy as np

from models.runtime import Floats
from tools.briefing.opinion import Flags, Opinion

MOST_FACTS = 3
FACTS_WORDS = 90
STEP_WORDS = 50
RELEVANT, REPEATS = 12.0, 2.0  # weights in a fact's log odds

_RULED = (
    r"\b(?:granted|denied|dismissed|entered|held|ruled|found|concluded|rejected|sustained|"
    r"overruled|certified|ordered|awarded|returned|rendered|directed|convicted|remanded)\b"
)
_SUIT = re.compile(
    r"\b(?:sue[sd]|(?:filed|brought|commenced|instituted|began) (?:\S+ ){,4}"
    r"(?:suit|lawsuit|action|complaint|bill)|(?:suit|action) was (?:brought|filed)|indicted)\b"
)
_MOTION = re.compile(r"\b(?:moved|moves?) (?:\w+ ){,2}(?:to|for)\b|\bfiled (?:\w+ ){,2}motion")
_TRIAL = re.compile(
    r"(?i)\b(?:(?:district|trial|superior|circuit|state|lower) (?:court|judge)(?! of appeals)|"
    rf"the court(?! of)|jury)\b[^;]{{,60}}{_RULED}|\bappeal(?:s|ed)? (?:from|the)\b"
)
_APPEAL = re.compile(
    r"(?i)\b(?:courts? of appeals?|circuit(?! court)|appellate (?:court|division)|supreme court)"
    r"\b[^;]{,90}\b(?:affirmed|reversed|vacated|upheld)\b"
)
_OUTCOME = re.compile(
    r"\b(?:granted|denied|dismissed|judgment|verdict|affirmed|reversed|vacated)\b"
)
_BARE_MOTION = re.compile(r"\b(?:the|that|this|both) motions?\b(?! (?:to|for))")


def choose_history(opinion: Opinion, taken: Sequence[int]) -> list[int]:
    """A student recites who sued, what the trial court did, and what the court above it did."""
    chance = opinion.chance("history")
    scores = _merit(opinion, chance, taken) + opinion.where(_OUTCOME.search)
    scores -= (opinion.words - STEP_WORDS).clip(min=0) / 10
    scores[chance < 0.1] = -np.inf

    def best(allowed: Flags) -> list[int]:
        row = int(np.where(allowed, scores, -np.inf).argmax())
        is_found = allowed[row] and np.isfinite(scores[row])
        scores[row] = -np.inf if is_found else scores[row]
        return [row] if is_found else []

    suit, trial, appeal = (best(opinion.where(step.search)) for step in (_SUIT, _TRIAL, _APPEAL))
    rows = suit + trial + appeal
    if all(_BARE_MOTION.search(opinion.texts[row]) for row in trial):
        before = np.arange(len(opinion)) - (trial[0] if trial else 0)
        rows += best(opinion.where(_MOTION.search) & (not trial or (before < 0) & (before > -6)))
    return rows if len(rows) > 1 else rows + best(chance > 0.4)


def choose_facts(opinion: Opinion, analysis: Sequence[int], history: Sequence[int]) -> list[int]:
    """The story's opening, which introduces the parties, then what the analysis turns on."""
    chance = opinion.chance("facts")
    is_fact = (chance > 0.3) & (opinion.progress < 0.15)
    scores = np.where(is_fact, _merit(opinion, chance, [*analysis, *history]), -np.inf)
    scores += RELEVANT * opinion.likeness(analysis).sum(axis=0) / max(len(analysis), 1)
    scores[is_fact.argmax()] += 1
    rows: list[int] = []
    for _ in range(MOST_FACTS):
        fits = opinion.words <= FACTS_WORDS - opinion.words[rows].sum()
        repeats = opinion.likeness(rows).max(axis=0, initial=0)
        each = np.where(fits, scores - REPEATS * repeats, -np.inf)
        each[rows] = -np.inf
        rows += [int(each.argmax())] if np.isfinite(each.max()) else []
    return rows


def _merit(opinion: Opinion, chance: Floats, taken: Sequence[int]) -> Floats:
    merit = np.log(chance + 0.01) + np.log(opinion.readability + 0.001) - 0.7 * opinion.leans_back
    merit -= 3 * opinion.progress
    merit[(opinion.readability == 0) | (opinion.words < 4)] = -np.inf
    merit[list(taken)] = -np.inf
    return np.asarray(merit)
