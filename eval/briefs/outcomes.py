"""Dispositions of state appeals, against AnnoCaseLaw's outcomes."""

from collections import Counter
from pathlib import Path

from pydantic import BaseModel

from eval.irc.opinions import EDITORS_SUMMARY, annocaselaw
from tools.brief_case import brief_case
from tools.context import Context


class OutcomeScores(BaseModel):
    cases: int
    right: int
    wrong: int
    # No affirmance or reversal was found: most are Court of Claims trials, which have neither.
    neither: int
    always_affirm: int


def score_outcomes(context: Context, data: Path, is_test: bool) -> OutcomeScores:
    """The odd lines of the file are for development, and the even lines for testing."""
    cases = annocaselaw(data)[is_test::2]
    tally: Counter[str] = Counter()
    for case in cases:
        context.progress(f"Briefing {case['file']}")
        text = EDITORS_SUMMARY.split(case["text"])[0].replace("\n", "\n\n")
        found = outcome(brief_case(context, text).disposition)
        tally["neither" if not found else "right" if found == case["class"] else "wrong"] += 1
    return OutcomeScores(
        cases=len(cases),
        always_affirm=sum(case["class"] == "affirm" for case in cases),
        **{verdict: tally[verdict] for verdict in ("right", "wrong", "neither")},
    )


def outcome(disposition: list[str]) -> str | None:
    """In AnnoCaseLaw's three classes."""
    disturbs = {"reversed", "vacated", "modified"} & set(disposition) or disposition == ["remanded"]
    if "affirmed" in disposition:
        return "mixed" if disturbs else "affirm"
    return "reverse" if disturbs else None
