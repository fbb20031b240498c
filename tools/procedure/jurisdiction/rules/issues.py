"""Each question that can be asked: its rule, and how it and its answer are worded."""

from collections.abc import Callable
from typing import NamedTuple

from tools.procedure.jurisdiction.facts import Claim, Facts, Party, Question
from tools.procedure.jurisdiction.rules import personal, removal, subject_matter, venue
from tools.procedure.jurisdiction.rules.amount import amount_between, pairs
from tools.procedure.jurisdiction.rules.citizenship import is_citizen
from tools.procedure.jurisdiction.rules.diversity import class_action, complete_diversity, diverse
from tools.procedure.jurisdiction.rules.logic import (
    Finding,
    all_of,
    not_understood,
    unknown,
)

READING = "Facts as stated"


class Issue(NamedTuple):
    rule: Callable[[Facts], Finding]
    question: str
    negated_question: str
    holds: str
    fails: str


def asked_claims(facts: Facts) -> list[Claim]:
    return [claim for claim in facts.claims if claim.asked]


def asked_parties(facts: Facts) -> list[Party]:
    return [facts.party(facts.asked_party)] if facts.asked_party else facts.defendants


def _later_claims(facts: Facts) -> list[Claim]:
    return [claim for claim in asked_claims(facts) if claim not in facts.complaint]


def _citizenship(facts: Facts) -> Finding:
    if facts.unread_citizenship:
        return not_understood(READING, facts.unread_citizenship)
    return all_of(*(is_citizen(p, facts.asked_place, facts) for p in asked_parties(facts)))


def _diverse_parties(facts: Facts) -> Finding:
    if claims := _later_claims(facts):
        sides = ((c.claimants, c.against) for c in claims)
        return all_of(
            *(diverse([*map(facts.party, a)], [*map(facts.party, b)], facts) for a, b in sides)
        )
    return complete_diversity(facts)


def _amount(facts: Facts) -> Finding:
    if facts.class_action and facts.class_total is not None:
        gap = "Do you mean the $75,000 of § 1332(a), or jurisdiction under CAFA?"
        return unknown("28 U.S.C. § 1332(d)", "A class action has two thresholds.", gap)
    opposed = pairs(asked_claims(facts) or facts.complaint)
    return all_of(*(amount_between(*pair, facts) for pair in opposed))


def _diversity(facts: Facts) -> Finding:
    if claims := asked_claims(facts):
        own = all_of(*(subject_matter.diversity_of_claim(claim, facts) for claim in claims))
        if own.holds or _later_claims(facts):
            return own
    return subject_matter.diversity(facts)


def _federal_question(facts: Facts) -> Finding:
    if (claims := asked_claims(facts)) and not _later_claims(facts) and len(facts.complaint) > 1:
        return all_of(*map(subject_matter.arises_under, claims))
    return subject_matter.federal_question(facts)


def _supplemental(facts: Facts) -> Finding:
    claims = asked_claims(facts) or [c for c in facts.claims[1:] if c.law != "federal"]
    claims = claims or [claim for claim in facts.claims[:1] if claim.law != "federal"]
    if (len(facts.claims) == 1 and len(pairs(facts.claims)) == 1) or not claims:
        gap = "Which claim is the main one, and which is to be added to it?"
        return unknown("28 U.S.C. § 1367(a)", "Supplemental jurisdiction needs two claims.", gap)
    return all_of(*(subject_matter.supplemental(claim, facts) for claim in claims))


def _subject_matter(facts: Facts) -> Finding:
    each = [subject_matter.over_claim(c, facts) for c in asked_claims(facts) or facts.complaint]
    finding = all_of(*each)
    if facts.negated and finding.holds and facts.anchor_dismissed:
        text = "The court has power over the state claim, and discretion whether to keep it."
        gap = "Do you mean whether the court has the power, or how it should use its discretion?"
        return unknown("28 U.S.C. § 1367(c)(3)", text, gap).after(*finding.steps)
    if facts.negated and finding.holds is False and any(claim.holds for claim in each):
        text = "The court may hear some of the claims, and must dismiss only the others."
        return unknown("Fed. R. Civ. P. 12(h)(3)", text, "Which claim do you mean?").after(
            *finding.steps
        )
    return finding


def _each_defendant(rule: Callable[[Party, Facts], Finding]) -> Callable[[Facts], Finding]:
    return lambda facts: all_of(*(rule(party, facts) for party in asked_parties(facts)))


ISSUES: dict[Question, Issue] = {
    "citizenship": Issue(
        _citizenship,
        "Is {party} a citizen of {place}?",
        "Is it wrong to call {party} a citizen of {place}?",
        "{party} is a citizen of {place}.",
        "{party} is not a citizen of {place}.",
    ),
    "diverse parties": Issue(
        _diverse_parties,
        "Are the parties completely diverse?",
        "Is complete diversity lacking?",
        "The parties are completely diverse.",
        "The parties are not completely diverse.",
    ),
    "amount in controversy": Issue(
        _amount,
        "Is the amount in controversy met for {claims}?",
        "Does {claims} fall short of the amount in controversy?",
        "The amount in controversy is met.",
        "The amount in controversy is not met.",
    ),
    "diversity": Issue(
        _diversity,
        "Is there diversity jurisdiction over {claims}?",
        "Does {claims} fail for lack of diversity jurisdiction?",
        "There is diversity jurisdiction over {claims}.",
        "There is no diversity jurisdiction over {claims} as pleaded.",
    ),
    "class action": Issue(
        class_action,
        "Is there jurisdiction under the Class Action Fairness Act?",
        "Is jurisdiction under the Class Action Fairness Act lacking?",
        "The action meets CAFA's thresholds.",
        "The action does not meet CAFA's thresholds.",
    ),
    "federal question": Issue(
        _federal_question,
        "Does {claims} arise under federal law?",
        "Does {claims} fail for lack of a federal question?",
        "There is federal-question jurisdiction.",
        "There is no federal-question jurisdiction.",
    ),
    "supplemental": Issue(
        _supplemental,
        "Is there supplemental jurisdiction over {claims}?",
        "Is supplemental jurisdiction over {claims} lacking?",
        "The court has supplemental jurisdiction.",
        "The court has no supplemental jurisdiction.",
    ),
    "subject matter": Issue(
        _subject_matter,
        "Does a federal court have subject-matter jurisdiction over {claims}?",
        "Must {claims} be dismissed for lack of subject-matter jurisdiction?",
        "A federal court has subject-matter jurisdiction over {claims}.",
        "A federal court lacks subject-matter jurisdiction over {claims} as pleaded.",
    ),
    "removal": Issue(
        removal.removable,
        "Is removal proper?",
        "Is removal improper?",
        "The action may be removed.",
        "The action may not be removed.",
    ),
    "removal timing": Issue(
        removal.timely,
        "Is the removal timely?",
        "Is the removal too late?",
        "The removal is timely.",
        "The removal is too late.",
    ),
    "remand": Issue(
        removal.stays_removed,
        "May the federal court keep the removed case?",
        "Should the court remand the case?",
        "The case stays in federal court.",
        "The case should be remanded to state court.",
    ),
    "venue": Issue(
        venue.venue,
        "Is venue proper in {forum}?",
        "Does an objection to venue in {forum} succeed?",
        "The action may proceed in {forum} as a matter of venue.",
        "Venue is improper in {forum}.",
    ),
    "venue waiver": Issue(
        lambda facts: personal.waived("improper venue", facts.omitted_venue),
        "Has the objection to venue been waived?",
        "May the defendant still object to venue?",
        "The objection to venue is waived.",
        "The objection to venue is preserved.",
    ),
    "personal jurisdiction": Issue(
        _each_defendant(personal.personal_jurisdiction),
        "Does the court have personal jurisdiction over {party}?",
        "Should the court dismiss for lack of personal jurisdiction over {party}?",
        "The court has personal jurisdiction over {party}.",
        "The court lacks personal jurisdiction over {party}.",
    ),
    "general jurisdiction": Issue(
        _each_defendant(personal.at_home),
        "Is {party} subject to general jurisdiction in {forum}?",
        "Is general jurisdiction over {party} lacking in {forum}?",
        "There is general jurisdiction over {party} in {forum}.",
        "There is no general jurisdiction over {party} in {forum}.",
    ),
    "personal jurisdiction waiver": Issue(
        lambda facts: personal.waived("personal jurisdiction", facts.omitted_personal),
        "Has the objection to personal jurisdiction been waived?",
        "May the defendant still object to personal jurisdiction?",
        "The objection to personal jurisdiction is waived.",
        "The objection to personal jurisdiction is preserved.",
    ),
}
