"""Puts a judgement into words that a student can check against the guide and the law."""

from collections.abc import Sequence

from tools.checker.evidence import Evidence, OptionEvidence
from tools.checker.judgement import Judgement
from tools.checker.question import PastedQuestion
from tools.checker.result import CheckedOption, CheckResult, QuestionSummary, WorkedQuestion
from tools.library.guide import Point
from tools.library.guide_sources import point_source
from tools.services import Services
from tools.source import Source


def sources_of(services: Services, points: Sequence[Point]) -> list[Source]:
    """The points, then whatever the library holds of their governing authorities."""
    law = (services.library.lookup(point.authorities[0]) for point in points)
    primary = (each for each in law if each and each.kind not in ("guide", "professor"))
    return list(dict.fromkeys([*map(point_source, points), *primary]))


def explain(
    services: Services, question: PastedQuestion, evidence: Evidence, judgement: Judgement
) -> CheckResult:
    choice = judgement.choice(question)
    governing = evidence.options[choice].points[0]
    options = [_option(question, label, choice, evidence, judgement) for label in question.options]
    covered = evidence.is_covered or judgement.basis == "rules"
    points = list(dict.fromkeys([governing, *evidence.points])) if covered else []
    return CheckResult(
        choice=choice,
        confident=not judgement.doubt,
        basis=judgement.basis,
        options=options,
        sources=sources_of(services, points),
        summary=QuestionSummary(
            issue=question.call,
            reason=" ".join(step.finding for step in judgement.steps)
            or (governing.rule if points else "The study guide has no rule on this."),
            conclusion=_conclusion(question, choice, judgement),
        ),
        doubt=judgement.doubt,
        covered=covered,
        asked_about=question.asked_about,
        steps=list(judgement.steps),
        assumptions=list(judgement.assumptions),
        similar=_similar(services, question, points),
    )


def _option(
    question: PastedQuestion, label: str, choice: str, evidence: Evidence, judgement: Judgement
) -> CheckedOption:
    probability, grounded = judgement.probabilities[label], judgement.reasons.get(label)
    is_favoured = label == choice if len(question.options) > 1 else probability > 0.5
    if grounded:
        explanation, citation = " ".join(claim.text for claim in grounded.claims), ""
    elif judgement.steps:
        result = "this result" if is_favoured else "a different result"
        explanation, citation = f"The rules give {result}.", judgement.steps[-1].rule
        if not is_favoured:
            explanation += f" {judgement.steps[-1].finding}"
    elif evidence.is_covered:
        seems_true = is_favoured != question.is_negative
        governing, own = evidence.options[choice].points[0], evidence.options[label]
        explanation, point = _from_guide(governing, own, seems_true, not judgement.doubt)
        citation = point.authorities[0]
    else:
        explanation, citation = "The study guide does not cover this.", ""
    return CheckedOption(
        label=label,
        text=question.options[label],
        probability=probability,
        explanation=explanation,
        citation=citation,
        grounded=grounded,
    )


def _from_guide(
    governing: Point, own: OptionEvidence, seems_true: bool, is_sure: bool
) -> tuple[str, Point]:
    """Only the guide's own sentences, which stay true even if the classifier is wrong."""
    point, echoes = own.points[0], own.echoes
    if seems_true:
        return f"{'It follows' if is_sure else 'Compare'} the rule: {point.rule}", point
    if echoes and echoes.mistake:
        belief = f"“{echoes.mistake.belief}”"
        if is_sure:
            return f"It is close to a common mistake: {belief} In fact: {echoes.text}", echoes.point
        return f"Compare: {echoes.text} A common mistake here is: {belief}", echoes.point
    if not echoes and point != governing:
        return f"Compare another rule: {point.rule}", point
    nearest = echoes or next(each for each in own.statements if each.point == point)
    return f"Compare, on “{nearest.point.heading}”: {nearest.text}", nearest.point


def _conclusion(question: PastedQuestion, choice: str, judgement: Judgement) -> str:
    if judgement.doubt:
        return "No verdict. Apply the rule to the facts yourself."
    if len(question.options) > 1:
        return f"{choice}: {question.options[choice]}"
    return f"The answer is {'right' if judgement.probabilities[choice] > 0.5 else 'wrong'}."


def _similar(
    services: Services, question: PastedQuestion, points: Sequence[Point]
) -> WorkedQuestion | None:
    """Another question on the governing point, or failing that on the next."""
    bank, asked = services.bank.questions.values(), question.stem.split()
    on_points = (each for point in points for each in bank if each.point == point.id)
    similar = next((each for each in on_points if each.text.split() != asked), None)
    if similar is None:
        return None
    return WorkedQuestion(
        id=similar.id,
        question=similar.text,
        answer=next(option.text for option in similar.options if option.correct),
        analysis=similar.analysis,
        credit=similar.credit,
    )
