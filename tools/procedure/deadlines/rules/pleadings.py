"""Which period governs service, pleadings, discovery and the jury demand."""

from contextlib import suppress
from datetime import date

from tools.procedure.deadlines.facts import (
    GOVERNMENT_DEFENDS,
    GOVERNMENT_IS_PARTY,
    SUED_INDIVIDUALLY,
    Paper,
)
from tools.procedure.deadlines.rules.count import MissingFactError
from tools.procedure.deadlines.rules.working import Working

RULE_12_MOTIONS: tuple[Paper, ...] = ("Rule 12 motion", "motion for a more definite statement")


def serve_complaint(work: Working) -> date:
    if _is_abroad(work):
        raise MissingFactError("A court order: Rule 4(m) sets no limit for service abroad.")
    if work.events("amended pleading") or work.events("notice of removal"):
        raise MissingFactError("Whether the amendment or removal restarts the 90 days here.")
    return work.run("serve the complaint")


def return_waiver(work: Working) -> date:
    work.assume("The request allows the least time that Rule 4(d)(1)(F) permits.")
    return work.run("return the waiver" + " from abroad" * _is_abroad(work))


def answer_complaint(work: Working) -> date:
    if work.events("amended pleading"):
        return respond_to_amendment(work)
    return _after_motion(work) or _first_answer(work)


def answer_counterclaim(work: Working) -> date:
    if work.events("amended pleading"):
        raise MissingFactError("Which pleading is to be answered: the original or the amended.")
    against_the_government = work.given(GOVERNMENT_IS_PARTY) and not work.given(GOVERNMENT_DEFENDS)
    if against_the_government:
        work.assume("The counterclaim is against the United States and went to the U.S. attorney.")
    return _after_motion(work, "counterclaim") or work.run(
        "answer a counterclaim" + " for the United States" * against_the_government
    )


def answer_other_claim(work: Working) -> date:
    if work.given(GOVERNMENT_IS_PARTY):
        raise MissingFactError("Whether it is the United States that must answer: it has 60 days.")
    if work.facts.task == "answer a crossclaim":
        return _after_motion(work, "crossclaim") or work.run("answer a crossclaim")
    if work.events("waiver request"):
        raise MissingFactError("Whether it was the third-party defendant that waived service.")
    return _after_motion(work, "third-party complaint") or work.run(
        "answer a third-party complaint"
    )


def strike(work: Working) -> date:
    """Rule 12(f)(2): before responding, or within 21 days if no response is allowed."""
    if work.events("counterclaim"):
        return answer_counterclaim(work)
    if work.events("answer"):
        return work.run("move to strike from an answer")
    return answer_complaint(work)


def respond_to_amendment(work: Working) -> date:
    new = work.run("respond to an amended pleading")
    if work.dates("complaint", "served", "received") or work.dates("waiver request"):
        denied = any(work.events(motion, "denied") for motion in RULE_12_MOTIONS)
        original = (_after_motion(work) if denied else None) or _first_answer(work)
        return work.later("Fed. R. Civ. P. 15(a)(3)", original, new)
    work.assume("The original was served, and the time to respond to it ends no later.")
    return new


def amend_complaint(work: Working) -> date:
    if work.events("amended pleading"):
        raise MissingFactError("Leave or consent: a party may amend only once as of course.")
    responses: list[Paper] = ["answer", *RULE_12_MOTIONS]
    served = [paper for paper in responses if work.events(paper)] or responses[:1]
    days = [work.run("amend the complaint as of course", paper) for paper in served]
    return work.earlier("Fed. R. Civ. P. 15(a)(1)(B)", *days) if len(days) > 1 else days[0]


def amend_answer(work: Working) -> date:
    if work.events("counterclaim") or work.events("crossclaim"):
        raise MissingFactError(
            "Which part is to be amended: a claim in the answer calls for a response, so Rule "
            "15(a)(1)(B) gives longer for it."
        )
    return work.run("amend the answer as of course")


def demand_jury(work: Working) -> date:
    if work.dates("jury demand"):
        return work.run("demand a jury on other issues")
    if work.events("amended pleading") or work.events("notice of removal"):
        raise MissingFactError("Whether the amendment or removal gives a new time for the demand.")
    claims = work.dates("counterclaim") + work.dates("crossclaim")
    last = max(work.dates("answer"), default=None)
    if claims and (last is None or last <= max(claims)):
        raise MissingFactError("The date when the counterclaim or crossclaim was answered.")
    if last and len(work.dates("answer", "served", "sent")) > 1:
        work.assume("The latest answer is the last pleading directed to the issue.")
        kept = [e for e in work.facts.events if e.paper != "answer" or e.on == last]
        work.facts = work.facts.model_copy(update={"events": kept})
    own = work.given(
        "the deadline is the plaintiff's" if claims else "the deadline is the defendant's"
    )
    return work.run("demand a jury" + " after serving the last pleading" * own)


def initial_disclosures(work: Working) -> date:
    conference = work.dates("Rule 26(f) conference")
    for paper in ("complaint", "third-party complaint"):
        if conference and any(day > conference[0] for day in work.dates(paper, "served")):
            work.assume("The deadline is that of the party served or joined after the conference.")
            return work.run("make initial disclosures as a later party", paper)
    return work.run("make initial disclosures")


def respond_to_document_requests(work: Working) -> date:
    conference, requests = work.dates("Rule 26(f) conference"), work.dates("document requests")
    if work.events("Rule 26(f) conference") and (not requests or not conference):
        raise MissingFactError("The dates of both the requests and the Rule 26(f) conference.")
    early = bool(conference) and requests[-1] < conference[0]
    return work.run(
        "respond to early document requests" if early else "respond to document requests"
    )


def _first_answer(work: Working) -> date:
    if work.given(SUED_INDIVIDUALLY):
        if work.events("waiver request"):
            raise MissingFactError("How the officer's waiver combines with Rule 12(a)(3).")
        officer = work.run("answer as an officer sued individually")
        attorney = work.run("answer as an officer once the U.S. attorney is served")
        return work.later("Fed. R. Civ. P. 12(a)(3)", officer, attorney)
    if work.events("notice of removal"):
        if work.given(GOVERNMENT_DEFENDS):
            raise MissingFactError("Whether Rule 81(c)(2) or Rule 12(a)(2) governs here.")
        days = work.run("answer a removed complaint"), work.run("answer after removal")
        return work.later("Fed. R. Civ. P. 81(c)(2)", *days)
    if work.given(GOVERNMENT_DEFENDS):
        return work.run("answer for the United States")
    if _has_waived(work):
        return work.run("answer after waiving service" + " from abroad" * _is_abroad(work))
    return work.run("answer the complaint")


def _has_waived(work: Working) -> bool:
    if not work.events("waiver request") or work.events("waiver request", "refused"):
        return False
    served = set(work.dates("complaint", "served")) - set(work.dates("waiver request"))
    if served and work.events("waiver request", "returned", "signed"):
        raise MissingFactError("Whether the waiver was returned in time and before service.")
    if not served:
        work.assume("The defendant returned the waiver in time.")
    return not served


def _is_abroad(work: Working) -> bool:
    if work.given("unclear whether the defendant is outside the United States"):
        raise MissingFactError("Whether the defendant is inside or outside the United States.")
    return work.given("defendant is outside the United States")


def _after_motion(work: Working, claim: Paper = "complaint") -> date | None:
    """Rule 12(a)(4). A motion made before the claim was served is not directed to it."""
    served = min(work.dates(claim), default=date.min)
    motions = [
        motion
        for motion in RULE_12_MOTIONS
        if work.events(motion) and min(work.dates(motion), default=date.max) >= served
    ]
    if work.events("more definite statement"):
        return work.run("answer a more definite statement")
    if not motions:
        return None
    for motion in motions:
        if motion != "Rule 12 motion" and work.events(motion, "granted"):
            return work.run("answer a more definite statement")
        if not work.events(motion, "denied"):
            work.trigger = work.events(motion)[0].model_copy(update={"act": "denied", "on": None})
            raise MissingFactError(
                f"The date when the {motion} was denied. Until then no answer is due "
                "(Rule 12(a)(4))."
            )
    due = max(work.run("answer after a Rule 12 motion is denied", motion) for motion in motions)
    original = date.min
    with suppress(MissingFactError):
        original = _first_answer(Working(work.facts))
    if claim == "complaint" and original > due:
        raise MissingFactError("Whether the ruling shortens the original time, which ends later.")
    return due
