"""The verdict of the jurisdiction and deadline rules, where it fits exactly one option."""

import re
from dataclasses import dataclass, replace

from tools.analyze_jurisdiction import analyze_jurisdiction, is_hypothetical
from tools.checker.judgement import Judgement
from tools.checker.question import PastedQuestion
from tools.compute_deadline import asks_for_deadline, compute_deadline
from tools.context import Context
from tools.procedure.dates import find_dates
from tools.procedure.step import Step

# The rules are exact, but the reader of their facts is not.
CERTAINTY = 0.95
BARE_DATE_WORDS = 6

_YES_OR_NO = re.compile(r"(?i)\W*(yes|no)(?:\W*$|\s?[,.;:—–-]|\s(?:because|since))")
_HEDGED = re.compile(r"(?i)\b(?:if|unless|provided|only|but|so long as|as long as)\b")
# The rules answer whatever question they find, so the call itself must name one of theirs.
_THEIR_CALL = re.compile(r"(?i)jurisdiction|divers|amount.in.controversy|remov|remand|venue")


@dataclass(frozen=True)
class Ruling:
    fits: dict[str, bool]  # by label: whether the option's result is the rules' result
    steps: tuple[Step, ...]
    assumptions: tuple[str, ...]


def work_by_rules(context: Context, question: PastedQuestion) -> Ruling | None:
    keyless = replace(context, llm=None)
    return _deadline(keyless, question) or _jurisdiction(keyless, question)


def judge_by_rules(question: PastedQuestion, ruling: Ruling) -> Judgement | None:
    fitting = [label for label, fits in ruling.fits.items() if fits]
    if len(question.options) == 1:
        # The right result for a wrong reason is wrong, and the rules do not judge reasons.
        if fitting and not _is_bare(question.options["A"]):
            return None
    elif len(fitting) != 1:
        return None
    rest = (1 - CERTAINTY) / max(len(question.options) - 1, 1)
    probabilities = {label: CERTAINTY if fits else rest for label, fits in ruling.fits.items()}
    return Judgement("rules", probabilities, steps=ruling.steps, assumptions=ruling.assumptions)


def _jurisdiction(context: Context, question: PastedQuestion) -> Ruling | None:
    said = {label: _YES_OR_NO.match(text) for label, text in question.options.items()}
    answers = {label: match[1].lower() for label, match in said.items() if match}
    if len(answers) < len(said) or any(map(_HEDGED.search, question.options.values())):
        return None
    if not (_THEIR_CALL.search(question.call) and is_hypothetical(question.stem)):
        return None
    result = analyze_jurisdiction(context, question.stem)
    if result.answer == "unknown":
        return None
    fits = {label: answer == result.answer for label, answer in answers.items()}
    return Ruling(fits, tuple(result.decisive or result.steps), tuple(result.assumptions))


def _deadline(context: Context, question: PastedQuestion) -> Ruling | None:
    named = {label: find_dates(text) for label, text in question.options.items()}
    if not all(
        len(named[label]) == 1 and _is_bare(text) for label, text in question.options.items()
    ):
        return None
    if not asks_for_deadline(question.stem):
        return None
    result = compute_deadline(context, question.stem)
    if result.due is None:
        return None
    fits = {label: day.on(result.due.year) == result.due for label, [day] in named.items()}
    return Ruling(fits, tuple(result.steps), tuple(result.assumptions))


def _is_bare(option: str) -> bool:
    """A result with no reason: "No." or "Monday, June 2"."""
    return len(option.split()) <= (BARE_DATE_WORDS if find_dates(option) else 1)
