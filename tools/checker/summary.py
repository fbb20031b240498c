"""The guide's points as summarised for one question, which is the law that the classifier reads."""

from itertools import accumulate, zip_longest

from tools.checker.evidence import Evidence, Statement
from tools.checker.question import PastedQuestion

# A check's time grows with all that is read, so a long question leaves less room for law.
MOST_WORDS, LEAST_WORDS, WORDS_WITH_QUESTION = 190, 90, 390


def summarize_points(question: PastedQuestion, evidence: Evidence) -> str:
    """Each rule, and the sentences nearest to the options, for as long as there is room."""
    asked = " ".join((question.stem, evidence.findings, *question.options.values()))
    room = min(max(WORDS_WITH_QUESTION - len(asked.split()), LEAST_WORDS), MOST_WORDS)
    first, *rules = (Statement(point, point.rule) for point in evidence.points)
    by_turns = (each for pair in zip_longest(rules, evidence.statements) for each in pair if each)
    wanted = [first, *by_turns]
    lengths = accumulate(len(each.text.split()) for each in wanted)
    kept = [each for each, length in zip(wanted, lengths, strict=True) if length <= room] or [first]
    # The order hides the ranking, which is nearly always right on the bank and often wrong outside
    # it. So the classifier learns to find the governing rule for itself.
    kept.sort(key=lambda each: (each.point.id, each.text != each.point.rule))
    return " ".join(each.text for each in kept)
