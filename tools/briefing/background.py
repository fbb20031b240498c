"""The facts and the procedural history, in a few sentences each."""

import re
from collections.abc import Sequence

import numpy as np

from models.runtime import Floats
from tools.briefing.opinion import Flags, Opinion
from tools.briefing.speakers import Speaker

MOST_FACTS = 4
FACTS_WORDS = 50, 100  # as the page allows
PAGE_WORDS = 550
STEP_WORDS = 50
RELEVANT, REPEATS = 5.0, 4.0  # weights in a fact's log odds

_RULED = (
    r"\b(?:granted|denied|dismissed|entered|held|ruled|found|concluded|rejected|sustained|"
    r"overruled|certified|ordered|awarded|returned|rendered|directed|convicted|remanded)\b"
)
_SUIT = re.compile(
    r"\b(?:sue[sd]|(?:filed|brought|commenced|instituted|began) (?:\S+ ){,4}"
    r"(?:suit|lawsuit|action|complaint|bill)|(?:suit|action) was (?:brought|filed)|indicted)\b"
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
    r"\b(?:granted|denied|dismissed|judgment|verdict|affirmed|reversed|vacated)\b"
)
_ON_THE_RECORD = re.compile(r"(?i)\bfacts\b.*\b(?:dispute|follow|taken|drawn|stipulat)|:$")
_NOT_THIS_SUIT = re.compile(r"\bshould be\b|^In [A-Z][^,\d]{,60},")
_SUPPOSED = re.compile("Imagine|Suppose")
_BARE_MOTION = re.compile(
    r"\b(?:[Tt]he|[Tt]hat|this|both|his|her|its|their) motions?\b(?! (?:to|for))"
)


def choose_history(opinion: Opinion, taken: Sequence[int]) -> list[int]:
    """A student recites who sued, what the trial court did, and what the court above it did."""
    chance = opinion.chance("history")
    scores = _merit(opinion, chance, taken) + opinion.where(_OUTCOME.search)
    scores -= (opinion.words - STEP_WORDS).clip(min=0) / 10
    is_other = opinion.where(_NOT_THIS_SUIT.search) | opinion.spoken_by(Speaker.COURT)
    scores[(chance < 0.1) | (opinion.progress > 0.15) | is_other] = -np.inf

    def best(allowed: Flags) -> list[int]:
        row = int(np.where(allowed, scores, -np.inf).argmax())
        is_found = allowed[row] and np.isfinite(scores[row])
        scores[row] = -np.inf if is_found else scores[row]
        return [row] if is_found else []

    rows = np.arange(len(opinion))
    suit = best(opinion.where(_SUIT.search))
    # What was decided before the suit was filed belongs to some other case.
    scores -= 1.5 * (rows < min(suit, default=0))
    appeal = best(opinion.where(_APPEAL.search))
    # Once the story reaches the appeal, "the court" is the court of appeals.
    scores -= 1.5 * (rows > max(appeal, default=len(opinion))) * ~opinion.in_opening[appeal].all()
    is_told = any(_TRIAL.search(opinion.texts[row]) for row in appeal)
    trial = [] if is_told else best(opinion.where(_TRIAL.search))
    motion = []
    ruling = appeal if is_told else trial
    if all(_BARE_MOTION.search(opinion.texts[row]) for row in ruling):
        is_near = (rows < ruling[0]) & (rows > ruling[0] - 6) if ruling else True
        motion = best(opinion.where(_MOTION.search) & is_near)
    return suit + motion + trial + appeal or best(chance > 0.7)


def choose_facts(opinion: Opinion, analysis: Sequence[int], history: Sequence[int]) -> list[int]:
    """The story's opening, which introduces the parties, then what the analysis turns on."""
    chance = opinion.chance("facts")
    # A story told after the reasoning has begun is a statute's, or another case's.
    is_fact = (chance > 0.15) & (opinion.progress < 0.04) & (opinion.words > 6)
    is_fact &= ~opinion.where(_ON_THE_RECORD.search)
    scores = np.where(is_fact, _merit(opinion, chance, [*analysis, *history]), -np.inf)
    scores += RELEVANT * np.sort(opinion.likeness(analysis), axis=0)[-2:].sum(axis=0)
    scores[is_fact.argmax()] += 1
    room = np.clip(PAGE_WORDS - opinion.words[[*analysis, *history]].sum(), *FACTS_WORDS)
    rows: list[int] = []
    for _ in range(MOST_FACTS):
        fits = opinion.words <= room - opinion.words[rows].sum()
        repeats = opinion.likeness(rows).max(axis=0, initial=0)
        each = np.where(fits, scores - REPEATS * repeats, -np.inf)
        each[rows] = -np.inf
        rows += [int(each.argmax())] if np.isfinite(each.max()) else []
    return rows


def _merit(opinion: Opinion, chance: Floats, taken: Sequence[int]) -> Floats:
    merit = np.log(chance + 0.01) + np.log(opinion.readability + 0.001) - 0.7 * opinion.leans_back
    merit -= 3 * opinion.progress
    merit[
        (opinion.readability == 0) | (opinion.words < 4) | opinion.where(_SUPPOSED.match)
    ] = -np.inf
    merit[list(taken)] = -np.inf
    return np.asarray(merit)
