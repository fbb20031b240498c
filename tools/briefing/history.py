"""The procedural history: one sentence for each step that the case took to get here."""

import re
from collections.abc import Sequence
from itertools import chain, product

import numpy as np

from models.runtime import Floats
from tools.briefing.opinion import Flags, Opinion
from tools.briefing.signs import best_rows
from tools.briefing.speakers import Speaker
from tools.briefing.story import story_merit
from tools.phrases import any_of

STEP_WORDS = 50
TELLINGS = 5  # of each step, that are tried
NEAR, SAME_STORY = 8, 16  # sentences

# Weights in log odds.
STEP = 8.0
APART = 0.7
OUTCOME, THIS_SUIT = 1.5, 3.0

_SUIT = any_of(
    r"(?<!had )\bsue[sd]\b|\bindicted\b",
    r"\b(?:filed|brought|commenced|instituted|began) (?:(?!amended)\S+ ){,4}"
    r"(?:suit|lawsuit|action|complaint|bill)\b",
    r"\b(?:suit|action) was (?:brought|filed|instituted)\b",
    r"\b(?:[Ii]n this|is an) (?:\w+ )?(?:action|suit)\b",
)
_REMOVAL = any_of(r"\bremoved (?:the \w+ |it )?to\b", r"\bfiled a notice (?:of|seeking) removal")
_MOTION = any_of(
    r"\b(?:moved|moves?) (?:\w+ ){,2}(?:to|for)\b", r"\b(?:filed|made) (?:\w+ ){,2}motion"
)
_TRIAL_COURT = (
    r"(?:(?:district|trial|superior|circuit|state|lower) (?:court|judge)(?! of appeals)|"
    r"the court(?! of)|jury)"
)
_RULED = (
    r"(?:granted|denied|dismissed|entered|held|ruled|found|concluded|rejected|sustained|agreed|"
    r"overruled|certified|ordered|awarded|returned|rendered|directed|convicted|remanded)"
)
_TRIAL = any_of(
    rf"\b{_TRIAL_COURT}\b[^;]{{,60}}\b{_RULED}\b",
    rf"\b(?:motion|complaint|suit|action|bill|defense) was {_RULED}\b",
    r"\b(?:granted|denied|entered) (?:summary judgment|the motion)",
    r"\bappeals? (?:pro se |arises )?(?:from|the)\b",
    ignore_case=True,
)
_HIGHER_COURT = r"(?:[Cc]ourt of [Aa]ppeals?|Circuit|Supreme Court)(?: of(?: [A-Z]\w+){1,2})?"
_APPEAL = any_of(
    r"(?<!first )(?<!initially )\b(?:affirmed|reversed|vacated|upheld)\b",
    rf"{_HIGHER_COURT},? (?:\w+ )?(?:held|concluded|ruled|rejected)\b",
)
_NEW_RULING = any_of(
    r"(?:[Cc]ourt|Circuit|panel)\b[^;]{,60}\b(?:reversed|vacated|withdrew)\b",
    r"(?:Supreme(?: \w+)? Court|en banc)\b[^;]{,60}\baffirmed\b",
)
_OUTCOME = re.compile(
    r"\b(?:granted|denied|dismissed|judgment|verdict|affirmed|reversed|vacated|remanded)\b"
)
_THIS_SUIT = re.compile(r"\b(?:this|the present) (?:[\w-]+ ){,2}(?:action|suit|lawsuit)\b")
_NOT_THIS_SUIT = any_of(
    r"\bshould be\b", r"^The (?:first|earlier|prior) (?:suit|action)\b", r"^In [A-Z][^,\d]{,60},"
)
_BARE_MOTION = re.compile(
    r"\b(?:[Tt]he|[Tt]hat|this|both|his|her|its|their|\w+['’]s) motions?\b(?! (?:to|for))"
)


def choose_history(opinion: Opinion, taken: Sequence[int]) -> list[int]:
    """Who sued, what the trial court did, and what the courts above it did, in that order."""
    scores, chance = _scores(opinion, taken), opinion.chance("history")

    def tellings(step: re.Pattern[str], least_chance: float = 0.25) -> Flags:
        return opinion.where(step.search) & (chance >= least_chance) & np.isfinite(scores)

    rulings = tellings(_TRIAL), tellings(_APPEAL)
    story = _best_story(scores, [tellings(_SUIT, 0), tellings(_REMOVAL), *rulings])
    story += _last_ruling(opinion, tellings(_NEW_RULING, 0.7), story)
    # "The court denied the motion" needs its motion.
    motions = best_rows(scores, tellings(_MOTION), TELLINGS).tolist()
    for ruling in [row for row in story if _BARE_MOTION.search(opinion.texts[row])][:1]:
        story += [row for row in motions if ruling - NEAR < row <= ruling][:1]
    if not np.any(rulings):
        story += [row for row in motions if row > max(story, default=0)][:1]
    return sorted(set(story)) or [*best_rows(scores, np.isfinite(scores) & (chance >= 0.7), 1)]


def _scores(opinion: Opinion, taken: Sequence[int]) -> Floats:
    chance = opinion.chance("history")
    scores = story_merit(opinion, chance, taken) - (opinion.words - STEP_WORDS).clip(0, 30) / 10
    scores += OUTCOME * opinion.where(_OUTCOME.search)
    scores += THIS_SUIT * opinion.where(_THIS_SUIT.search)
    # An opening summary may do some of the reasoning before the story is told.
    is_late = opinion.progress > np.where(chance > 0.9, 0.4, 0.15)
    # The tagger takes the filing of the suit for a fact as often as not.
    is_unlikely = (chance < 0.15) & (opinion.chance("facts") < 0.5)
    is_other = opinion.where(_NOT_THIS_SUIT.search) | opinion.spoken_by(Speaker.COURT)
    return np.where(is_late | is_unlikely | is_other, -np.inf, scores)


def _best_story(scores: Floats, steps: Sequence[Flags]) -> list[int]:
    """At most one telling of each step, with the steps in their order."""

    def worth(story: list[int]) -> float:
        # Steps that lie far apart are often those of two cases.
        return float((scores[story] + STEP).sum() - APART * np.log1p(np.diff(story)).sum())

    choices = [[[], *([int(row)] for row in best_rows(scores, step, TELLINGS))] for step in steps]
    stories = ([*chain(*told)] for told in product(*choices))
    return max((story for story in stories if story == sorted(story)), key=worth)


def _last_ruling(opinion: Opinion, is_ruling: Flags, story: list[int]) -> list[int]:
    """A story that stopped short of a rehearing or a higher court would name the wrong winner."""
    if not story:
        return []
    end = story[-1]
    following = range(end + 1, min(end + SAME_STORY, len(opinion)))
    sections = np.cumsum(opinion.is_heading)
    return [row for row in following if is_ruling[row] and sections[row] == sections[end]][:1]
