"""Which task is asked about, and whether its date or the timeliness of something done."""

from dataclasses import dataclass
from itertools import pairwise, starmap

from tools.procedure.deadlines.reader.clauses.clause import SCHEDULED, Clause
from tools.procedure.deadlines.reader.events.happening import DISCOVERY, Happening
from tools.procedure.deadlines.reader.events.verbs import RULINGS
from tools.procedure.deadlines.reader.question.goals import described_task
from tools.procedure.deadlines.reader.question.paper_tasks import ANSWER, ANSWERING, MAKING, NEEDS
from tools.procedure.deadlines.reader.words.mentions import Mention

_UNTIMED = ("other", "motion", *SCHEDULED)  # no period in the table is for these
_PRONOUNS = ("i", "we", "he", "she", "it", "they")
_LATER_PLEADINGS = {
    "answer",
    "counterclaim",
    "crossclaim",
    "third-party complaint",
    "amended pleading",
}


@dataclass
class Question:
    clause: Clause | None = None  # the one that names the task
    task: str | None = None
    done: Happening | None = None  # what was done, if its timeliness is asked
    rival: Clause | None = None  # a second question, about another task


def _is_unknown_task(before: Mention, word: Mention) -> bool:
    """An unknown word where a verb or its object belongs."""
    is_subject = before["party"] or before["name"] or before.word in _PRONOUNS
    is_role = before.article and not before.tags
    expects_one = is_subject or is_role or before["act"] or before.word in ("to", "for")
    is_unknown = not word.tags and word.word.isalpha()
    return word["paper"] == "request" or bool(expects_one and is_unknown)


@dataclass
class TaskFinder:
    """`asks` are the clauses that ask, the likeliest question first."""

    clauses: list[Clause]
    asks: list[Clause]
    told: list[Happening]

    def __post_init__(self) -> None:
        self.mentioned = {each["paper"] for c in self.clauses for each in c.having("paper")}
        self.happened = {each.paper for each in self.told}
        doing = ("filed", "served", "sent", "returned")
        self.deeds = [each for each in self.told if each.timed and each.act in doing]

    def question(self) -> Question:
        named = [(c, target) for c in self._candidates() if (target := self._target(c))]
        looks_back = any(e["ask"] in ("timely", "past") for c in self.asks for e in c.having("ask"))
        if not named:
            last = self.deeds[-1] if self.deeds else None
            if looks_back and last and (last.paper != "complaint" or len(self.deeds) > 1):
                return Question(last.clause, self._task_of(last.paper, Clause()), last)
            task = described_task(self.clauses, self.happened, None) or self._response()
            return Question(next(iter(self.asks), None), task)
        (clause, target), *others = named
        task = self._task(target, clause)
        rivals = [c for c, t in others if c["ask"] and c.is_question and self._task(t, c) != task]
        task = described_task(self.clauses, self.happened, task) or task
        done = self._deed(target, task) if looks_back else None
        return Question(clause, task, done, next(iter(rivals), None))

    def _response(self) -> str | None:
        """A bare "what is her deadline?" is for the response, but "when must she pay?" is not."""
        if not self.asks and any(clause.is_question for clause in self.clauses):
            return None
        task = self._answering(Clause())
        goals = [
            [start, *clause.after(start)]
            for clause in self.clauses
            for start in (clause.having("ask") or clause.having("wish"))[:1]
        ]
        pairs = [pair for goal in goals for pair in pairwise(goal)]
        if any(each["paper"] in _UNTIMED and before.word != "after" for before, each in pairs):
            return None
        # Much follows from a complaint, and only the response from the other papers.
        is_other = any(starmap(_is_unknown_task, pairs)) or any(
            clause["party"] == "plaintiff" for clause in self.asks[:1]
        )
        return None if task == ANSWER and is_other else task

    def _candidates(self) -> list[Clause]:
        """Where the task may be named: the question, or "she wants to appeal" before it."""
        narrated = {each.clause for each in self.told if each.clause["act"]}
        beside = {clause.sentence for clause in self.asks[:1]}
        return self.asks + [
            clause
            for clause in reversed(self.clauses)
            if not (clause.time or clause.is_anchor or clause in narrated)
            if clause.is_question
            or clause.sentence in beside
            or clause.has("wish", "period", "must")
            or any("(" in each.word for each in clause.having("task"))  # "Rule 4(m) worries her."
            or (clause.is_bare and clause["paper"] in ("motion", *MAKING))  # "Motion: new trial."
        ]

    def _target(self, clause: Clause) -> Mention | None:
        """The words that name the task."""
        names = [
            each
            for each in clause.mentions
            if self._named_task(each) or each["paper"] in (*MAKING, *ANSWERING, "answer")
            if clause["ask"] or not clause.negates(each)
            if not any(
                word.word in ("after", "before", "from") for word in clause.before(each)[-1:]
            )
        ]
        answers = [each for each in names if each["paper"] == "answer"]
        if explicit := [each for each in names if self._named_task(each)]:
            is_reply = names[0] in answers and "amend" in explicit[0]["task"]
            return names[0] if is_reply else explicit[0]
        if names:
            # In "the interrogatory answers", the first paper only says what is answered.
            is_qualifier = names[0]["paper"] in ANSWERING and clause["ask"] != "timely"
            return answers[0] if answers and is_qualifier else names[0]
        motions = [each for each in clause.affirmed("paper") if each["paper"] == "motion"]
        if motions:
            return None if clause["ask"] == "timely" else motions[0]
        verbs = (each for each in clause.having("act") if each["act"] in ("served", "returned"))
        return None if clause.time else next(verbs, None)

    def _named_task(self, mention: Mention) -> str:
        """ "Withdraw" names a task only where there is a sanctions motion."""
        needed = NEEDS.get(mention["task"])
        return mention["task"] if needed is None or needed in self.mentioned else ""

    def _task(self, target: Mention, clause: Clause) -> str | None:
        paper = target["paper"]
        is_amending = target.word == "amend" or paper == "amended pleading"
        is_answer = "answer" in target.word or (not paper and clause["party"] == "defendant")
        if is_amending and is_answer:
            return "amend the answer as of course"
        if task := self._named_task(target):
            return task
        if self._is_for_a_hearing(paper):
            return "serve a motion before its hearing"
        if target["after judgment"]:
            return MAKING["Rule 59(e) motion"]
        if paper == "motion":
            tasks = {MAKING[each] for each in self.mentioned if "motion" in each and each in MAKING}
            return tasks.pop() if len(tasks) == 1 else None
        if target["act"] == "returned" and "waiver request" in self.mentioned:
            return MAKING["waiver request"]
        if paper in ("", "complaint"):
            return "serve the complaint" if self._is_service_of_process(paper, clause) else None
        return self._task_of(paper, clause)

    def _is_for_a_hearing(self, paper: str) -> bool:
        has_own_period = self.happened & {"judgment", "complaint", "notice of removal"}
        return "motion" in paper and "hearing" in self.mentioned and not has_own_period

    def _is_service_of_process(self, paper: str, clause: Clause) -> bool:
        is_of_process = bool(paper) or "complaint" in self.happened or not self.mentioned
        return is_of_process and any(each["act"] == "served" for each in clause.mentions)

    def _task_of(self, paper: str, clause: Clause) -> str | None:
        if paper == "complaint":
            return "serve the complaint"
        if paper == "answer":
            return self._answering(clause)
        if paper == "notice of appeal" and "class certification motion" in self.mentioned:
            return None if "judgment" in self.mentioned else MAKING["class certification motion"]
        asks_to_serve = paper in DISCOVERY and clause.says("serve")
        if asks_to_serve or paper in ("counterclaim", "crossclaim"):
            return None  # no rule sets a time for making these
        return MAKING.get(paper) or ANSWERING.get(paper)

    def _answering(self, clause: Clause) -> str | None:
        """What is to be answered: the paper that the question names, or the one awaiting it."""
        # "Answer or move to dismiss" asks about the complaint; "respond to the motion" does not.
        named = [
            each["paper"]
            for each in clause.having("paper")
            if each["paper"] in ANSWERING or ("motion" in each["paper"] and not clause.says("or"))
        ]
        says_answer = clause.says("answer", "responsive pleading")
        if not named or (named[0] == "complaint" and "third-party complaint" in self.happened):
            return self._awaiting_an_answer(says_answer)
        if named == ["waiver request"] and not says_answer:
            return MAKING["waiver request"]
        return ANSWERING.get(named[0])

    def _awaiting_an_answer(self, says_answer: bool) -> str | None:
        decided = {each.paper for each in self.told if each.act in RULINGS}
        tasks = {ANSWERING[paper] for paper in self.happened if paper in ANSWERING}
        if decided & {"Rule 12 motion", "motion for a more definite statement"}:
            tasks.add(ANSWER)
        if not says_answer and any("motion" in p for p in self.happened - decided - set(ANSWERING)):
            return None  # it may be the response to that motion, which local rules govern
        is_served = any((each.paper, each.act) == ("complaint", "served") for each in self.deeds)
        if len(tasks) > 1 and (self.happened & _LATER_PLEADINGS or not is_served):
            tasks.discard(ANSWER)
        if not tasks and says_answer:
            return ANSWER
        return tasks.pop() if len(tasks) == 1 else None

    def _deed(self, target: Mention, task: str | None) -> Happening | None:
        """The latest doing of the task. A pleading must be served in time, and the rest filed."""
        paper = target["paper"] or ("amended pleading" if target.word == "amend" else "complaint")
        own = [each for each in self.deeds if each.paper == paper]
        own = own or [each for each in self.deeds if MAKING.get(each.paper) == task]
        act = "served" if paper in ("complaint", "answer") else "filed"
        exact = [each for each in own if each.act == act]
        return next(reversed(exact if exact or paper == "complaint" else own), None)
