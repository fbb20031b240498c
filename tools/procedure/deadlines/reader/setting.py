"""Stage 6: the court's state, the United States as a party, and the other circumstances."""

from itertools import filterfalse
from typing import get_args

from tools.procedure.deadlines.facts import (
    GOVERNMENT_DEFENDS,
    GOVERNMENT_IS_PARTY,
    SUED_INDIVIDUALLY,
    Circumstance,
)
from tools.procedure.deadlines.reader.clauses import Clause
from tools.procedure.deadlines.reader.happenings import ON_ATTORNEY, Happening
from tools.procedure.deadlines.reader.mentions import Mention

_SELF_NEGATING = ("no state holiday applies", "case became removable later")


def find_states(clauses: list[Clause]) -> tuple[str | None, list[str]]:
    """The state where the court sits, or else the states that are mentioned."""
    mentioned = [(clause, each) for clause in clauses for each in clause.having("state")]
    forums = {each["state"] for clause, each in mentioned if _is_forum(each, clause)}
    if len(forums) == 1:
        return forums.pop(), []
    # "A Nevada corporation" and "a citizen of Ohio" say nothing of where the court is.
    places = {
        each["state"]
        for clause, each in mentioned
        if not each.article and not any(w.word in ("of", "from") for w in clause.before(each)[-1:])
    }
    return None, sorted(forums or places)


def find_circumstances(clauses: list[Clause], told: list[Happening]) -> list[str]:
    found = [
        name
        for name in get_args(Circumstance)
        for clause in clauses
        if (clause.having(name) if name in _SELF_NEGATING else clause.affirmed(name))
    ]
    government = _government(clauses, told)
    if not government:
        found = [name for name in found if name != SUED_INDIVIDUALLY]
    return list(dict.fromkeys(found + government + _whereabouts(clauses, told)))


def _is_forum(place: Mention, clause: Clause) -> bool:
    if place["forum"] or any(
        each["court"] or each["state court"] for each in clause.after(place)[:1]
    ):
        return True
    before = clause.before(place)
    lead = [
        each
        for each in before
        if not any(
            each[kind] for kind in ("plain", "passive", "name", "party", "time", "link", "state")
        )
        if each.word not in ("of", "case", "action", "against", "northern", "southern")
    ]
    if not lead or not before:
        return False
    if lead[-1]["court"] or lead[-1]["state court"]:
        return before[-1].word in ("in", "of", "for", "is", ":", ",", "(") or before[-1] is lead[-1]
    return before[-1].word == "in" and any(each["act"] == "filed" for each in lead[-2:])


def _government(clauses: list[Clause], told: list[Happening]) -> list[str]:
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


def _whereabouts(clauses: list[Clause], told: list[Happening]) -> list[str]:
    """Where the waiver request went decides; a defendant's nationality alone does not."""
    foreign = [c for c in clauses if c["country"] or c["nationality"] or c.affirmed("abroad")]
    if not foreign:
        return []
    sendings = [
        each.clause for each in told if (each.paper, each.act) == ("waiver request", "sent")
    ]
    for scope in (sendings, clauses):
        abroad = any(c.affirmed("abroad") or _located(c, "country") for c in scope)
        at_home = any(c["home"] or _located(c, "state") for c in scope)
        is_plaintiff = scope is clauses and any(
            c["party"] == "plaintiff" and len(c.having("party")) == 1 for c in foreign
        )
        if abroad != at_home and not is_plaintiff and (abroad or scope is sendings):
            return ["defendant is outside the United States"] * abroad
    return ["unclear whether the defendant is outside the United States"]


def _located(clause: Clause, kind: str) -> bool:
    return any(
        word.word in ("in", "to", "at") and (kind == "country" or not _is_forum(each, clause))
        for each in clause.having(kind)
        for word in clause.before(each)[-1:]
    )
