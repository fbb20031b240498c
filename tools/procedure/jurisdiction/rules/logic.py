"""Three-valued logic that keeps its working. None means that the facts do not say."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from tools.procedure.step import Step


@dataclass(frozen=True)
class Finding:
    holds: bool | None
    steps: tuple[Step, ...] = ()
    decisive: tuple[Step, ...] = ()  # the steps that the result turns on
    missing: tuple[str, ...] = ()  # questions whose answers would settle it
    assumptions: tuple[str, ...] = ()

    def after(self, *steps: Step) -> "Finding":
        return replace(self, steps=(*steps, *self.steps))

    def noting(self, *steps: Step) -> "Finding":
        return replace(self, steps=(*self.steps, *steps))

    def assuming(self, *assumptions: str) -> "Finding":
        return replace(self, assumptions=(*self.assumptions, *assumptions))

    def negated(self) -> "Finding":
        return replace(self, holds=None if self.holds is None else not self.holds)


def found(holds: bool | None, rule: str, finding: str, *missing: str) -> Finding:
    step = Step(rule=rule, finding=finding)
    return Finding(holds, (step,), (step,), missing)


def yes(rule: str, finding: str) -> Finding:
    return found(True, rule, finding)


def no(rule: str, finding: str) -> Finding:
    return found(False, rule, finding)


def unknown(rule: str, finding: str, *missing: str) -> Finding:
    return found(None, rule, finding, *missing)


def not_understood(rule: str, passages: list[str]) -> Finding:
    return unknown(
        rule,
        "Part of the problem was not understood, or is beyond these rules, and it could change "
        "the result.",
        *(
            f"I could not weigh “{passage.rstrip('.')}”. Can you restate it, or leave it out?"
            for passage in passages
        ),
    )


def all_of(*findings: Finding) -> Finding:
    """One failure settles it, whatever else is unknown."""
    values = {finding.holds for finding in findings}
    holds = False if False in values else None if None in values else True
    deciding = [finding for finding in findings if finding.holds is holds]
    return Finding(
        holds,
        tuple(dict.fromkeys(step for finding in findings for step in finding.steps)),
        tuple(dict.fromkeys(step for finding in deciding for step in finding.decisive)),
        tuple(dict.fromkeys(gap for finding in deciding for gap in finding.missing)),
        tuple(dict.fromkeys(text for finding in findings for text in finding.assumptions)),
    )


def any_of(*findings: Finding) -> Finding:
    """One success settles it, and the routes that merely lack facts are then left out."""
    if any(finding.holds for finding in findings):
        findings = tuple(finding for finding in findings if finding.holds is not None)
    return all_of(*(finding.negated() for finding in findings)).negated()


def listed(names: Iterable[str], joiner: str = "and") -> str:
    *most, last = dict.fromkeys(names)
    return f"{', '.join(most)} {joiner} {last}" if most else last


def dollars(amount: float) -> str:
    return f"${amount:,.2f}".removesuffix(".00")
