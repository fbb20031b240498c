"""The facts: the story's opening, which introduces the parties, and what the analysis turns on."""

import re
from collections.abc import Sequence

import numpy as np

from models.runtime import Floats
from tools.briefing.opinion import Opinion
from tools.briefing.signs import best_rows
from tools.briefing.speakers import Speaker
from tools.briefing.story import story_merit
from tools.phrases import any_of

FEWEST_FACTS, MOST_FACTS = 3, 5
FACTS_WORDS = 100, 130  # as the page allows
PAGE_WORDS = 570
FACT_WORDS = 45
REASONS_READ = 40  # of the court's, for the facts that they come back to

# Weights in log odds.
ALLEGED, PLACED = 1.5, 1.0
RELEVANT, RELIED_ON = 2.5, 2.5
REPEATS = 3.0
LATE = 0.45
FOLLOWS, DANGLES = 0.4, 1.5
WEAKEST = 4.5  # how far below the best fact a later one may fall

_ALLEGED = re.compile(r"\b(?:allege[sd]?|complaint (?:charges|contends))\b")
# Where a party belongs decides much of civil procedure.
_PLACED = re.compile(r"\b(?:(?:citizen|resident)s? of|resided?|incorporated|place of business)\b")
# These speak of the record or the appeal, and not of what happened.
_OF_THE_RECORD = any_of(
    r"\bfacts\b.*\b(?:dispute|follow|taken|drawn|stipulat)",
    r"\bparties (?:also )?(?:agree|disagree|dispute)\b",
    r"\b(?:relevant here|certiorari|on appeal|an appeal)\b",
    r"\b(?:our|us|we(?! here))\b",
    r":$",
    ignore_case=True,
)


def choose_facts(opinion: Opinion, analysis: Sequence[int], history: Sequence[int]) -> list[int]:
    scores = _scores(opinion, analysis, history)
    dangles = opinion.leans_back | opinion.points_back
    room = np.clip(PAGE_WORDS - opinion.words[[*analysis, *history]].sum(), *FACTS_WORDS)
    rows: list[int] = []
    for _ in range(MOST_FACTS):
        fits = opinion.words <= room - opinion.words[rows].sum()
        repeats = opinion.likeness(rows).max(axis=0, initial=0)
        follows = np.isin(np.arange(len(opinion)) - 1, rows)
        each = scores - REPEATS * repeats + np.where(follows, FOLLOWS, -DANGLES * dangles)
        fits &= (len(rows) < FEWEST_FACTS) | (scores > scores.max() - WEAKEST)
        each[~fits] = each[rows] = -np.inf
        rows += [int(each.argmax())] if np.isfinite(each.max()) else []
    return rows


def _scores(opinion: Opinion, analysis: Sequence[int], history: Sequence[int]) -> Floats:
    is_story = np.arange(len(opinion)) < max(history, default=0)
    is_alleged = opinion.where(_ALLEGED.search)
    chance = opinion.chance("facts") + opinion.chance("history") * is_alleged
    if chance[is_story].sum() < 2:  # In a case about procedure, the suit's steps are its facts.
        chance = chance + 0.4 * opinion.chance("history") * is_story
    # A story told after the reasoning has begun is a statute's, or another case's.
    is_fact = np.where(is_story, chance > 0.3, (chance > 0.7) & (opinion.progress < 0.04))
    is_fact &= opinion.is_whole & (opinion.words > 6) & ~opinion.where(_OF_THE_RECORD.search)
    is_fact &= ~opinion.spoken_by(Speaker.QUOTED, Speaker.OTHER_COURT)
    scores = np.where(is_fact, story_merit(opinion, chance, [*analysis, *history]), -np.inf)
    reasons = best_rows(opinion.chance("reason"), opinion.is_prose, REASONS_READ).tolist()
    scores += RELEVANT * _echo(opinion, analysis) + RELIED_ON * _echo(opinion, reasons)
    scores += ALLEGED * is_alleged - (opinion.words - FACT_WORDS).clip(min=0) / 6
    scores += PLACED * opinion.where(_PLACED.search)
    scores[is_fact.argmax()] += 1.5
    return np.asarray(scores - LATE * np.log(np.cumsum(is_fact).clip(min=1)))


def _echo(opinion: Opinion, rows: Sequence[int]) -> Floats:
    """Each sentence's likeness to the two of the rows that it is most like."""
    return np.asarray(np.sort(opinion.likeness(rows), axis=0)[-2:].sum(axis=0))
