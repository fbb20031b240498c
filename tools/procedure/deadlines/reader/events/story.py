"""What happened to which paper in each clause, with "it" and "the motion" resolved."""

from dataclasses import dataclass, field, replace

from tools.procedure.deadlines.reader.clauses.clause import SCHEDULED, Clause
from tools.procedure.deadlines.reader.events.happening import DISCOVERY, ON_ATTORNEY, Happening
from tools.procedure.deadlines.reader.events.legal_acts import as_the_law_sees
from tools.procedure.deadlines.reader.events.papers import VAGUE, is_companion, papers_of
from tools.procedure.deadlines.reader.events.verbs import RULINGS, dated_verbs, told_verbs
from tools.procedure.deadlines.reader.words.mentions import Mention

_USUAL_PAPER = {"filed": "complaint", "received": "complaint", "entered": "order"}
_ANAPHORS = ("that", "which", "it", "they")
_PLACES = {"first": 0, "former": 0, "second": 1, "latter": 1}


@dataclass
class Story:
    """What has been told so far, which later clauses lean on."""

    happenings: list[Happening] = field(default_factory=list)
    topic: str = ""  # the paper meant by a story that names none
    # A paper that the clause before named with no event: "a motion | that was served on May 1".
    only_named: list[Mention] = field(default_factory=list)
    last_words: list[Mention] = field(default_factory=list)
    motions_named: list[str] = field(default_factory=list)

    def read(self, clause: Clause) -> None:
        verbs = told_verbs(clause)
        if clause["closed"] and not clause["paper"]:
            return
        found = self._with_verbs(verbs, clause) if verbs else self._without_verb(clause)
        methods = [each["method"] for each in clause.having("method") if not clause.negates(each)]
        self.happenings += [
            replace(
                as_the_law_sees(each, found, self.happenings),
                method=method,
                timed=each.timed and clause.is_dated,
            )
            for each in found
            for method in dict.fromkeys(methods or [""])
        ]
        self.motions_named += [
            e["paper"] for e in clause.affirmed("paper") if " motion" in e["paper"]
        ]
        self.only_named = [] if found else clause.having("paper")[-1:]
        self.last_words = clause.mentions

    def _with_verbs(self, verbs: list[Mention], clause: Clause) -> list[Happening]:
        dated = dated_verbs(verbs, clause)
        found = [
            Happening(clause, paper, verb["act"], verb in dated)
            for verb in verbs
            for paper in self._papers(verb, clause)
        ]
        if any(map(clause.negates, verbs)):
            return [each for each in map(_not_yet, found) if each]
        return found

    def _without_verb(self, clause: Clause) -> list[Happening]:
        """Notes such as "Trial: June 2" and "interrogatories by mail, May 5"."""
        named = (each["paper"] for each in clause.affirmed("paper") if each["paper"] not in VAGUE)
        paper = next(named, "")
        is_told = not clause.has("ask", "wish", "period", "holiday")
        if paper in (*SCHEDULED, "verdict", "background") and (is_told or clause.time):
            return [Happening(clause, paper, "held", True)]
        if paper == "judgment":
            return [Happening(clause, paper, "granted", True)] if clause.time else []
        if not is_told:
            return []
        if paper and clause["method"]:
            return [Happening(clause, paper, "served", True)]
        if paper and not clause.time:
            is_mere_name = clause.is_question or paper == "other"
            return [] if is_mere_name else [Happening(clause, paper, "filed")]
        return self._repeating_the_verb(clause, paper)

    def _repeating_the_verb(self, clause: Clause, paper: str) -> list[Happening]:
        """As in "A was served on May 1, and B on May 5", or "That was by mail"."""
        if not self.happenings or clause["from_today"] or clause["day name"] or clause.anchor:
            return []
        last = self.happenings[-1]
        if clause.time:
            goes_on = last.clause.sentence == clause.sentence or not (paper or last.timed)
            repeats = (
                goes_on
                and clause.is_dated
                and (bool(paper) or not clause["not"])
                and (clause.is_bare or bool(clause["method"]))
            )
        else:
            repeats = bool(clause["method"])
        paper = paper or (last.act in RULINGS and self._counted_motion(clause)) or last.paper
        return [Happening(clause, paper, last.act, True)] if repeats else []

    def _papers(self, verb: Mention, clause: Clause) -> list[str]:
        if verb["act"] == "background":
            return ["background"]
        if verb["act"] == "filed" and self._follows_the_case(verb, clause):
            return ["complaint"]
        group = papers_of(verb, clause)
        if not group and any(each.word in _ANAPHORS for each in clause.mentions[:2]):
            group = self.only_named
        papers = self._named(group, verb, clause) if group else self._unnamed(verb, clause)
        beside = {each["paper"] for each in clause.having("paper")}
        # These say which complaint is meant, wherever in the clause they stand.
        for kind in (ON_ATTORNEY, "third-party complaint", "courtesy copy"):
            if kind in beside:
                papers = [kind if paper == "complaint" else paper for paper in papers]
        return list(dict.fromkeys(papers))

    def _follows_the_case(self, verb: Mention, clause: Clause) -> bool:
        """As in "removed a case that was filed on May 1"."""
        lead = [*self.last_words, *clause.before(verb)] if clause["link"] else clause.before(verb)
        nouns = [e for e in lead if not (e["passive"] or e.word in ("that", "which", "had", ","))]
        is_transitive = any(each["paper"] for each in (verb, *clause.after(verb)))
        return bool(nouns and nouns[-1]["action"]) and not is_transitive

    def _named(self, group: list[Mention], verb: Mention, clause: Clause) -> list[str]:
        named = [each for each in group if each["paper"] not in VAGUE]
        is_motion = verb["act"] == "denied" or any(each["paper"] == "motion" for each in group[:2])
        is_motion |= not named and any(each["act"] == "denied" for each in clause.mentions)
        if is_motion and group[0]["paper"] not in SCHEDULED:
            others = [each for each in named[:1] if each["paper"] == "other"]
            named = [each for each in named if "motion" in each["paper"]] or others
        if not named:
            return self._motions(group, clause) if is_motion else [self._vague(group)]
        companions = [each for each in named[1:] if is_companion(each, clause)]
        return [each["paper"] for each in (named[0], *companions)]

    def _motions(self, group: list[Mention], clause: Clause) -> list[str]:
        """What "the motion" or "both motions" stands for."""
        if any(_seeks_unknown_relief(each, clause) for each in group):
            return ["other motion"]
        told = [each.paper for each in self.happenings if "motion" in each.paper]
        decided = {each.paper for each in self.happenings if each.act in RULINGS}
        pending = [paper for paper in told if paper not in decided]
        if pending and (
            clause["several"] or any(each.is_plural for each in clause.having("paper"))
        ):
            return pending
        if counted := self._counted_motion(clause):
            return [counted]
        if any(each["after judgment"] for each in group):
            return [self._latest("new trial", "59") or "Rule 59(e) motion"]
        return (told or self.motions_named or ["other motion"])[-1:]

    def _counted_motion(self, clause: Clause) -> str:
        """As in "denied the first on May 1, and the latter on May 5"."""
        told = list(dict.fromkeys(each.paper for each in self.happenings if "motion" in each.paper))
        places = [_PLACES[each.word] for each in clause.mentions if each.word in _PLACES]
        return told[places[0]] if places and len(told) == 2 else ""

    def _vague(self, group: list[Mention]) -> str:
        latest = self._latest("")
        if group[0]["paper"] == "request":
            return self._latest(*DISCOVERY, "waiver", "offer") or self.topic or "other"
        if any(each["paper"] == "order" for each in group):
            is_ruling = any(word in latest for word in ("motion", "magistrate", "order"))
            return latest if is_ruling else "order"
        return latest or self.topic or "other"

    def _unnamed(self, verb: Mention, clause: Clause) -> list[str]:
        """The paper of "D was served" or "she mailed them" is the one last spoken of."""
        act = verb["act"]
        objects = [each for each in clause.after(verb) if each.word != "with"][:1]
        has_unknown_object = any(each.article and not each.tags for each in objects)
        told = [each for each in self.happenings if not each.is_background]
        papers = [each.paper for each in told if each.clause is told[-1].clause]
        if has_unknown_object and verb["needs a paper"]:
            return ["background"]
        if (act == "filed" and clause["action"]) or (
            act == "served" and self._is_service_of_process(clause, papers)
        ):
            return ["complaint"]
        if has_unknown_object or (act == "held" and not set(papers) & set(SCHEDULED)):
            return []
        if act in RULINGS:
            return self._motions([], clause)
        return papers or [self.topic or _USUAL_PAPER.get(act, "other")]

    def _is_service_of_process(self, clause: Clause, papers: list[str]) -> bool:
        if not papers:
            return self.topic in ("", "complaint")
        if clause.says("it", "them"):
            return papers == ["complaint"]
        is_flashback = clause.says("had", "originally")
        return is_flashback or all(
            p.startswith(("complaint", "waiver", "courtesy")) for p in papers
        )

    def _latest(self, *words: str) -> str:
        """The latest paper whose name holds one of these words."""
        papers = (each.paper for each in reversed(self.happenings) if not each.is_background)
        return next((paper for paper in papers if any(word in paper for word in words)), "")


def _seeks_unknown_relief(motion: Mention, clause: Clause) -> bool:
    """ "The motion for an injunction" is not the motion to dismiss that came before."""
    following = clause.after(motion)[:2] if motion in clause.mentions else []
    return len(following) == 2 and following[0].word in ("for", "to") and not following[1].tags


def _not_yet(happening: Happening) -> Happening | None:
    """What has not happened has no date, and nothing may stand in for it."""
    if happening.paper == "waiver request":
        return replace(happening, act="refused")
    if (happening.paper, happening.act) in (("complaint", "served"), ("judgment", "entered")):
        return replace(happening, timed=False)
    return None
