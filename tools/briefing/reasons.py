"""The two to four best reasons for each conclusion, and the rule behind them."""

import re
from collections.abc import Sequence
from itertools import cycle, islice

import numpy as np

from models.runtime import Floats
from tools.briefing.disposition import is_decree
from tools.briefing.opinion import Flags, Opinion
from tools.briefing.pairing import Pair
from tools.briefing.speakers import Speaker

ANALYSIS_WORDS = 390  # for issues, reasons, conclusions and the rule together
FEWEST_REASONS, MOST_REASONS = 2, 4
MOST_RULES = 3
RULE_WORDS = 40  # kept for the rule, however many reasons there are
SHORT_DISCUSSION = 10  # sentences
BARE_WORDS, SHORT_WORDS = 15, 25
FULL_WORDS = 45  # a shorter sentence gives less of the argument for its line

# Weights in a sentence's log odds, set on the Supreme Court's terms of 2008 to 2011.
SALIENT = 48.0
TAGGED = 3.0
ON_POINT, RULE_ON_POINT = 20.0, 12.0
ENUMERATED = 6.0
DOUBTFUL = 5.0
FULL = 6.0
REPEATS = 20.0
LEANS_BACK, POINTS_BACK = 16.0, 3.0
CARRIED_ON = 8.0
SPELLS_OUT = 15.0
STATES_TEST, RULE_TAGGED = 3.0, 5.0
ELSEWHERE = 60.0
WEAKEST = 20.0  # how far below the best reason a third or a fourth may fall
RULE_CHANCE = 0.15

_SIGNPOST = re.compile(
    r"(?i)\?$|:$|\bwe (?:\w+ )?(?:turn|begin|start|consider|address|recogni[sz]e|acknowledge)\b"
    r"|\b(?:we have reviewed|has not yet)\b|^our (?:decision|holding) (?:today )?is limited"
    r"|^(?:to be sure|of course|it is true|true|admittedly)\b|\b(?:need|do) not (?:decide|reach)"
    r"|^(?:we (?:also )?agree(?! with the (?:\w+ )?court)|one (?:possible|might|could))\b"
    r"|\bas (?:has been )?noted\b|\b(?:already been said|later to be discussed)\b"
)
_ENUMERATED = re.compile(r"(?:First|Second|Third|Fourth), ")
_NARRATES = re.compile(r"^.{,80}\b(?:was|were|had)\b|\b[Ii]n 1\d{3}\b")
_THIS_CASE = re.compile(r"(?i)\b(?:here|this case|petitioners?|respondents?|appell(?:ant|ee)s?)\b")
_STATES_TEST = re.compile(
    r"\b(?:must|may not|requires?|only (?:if|when|where|so long)|unless|test|standard)\b"
    r"|^(?:When|Where|To|A|An)\b|\(1\).*\(2\)"
)
_SETTLED = re.compile(r"\b(?:[Ww]e|[Tt]his Court|Supreme Court) ha(?:ve|s)\b")


def choose_reasons(opinion: Opinion, pairs: Sequence[Pair], used: Sequence[int]) -> list[list[int]]:
    """Each pair has its turn until the words run out."""
    own = opinion.spoken_by(Speaker.COURT, Speaker.UNMARKED, Speaker.CARRIED_ON)
    chance = opinion.chance("reason") + 0.3 * opinion.chance("conclusion")
    for pair in pairs:
        # What the court says in the few sentences between an issue and its answer is the reason.
        if pair.conclusion - pair.issue <= SHORT_DISCUSSION and not opinion.in_opening[pair.issue]:
            between = slice(pair.issue + 1, pair.conclusion)
            chance[between] = np.maximum(
                chance[between], 0.3 * (opinion.chance("rule")[between] < 0.5)
            )
    merit = _merit(opinion, chance, own & ~opinion.where(is_decree))
    merit -= DOUBTFUL * (chance < 0.3)
    # With many issues to fit on the page, each reason has to be short.
    share = (ANALYSIS_WORDS - opinion.words[list(used)].sum()) / (FEWEST_REASONS * len(pairs))
    merit -= (opinion.words - max(share, SHORT_WORDS)).clip(min=0) / 4
    merit += ENUMERATED * (opinion.where(_ENUMERATED.match) & (chance > 0.5))
    scores = merit + _bearing(opinion, pairs, ON_POINT)
    for each, pair in zip(scores, pairs, strict=True):
        # A court that answers in a few words explains itself in the next sentence.
        if opinion.words[pair.conclusion] < BARE_WORDS:
            each[pair.conclusion + 1 : pair.conclusion + 2] += SPELLS_OUT
    taken = list(used)
    reasons: list[list[int]] = [[] for _ in pairs]
    for turn in range(MOST_REASONS):
        for chosen, each in zip(reasons, scores, strict=True):
            room = ANALYSIS_WORDS - RULE_WORDS - opinion.words[taken].sum()
            # One reason is better than a second that belongs to another issue.
            margin, room = (ELSEWHERE / 2, np.inf) if turn < FEWEST_REASONS else (WEAKEST, room)
            is_weak = bool(chosen) & (each < each.max() - margin)
            rows = _next(opinion, np.where(is_weak, -np.inf, each), taken, room)
            chosen += rows
            taken += rows
    return reasons


def choose_rule(opinion: Opinion, pairs: Sequence[Pair], taken: Sequence[int]) -> list[int]:
    """What the court takes the law to be. Another's test may be the very one that it rejects."""
    is_law = opinion.spoken_by(Speaker.COURT, Speaker.UNMARKED)
    is_law |= opinion.spoken_by(Speaker.OTHER_COURT) & opinion.where(_SETTLED.search)
    chance = opinion.chance("rule")
    is_law &= (chance > RULE_CHANCE) & ~opinion.leans_back & ~opinion.where(_NARRATES.search)
    merit = _merit(opinion, chance, is_law & (opinion.words > 11))
    merit += RULE_TAGGED * chance + STATES_TEST * opinion.where(_STATES_TEST.search)
    merit -= DOUBTFUL * (opinion.where(_THIS_CASE.search) | opinion.points_back)
    bearing = _bearing(opinion, pairs, RULE_ON_POINT)
    bearing[bearing < np.quantile(bearing, 0.4, axis=1, keepdims=True)] = -np.inf
    merit[list(taken)] = -np.inf
    ranked = merit + bearing
    ranked[ranked < ranked.max(axis=1, keepdims=True) - WEAKEST / 2] = -np.inf
    rows: list[int] = []
    # A rule may echo the issue and the conclusion, but not another rule.
    for scores in islice(cycle(ranked), MOST_RULES):
        room = ANALYSIS_WORDS - opinion.words[[*taken, *rows]].sum() if rows else np.inf
        rows += _next(opinion, scores, rows, room)
    return rows


def _merit(opinion: Opinion, chance: Floats, allowed: Flags) -> Floats:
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


def _bearing(opinion: Opinion, pairs: Sequence[Pair], weight: float) -> Floats:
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
    # The reasons may follow the conclusion, as far as the next heading, issue or conclusion.
    opens_section = opinion.is_heading[last - 1]
    divisions = np.cumsum(opinion.is_heading | ((opinion.chance("issue") > 0.6) & ~opens_section))
    is_within = (rows >= first) & (divisions <= divisions[last])
    is_within &= np.cumsum((rows > last) & (opinion.chance("conclusion") > 0.6)) == 0
    is_argued = opinion.chance("reason")[is_within].sum() >= 1
    return np.asarray(is_within & (is_argued or 1 < last - first <= SHORT_DISCUSSION))


def _next(opinion: Opinion, scores: Floats, taken: Sequence[int], room: float) -> list[int]:
    """The best sentence that fits and does not repeat what the brief has, if there is one."""
    repeats = (opinion.likeness(taken).max(axis=0, initial=0) - 0.4).clip(min=0)
    scores = np.where(opinion.words <= room, scores - REPEATS * repeats, -np.inf)
    scores[list(taken)] = -np.inf
    return [int(scores.argmax())] if np.isfinite(scores.max()) else []
