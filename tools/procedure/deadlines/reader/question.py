"""Stage 5: what is asked: which task, and whether its date or the timeliness of something done."""

import tomllib
from dataclasses import dataclass
from importlib.resources import files

from tools.procedure.deadlines.reader.clauses import Clause
from tools.procedure.deadlines.reader.happenings import DISCOVERY, Happening
from tools.procedure.deadlines.reader.mentions import Mention

_TASKS = tomllib.loads(files(__package__).joinpath("tasks.toml").read_text("utf-8"))
MAKING: dict[str, str] = _TASKS["making"]
ANSWERING: dict[str, str] = _TASKS["answering"]
_DOING = ("filed", "served", "sent", "returned")
_LATER_PLEADINGS = ("counterclaim", "crossclaim", "third-party complaint", "amended pleading")
_NEEDS_ITS_PAPER = {
    "file the sanctions motion": "sanctions motion",
    "withdraw the challenged paper": "sanctions motion",
    "accept an offer of judgment": "offer of judgment",
    "remove within the outer limit": "notice of removal",
}


@dataclass
class Question:
    clause: Clause | None = None  # the one that names the task
    task: str | None = None
    done: Happening | None = None  # what was done, if its timeliness is asked
    rival: Clause | None = None  # a second question, about another task


def asking(clauses: list[Clause]) -> list[Clause]:
    """The clauses that ask, the likeliest first. "Filed a timely motion" asks nothing."""
    for clause in clauses:
        for mention in clause.having("ask"):
            is_told = mention["ask"] in ("timely", "still") and not clause.is_question
            if is_told and (clause["act"] and not clause["wish"] or mention["ask"] == "still"):
                del mention.tags["ask"]
        first, last = clause.mentions[0], clause.mentions[-1]
        if (
            clause.is_question
            and not clause["ask"]
            and (
                first.word == "time"
                or last.word == "when"
                or (first.word == "when" and clause["duty"])
            )
        ):
            last.tags = last.tags | {"ask": "date"}
    found = [clause for clause in clauses if clause["ask"]]
    return sorted(found, key=lambda clause: (not clause.is_question, -clause.sentence))


def topic(asks: list[Clause], clauses: list[Clause]) -> str:
    """The paper to be answered, for a story that only says "it was mailed on May 1"."""
    papers = (each["paper"] for clause in asks for each in clause.having("paper"))
    told = {each["paper"] for c in clauses if c not in asks or c.time for each in c.having("paper")}
    return next((paper for paper in papers if paper in ANSWERING and paper not in told), "")


def find_question(clauses: list[Clause], asks: list[Clause], told: list[Happening]) -> Question:
    sentences = {clause.sentence for clause in asks[:1]}
    others = [
        clause
        for clause in reversed(clauses)
        if not clause.time
        and not clause.is_anchor
        and not any(h.clause is clause and clause["act"] for h in told)
        if clause["wish"] or clause["period"] or clause.is_question or clause.sentence in sentences
    ]
    papers = {each["paper"] for clause in clauses for each in clause.having("paper")}
    named = [(c, target) for c in (*asks, *others) if (target := _target(c, told, papers))]
    looks_back = any(each["ask"] in ("timely", "past") for c in asks for each in c.having("ask"))
    deeds = [each for each in told if each.timed and each.act in _DOING]
    if not named:
        if looks_back and deeds and (deeds[-1].paper != "complaint" or len(deeds) > 1):
            task = _task_of(deeds[-1].paper, None, told, papers)
            return Question(deeds[-1].clause, task, deeds[-1])
        return Question(asks[0] if asks else None, _answering(None, told))
    clause, target = named[0]
    task = _task(target, clause, told, papers)
    question = Question(clause, task)
    for other, its_target in named[1:]:
        if other["ask"] and other.is_question and _task(its_target, other, told, papers) != task:
            question.rival = other
    if looks_back:
        paper = target["paper"] or ("amended pleading" if "amend" in target.word else "complaint")
        own = [each for each in deeds if each.paper == paper or MAKING.get(each.paper) == task]
        own = [each for each in own if each.paper == paper] or own
        wanted = "served" if paper in ("complaint", "answer") else "filed"
        own = [each for each in own if each.act == wanted] or own * (paper != "complaint")
        question.done = own[-1] if own else None
    return question


def _target(clause: Clause, told: list[Happening], papers: set[str]) -> Mention | None:
    """The words that name the task."""
    candidates = [
        each
        for each in clause.mentions
        if each["task"] or each["paper"] in (*MAKING, *ANSWERING, "answer")
        if _NEEDS_ITS_PAPER.get(each["task"], each["paper"]) in (*papers, "") or each["paper"]
        if not any(word.word in ("after", "before", "from") for word in clause.before(each)[-1:])
    ]
    if explicit := [each for each in candidates if each["task"]]:
        is_reply = candidates[0]["paper"] == "answer" and "amend" in explicit[0]["task"]
        return candidates[0] if is_reply else explicit[0]
    if candidates and candidates[0]["paper"] in ANSWERING and clause["ask"] not in ("timely",):
        # "The third-party defendant's answer"
        return next((each for each in candidates if each["paper"] == "answer"), candidates[0])
    verbs = [each for each in clause.mentions if each["paper"] == "motion"]
    verbs += [each for each in clause.having("act") if each["act"] == "served" and not clause.time]
    if verbs and verbs[0]["paper"] and clause["ask"] == "timely" and not candidates:
        return None
    return next(iter(candidates or verbs), None)


def _task(target: Mention, clause: Clause, told: list[Happening], papers: set[str]) -> str | None:
    if target["task"] and _NEEDS_ITS_PAPER.get(target["task"], "") in (*papers, ""):
        is_defendant = target.word == "amend" and clause["party"] == "defendant"
        return "amend the answer as of course" if is_defendant else target["task"]
    paper = target["paper"] or "complaint"
    if "hearing" in papers and "motion" in paper and not any(e.paper == "judgment" for e in told):
        return "serve a motion before its hearing"
    if paper == "motion":
        named = [each for each in papers if "motion" in each and each in MAKING]
        by_number = (
            "move to alter or amend the judgment"
            if "59" in target.word or "post" in target.word
            else None
        )
        return by_number or (MAKING[named[0]] if len(named) == 1 else None)
    if paper == "amended pleading" and "answer" in target.word:
        return "amend the answer as of course"
    if paper == "complaint" and not any(each["act"] == "served" for each in clause.mentions):
        return None
    if (
        not target["paper"]
        and not target["task"]
        and papers - {""}
        and not any(e.paper == "complaint" for e in told)
    ):
        return None
    return _task_of(paper, clause, told, papers)


def _task_of(
    paper: str, clause: Clause | None, told: list[Happening], papers: set[str]
) -> str | None:
    if paper == "complaint":
        return "serve the complaint"
    if paper == "answer":
        return _answering(clause, told)
    if paper == "notice of appeal" and "class certification motion" in papers:
        return None if "judgment" in papers else "petition to appeal class certification"
    if paper in DISCOVERY and clause and any(each.word == "serve" for each in clause.mentions):
        return None
    if paper in ("counterclaim", "crossclaim"):
        return None
    return MAKING.get(paper) or ANSWERING.get(paper)


def _answering(clause: Clause | None, told: list[Happening]) -> str | None:
    """What is to be answered: the paper that the question names, or the only one awaiting it."""
    named = [each["paper"] for each in clause.having("paper")] if clause else []
    named = [p for p in named if p in ANSWERING or "motion" in p]
    if named and clause and "motion" in named[0]:
        # "Answer or move to dismiss" asks about the complaint; "respond to the motion" does not.
        if any(each.word == "or" for each in clause.mentions):
            named = [paper for paper in named if "motion" not in paper]
    papers = {each.paper for each in told}
    if named and not (named[0] == "complaint" and "third-party complaint" in papers):
        if named[0] == "motion" and "sanctions motion" in papers:
            return ANSWERING["sanctions motion"]
        return (
            "return the waiver"
            if named[0] == "waiver request"
            and len(named) == 1
            and clause
            and "respon" in "".join(e.word for e in clause.mentions)
            else ANSWERING.get(named[0])
        )
    says_answer = bool(clause) and any(
        each.word in ("answer", "responsive pleading")
        for each in (clause.mentions if clause else [])
    )
    open_papers = {p for p in papers if p in ANSWERING or ("motion" in p and not says_answer)}
    if any(each.act in ("denied", "granted") for each in told):
        open_papers = {
            "complaint" if p.startswith(("Rule 12", "motion for")) else p for p in open_papers
        }
    tasks = {ANSWERING.get(paper) for paper in open_papers}
    is_served = any(
        each.paper == "complaint" and each.act == "served" and each.timed for each in told
    )
    if len(tasks) > 1 and (papers & {*_LATER_PLEADINGS, "answer"} or not is_served):
        tasks.discard("answer the complaint")
    if not tasks and says_answer:
        return "answer the complaint"
    return tasks.pop() if len(tasks) == 1 else None
