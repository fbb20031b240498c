"""Whether the parties are diverse: 28 U.S.C. § 1332(a), and (d) for class actions."""

from tools.procedure.jurisdiction.facts import Facts, Party
from tools.procedure.jurisdiction.rules.citizenship import (
    ABROAD,
    ALIEN,
    NO_STATE,
    Citizenship,
    citizenship,
    side,
)
from tools.procedure.jurisdiction.rules.logic import (
    Finding,
    all_of,
    dollars,
    found,
    listed,
    no,
    not_understood,
    unknown,
    yes,
)
from tools.procedure.places import state_of

COMPLETE = "28 U.S.C. § 1332(a); Strawbridge v. Curtiss, 7 U.S. 267 (1806)"
CAFA = "28 U.S.C. § 1332(d)(2)"
CAFA_AMOUNT = 5_000_000
CAFA_MEMBERS = 100


def complete_diversity(facts: Facts) -> Finding:
    """Between the original plaintiffs and defendants."""
    finding = diverse(facts.plaintiffs, facts.defendants, facts)
    if finding.holds is None and facts.parties_diverse is not None:
        given = "" if facts.parties_diverse else "not "
        return found(facts.parties_diverse, COMPLETE, f"It is given that they are {given}diverse.")
    return finding


def diverse(claimants: list[Party], opponents: list[Party], facts: Facts) -> Finding:
    ours, theirs = side(claimants, facts), side(opponents, facts)
    if facts.unread_citizenship:
        finding = not_understood(COMPLETE, facts.unread_citizenship)
    else:
        finding = _compare(ours, theirs, _citizens_on_both_sides(claimants, opponents, facts))
    return finding.after(*ours.steps, *theirs.steps)


def _compare(ours: Citizenship, theirs: Citizenship, citizens_on_both_sides: bool) -> Finding:
    if shared := ours.states & theirs.states:
        states = listed(sorted(shared))
        return no(COMPLETE, f"Citizens of {states} are on both sides: diversity is not complete.")
    if NO_STATE in ours.certain | theirs.certain:
        return no(ABROAD, "A party who is a citizen of no state destroys diversity.")
    shared = ours.resident_in & theirs.states | theirs.resident_in & ours.states
    if shared and not citizens_on_both_sides:
        return no(
            ALIEN,
            f"A permanent resident domiciled in {listed(sorted(shared))} is opposed to a citizen "
            "of the same state, and the statute excludes that action.",
        )
    if _may_clash(ours, theirs) or _may_clash(theirs, ours):
        gaps = ours.missing + theirs.missing
        return unknown(COMPLETE, "Every party's citizenship must be known.", *gaps)
    if ours.foreign and theirs.foreign:
        return _aliens_on_both_sides(citizens_on_both_sides)
    if ours.foreign or theirs.foreign:
        return yes(ALIEN, "Foreign citizens are on one side only, and no state is on both.")
    return yes(COMPLETE, "No state is on both sides: diversity is complete.")


def _may_clash(one: Citizenship, other: Citizenship) -> bool:
    """Whether what is not known of `one` could put it in a state of `other`."""
    return one.open or bool(one.possible & (other.certain | other.possible | other.resident_in))


def _citizens_on_both_sides(claimants: list[Party], opponents: list[Party], facts: Facts) -> bool:
    """Then § 1332(a)(3) applies, which has no exception for permanent residents."""
    sides = (claimants, opponents)
    return all(any(not citizenship(party, facts).foreign for party in each) for each in sides)


def _aliens_on_both_sides(citizens_on_both_sides: bool) -> Finding:
    rule = "28 U.S.C. § 1332(a)(3)"
    if citizens_on_both_sides:
        return yes(
            rule, "Citizens of different states are opposed, so aliens may be on both sides."
        )
    return no(rule, "Foreign citizens are on both sides, without citizens of states on both.")


def class_action(facts: Facts) -> Finding:
    """The three thresholds of the Class Action Fairness Act."""
    if not facts.class_action:
        return no(CAFA, "This is not a class action.")
    return all_of(_class_size(facts), _class_amount(facts), _minimal_diversity(facts)).assuming(
        "The home-state and local-controversy exceptions of § 1332(d)(3) and (4) do not apply."
    )


def _class_size(facts: Facts) -> Finding:
    rule, size = "28 U.S.C. § 1332(d)(5)(B)", facts.class_size
    if size is None:
        return unknown(rule, "CAFA needs 100 class members.", "How many members has the class?")
    return found(size >= CAFA_MEMBERS, rule, f"The class has {size:,} members; CAFA needs 100.")


def _class_amount(facts: Facts) -> Finding:
    rule, total = "28 U.S.C. § 1332(d)(6)", facts.class_total
    if facts.unread_amounts:
        return not_understood(rule, facts.unread_amounts)
    if total is None:
        return unknown(
            rule, "CAFA adds up the class's claims.", "What does the class claim in all?"
        )
    finding = f"The class claims {dollars(total)} in all; CAFA needs more than $5,000,000."
    return found(total > CAFA_AMOUNT, rule, finding)


def _minimal_diversity(facts: Facts) -> Finding:
    if facts.unread_citizenship:
        return not_understood(CAFA, facts.unread_citizenship)
    if facts.class_nationwide:
        return yes(CAFA, "The class spans many states, so some member is diverse from a defendant.")
    named = side(facts.plaintiffs, facts)
    members = named.certain - {NO_STATE} | set(map(state_of, facts.class_members_in))
    gaps = [*named.missing]
    for defendant in facts.defendants:
        if defendant.kind == "unincorporated":  # § 1332(d)(10) treats it like a corporation
            defendant = defendant.model_copy(update={"kind": "corporation"})
        theirs = citizenship(defendant, facts)
        gaps += theirs.missing
        for place in sorted(members):
            if theirs.includes(place) is False and (theirs.states or place in named.states):
                finding = f"A class member is a citizen of {place} and {defendant.name} is not."
                return yes(CAFA, f"{finding} Minimal diversity is enough.").after(*theirs.steps)
    if gaps or not facts.class_members_in:
        gaps = gaps or ["Where are the absent class members citizens?"]
        return unknown(CAFA, "Some class member must be diverse from some defendant.", *gaps)
    return no(CAFA, "No class member is diverse from any defendant.")
