"""The facts and the procedural history, in a few sentences each."""

import re
from collections.abc import Sequence
from itertools import chain, product

import numpy as np

from models.runtime import Floats
from tools.briefing.opinion import Opinion
from tools.briefing.speakers import Speaker

MOST_FACTS = 4
FACTS_WORDS = 70, 110  # as the page allows
PAGE_WORDS = 550
FACT_WORDS, STEP_WORDS = 40, 50
TELLINGS = 5  # of each step, that are tried
NEAR = 8  # sentences

# Weights in log odds: of a step in the history, then of a fact.
STEP, APART = 8.0, 0.3
ALLEGED = 1.5
RELEVANT, REPEATS, LATE, FOLLOWS, DANGLES = 3.5, 3.0, 0.45, 0.4, 1.5

_RULED = (
    r"\b(?:granted|denied|dismissed|entered|held|ruled|found|concluded|rejected|sustained|"
    r"overruled|certified|ordered|awarded|returned|rendered|directed|convicted|remanded)\b"
)
_SUIT = re.compile(
    r"\b(?:sue[sd]|(?:filed|brought|commenced|instituted|began) (?:\S+ ){,4}"
    r"(?:suit|lawsuit|action|complaint|bill)|(?:suit|action) was (?:brought|filed|instituted)|"
    r"indicted|(?:[Ii]n this|is an) (?:\w+ )?(?:action|suit))\b"
)
_MOTION = re.compile(
    r"\b(?:moved|moves?) (?:\w+ ){,2}(?:to|for)\b|\b(?:filed|made) (?:\w+ ){,2}motion"
)
_TRIAL = re.compile(
    r"(?i)\b(?:(?:district|trial|superior|circuit|state|lower) (?:court|judge)(?! of appeals)|"
    rf"the court(?! of)|jury)\b[^;]{{,60}}{_RULED}|\bappeals? (?:pro se )?(?:from|the)\b"
)
_APPEAL = re.compile(
    r"(?<!first )(?<!initially )\b(?:affirmed|reversed|vacated|upheld)\b"
    r"|(?:[Cc]ourt of [Aa]ppeals?|Circuit),? (?:\w+ )?(?:held|concluded|ruled)\b"
)
_OUTCOME = re.compile(
    r"\b(?:granted|denied|dismissed|judgment|verdict|affirmed|reversed|vacated"
    r"|(?:this|the present) (?:\w+ )?(?:action|suit))\b"
)
_ON_THE_RECORD = re.compile(
    r"(?i)\bfacts\b.*\b(?:dispute|follow|taken|drawn|stipulat)|:$"
    r"|\brelevant here\b|\b(?:our|us|we(?! here))\b"
)
_NOT_THIS_SUIT = re.compile(r"\bshould be\b|^In [A-Z][^,\d]{,60},")
_SUPPOSED = re.compile("Imagine|Suppose|Assume")
_ALLEGED = re.compile(r"\b(?:allege[sd]?|complaint (?:charges|contends))\b")
_BARE_MOTION = re.compile(
    r"\b(?:[Tt]he|[Tt]hat|this|both|his|her|its|their) motions?\b(?! (?:to|for))"
)


def choose_history(opinion: Opinion, taken: Sequence[int]) -> list[int]:
    """Who sued, what the trial court did, and what the court above it did, in that order."""
    chance = opinion.chance("history")
    scores = _merit(opinion, chance, taken) + 1.5 * opinion.where(_OUTCOME.search)
    scores -= (opinion.words - STEP_WORDS).clip(0, 30) / 10
    is_other = opinion.where(_NOT_THIS_SUIT.search) | opinion.spoken_by(Speaker.COURT)
    scores[(opinion.progress > 0.15) | is_other] = -np.inf
    # The tagger takes the filing of the suit for a fact as often as not.
    scores[(chance < 0.15) & (opinion.chance("facts") < 0.5)] = -np.inf

    def candidates(step: re.Pattern[str], least_chance: float = 0.25) -> list[int]:
        is_step = opinion.where(step.search) & (chance >= least_chance) & np.isfinite(scores)
        return sorted(map(int, np.flatnonzero(is_step)), key=lambda row: -scores[row])[:TELLINGS]

    def worth(story: list[int]) -> float:
        # Steps that lie far apart are often those of two cases.
        return float((scores[story] + STEP).sum() - APART * np.log1p(np.diff(story)).sum())

    rulings = candidates(_TRIAL), candidates(_APPEAL)
    steps = candidates(_SUIT, 0), *rulings
    stories = [[*chain(*told)] for told in product(*([[], *([r] for r in s)] for s in steps))]
    story = max((each for each in stories if each == sorted(each)), key=worth)
    # "The court denied the motion" needs its motion.
    motions = candidates(_MOTION)
    for ruling in [row for row in story if _BARE_MOTION.search(opinion.texts[row])][:1]:
        story += [row for row in motions if ruling - NEAR < row < ruling][:1]
    if not any(rulings):
        story += [row for row in motions if row > max(story, default=0)][:1]
    return sorted(set(story)) or candidates(re.compile(""), 0.7)[:1]


def choose_facts(opinion: Opinion, analysis: Sequence[int], history: Sequence[int]) -> list[int]:
    """The story's opening, which introduces the parties, and what the analysis turns on."""
    is_story = np.arange(len(opinion)) < max(history, default=0)
    is_alleged = opinion.where(_ALLEGED.search)
    chance = opinion.chance("facts") + opinion.chance("history") * is_alleged
    if chance[is_story].sum() < 2:  # In a case about procedure, the suit's steps are its facts.
        chance = chance + 0.4 * opinion.chance("history") * is_story
    # A story told after the reasoning has begun is a statute's, or another case's.
    is_fact = np.where(is_story, chance > 0.3, (chance > 0.7) & (opinion.progress < 0.04))
    is_fact &= opinion.is_whole & (opinion.words > 6)
    is_fact &= ~opinion.where(_ON_THE_RECORD.search)
    is_fact &= ~opinion.spoken_by(Speaker.QUOTED, Speaker.OTHER_COURT)
    scores = np.where(is_fact, _merit(opinion, chance, [*analysis, *history]), -np.inf)
    scores += RELEVANT * np.sort(opinion.likeness(analysis), axis=0)[-2:].sum(axis=0)
    scores += ALLEGED * is_alleged
    scores -= (opinion.words - FACT_WORDS).clip(min=0) / 6
    scores[is_fact.argmax()] += 1
    scores -= LATE * np.log(np.cumsum(is_fact).clip(min=1))
    dangles = opinion.leans_back | opinion.points_back
    room = np.clip(PAGE_WORDS - opinion.words[[*analysis, *history]].sum(), *FACTS_WORDS)
    rows: list[int] = []
    for _ in range(MOST_FACTS):
        fits = opinion.words <= room - opinion.words[rows].sum()
        repeats = opinion.likeness(rows).max(axis=0, initial=0)
        follows = np.isin(np.arange(len(opinion)) - 1, rows)
        each = scores - REPEATS * repeats + np.where(follows, FOLLOWS, -DANGLES * dangles)
        each[~fits] = each[rows] = -np.inf
        rows += [int(each.argmax())] if np.isfinite(each.max()) else []
    return rows


def _merit(opinion: Opinion, chance: Floats, taken: Sequence[int]) -> Floats:
    merit = np.log(chance + 0.01) + np.log(opinion.readability + 0.001) - 0.7 * opinion.leans_back
    merit -= 3 * opinion.progress
    is_supposed = np.isin(opinion.paragraphs, opinion.paragraphs[opinion.where(_SUPPOSED.match)])
    merit[~opinion.is_prose | (opinion.words < 4) | is_supposed] = -np.inf
    merit[list(taken)] = -np.inf
    return np.asarray(merit)
