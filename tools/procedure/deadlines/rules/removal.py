"""Which period governs removal and remand: 28 U.S.C. §§ 1446 and 1447."""

from datetime import date

from tools.procedure.deadlines.facts import Paper
from tools.procedure.deadlines.rules.count import MissingFactError
from tools.procedure.deadlines.rules.working import Working

LATER_PAPERS: tuple[Paper, ...] = (
    "paper showing removability",
    "amended pleading",
    "interrogatories",
    "requests for admission",
)


def remove(work: Working) -> date:
    later = [paper for paper in LATER_PAPERS if work.events(paper)]
    if work.given("case became removable later") or "paper showing removability" in later:
        return _remove_later(work, later[0] if later else None)
    if later:
        raise MissingFactError(
            f"Whether the case was removable at first, or became so with the {later[0]}."
        )
    if work.events("courtesy copy") or work.events("complaint", "sent", "received"):
        work.say(
            "Murphy Bros. v. Michetti Pipe Stringing, 526 U.S. 344 (1999)",
            "A copy of the complaint that comes without formal service does not start the time.",
        )
    served = work.dates("complaint", "served")
    if served and any(day > served[-1] for day in work.dates("complaint", "received", "filed")):
        raise MissingFactError("When the defendant had both the summons and the complaint.")
    return work.run("remove")


def remand(work: Working) -> date:
    if work.given("ground is subject-matter jurisdiction"):
        work.say(
            "28 U.S.C. § 1447(c)",
            "A case must be remanded if, at any time before final judgment, it appears that the "
            "court lacks subject-matter jurisdiction.",
        )
        raise MissingFactError("A procedural defect: only that ground has the 30-day limit.")
    work.assume("The ground is a defect other than lack of subject-matter jurisdiction.")
    return work.run("move to remand")


def _remove_later(work: Working, paper: Paper | None) -> date:
    due = work.run("remove once the case becomes removable", paper)
    if work.given("removal rests on a federal question"):
        return due
    if not work.dates("complaint", "filed"):
        if any((due - day).days > 270 for day in work.dates("complaint")):
            work.find("complaint", "filed")
        work.assume("The one-year limit on removal for diversity has not run (§ 1446(c)(1)).")
        return due
    limit = work.run("remove within the outer limit")
    if limit < due and not work.given("removal rests on diversity"):
        raise MissingFactError("Whether removal rests on diversity, which has a one-year limit.")
    work.assume("The plaintiff did not act in bad faith to prevent removal.")
    return work.earlier("28 U.S.C. § 1446(c)(1)", due, limit)
