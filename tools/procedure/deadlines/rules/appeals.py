"""Which period governs after trial: Rules 50, 59, 60 and 23(f), and Appellate Rule 4(a)."""

from datetime import date

from tools.procedure.deadlines.facts import (
    GOVERNMENT_DEFENDS,
    GOVERNMENT_IS_PARTY,
    SUED_INDIVIDUALLY,
    Event,
    Paper,
)
from tools.procedure.deadlines.rules.count import MissingFactError, spell
from tools.procedure.deadlines.rules.working import Working

TOLLING = "Fed. R. App. P. 4(a)(4)(A)"
TOLLING_MOTIONS: tuple[Paper, ...] = (
    "Rule 50(b) motion",
    "Rule 52(b) motion",
    "new trial motion",
    "Rule 59(e) motion",
    "Rule 60 motion",
)


def renew_motion(work: Working) -> date:
    is_hung = bool(work.events("discharge of the jury")) and not work.events("verdict")
    is_undecided = is_hung and not work.events("judgment")
    return work.run("renew a motion for judgment" + " on an undecided issue" * is_undecided)


def opposing_affidavit(work: Working) -> date:
    if work.events("new trial motion"):
        return work.run("oppose a new trial by affidavit")
    return work.run("serve an opposing affidavit")


def relief_from_judgment(work: Working) -> date:
    if work.given("ground is another in Rule 60(b)") or not work.given(
        "ground is mistake, new evidence or fraud"
    ):
        raise MissingFactError(
            "A ground with a fixed limit. Mistake, new evidence and fraud have one year at most; "
            "the other grounds have only “a reasonable time” (Rule 60(c)(1))."
        )
    work.assume("This is the outer limit: the motion must also come within a reasonable time.")
    return work.run("move for relief from the judgment")


def class_appeal(work: Working) -> date:
    if any(map(work.events, (*TOLLING_MOTIONS, "other motion"))):
        raise MissingFactError("Whether the later motion restarts the time in this circuit.")
    return work.run("petition to appeal class certification" + _government(work))


def appeal(work: Working) -> date:
    own = _first_appeal(work)
    if work.facts.task != "cross-appeal" and not work.events("notice of appeal"):
        return own
    if work.find("notice of appeal", "filed")[0] > own:
        raise MissingFactError("A timely first notice of appeal: only that opens the 14 days.")
    return work.later("Fed. R. App. P. 4(a)(3)", own, work.run("cross-appeal"))


def extend_appeal(work: Working) -> date:
    expired = Event(paper="time to appeal", act="expired", on=_first_appeal(work))
    return work.run("move to extend the time to appeal", start=expired)


def _government(work: Working) -> str:
    is_party = work.given(
        GOVERNMENT_IS_PARTY,
        GOVERNMENT_DEFENDS,
        SUED_INDIVIDUALLY,
    )
    if not is_party:
        work.assume("Neither the United States nor its agency or officer is a party.")
    return " with the United States a party" * is_party


def _first_appeal(work: Working) -> date:
    entered = min(work.dates("judgment"), default=date.min)
    for paper in ("other motion", "summary judgment motion", "Rule 12 motion"):
        if any(day > entered for day in work.dates(paper, "filed", "served", "denied")):
            raise MissingFactError(
                f"Whether the {paper} is one that restarts the time ({TOLLING})."
            )
    if work.dates("judgment") and any(day > entered for day in work.dates("verdict")):
        raise MissingFactError(f"Whether the verdict was challenged by a motion ({TOLLING}).")
    if work.events("fee motion"):
        work.say(
            "Fed. R. App. P. 4(a)(4)(A)(iii)",
            "A motion for attorney's fees does not restart the time, unless the court so orders.",
        )
    rulings = [
        _ruling(work, motion)
        for motion in TOLLING_MOTIONS
        if work.events(motion) and _restarts_time(work, motion)
    ]
    if not rulings:
        if not any(map(work.events, TOLLING_MOTIONS)):
            work.assume("No timely post-judgment motion has restarted the time.")
        return work.run("appeal" + _government(work))
    work.say(TOLLING, "The time runs from entry of the order disposing of the last such motion.")
    return work.run("appeal" + _government(work), start=max(rulings, key=lambda each: each[0])[1])


def _restarts_time(work: Working, motion: Paper) -> bool:
    entered = work.dates("judgment", "entered")
    was_decided = bool(work.events(motion, "denied", "order entered"))
    if entered and was_decided and max(work.dates(motion), default=date.max) < entered[0]:
        return False  # it was made and denied at trial
    if not work.dates(motion, "filed", "served") or not work.dates("judgment"):
        work.assume(f"The {motion} was filed within 28 days after entry of the judgment.")
        return True
    limit = Working(work.facts).run("make a motion that restarts the time to appeal")
    filed = work.find(motion, "filed")[0]
    work.say(
        TOLLING,
        f"The {motion} was filed on {spell(filed)}. The 28 days for it ended on {spell(limit)}, "
        + ("so it restarts the time to appeal." if filed <= limit else "so it restarts nothing."),
    )
    if filed > limit and motion == "Rule 60 motion" and work.dates(motion)[-1] > filed:
        work.assume("The appeal is from the judgment, not from the order on the Rule 60 motion.")
    return filed <= limit


def _ruling(work: Working, motion: Paper) -> tuple[date, Event]:
    if work.events(motion, "granted"):
        raise MissingFactError(f"What judgment follows the grant of the {motion}, and its entry.")
    return work.find(motion, "order entered")
