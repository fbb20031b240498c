"""The one-click examples. The opinion and the reading are model-written, and say so."""

from pathlib import Path

_SAMPLES = Path(__file__).parent / "samples"

EXAMPLES = {
    "Where is a corporation a citizen for diversity?": (
        "Where is a corporation a citizen for diversity?"
    ),
    "Check a multiple-choice question": (_SAMPLES / "question.txt").read_text("utf-8"),
    "Brief a short fictional opinion": (_SAMPLES / "opinion.txt").read_text("utf-8"),
    "Summarize a reading for one question": (_SAMPLES / "reading.txt").read_text("utf-8"),
    "Work a diversity hypothetical": (
        "Priya, a citizen of New York, sues Dunmore Inc. for $80,000. Dunmore is incorporated in "
        "Delaware and has its headquarters in New Jersey. Is there diversity jurisdiction?"
    ),
    "Count the days to answer a complaint": (
        "The defendant was personally served with the summons and complaint on May 10, 2027. "
        "When is the answer due?"
    ),
    "Quiz me on removal": "Quiz me on removal",
    "Give me an essay on Erie": "Give me an essay on Erie",
    "Cite-check a sentence": (
        "Check my citations: A complaint needs “a short and plain statement of the claim”, "
        "Fed. R. Civ. P. 8(a)(2), and must be plausible, Ashcroft v. Iqbal, 556 U.S. 662 (2007)."
    ),
}
