"""Signs that a sentence is the court's answer: the tagger's view, and its wording."""

import numpy as np

from tools.briefing.moves import ABSTAINS, ASKS, HOLDS, STATES_AN_ISSUE
from tools.briefing.opinion import Flags, Opinion
from tools.briefing.orders import is_decree
from tools.briefing.signs import Signs, best_rows, common_signs, weigh
from tools.briefing.speakers import Speaker
from tools.phrases import any_of

# Log odds, set on the labelled pairs in eval/briefs.
CONCLUSION = {
    "tagged": 1.2,
    "reasoned": 0.3,
    "salient": 4.5,
    "holds": 1.2,
    "in own name": 0.3,
    "sums up": 1.3,
    "closes": 0.8,
    "decree": -2.0,
    "formula": -1.5,
    "carried on": -1.0,
    "readable": 0.6,
    "leans back": -0.5,
}
FULL_ANSWER_WORDS = 20
SPELLS_OUT = 0.6
SAME_HOLDING = 0.7  # a cosine
SURELY_HELD, FULL_SENTENCE = 0.6, 14

_ALSO = any_of(r"(?:Similarly|Further|Likewise)\b", r"\w+ (?:\w+ )?(?:also|likewise|further) ")
_COURT_BELOW = r"The (?:district|trial) court (?:also |therefore |thus )?"
_REVIEWS = any_of(rf"{_COURT_BELOW}(?:properly|correctly|erred|abused|did not (?:err|abuse))\b")
_SUMS_UP = any_of(
    r"In (?:sum|short|conclusion|light of)",
    r"For (?:all )?(?:th\w+|the \w+) reasons?",
    r"Under (?:such|these|the) circumstances",
    r"Applying|On this record|Consider(?:ing|ed together)",
)


def conclusion_signs(opinion: Opinion) -> Signs:
    reviews = opinion.where(_REVIEWS.match)
    decrees = opinion.where(is_decree)
    # Sentences of substance between this one and the end of the reasoning.
    to_go = np.cumsum(((opinion.words > 8) & ~decrees & (opinion.progress < 1))[::-1])[::-1]
    common, holds = common_signs(opinion), opinion.where(HOLDS.search) | reviews
    # The tagger may take "The class was improperly certified" for the issue, but it is the answer.
    rules = opinion.spoken_by(Speaker.COURT) & ~opinion.where(STATES_AN_ISSUE.search)
    tagged = opinion.chance("conclusion") + opinion.chance("issue") * rules
    # "We hold to the contrary" leaves the answer itself to the next sentence.
    verdicts = tagged * (common["formula"] > 0) * opinion.spoken_by(Speaker.COURT)
    is_joined = ~opinion.is_heading & (np.diff(opinion.paragraphs, prepend=-2) <= 1)
    spells_out = np.roll(verdicts, 1) * is_joined
    chance = np.maximum(tagged, SPELLS_OUT * spells_out)
    is_full = (holds | (spells_out > 0.5)) & (opinion.words > FULL_ANSWER_WORDS)
    return {
        "chance": chance,
        "by place alone": chance > tagged,
        "sure": (tagged > SURELY_HELD) & (common["formula"] == 0) & ~decrees,
        "tagged": np.log(chance + 0.02),
        "reasoned": np.log(np.maximum(chance, opinion.chance("reason")) + 0.02),
        "at the outset": is_full & opinion.in_opening,
        "one of several": opinion.where(_ALSO.match),
        "salient": opinion.tagging.salience,
        "holds": holds,
        "reviews": reviews,
        "in own name": opinion.spoken_by(Speaker.COURT),
        "carried on": opinion.spoken_by(Speaker.CARRIED_ON),
        "sums up": opinion.where(_SUMS_UP.match),
        "decree": decrees,
        "closes": np.exp(to_go / -4),
        **common,
    }


def may_conclude(opinion: Opinion) -> Flags:
    """Never another's view, nor a question, however the tagger labelled it."""
    own = opinion.spoken_by(Speaker.COURT, Speaker.UNMARKED, Speaker.CARRIED_ON)
    undecided = opinion.where(ASKS.search) | opinion.where(ABSTAINS.search)
    is_open = opinion.where(lambda text: text.endswith(("?", ":")))
    return own & ~is_open & ~(undecided & ~opinion.where(HOLDS.search))


def other_holdings(opinion: Opinion, taken: list[int]) -> list[int]:
    """What else the court says that it holds, on issues that it never states."""
    signs = conclusion_signs(opinion)
    decides = opinion.chance("conclusion") + opinion.chance("reason") > 0.4
    is_holding = (signs["holds"] & decides) | signs["reviews"]
    is_holding |= (opinion.chance("conclusion") > SURELY_HELD) & (opinion.words > FULL_SENTENCE)
    is_holding &= may_conclude(opinion) & (signs["formula"] == 0) & ~signs["decree"]
    is_holding &= ~opinion.leans_back & ~opinion.points_back
    rows: list[int] = []
    for row in best_rows(weigh(signs, CONCLUSION), is_holding & (opinion.readability > 0.3), 20):
        if opinion.closeness([row])[0, taken + rows].max(initial=0) < SAME_HOLDING:
            rows.append(int(row))
    return rows
