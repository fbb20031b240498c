"""Which papers a verb acts on: "served an answer with a counterclaim", "the motion was denied"."""

from tools.procedure.deadlines.reader.clauses.clause import Clause
from tools.procedure.deadlines.reader.words.mentions import Mention

VAGUE = ("motion", "request", "notice", "order")  # these need an earlier paper to stand for
_ADJUNCT_WORDS = ("after", "following", "before", "at", "during", "in response to")


def papers_of(act: Mention, clause: Clause) -> list[Mention]:
    """The verb's subject if it is passive, or else its object, the main paper first."""
    before = clause.before(act)
    papers = [
        each
        for each in clause.having("paper")
        if not _is_adjunct(each, clause) and (clause.negates(act) or not clause.negates(each))
    ]
    subject = [each for each in papers if each.start < act.start]
    if any(each.word in ("they", "it") for each in before[-2:-1]) and before[-1]["passive"]:
        subject = []  # "the proof of service says they were mailed"
    objects = [each for each in papers if each.start > act.start]
    if act["paper"]:  # "sued", "removed"
        return [act, *objects] if objects or act["paper"] not in VAGUE else [act, *subject]
    is_participle = bool(subject) and subject[-1] is before[-1]
    if not subject or not (is_participle or any(each["passive"] for each in before[-2:])):
        return objects or subject
    # In "answer a complaint served on May 1", only the nearest paper was served.
    is_embedded = any(each["act"] or each["ask"] or each["period"] for each in before)
    is_embedded |= subject[0]["paper"] == "answer" and clause.is_question and not clause["ask"]
    if (
        is_embedded
        and (is_participle or clause["ask"] == "date")
        and subject[-1]["paper"] not in VAGUE
    ):
        return subject[-1:]
    is_vague = all(each["paper"] in VAGUE for each in subject)
    return subject + [each for each in objects if is_vague or is_companion(each, clause)]


def is_companion(paper: Mention, clause: Clause) -> bool:
    """Joined by "and" or "with", unlike the complaint in "an answer to the complaint"."""
    joints = [e for e in clause.before(paper) if e["link"] or e.word in ("to", "of", "from")]
    return bool(joints and joints[-1]["link"])


def _is_adjunct(paper: Mention, clause: Clause) -> bool:
    """As "trial" is in "after a long trial, judgment was entered"."""
    lead = [each for each in clause.before(paper) if each.tags and not each["span"]]
    is_subject = any(each["act"] or each["passive"] for each in clause.after(paper)[:1])
    if paper.word[0].isdigit() and any(each.word == "usc" for each in lead[-1:]):
        return True  # a section of the Code that is only cited
    if lead and lead[-1].word == "to" and paper["paper"] == "answer" and not paper.article:
        return True  # "from service to answer"
    follows_preposition = bool(lead) and lead[-1].word in _ADJUNCT_WORDS
    return follows_preposition and not (is_subject or paper["act"] or clause.is_anchor)
