"""Subject-matter jurisdiction, claim by claim: federal question, diversity and supplemental."""

from tools.procedure.jurisdiction.facts import Claim, Facts
from tools.procedure.jurisdiction.rules.amount import AGGREGATION, amount_between, pairs
from tools.procedure.jurisdiction.rules.diversity import class_action, complete_diversity, diverse
from tools.procedure.jurisdiction.rules.logic import (
    Finding,
    all_of,
    any_of,
    listed,
    no,
    unknown,
    yes,
)
from tools.procedure.step import Step

ARISING = "28 U.S.C. § 1331"
MOTTLEY = "Louisville & Nashville Railroad Co. v. Mottley, 211 U.S. 149 (1908)"
HOLMES = "Holmes Group, Inc. v. Vornado Air Circulation Systems, Inc., 535 U.S. 826 (2002)"
GRABLE = "Grable & Sons Metal Products, Inc. v. Darue Engineering, 545 U.S. 308 (2005)"
GIBBS = "28 U.S.C. § 1367(a); United Mine Workers v. Gibbs, 383 U.S. 715 (1966)"
KROGER = "28 U.S.C. § 1367(b); Owen Equipment & Erection Co. v. Kroger, 437 U.S. 365 (1978)"
ALLAPATTAH = "Exxon Mobil Corp. v. Allapattah Services, Inc., 545 U.S. 546 (2005)"
DOMESTIC = "Ankenbrandt v. Richards, 504 U.S. 689 (1992); Marshall v. Marshall, 547 U.S. 293 (2006)"


def describe(claim: Claim) -> str:
    kind = {"complaint": "claim", "intervention": "claim", "third-party": "third-party claim"}
    label = f"{claim.subject} {kind.get(claim.kind, claim.kind)}".strip()
    return f"the {label} by {listed(claim.claimants)} against {listed(claim.against)}"


def arises_under(claim: Claim) -> Finding:
    name = describe(claim)
    match claim.law:
        case "federal":
            return yes(ARISING, f"Federal law creates {name}. No minimum amount applies.")
        case "state":
            return no(ARISING, f"State law creates {name}, so it is no federal question.")
        case "state with a federal issue":
            return unknown(
                GRABLE,
                f"State law creates {name}, but it contains a federal issue. This calls for "
                "judgment: the issue must be necessarily raised, actually disputed, substantial to "
                "the federal system, and one that a federal court can take without upsetting the "
                "balance between state and federal courts. Few claims pass.",
                "Does the federal issue pass the four parts of the Grable test?",
            )
    return unknown(ARISING, f"The source of {name} is unclear.", f"What law creates {name}?")


def federal_question(facts: Facts) -> Finding:
    finding = any_of(*map(arises_under, facts.complaint))
    if facts.federal_defense:
        text = "A federal defense does not count, even one that the complaint anticipates."
        finding = all_of(finding, no(MOTTLEY, text)) if finding.holds is False else finding
    if finding.holds is False and any(claim.law == "federal" for claim in facts.claims):
        text = "Only the complaint counts, not a federal counterclaim or other later claim."
        finding = all_of(finding, no(HOLMES, text))
    return finding


def amount_in_controversy(facts: Facts) -> Finding:
    """Whether any one plaintiff claims enough from any one defendant."""
    opposed = pairs(facts.complaint)
    finding = any_of(*(amount_between(*pair, facts) for pair in opposed))
    if finding.holds is False and len(opposed) > 1:
        text = "Separate claims by or against different parties are not added together."
        return all_of(finding, no(AGGREGATION, text))
    return finding


def diversity_anchor(facts: Facts) -> Finding:
    """Whether § 1332(a) brings at least one claim into court."""
    if all(claim.domestic_or_probate for claim in facts.complaint):
        return no(DOMESTIC, "Diversity does not reach divorce, alimony, custody or probate.")
    return all_of(complete_diversity(facts), amount_in_controversy(facts))


def diversity(facts: Facts) -> Finding:
    """Whether diversity carries the whole complaint, leaving any federal question aside."""
    finding = diversity_anchor(facts)
    if finding.holds is not False:
        finding = all_of(finding, *(_rides_on_diversity(c, facts) for c in facts.complaint))
    return any_of(class_action(facts), finding) if facts.class_action else finding


def original_jurisdiction(facts: Facts) -> Finding:
    routes = [federal_question(facts), diversity_anchor(facts)]
    return any_of(*routes, *([class_action(facts)] if facts.class_action else []))


def over_claim(claim: Claim, facts: Facts) -> Finding:
    """Whether the court may hear this claim on any footing."""
    if claim not in facts.complaint:
        own = any_of(arises_under(claim), diversity_of_claim(claim, facts))
        return all_of(original_jurisdiction(facts), any_of(own, supplemental(claim, facts)))
    if claim.law == "federal":
        return arises_under(claim)
    routes = [federal_question(facts) if len(facts.complaint) == 1 else arises_under(claim)]
    routes.append(all_of(diversity_anchor(facts), _rides_on_diversity(claim, facts)))
    if any(other.law != "state" for other in facts.complaint if other is not claim):
        routes.append(all_of(federal_question(facts), _same_case(claim, facts)))
    return any_of(*routes, *([class_action(facts)] if facts.class_action else []))


def diversity_of_claim(claim: Claim, facts: Facts) -> Finding:
    """Whether a claim meets § 1332(a) with no help from another."""
    if claim in facts.complaint:
        parties = complete_diversity(facts)
    elif pairs([claim]) == [pair[::-1] for pair in pairs(facts.complaint)]:
        parties = complete_diversity(facts)  # a counterclaim between the very same parties
    else:
        parties = diverse(
            [*map(facts.party, claim.claimants)], [*map(facts.party, claim.against)], facts
        )
    return all_of(parties, *(amount_between(*pair, facts) for pair in pairs([claim])))


def supplemental(claim: Claim, facts: Facts) -> Finding:
    if claim in facts.complaint:
        on_diversity = all_of(diversity_anchor(facts), _rides_on_diversity(claim, facts))
        return any_of(all_of(federal_question(facts), _same_case(claim, facts)), on_diversity)
    if claim.kind == "intervention":
        bar = no(
            KROGER, "In a diversity case, § 1367(b) excludes one who intervenes as a plaintiff."
        )
    elif claim.kind == "complaint":
        bar = no(
            KROGER,
            "In a diversity case, § 1367(b) excludes a plaintiff's claim against a "
            "third-party defendant.",
        )
    elif {party.name for party in facts.plaintiffs} & {*claim.claimants}:
        bar = no(
            KROGER,
            "In a diversity case, § 1367(b) excludes a plaintiff's claim against a "
            "person joined under Rule 14 or 20.",
        )
    else:
        bar = yes(
            "28 U.S.C. § 1367(b)",
            f"Subsection (b) bars only claims by plaintiffs, and {describe(claim)} is not one.",
        )
    allowed = bar if bar.holds else any_of(federal_question(facts), bar)
    if allowed.holds is False:
        return all_of(original_jurisdiction(facts), allowed)
    return all_of(original_jurisdiction(facts), _same_case(claim, facts), allowed)


def _rides_on_diversity(claim: Claim, facts: Facts) -> Finding:
    """Given an anchor, each pair of parties needs its own amount or the help of § 1367."""
    if len(pairs(facts.complaint)) == 1:
        return amount_in_controversy(facts)
    if len(facts.defendants) > 1:
        help_ = no(
            KROGER,
            "Section 1367(b) withholds supplemental jurisdiction from a plaintiff's "
            "smaller claim against defendants joined under Rule 20.",
        )
    else:
        allowed = yes(
            ALLAPATTAH,
            "If one plaintiff meets the amount and diversity is complete, a "
            "co-plaintiff's smaller claim against the one defendant may join it.",
        )
        help_ = all_of(_same_case(claim, facts), allowed)
    amounts = [amount_between(*pair, facts) for pair in pairs([claim])]
    return all_of(*(amount if amount.holds else any_of(amount, help_) for amount in amounts))


def _same_case(claim: Claim, facts: Facts) -> Finding:
    name = describe(claim)
    related = claim.related
    if claim is facts.claims[0] and related is None:  # the anchor was pleaded second
        related = next((other.related for other in facts.complaint[1:]), None)
    if related is None:
        text = "A supplemental claim must share a common nucleus of fact with the main claim."
        return unknown(GIBBS, text, f"Does {name} arise from the same facts as the main claim?")
    if not related:
        return no(GIBBS, f"The main claim and {name} share no common nucleus of fact.")
    ground = (
        "The federal claims have been dismissed, so the court may decline it, and before trial "
        "usually does."
        if facts.anchor_dismissed
        else "The court may still decline it if it raises novel state law or predominates, if the "
        "main claims are dismissed, or for another compelling reason."
    )
    finding = yes(GIBBS, f"The main claim and {name} share a common nucleus of fact.")
    return finding.noting(Step(rule="28 U.S.C. § 1367(c)", finding=ground))
