"""The verdict of the trained classifier, which reads the guide's points as summarised."""

from tools.checker.evidence import COVERED, Evidence
from tools.checker.judgement import Judgement
from tools.checker.question import PastedQuestion
from tools.checker.summary import summarize_points
from tools.context import Context
from tools.documents.sentences import split_sentences

SHORT_STEM_WORDS = 60
MOST_STEM_WORDS = 230  # with the points and an option, all that the classifier can read


def judge_by_classifier(
    context: Context, question: PastedQuestion, evidence: Evidence
) -> Judgement:
    calibration = context.services.answer_classifier.run.calibration
    shares = calibration.probabilities(signs_of(context, question, evidence))
    if calibration.confident_from is None or len(shares) == 1:
        doubt = "The classifier is not reliable enough to settle this alone."
    elif max(shares) < calibration.confident_from:
        doubt = "No option stands out enough from the others."
    else:
        doubt = ""
    probabilities = dict(zip(question.options, shares, strict=True))
    return Judgement("classifier", probabilities, obstacle(question, evidence) or doubt)


def signs_of(
    context: Context, question: PastedQuestion, evidence: Evidence
) -> list[dict[str, float]]:
    """Each option's score and cues. They count for less as the facts grow long or stray from
    the guide, and count against the option if the question asks which one fails."""
    stem, options = _fitted(context, question), evidence.options
    known = f"{summarize_points(question, evidence)} {stem} {evidence.findings}".strip()
    pairs = [(known, text) for text in question.options.values()]
    scores = context.services.answer_classifier.score(pairs, context.progress).tolist()
    scale = max(evidence.belonging, COVERED) * min(1, SHORT_STEM_WORDS / len(stem.split()))
    scale *= -1 if question.is_negative else 1
    return [
        {name: scale * sign for name, sign in {"classifier": score, **option.cues}.items()}
        for score, option in zip(scores, options.values(), strict=True)
    ]


def obstacle(question: PastedQuestion, evidence: Evidence) -> str:
    """What keeps the classifier from a verdict on this question, whatever its scores."""
    if not evidence.is_well_covered:
        return "The study guide may not cover what this turns on."
    if len(question.stem.split()) > MOST_STEM_WORDS:
        return "The facts are long, so the classifier read only a summary of them."
    if question.is_negative:
        return "The question asks which option fails, and the classifier is weak at those."
    if question.has_cross_references:
        return "Some options refer to others, and the classifier weighs each by itself."
    return ""


def _fitted(context: Context, question: PastedQuestion) -> str:
    if len(question.stem.split()) <= MOST_STEM_WORDS:
        return question.stem
    *facts, call = (question.stem[start:end] for start, end in split_sentences(question.stem))
    focus = " ".join([call, *sorted(question.options.values())])
    summary = context.services.summarizer.summarize(facts, focus, words=MOST_STEM_WORDS)
    return f"{summary.text} {call}"
