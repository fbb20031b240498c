"""Whether the United States is a party, and on which side."""

from itertools import filterfalse

from tools.procedure.deadlines.facts import (
    GOVERNMENT_DEFENDS,
    GOVERNMENT_IS_PARTY,
    SUED_INDIVIDUALLY,
)
from tools.procedure.deadlines.reader.clauses.clause import Clause
from tools.procedure.deadlines.reader.events.happening import ON_ATTORNEY, Happening
from tools.procedure.deadlines.reader.words.mentions import Mention


def government_as_party(clauses: list[Clause], told: list[Happening]) -> list[str]:
    parties = [
        (clause, each)
        for clause in clauses
        for each in clause.affirmed("federal")
        if each["federal"] != "unclear" and _is_party(each, clause)
    ]
    papers = {each.paper for each in told}
    is_summoned = ON_ATTORNEY in papers and "counterclaim" not in papers
    if not is_summoned and any(_is_plaintiff(each, clause) for clause, each in parties):
        return [GOVERNMENT_IS_PARTY]
    return [GOVERNMENT_DEFENDS] if parties or ON_ATTORNEY in papers else []


def _is_party(federal: Mention, clause: Clause) -> bool:
    """Unlike the agency in "an FDA-approved drug", it stands beside a word about the case."""
    if federal["opposing"]:
        return True
    if federal["method"] and any(
        each.word in ("by", "via") for each in clause.before(federal)[-2:]
    ):
        return False  # the Postal Service, carrying a paper

    def is_passed_over(each: Mention) -> bool:
        is_modifier = any(each[kind] for kind in ("plain", "passive", "name", "federal", "link"))
        return (is_modifier or each.word == "of") and not each["opposing"]

    before = list(filterfalse(is_passed_over, clause.before(federal)))[-1:]
    after = list(filterfalse(is_passed_over, clause.after(federal)))[:1]
    return any(
        each["opposing"] or each["party"] or each["act"] == "served" or each["paper"] == "judgment"
        for each in before
    ) or any(
        each["party"]
        or each["paper"]
        or each["duty"]
        or each["litigates"]
        or each[SUED_INDIVIDUALLY]
        or each["act"] in ("filed", "served")
        or each.word in ("party", "v", "against")
        for each in after
    )


def _is_plaintiff(federal: Mention, clause: Clause) -> bool:
    before, after = clause.before(federal), clause.after(federal)
    if any(each["party"] == "plaintiff" for each in before[-1:] + after[:3]):
        return True
    if federal["opposing"] or any(each.word == "v" for each in after[:1]):
        return True
    suits = [each for each in clause.having("act") if each["act"] in ("filed", "served")]
    if not suits or not (clause["paper"] == "complaint" or clause["action"]):
        return False
    if any(each["passive"] for each in clause.before(suits[0])[-2:]) or suits[0] in before:
        return any(each.word == "by" for each in before[-1:])
    # "The Army, sued for negligence, ..." has no object, so the Army is the one sued.
    is_participle = suits[0].word == "sued" and any(
        each.word in ("in", "for", "by", "under", "as") for each in clause.after(suits[0])[:1]
    )
    return not (is_participle or clause[SUED_INDIVIDUALLY])
