"""Which papers a verb acts on: "served an answer with a counterclaim", "the motion was denied"."""

from tools.procedure.deadlines.reader.clauses.clause import Clause
from tools.procedure.deadlines.reader.words.mentions import Mention

VAGUE = ("motion", "request", "notice", "order")  # these need an earlier paper to stand for
_ADJUNCT_WORDS = ("after", "following", "before", "at", "during", "in response to")


def papers_of(act: Mention, clause: Clause) -> list[Mention]:
    """The verb's subject if it is passive, or else its object, the main paper first."""
    before = clause.before(act)
    subject, objects = _papers_around(act, clause)
    if act["paper"]:  # "sued", "removed"
        return [act, *objects] if objects or act["paper"] not in VAGUE else [act, *subject]
    is_participle = bool(subject) and subject[-1] is before[-1]
    if not subject or not (is_participle or any(each["passive"] for each in before[-2:])):
        return objects or subject
    may_be_embedded = (is_participle or clause["ask"] == "date") and subject[-1][
        "paper"
    ] not in VAGUE
    if may_be_embedded and _is_embedded(act, subject, clause):
        return subject[-1:]
    is_vague = all(each["paper"] in VAGUE for each in subject)
    return subject + [each for each in objects if is_vague or is_companion(each, clause)]


def _papers_around(act: Mention, clause: Clause) -> tuple[list[Mention], list[Mention]]:
    papers = [
        each
        for each in clause.having("paper")
        if not _is_adjunct(each, clause) and (clause.negates(act) or not clause.negates(each))
    ]
    before = clause.before(act)
    # "The proof of service says they were mailed."
    is_of_a_pronoun = (
        any(each.word in ("they", "it") for each in before[-2:-1]) and before[-1]["passive"]
    )
    subject = [] if is_of_a_pronoun else [each for each in papers if each.start < act.start]
    return subject, [each for each in papers if each.start > act.start]


def _is_embedded(act: Mention, subject: list[Mention], clause: Clause) -> bool:
    """In "answer a complaint served on May 1", only the nearest paper was served."""
    is_terse_question = subject[0]["paper"] == "answer" and clause.is_question and not clause["ask"]
    return is_terse_question or any(each.has("act", "ask", "period") for each in clause.before(act))


def is_companion(paper: Mention, clause: Clause) -> bool:
    """Joined by "and" or "with", unlike the complaint in "an answer to the complaint"."""
    joints = [e for e in clause.before(paper) if e["link"] or e.word in ("to", "of", "from")]
    return bool(joints and joints[-1]["link"])


def _is_adjunct(paper: Mention, clause: Clause) -> bool:
    """As "trial" is in "after a long trial, judgment was entered"."""
    lead = [each for each in clause.before(paper) if each.tags and not each["span"]]
    is_subject = any(each.has("act", "passive") for each in clause.after(paper)[:1])
    if paper.word[0].isdigit() and any(each.word == "usc" for each in lead[-1:]):
        return True  # a section of the Code that is only cited
    if lead and lead[-1].word == "to" and paper["paper"] == "answer" and not paper.article:
        return True  # "from service to answer"
    follows_preposition = bool(lead) and lead[-1].word in _ADJUNCT_WORDS
    return follows_preposition and not (is_subject or paper["act"] or clause.is_anchor)
