"""Signs that a sentence states an issue: the tagger's view, and its wording."""

import numpy as np

from tools.briefing.moves import ABSTAINS, ASKS, HOLDS, STATES_AN_ISSUE
from tools.briefing.opinion import Opinion
from tools.briefing.orders import is_decree
from tools.briefing.signs import Signs, common_signs
from tools.briefing.speakers import Speaker
from tools.phrases import any_of

# Log odds, set on the labelled pairs in eval/briefs.
ISSUE = {
    "tagged": 1.6,
    "asks": 1.0,
    "contends": 0.5,
    "in turn": 0.5,
    "frames the case": -0.5,
    "raises nothing": -1.5,
    "general law": -1.0,
    "looks back": -0.8,
    "another's": -1.0,
    "answers": -1.5,
    "formula": -1.5,
    "readable": 0.5,
    "leans back": -0.5,
}

_TAKES_THE_CASE = any_of(r"granted (?:\w+ ){,3}(?:certiorari|review)", r"^This (?:case|appeal)")
_CONTENDS = any_of(
    r"\b(?:argu(?:es?|ing)|(?:contend|assert|maintain)(?:s|ing)?)\b",
    r"\b(?:insists?|urges?|challenges|moves?|assigns?)\b",
    r"before the [Cc]ourt|[Pp]ending before",
)
_RAISES = any_of(
    r"\bwhether\b|\?",
    r"\b(?:questions?|issues?|argument|contention|motions?)\b",
    r"\b(?:seeks?|requests?|claims? that|err(?:ed|or))\b",
    ignore_case=True,
)
# Where a court puts no question, the ground of the ruling that it reviews is the issue.
_GROUND = r"(?:holding|reasoning|concluding|the ground|is) that|for (?:failure|lack|want)"
_UNDER_REVIEW = any_of(rf"\b(?:affirmed|reversed|held|under review)\b.*\b(?:{_GROUND})\b")
_GENERAL_LAW = any_of(
    r"^(?:When|Where|To|In (?:\w+ing|order))\b",
    r"\bmust (?:show|prove|establish|meet)",
    r"\b(?:a court|courts) (?:must|consider)",
    r":$",
)
_IN_TURN = any_of(
    r".{,50}\b(?:first|second|third|next|final(?! analysis)|finally|last|lastly)\b",
    r".{,50}\b(?:also|remaining|threshold|alternatively|in addition)\b",
    ignore_case=True,
)
_LISTED = any_of(r"\(?[1-9][.)] Whether\b", r"\(?[1-9][.)] [A-Z].*\?$")
_LOOKS_BACK = any_of(
    r"^(?:\w+, )?(?:In|There)\b.{,60}\bwas\b",  # "In Ames, the claim was"
    r"\b(?:question|issue)\b[^,]{,40} was\b",
    r"\b(?:argued|contended|asserted|raised|did not|declined|reserved|had to)\b",
    r"\bis not whether(?!.*but whether)",
)


def issue_signs(opinion: Opinion) -> Signs:
    is_question = opinion.where(_is_question)
    asks = opinion.where(ASKS.search) | (is_question & (opinion.chance("issue") > 0.35))
    is_early = opinion.progress < 0.05
    is_listed = np.array([bool(_LISTED.match(each.text)) for each in opinion.sentences])
    takes_the_case = opinion.where(_TAKES_THE_CASE.search)
    is_reviewed = opinion.where(_UNDER_REVIEW.search) & is_early & (opinion.chance("history") > 0.5)
    chance = np.maximum.reduce(
        [opinion.chance("issue"), 0.5 * (asks & is_early), 0.3 * is_reviewed]
    )
    contends = opinion.where(_CONTENDS.search)
    is_anothers = opinion.spoken_by(Speaker.OTHER_COURT, Speaker.QUOTED) & ~asks
    return {
        "tagged": np.log(chance + 0.02),
        "chance": chance,
        "listed": is_listed,
        "asks": asks,
        "takes the case": takes_the_case,
        "frames the case": opinion.in_opening | takes_the_case,
        "early": is_early,
        "contends": contends,
        "raises nothing": ~(asks | contends | opinion.where(_RAISES.search)),
        "states it": asks | contends | (opinion.where(STATES_AN_ISSUE.search) & ~is_anothers),
        "general law": opinion.where(_GENERAL_LAW.search) & ~asks,
        "in turn": opinion.where(_IN_TURN.match) & ~is_listed,
        "listed later": is_listed & (np.cumsum(is_listed) > 1),
        "looks back": opinion.where(_LOOKS_BACK.search),
        "another's": is_anothers & ~is_reviewed,
        "answers": opinion.where(_answers) & ~asks,
        **common_signs(opinion),
    }


def _is_question(text: str) -> bool:
    return text.endswith("?")


def _answers(text: str) -> bool:
    return bool(HOLDS.search(text) or ABSTAINS.search(text) or is_decree(text))
