"""Removal and remand: 28 U.S.C. §§ 1441, 1445 to 1447 and 1453."""

from datetime import date, timedelta

from tools.procedure.jurisdiction.facts import Facts
from tools.procedure.jurisdiction.rules.citizenship import side
from tools.procedure.jurisdiction.rules.diversity import class_action
from tools.procedure.jurisdiction.rules.logic import (
    Finding,
    all_of,
    any_of,
    found,
    listed,
    no,
    unknown,
    yes,
)
from tools.procedure.jurisdiction.rules.subject_matter import (
    diversity_anchor,
    federal_question,
    original_jurisdiction,
)
from tools.procedure.legal_holidays import weekend_or_holiday
from tools.procedure.places import in_district, state_of
from tools.procedure.step import Step

WHO = "28 U.S.C. § 1441(a)"
FORUM_DEFENDANT = "28 U.S.C. § 1441(b)(2)"
UNANIMITY = "28 U.S.C. § 1446(b)(2)(A)"
THIRTY_DAYS = "28 U.S.C. § 1446(b)"
ONE_YEAR = "28 U.S.C. § 1446(c)(1)"
REMAND = "28 U.S.C. § 1447(c)"
DAYS_ALLOWED = 30


def removable(facts: Facts) -> Finding:
    if facts.removal_barred:
        text = "Congress has made this kind of action unremovable, whoever the parties are."
        return no("28 U.S.C. § 1445", text)
    on_diversity = all_of(diversity_anchor(facts), _forum_defendant(facts), _one_year(facts))
    federal = federal_question(facts)
    finding = all_of(federal if federal.holds else any_of(federal, on_diversity), _unanimous(facts))
    if federal.holds and any(c.law == "state" and c.related is False for c in facts.complaint):
        text = "An unrelated state claim with no footing of its own is then severed and remanded."
        finding = finding.noting(Step(rule="28 U.S.C. § 1441(c)(2)", finding=text))
    if facts.class_action:
        text = "Under CAFA one defendant may remove alone, from its home state, even after a year."
        finding = any_of(all_of(class_action(facts), yes("28 U.S.C. § 1453(b)", text)), finding)
    return all_of(_by_a_defendant(facts), finding, _thirty_days(facts), _right_court(facts))


def timely(facts: Facts) -> Finding:
    year = _one_year(facts)
    if federal_question(facts).holds or (facts.class_action and class_action(facts).holds):
        year = all_of()
    if _days(facts.served_on, facts.removed_on, facts.days_from_service) is None:
        gap = "When was the defendant served, and when was the notice of removal filed?"
        return all_of(unknown(THIRTY_DAYS, "The notice is due 30 days after service.", gap), year)
    return all_of(_thirty_days(facts), year)


def stays_removed(facts: Facts) -> Finding:
    """The opposite of remand."""
    days = facts.days_to_remand_motion
    if days is None or days <= DAYS_ALLOWED:
        return removable(facts).assuming(
            *["Remand is sought within 30 days of removal."] * (days is None)
        )
    text = (
        f"The motion came {days} days after removal. After 30, every defect is waived except a "
        "lack of subject-matter jurisdiction."
    )
    return all_of(yes(REMAND, text), original_jurisdiction(facts))


def _by_a_defendant(facts: Facts) -> Finding:
    name = facts.removed_by
    if name is None or name in (party.name for party in facts.defendants):
        return all_of()
    return no(
        f"{WHO}; Home Depot U.S.A., Inc. v. Jackson, 587 U.S. 435 (2019)",
        f"Only a defendant to the original complaint may remove, and {name} is not one.",
    )


def _forum_defendant(facts: Facts) -> Finding:
    if facts.forum is None:
        text = "A diversity case cannot be removed from a defendant's home state."
        return unknown(FORUM_DEFENDANT, text, "In which state's court was the action filed?")
    forum = state_of(facts.forum)
    served = side([party for party in facts.defendants if party.served], facts)
    everyone = side(facts.defendants, facts)
    if served.includes(forum):
        text = f"A defendant is a citizen of {forum}, the forum, which bars removal on diversity."
        return no(FORUM_DEFENDANT, text)
    if everyone.includes(forum):
        text = "The forum defendant has not been served, and courts divide on such a snap removal."
        return unknown(FORUM_DEFENDANT, text, "Does this circuit allow removal before service?")
    if everyone.includes(forum) is None:
        return unknown(
            FORUM_DEFENDANT, f"A defendant may be a citizen of {forum}.", *everyone.missing
        )
    return yes(FORUM_DEFENDANT, f"No defendant is a citizen of {forum}, the forum.")


def _unanimous(facts: Facts) -> Finding:
    if len(facts.defendants) == 1:
        return all_of()
    needed = [party for party in facts.defendants if party.served]
    if federal := {name for c in facts.complaint if c.law != "state" for name in c.against}:
        # § 1441(c)(2): one who faces only an unrelated state claim need not join.
        tied = {name for c in facts.complaint if c.related is not False for name in c.against}
        needed = [party for party in needed if party.name in federal | tied]
    if refusing := [party.name for party in needed if party.joins_removal is False]:
        return no(
            UNANIMITY, f"Every served defendant must consent, and {listed(refusing)} did not."
        )
    if silent := [party.name for party in needed if party.joins_removal is None]:
        gap = f"Did {listed(silent)} consent to removal?"
        return unknown(UNANIMITY, "Every served defendant must consent.", gap)
    finding = yes(UNANIMITY, "No defendant who has been served withholds consent.")
    return finding.assuming("Every served defendant joins in the removal.")


def _thirty_days(facts: Facts) -> Finding:
    days = _days(facts.served_on, facts.removed_on, facts.days_from_service)
    if days is None:
        return all_of().assuming("The notice of removal is filed in time.")
    text = f"The notice came {days} days after service of the paper that made the case removable"
    if facts.served_on and days > DAYS_ALLOWED and days <= _days_allowed(facts.served_on):
        rule = f"{THIRTY_DAYS}; Fed. R. Civ. P. 6(a)(1)(C)"
        return yes(rule, f"{text}, but the 30th day was a weekend or holiday.")
    return found(days <= DAYS_ALLOWED, THIRTY_DAYS, f"{text}; 30 are allowed.")


def _days_allowed(served_on: date) -> int:
    last = served_on + timedelta(DAYS_ALLOWED)
    while weekend_or_holiday(last):
        last += timedelta(1)
    return (last - served_on).days


def _one_year(facts: Facts) -> Finding:
    days = _days(facts.filed_on, facts.removed_on, facts.days_from_filing)
    if days is None:
        return all_of()
    if days <= 365:
        return yes(ONE_YEAR, "Removal came within a year after the action began.")
    text = "Removal on diversity came more than a year after the action began"
    if facts.bad_faith is None:
        return unknown(ONE_YEAR, f"{text}.", "Did the plaintiff act in bad faith to prevent it?")
    if facts.bad_faith:
        return yes(ONE_YEAR, f"{text}, but the plaintiff's bad faith lifts the limit.")
    return no(ONE_YEAR, f"{text}, and no bad faith by the plaintiff is shown.")


def _right_court(facts: Facts) -> Finding:
    if facts.forum and facts.removed_to and in_district(facts.forum, facts.removed_to) is False:
        text = f"The action is not pending in {facts.removed_to}, so it cannot be removed there."
        return no(WHO, text)
    return all_of()


def _days(start: date | None, end: date | None, stated: int | None) -> int | None:
    return (end - start).days if start and end else stated
