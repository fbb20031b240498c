"""Signs that a sentence states an issue or a conclusion: the tagger's view, and its wording."""

import re
from collections.abc import Mapping
from itertools import islice
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tools.briefing.disposition import is_decree
from tools.briefing.opinion import Flags, Opinion
from tools.briefing.speakers import WE, Speaker

Signs = Mapping[str, NDArray[Any]]

_ASKS = re.compile(
    r"(?i:\b(?:question|issue|matter)s?\b)(?:(?! was | there |not).){,80}?"
    r"(?:(?:\b(?:is|are|presents?)|[:,—]|(?<=question)) ?(?:\(?\w\) )?(?i:whether)\b"
    r"|: (?:Did|Do|Does|Is|Are|Can|May|Must|Should|W\w+)\b|presented concerns)"
    rf"|{WE} (?:are \w+ (?:upon )?to |\w+ to |may )?"
    r"(?:decide|consider|address|determine|resolve|examine|confront)s?(?: [\w-]+){,3} whether"
    r"|[Ww]e (?:granted (?:\w+ ){1,6}(?:\w+, )?|agreed |seek (?:here )?)to "
    r"(?:decide|resolve|consider|address|determine|review|clarify|answer|settle|hear)"
    r"|\bTh(?:is|ese) (?:\w+ )?(?:case|appeal)s? (?:.{,60}\bwhether|concerns|presents|raises)"
    r"|^Whether\b(?! or not)(?:[^,]*\?$|.*\bquestion here)"
)
_TAKES_THE_CASE = re.compile(r"granted (?:\w+ ){,3}(?:certiorari|review)|^This (?:case|appeal)")
_CONTENDS = re.compile(
    r"\b(?:argu(?:es?|ing)|contend(?:s|ing)?|assert(?:s|ing)?|maintain(?:s|ing)?|insists?|urges?|"
    r"challenges|moves?|assigns?)\b|(?:before|pending before) the [Cc]ourt|[Pp]ending before"
)
_RAISES = re.compile(
    r"(?i)\b(?:whether|questions?|issues?|argument|contention|motions?|seeks?|requests?|"
    r"claims? that|err(?:ed|or))\b|\?"
)
# Where a court puts no question, the ground of the ruling that it reviews is the issue.
_UNDER_REVIEW = re.compile(
    r"\b(?:affirmed|reversed|held|under review)\b.*"
    r"\b(?:(?:holding|reasoning|concluding|the ground|is) that|for (?:failure|lack|want))\b"
)
_STATES_IT = re.compile(
    r"(?i)\bwhether\b|\?|\b(?:motions?|seeks?|requests?|erred)\b"
    r"|\b(?:argument|contention|point|claims?)\b.{,60}\bthat\b"
    r"|\b(?:question|issue)s?\b(?:.{,30}\b(?:is|concerns|relates|pertaining)| of(?! law))\b"
)
_GENERAL_LAW = re.compile(
    r"^(?:When|Where|To|In (?:\w+ing|order))\b|\bmust (?:show|prove|establish|meet)|:$"
    r"|\b(?:a court|courts) (?:must|consider)"
)
_IN_TURN = re.compile(
    r"(?i)^.{,50}\b(?:also|next|finally|lastly|first|second|third|final|last|remaining|threshold|"
    r"alternatively|in addition)\b"
)
_LISTED = re.compile(r"\(?[1-9][.)] (?:Whether\b|[A-Z].*\?$)")
_LOOKS_BACK = re.compile(
    r"^(?:\w+, )?(?:In|There)\b.{,60}\bwas\b|\b(?:question|issue)\b[^,]{,40} was\b|\bhad to\b"
    r"|\b(?:argued|contended|asserted|raised|did not|declined)\b|\bis not whether(?!.*but whether)"
)
_HOLDS = re.compile(
    rf"(?<!\bas )(?<!\bif )(?<!while ){WE} (?:\w+,? and )?(?:hold|conclude)s?\b"
    r"|\b[Ww]e (?:are of (?:the )?opinion|have concluded)"
)
_ALSO = re.compile(r"(?:Similarly|Further|Likewise)\b|\w+ (?:\w+ )?(?:also|likewise|further) ")
_REVIEWS = re.compile(
    r"The (?:district|trial) court (?:also |therefore |thus )?"
    r"(?:properly|correctly|erred|abused|did not (?:err|abuse))\b"
)
_SUMS_UP = re.compile(
    r"In (?:sum|short|conclusion|light of)|For (?:all )?(?:th\w+|the \w+) reasons?|Applying|"
    r"Under (?:such|these|the) circumstances|On this record|Consider(?:ing|ed together)"
)
_ABSTAINS = re.compile(
    r"(?i)\b(?:need not|do(?:es)? not|not necessary to|unnecessary to|no occasion to|decline to) "
    r"(?:\w+ )?(?:decide|reach|address|consider|hold|resolve)|\bexpress no\b|first instance"
    r"|\b(?:proceeds?|turns?) (?:now |next )?to\b|\bleave (?:open|\w+ (?:for|to))|without deciding"
    r"|\bnot for us to|\b(?:admits|concedes)\b"
)
_FORMULA = re.compile(
    r"(?i)\b(?:\w{1,3}|accordingly|therefore|thus|foregoing|reasons?|stated|above|below|forth|"
    r"judgments?|courts?|appeals?|district|trial|circuit|united|states|supreme|case|cause|further|"
    r"proceedings|(?:in)?consistent|with|this|that|these|they|opinion|order\w*|decision|hereby|"
    r"(?:affirm|revers|vacat|remand|grant|den[iy])\w*|(?:dis)?agree\w*|hold|conclude|does|must|"
    r"reject|argument|contention|merit|lacks|without|part|motion|following|\w+th|certiorari|"
    r"question|presented|resolve|conflict|division|split|among|circuits|issue|answer|contrary|decline|invitation|summarily|view|think)\b"
)
_WORD = re.compile(r"\w+")
_TELLING_WORDS = 4
FULL_ANSWER_WORDS = 20
SPELLS_OUT = 0.6


def issue_signs(opinion: Opinion) -> Signs:
    is_question = opinion.where(lambda text: text.endswith("?"))
    asks = opinion.where(_ASKS.search) | (is_question & (opinion.chance("issue") > 0.35))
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
        "listed": is_listed,
        "asks": asks,
        "takes the case": takes_the_case,
        "frames the case": opinion.in_opening | takes_the_case,
        "early": is_early,
        "contends": contends,
        "raises nothing": ~(asks | contends | opinion.where(_RAISES.search)),
        "states it": asks | contends | (opinion.where(_STATES_IT.search) & ~is_anothers),
        "general law": opinion.where(_GENERAL_LAW.search) & ~asks,
        "in turn": opinion.where(_IN_TURN.match) & ~is_listed,
        "listed later": is_listed & (np.cumsum(is_listed) > 1),
        "looks back": opinion.where(_LOOKS_BACK.search),
        "another's": is_anothers & ~is_reviewed,
        "answers": opinion.where(_answers) & ~asks,
        **_common_signs(opinion),
    }


def conclusion_signs(opinion: Opinion) -> Signs:
    reviews = opinion.where(_REVIEWS.match)
    decrees = opinion.where(is_decree)
    # Sentences of substance between this one and the end of the reasoning.
    to_go = np.cumsum(((opinion.words > 8) & ~decrees & (opinion.progress < 1))[::-1])[::-1]
    common, holds = _common_signs(opinion), opinion.where(_HOLDS.search) | reviews
    # The tagger may take "The class was improperly certified" for the issue, but it is the answer.
    rules = opinion.spoken_by(Speaker.COURT) & ~opinion.where(_STATES_IT.search)
    chance = opinion.chance("conclusion") + opinion.chance("issue") * rules
    # "We hold to the contrary" leaves the answer itself to the next sentence.
    verdicts = chance * (common["formula"] > 0) * opinion.spoken_by(Speaker.COURT)
    is_joined = ~opinion.is_heading & (np.diff(opinion.paragraphs, prepend=-2) <= 1)
    spells_out = np.roll(verdicts, 1) * is_joined
    chance = np.maximum(chance, SPELLS_OUT * spells_out)
    is_full = (holds | (spells_out > 0.5)) & (opinion.words > FULL_ANSWER_WORDS)
    return {
        "chance": chance,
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
    undecided = opinion.where(_ASKS.search) | opinion.where(_ABSTAINS.search)
    is_open = opinion.where(lambda text: text.endswith(("?", ":")))
    return own & ~is_open & ~(undecided & ~opinion.where(_HOLDS.search))


def _answers(text: str) -> bool:
    return bool(_HOLDS.search(text) or _ABSTAINS.search(text) or is_decree(text))


def _telling_words(text: str) -> int:
    """Counted up to enough. "We disagree" and "The judgment is affirmed" have none."""
    telling = (word for word in _WORD.finditer(text) if not _FORMULA.fullmatch(word[0]))
    return len([*islice(telling, _TELLING_WORDS)])


def _common_signs(opinion: Opinion) -> Signs:
    telling = np.array([_telling_words(text) for text in opinion.texts])
    centrality = (opinion.tagging.vectors * opinion.tagging.vectors.mean(axis=0)).sum(axis=1)
    return {
        "formula": 1 - telling / _TELLING_WORDS,
        "central": centrality / centrality.max(),
        "readable": np.log(opinion.readability + 0.01),
        "leans back": opinion.leans_back,
    }
