"""The amount in controversy, which is measured between one claimant and one opponent."""

from tools.procedure.jurisdiction.facts import Claim, Facts
from tools.procedure.jurisdiction.rules.logic import (
    Finding,
    dollars,
    no,
    not_understood,
    unknown,
    yes,
)
from tools.procedure.step import Step

THRESHOLD = 75_000
AMOUNT = "28 U.S.C. § 1332(a)"
AGGREGATION = "Snyder v. Harris, 394 U.S. 332 (1969)"


def pairs(claims: list[Claim]) -> list[tuple[str, str]]:
    """Each claimant with each party that it claims against."""
    return list(dict.fromkeys((p, d) for c in claims for p in c.claimants for d in c.against))


def amount_between(claimant: str, opponent: str, facts: Facts) -> Finding:
    if facts.unread_amounts:
        return not_understood(AMOUNT, facts.unread_amounts)
    claims = [c for c in facts.claims if claimant in c.claimants and opponent in c.against]
    finding = _measure(f"{claimant} claims", opponent, claims)
    if (
        finding.holds is None
        and facts.amount_met
        and (claimant, opponent) == pairs(facts.claims)[0]
    ):
        return yes(AMOUNT, "It is given that the main claim exceeds $75,000.")
    return finding.after(*_how_counted(claims)).assuming(
        *(
            f"The {dollars(claim.amount)} is claimed in full by each claimant from each opponent."
            for claim in claims
            if claim.amount and claim.shared == "each" and len(pairs([claim])) > 1
        )
    )


def _measure(who: str, opponent: str, claims: list[Claim]) -> Finding:
    most = _sum(claims)
    least = _sum([claim for claim in claims if claim.shared != "total"])
    or_more = any(claim.or_more for claim in claims)
    sought = f"{who} {'more than ' * or_more}{dollars(least)} from {opponent}"
    if least > THRESHOLD or (least == THRESHOLD and or_more):
        return yes(AMOUNT, f"{sought}, which exceeds $75,000.")
    unpriced = [claim for claim in claims if claim.amount is None]
    if (
        or_more
        or most > THRESHOLD
        or unpriced == claims
        or any(not c.alternative for c in unpriced)
    ):
        finding = "The claim must exceed $75,000, apart from interest and costs."
        return unknown(AMOUNT, finding, f"What is the sum that {who} from {opponent}?")
    at_most = "at most " * (most > least)
    return no(AMOUNT, f"{who} {at_most}{dollars(most)} from {opponent}: not more than $75,000.")


def _sum(claims: list[Claim]) -> float:
    """One loss counts once, however many theories are pleaded for it."""
    added = sum(claim.amount or 0 for claim in claims if not claim.alternative)
    return max([added, *(claim.amount or 0 for claim in claims)])


def _how_counted(claims: list[Claim]) -> list[Step]:
    findings = []
    if any(claim.alternative for claim in claims):
        findings.append("Different theories for the same loss are not added together.")
    elif sum(claim.amount is not None for claim in claims) > 1:
        findings.append("One claimant's claims against one opponent are added, related or not.")
    if any(claim.shared == "joint" for claim in claims):
        findings.append("A joint liability, or a common and undivided interest, counts in full.")
    return [Step(rule=AGGREGATION, finding=finding) for finding in findings]
