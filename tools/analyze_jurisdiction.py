"""Works a jurisdiction, removal or venue problem by the rules."""

from typing import Literal

from pydantic import BaseModel

from models.errors import UserError
from tools.context import Context
from tools.procedure.jurisdiction.corrections import carry_over, retell
from tools.procedure.jurisdiction.facts import Facts, Question
from tools.procedure.jurisdiction.follow_up import carries_on, changes_facts, in_full, supposes
from tools.procedure.jurisdiction.reader.reading import read
from tools.procedure.jurisdiction.rules.decide import conclusion, decide, question_as_understood
from tools.procedure.limits import MAX_CHARACTERS, MAX_WORDS, is_too_long
from tools.procedure.step import Step

_INSTRUCTIONS = (
    "Extract the facts of this US civil procedure problem. Do not decide it. Leave out a field "
    "that the problem does not state, and never guess one. List every party, and every member, "
    "decedent or insured whose citizenship is given. Give domiciles as of the day of filing. "
    "Copy into `unread` any passage that could matter and that no field can hold."
)
_LEFT_OUT = "The last “what if” was not understood, so it is left out."


class Summary(BaseModel):
    issue: str
    reasons: list[str]
    conclusion: str


class JurisdictionResult(BaseModel):
    answer: Literal["yes", "no", "unknown"]  # to the question as it was asked
    question: str  # as it was understood
    kind: Question | None
    holds: bool | None  # whether `kind` is satisfied, whichever way round it was asked
    facts: Facts
    steps: list[Step]
    decisive: list[Step]
    missing: list[str]
    assumptions: list[str]
    summary: Summary
    read_by: Literal["reader", "llm", "student"]  # the rules decide in every case
    problem: str
    follow_ups: list[str] = []
    facts_before: Facts | None = None  # a "what if" that was not understood: the next goes by these


def analyze_jurisdiction(
    context: Context, problem: str, facts: Facts | None = None
) -> JurisdictionResult:
    """Decides a fact pattern on diversity, federal-question or supplemental jurisdiction, removal,
    venue or personal jurisdiction, step by step with authority. Pass the whole problem, with its
    question, in the student's words. `facts`, if given, are used in place of reading it."""
    if facts is not None:
        return _work(problem or retell(facts), facts, [], "student")
    if is_too_long(problem):
        raise UserError(
            f"The problem is over {MAX_WORDS:,} words or {MAX_CHARACTERS:,} characters. "
            "Give just the parties, the claims and the question."
        )
    if not problem.strip():
        raise UserError("The problem is empty. Give the parties, the claim and the question.")
    if context.llm:
        return _work(problem, context.llm.fill(Facts, _INSTRUCTIONS, problem), [], "llm")
    reading = read(problem)
    return _work(problem, reading.facts, reading.assumptions, "reader")


def revise_jurisdiction(
    context: Context, earlier: JurisdictionResult, message: str
) -> JurisdictionResult | None:
    """Works the problem again after an added fact, a "what if" or a new question on its facts.
    None if the message is none of these."""
    if is_too_long(message) or not message.strip():
        return None
    if is_hypothetical(message) and not supposes(message) and len(read(message).facts.parties) > 1:
        return None  # a new problem
    known = earlier.facts_before or earlier.facts
    follow_ups = [*earlier.follow_ups, in_full(message, list(decide(known).missing))]
    if is_too_long(" ".join([earlier.problem, *follow_ups])):
        return None
    before, after = read(earlier.problem, *earlier.follow_ups), read(earlier.problem, *follow_ups)
    if not carries_on(follow_ups[-1], before, after):
        return None
    left_out = [_LEFT_OUT] if earlier.facts_before else []
    if context.llm:
        so_far = known.model_dump_json(exclude_defaults=True)
        prompt = f"Facts so far: {so_far}\n\nGive them all again, changed as this says: {message}"
        facts = context.llm.fill(Facts, _INSTRUCTIONS, prompt)
        result = _work(earlier.problem, facts, left_out, "llm")
    else:
        facts = carry_over(known, before.facts, after.facts)
        if supposes(message) and after.facts == before.facts and not changes_facts(before, after):
            facts = facts.model_copy(update={"unread": [*facts.unread, message]})
        result = _work(earlier.problem, facts, [*left_out, *after.assumptions], "reader")
    if supposes(message) and _unread(facts) - _unread(known):
        return result.model_copy(update={"follow_ups": earlier.follow_ups, "facts_before": known})
    return result.model_copy(update={"follow_ups": follow_ups})


def is_hypothetical(text: str) -> bool:
    """Whether this is a fact pattern with a question that these rules answer."""
    if is_too_long(text):
        return False
    reading = read(text)
    return reading.is_concrete and reading.facts.question is not None


def _unread(facts: Facts) -> set[str]:
    return {*facts.unread, *facts.unread_citizenship, *facts.unread_amounts}


def _work(
    problem: str,
    facts: Facts,
    assumptions: list[str],
    read_by: Literal["reader", "llm", "student"],
) -> JurisdictionResult:
    finding = decide(facts)
    question = question_as_understood(facts)
    return JurisdictionResult(
        answer="unknown" if finding.holds is None else "yes" if finding.holds else "no",
        question=question,
        kind=facts.question,
        holds=None if finding.holds is None else finding.holds != facts.negated,
        facts=facts,
        steps=list(dict.fromkeys(finding.steps)),
        decisive=list(finding.decisive),
        missing=list(dict.fromkeys(finding.missing)),
        assumptions=list(dict.fromkeys([*assumptions, *finding.assumptions])),
        summary=Summary(
            issue=question,
            reasons=[step.finding for step in finding.decisive],
            conclusion=conclusion(facts, finding.holds),
        ),
        read_by=read_by,
        problem=problem,
    )
