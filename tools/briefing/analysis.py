"""How much a sentence of the court's analysis says, and which holding it bears on."""

from collections.abc import Sequence

import numpy as np

from models.runtime import Floats
from tools.briefing.candidates import Pair
from tools.briefing.opinion import Flags, Opinion
from tools.briefing.speakers import Speaker
from tools.phrases import any_of

ANALYSIS_WORDS = 390  # for issues, reasons, conclusions and the rule together
SHORT_DISCUSSION = 10  # sentences
FULL_WORDS = 45  # a shorter sentence gives less of the argument for its line

# Weights in a sentence's log odds, set on the Supreme Court's terms of 2008 to 2011.
SALIENT = 48.0
TAGGED = 3.0
FULL = 6.0
REPEATS = 20.0
LEANS_BACK, POINTS_BACK = 16.0, 3.0
CARRIED_ON = 8.0
ELSEWHERE = 60.0

# These steer the reader or concede a point, and decide nothing.
_SIGNPOST = any_of(
    r"[?:]$",
    r"\bwe (?:\w+ )?(?:turn|begin|start|consider|address|recogni[sz]e|acknowledge)\b",
    r"\b(?:we have reviewed|has not yet)\b",
    r"^our (?:decision|holding) (?:today )?is limited",
    r"\b(?:need|do) not (?:decide|reach)",
    r"^(?:to be sure|of course|it is true|true|admittedly|one (?:possible|might|could))\b",
    r"^we (?:also )?agree\b(?! with the (?:\w+ )?court)",
    r"\b(?:as (?:has been )?noted|already been said|later to be discussed)\b",
    ignore_case=True,
)
_NEW_POINT = any_of(r"We (?:are )?(?:also|likewise|further) ")


def merit_of(opinion: Opinion, chance: Floats, allowed: Flags) -> Floats:
    merit = (
        TAGGED * np.log(chance + 0.01)
        + SALIENT * opinion.tagging.salience
        + FULL * np.log(opinion.words.clip(1, FULL_WORDS))
        + 2 * np.log(opinion.readability + 0.001)
        - LEANS_BACK * opinion.leans_back
        - POINTS_BACK * opinion.points_back
        - CARRIED_ON * opinion.spoken_by(Speaker.CARRIED_ON)
    )
    is_fit = (chance > 0.03) & opinion.is_whole & (opinion.words > 5)
    return np.where(allowed & is_fit & ~opinion.where(_SIGNPOST.search), merit, -np.inf)


def bearing_on(opinion: Opinion, pairs: Sequence[Pair], weight: float) -> Floats:
    """For each pair, how near each sentence, its paragraph and its section come to it."""
    scales = (np.arange(len(opinion)), opinion.paragraphs, np.cumsum(opinion.is_heading))
    nearness = np.zeros((len(pairs), len(opinion)), dtype=np.float32)
    for row, pair in zip(nearness, pairs, strict=True):
        likeness = opinion.likeness([pair.issue, pair.conclusion]).mean(axis=0)
        for part in scales:
            row += np.bincount(part, likeness)[part] / np.bincount(part)[part] / len(scales)
    discussions = np.array([_discussion(opinion, pair) for pair in pairs])
    # A pair from the opening summary has whatever no side issue takes up.
    is_minor = discussions @ opinion.chance("reason") < opinion.chance("reason").sum() / 2
    discussions[~discussions.any(axis=1)] = ~discussions[is_minor].any(axis=0)
    claims = nearness + discussions
    is_anothers = ~discussions | (claims < claims.max(axis=0) - 0.05)
    return np.asarray(weight * nearness - ELSEWHERE * is_anothers)


def _discussion(opinion: Opinion, pair: Pair) -> Flags:
    """The sentences that argue the pair, if its place shows which they are."""
    rows, progress = np.arange(len(opinion)), opinion.progress
    first, last = sorted((pair.issue, pair.conclusion))
    if opinion.in_opening[first] or progress[last] - progress[first] > 0.9:
        return rows < 0
    # The reasons may follow the conclusion, as far as the next heading, issue or new point.
    opens_section = opinion.is_heading[last - 1]
    divisions = np.cumsum(opinion.is_heading | ((opinion.chance("issue") > 0.6) & ~opens_section))
    is_within = (rows >= first) & (divisions <= divisions[last])
    moves_on = (opinion.chance("conclusion") > 0.6) | opinion.where(_NEW_POINT.match)
    is_within &= np.cumsum((rows > last) & moves_on) == 0
    is_argued = opinion.chance("reason")[is_within].sum() >= 1
    return np.asarray(is_within & (is_argued or 1 < last - first <= SHORT_DISCUSSION))


def next_best(opinion: Opinion, scores: Floats, taken: Sequence[int], room: float) -> list[int]:
    """The best sentence that fits and does not repeat what the brief has, if there is one."""
    repeats = (opinion.likeness(taken).max(axis=0, initial=0) - 0.4).clip(min=0)
    scores = np.where(opinion.words <= room, scores - REPEATS * repeats, -np.inf)
    scores[list(taken)] = -np.inf
    return [int(scores.argmax())] if np.isfinite(scores.max()) else []
