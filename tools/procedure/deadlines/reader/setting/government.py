"""Whether the United States is a party, and on which side."""

from tools.procedure.deadlines.facts import (
    GOVERNMENT_DEFENDS,
    GOVERNMENT_IS_PARTY,
    SUED_INDIVIDUALLY,
)
from tools.procedure.deadlines.reader.clauses.clause import Clause
from tools.procedure.deadlines.reader.events.happening import ON_ATTORNEY, Happening
from tools.procedure.deadlines.reader.words.mentions import Mention
from tools.procedure.federal_bodies import possible_federal_bodies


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


def with_unlisted_agency(clauses: list[Clause], text: str) -> list[Clause]:
    """The clauses with a party that has an agency's kind of name, but is not in the vocabulary."""
    found = []
    for span in possible_federal_bodies(text):
        for clause in clauses:
            name = [each for each in clause.mentions if each.start in span]
            is_unlisted = len(name) > 1 or any(each["name"] for each in name)
            if is_unlisted and _stands_as_a_party(clause.before(name[0]), clause.after(name[-1])):
                found.append(clause)
    return found


def _is_party(federal: Mention, clause: Clause) -> bool:
    before, after = clause.before(federal), clause.after(federal)
    if federal["opposing"]:
        return True
    if federal["method"] and any(each.word in ("by", "via") for each in before[-2:]):
        return False  # the Postal Service, carrying a paper
    return _stands_as_a_party(before, after)


def _stands_as_a_party(before: list[Mention], after: list[Mention]) -> bool:
    """Unlike the agency in "an FDA-approved drug", it stands beside a word about the case."""
    return any(map(_leads_to_a_party, _without_modifiers(before)[-1:])) or any(
        map(_follows_a_party, _without_modifiers(after)[:1])
    )


def _without_modifiers(mentions: list[Mention]) -> list[Mention]:
    modifiers = ("plain", "passive", "name", "federal", "link")
    return [
        each
        for each in mentions
        if each["opposing"] or not (each.has(*modifiers) or each.word == "of")
    ]


def _leads_to_a_party(word: Mention) -> bool:
    return word.has("opposing", "party") or word["act"] == "served" or word["paper"] == "judgment"


def _follows_a_party(word: Mention) -> bool:
    return (
        word.has("party", "paper", "duty", "litigates", SUED_INDIVIDUALLY)
        or word["act"] in ("filed", "served")
        or word.word in ("party", "v", "against")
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
