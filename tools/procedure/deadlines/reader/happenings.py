"""Stage 3: what happened to which paper in each clause, with "it" and "the motion" resolved."""

from dataclasses import dataclass, field, replace
from datetime import date

from tools.procedure.deadlines.facts import Event
from tools.procedure.deadlines.reader.clauses import SCHEDULED, Clause
from tools.procedure.deadlines.reader.mentions import Mention

DISCOVERY = ("interrogatories", "document requests", "requests for admission")
_VAGUE = ("motion", "request", "notice", "order")
_RULINGS = ("denied", "granted")
_ON_THE_ORDER = {
    "signed": "order signed",
    "entered": "order entered",
    "filed": "order entered",
    "served": "order received",
    "sent": "order received",
    "received": "order received",
}
_PREPOSITIONS = ("after", "following", "before", "at", "during", "in response to")


@dataclass(eq=False)
class Happening:
    """An event, still tied to its words. One that is `timed` takes its clause's date."""

    clause: Clause
    paper: str
    act: str
    timed: bool = False
    method: str = ""
    on: date | None = None

    def event(self) -> Event:
        fields = {"paper": self.paper, "act": self.act, "on": self.on}
        return Event.model_validate(fields | {"method": self.method or None})


@dataclass
class Story:
    """What has been told so far, which later clauses lean on."""

    happenings: list[Happening] = field(default_factory=list)
    topic: str = ""  # the paper that the question is about, for a story that names none

    def read(self, clause: Clause) -> None:
        acts = [each for each in clause.having("act") if _is_told(each, clause)]
        if clause["closed"] and not clause["paper"]:
            return
        dated = _dated_acts(acts, clause)
        found = [
            Happening(clause, paper, act["act"], act in dated)
            for act in acts
            for paper in self._papers(act, clause)
            if not clause.negates(act) or paper in ("waiver request", "complaint", "judgment")
        ]
        if any(clause.negates(act) for act in acts):
            found = [each for each in map(_negated, found) if each]
        elif not acts:
            found = self._without_verb(clause)
        methods = [each["method"] for each in clause.having("method") if not clause.negates(each)]
        for happening in self._as_law_sees(found, clause):
            self.happenings += [
                replace(happening, method=method, timed=happening.timed and clause.is_dated)
                for method in dict.fromkeys(methods or [""])
            ]

    def _latest(self, *wanted: str) -> str:
        """The latest paper whose name holds one of these words, or any paper if none is given."""
        papers = (each.paper for each in reversed(self.happenings) if each.paper != "background")
        return next((p for p in papers if not wanted or any(word in p for word in wanted)), "")

    def _papers(self, act: Mention, clause: Clause) -> list[str]:
        if act["act"] == "background":
            return ["background"]
        group = _papers_beside(act, clause)
        if act["paper"] and act["paper"] not in _VAGUE:
            group = [act, *(each for each in group if each is not act)]
        if any(each["paper"] == "complaint on the U.S. attorney" for each in clause.mentions):
            if not group or group[0]["paper"].startswith("complaint"):
                return ["complaint on the U.S. attorney"]
        if not group:
            return self._unnamed(act, clause)
        named = [each for each in group if each["paper"] not in _VAGUE]
        is_motion = any(each["paper"] == "motion" for each in group[:2]) or act["act"] == "denied"
        if is_motion and group[0]["paper"] not in SCHEDULED:
            named = [each for each in named if "motion" in each["paper"]] or [
                each for each in named[:1] if each["paper"] == "other"
            ]
        if not named:
            return [self._vague("motion" if is_motion else group[0]["paper"], group)]
        others = [each for each in named[1:] if _is_companion(each, clause)]
        papers = list(dict.fromkeys(each["paper"] for each in (named[0], *others)))
        if "amended pleading" in papers and named[0].word == "amended":
            return ["amended pleading"]
        if any(each["paper"] == "courtesy copy" for each in named):
            return ["courtesy copy"]
        if any(each["paper"] == "third-party complaint" for each in clause.mentions):
            return [
                paper.replace("complaint", "third-party complaint")
                if paper == "complaint"
                else paper
                for paper in papers
            ]
        return papers

    def _vague(self, word: str, group: list[Mention]) -> str:
        if word == "motion":
            by_number = (
                "Rule 59(e) motion"
                if any("59" in each.word or "post" in each.word for each in group)
                else ""
            )
            known = self._latest("new trial", "59") if by_number else self._latest("motion")
            return known or by_number or "other motion"
        if word == "request":
            known = self._latest(*DISCOVERY, "waiver", "offer")
            return (
                known
                or self.topic
                or ("interrogatories" if "discovery" in group[0].word else "other")
            )
        if word == "order" or any(each["paper"] == "order" for each in group):
            latest = self._latest()
            return latest if "motion" in latest or "magistrate" in latest else "order"
        return self._latest() or self.topic or "other"

    def _unnamed(self, act: Mention, clause: Clause) -> list[str]:
        """The paper of "D was served" or "she mailed them" is the one last spoken of."""
        following = [each for each in clause.after(act) if each.word != "with"][:1]
        has_unknown_object = any(each.article and not each.tags for each in following)
        if act["act"] == "filed" and clause["action"]:
            return ["complaint"]
        if act["act"] in _RULINGS:
            return [] if has_unknown_object else [self._latest("motion") or "other motion"]
        told = [each for each in self.happenings if each.paper != "background"]
        papers = [each.paper for each in told if each.clause is told[-1].clause]
        if act["act"] == "served" and self._is_service_of_process(clause, papers):
            return ["complaint"]
        if has_unknown_object or (act["act"] == "held" and not set(papers) & set(SCHEDULED)):
            return []
        default = self.topic or ("complaint" if act["act"] in ("filed", "received") else "other")
        return list(dict.fromkeys(papers)) or [default]

    def _is_service_of_process(self, clause: Clause, papers: list[str]) -> bool:
        if not papers:
            return self.topic in ("", "complaint")
        if any(each.word in ("it", "them") for each in clause.mentions):
            return papers == ["complaint"]
        is_flashback = any(each.word == "had" for each in clause.mentions)
        return is_flashback or all(
            p.startswith(("complaint", "waiver", "courtesy")) for p in papers
        )

    def _without_verb(self, clause: Clause) -> list[Happening]:
        """Notes such as "Trial: June 2", and a second date for the last verb: "and B on May 5"."""
        papers = [each["paper"] for each in clause.affirmed("paper") if each["paper"] not in _VAGUE]
        last = self.happenings[-1] if self.happenings else None
        if clause["ask"] or clause["wish"] or clause["period"] or clause["holiday"]:
            papers = [
                paper for paper in papers if paper in (*SCHEDULED, "judgment") and clause.time
            ]
            return [
                Happening(clause, p, "entered" if p == "judgment" else "held", True)
                for p in papers[:1]
            ]
        if papers and papers[0] in (*SCHEDULED, "verdict", "background"):
            return [Happening(clause, papers[0], "held", True)]
        if papers and papers[0] == "judgment":
            return [Happening(clause, "judgment", "granted", True)] if clause.time else []
        if (
            papers
            and not clause.time
            and not clause["method"]
            and (clause.is_question or papers[0] == "other")
        ):
            return []
        if papers and not clause.time:
            return [Happening(clause, papers[0], "served" if clause["method"] else "filed")]
        if papers and clause["method"]:
            return [Happening(clause, papers[0], "served", True)]
        if not last or not (clause["method"] or (clause.time and clause.is_bare)):
            return []
        if clause["from_today"] or clause["day name"] or clause.anchor:
            return []
        if clause.time and last.clause.sentence != clause.sentence and (papers or last.timed):
            return []
        return [Happening(clause, papers[0] if papers else last.paper, last.act, True)]

    def _as_law_sees(self, found: list[Happening], clause: Clause) -> list[Happening]:
        """Tells an order from its motion, and a waiver's return from its sending."""
        words = {each["paper"] for each in clause.having("paper")}
        acts = {each.act for each in found}
        for happening in found:
            earlier = [each.act for each in self.happenings if each.paper == happening.paper]
            is_decided = any(act in _RULINGS or act.startswith("order") for act in earlier)
            if happening.paper in SCHEDULED:
                happening.act = "held"
            elif happening.paper == "waiver request" and happening.act != "refused":
                is_back = acts & {"returned", "signed"} and not _is_participle(happening, clause)
                happening.act = "returned" if is_back else happening.act
            elif happening.paper.startswith("magistrate") and happening.act in _RULINGS:
                happening.act = "entered"
            elif "motion" not in happening.paper:
                continue
            elif (
                happening.act == "entered"
                and not (acts & set(_RULINGS) or "order" in words)
                and happening.paper.startswith(("summary", "Rule 50"))
                and not is_decided
            ):
                happening.paper = "judgment"
            elif (
                happening.act == "entered"
                or "order" in words
                or (is_decided and "motion" not in words)
                or (acts & set(_RULINGS) and happening.act != "filed")
            ):
                happening.act = _ON_THE_ORDER.get(happening.act, happening.act)
        return found


def _is_told(act: Mention, clause: Clause) -> bool:
    """False for the verb in "when must she serve it?" or "he wants to file"."""
    if not any(clause[kind] for kind in ("ask", "wish", "period")):
        return not any(each["consent"] for each in clause.before(act))
    if clause["ask"] in ("date", "past") or clause["period"]:
        return bool(clause.time) and act.word.endswith(
            ("ed", "sent", "got", "set", "service", "entry")
        )
    return bool(clause.time) or (clause["ask"] == "timely" and act.word.endswith("ed"))


def _dated_acts(acts: list[Mention], clause: Clause) -> list[Mention]:
    """The date goes to the nearest verb before it, or to the first if the date leads."""
    if not acts or not clause.time:
        return []
    # In "entered an order denying the motion on May 1", the date is that of the entry.
    main = [
        each for each in acts if each["act"] not in _RULINGS or each.word.endswith("ed")
    ] or acts
    earlier = [each for each in main if each.start < clause.time.start]
    owner = earlier[-1] if earlier else main[0]
    if owner["act"] in _RULINGS and any(each["act"] == "signed" for each in acts):
        return [each for each in acts if each["act"] == "signed"]
    sending = ("served", "sent")
    return [
        each
        for each in acts
        if each is owner
        or (each["act"] in sending and owner["act"] in sending)
        or [word.word for word in _between(each, owner, clause)] in (["and"], [])
    ]


def _between(one: Mention, other: Mention, clause: Clause) -> list[Mention]:
    first, last = sorted((one, other), key=clause.mentions.index)
    return [each for each in clause.before(last) if each in clause.after(first)]


def _papers_beside(act: Mention, clause: Clause) -> list[Mention]:
    """The papers that are the verb's subject, if it is passive, or else its object."""
    before, after = clause.before(act), clause.after(act)
    papers = [
        each
        for each in clause.having("paper")
        if not clause.negates(each) or clause.negates(act)
        if not _is_adjunct(each, clause)
    ]
    subject = [each for each in papers if each in before]
    objects = [each for each in papers if each in after or each is act]
    is_passive = any(each["passive"] for each in before[-2:]) or (
        subject and subject[-1] is before[-1]
    )
    if subject and is_passive and not act["paper"]:
        # In "answer a complaint served on May 1" or "sued on a contract signed ...", only the last.
        is_participle = (subject[-1] is before[-1] or clause["ask"] == "date") and any(
            each["act"] or each["ask"] or each["period"] for each in before
        )
        if is_participle and subject[-1]["paper"] not in _VAGUE:
            return subject[-1:]
        vague = all(each["paper"] in _VAGUE for each in subject)
        return subject + [each for each in objects if vague or _is_companion(each, clause)]
    return objects or subject


def _is_adjunct(paper: Mention, clause: Clause) -> bool:
    """As "trial" is in "after a long trial, judgment was entered"."""
    if not clause["act"] or clause.is_anchor:
        return False
    lead = [each for each in clause.before(paper) if each.tags and not each["span"]]
    is_subject = any(each["act"] or each["passive"] for each in clause.after(paper)[:1])
    return bool(lead) and lead[-1].word in _PREPOSITIONS and not is_subject and not paper["act"]


def _is_companion(paper: Mention, clause: Clause) -> bool:
    """Joined by "and" or "with", unlike the complaint in "an answer to the complaint"."""
    lead = [
        each for each in clause.before(paper) if each["link"] or each.word in ("to", "of", "from")
    ]
    return bool(lead) and lead[-1]["link"] in ("and", "with", "comma", "under")


def _is_participle(happening: Happening, clause: Clause) -> bool:
    """As "sent" is in "returned a waiver sent on May 1"."""
    return happening.act == "sent" and any(
        clause.before(each)[-1:] and clause.before(each)[-1]["paper"]
        for each in clause.having("act")
        if each["act"] == "sent"
    )


def _negated(happening: Happening) -> Happening | None:
    """What has not happened yet has no date, and nothing may stand in for it."""
    if happening.paper == "waiver request":
        return Happening(happening.clause, happening.paper, "refused", happening.timed)
    if (happening.paper, happening.act) in (("complaint", "served"), ("judgment", "entered")):
        return Happening(happening.clause, happening.paper, happening.act)
    return None
