"""Answers the question that was asked, with the rule that governs it."""

from tools.procedure.jurisdiction.facts import Facts
from tools.procedure.jurisdiction.rules import subject_matter
from tools.procedure.jurisdiction.rules.issues import ISSUES, READING, asked_claims, asked_parties
from tools.procedure.jurisdiction.rules.logic import Finding, listed, not_understood, unknown

_ABOUT_ONE_PARTY = ("citizenship", "personal jurisdiction", "general jurisdiction")


def decide(facts: Facts) -> Finding:
    """`holds` is the answer to the question as asked, so it is True for a dismissal that is due."""
    if facts.question is None:
        gap = "What is the question: subject matter, removal, venue or personal jurisdiction?"
        return unknown(READING, "No question that these rules answer was found.", gap)
    if not facts.complaint and not (facts.question in _ABOUT_ONE_PARTY and facts.asked_party):
        return unknown(READING, "No claim was found.", "Who is suing whom?")
    finding = ISSUES[facts.question].rule(facts)
    if facts.unread:
        return not_understood(READING, facts.unread).after(*finding.steps)
    return finding.negated() if facts.negated else finding


def question_as_understood(facts: Facts) -> str:
    if facts.question is None:
        return "No question was recognised."
    issue = ISSUES[facts.question]
    return _fill(issue.negated_question if facts.negated else issue.question, facts)


def conclusion(facts: Facts, answer: bool | None) -> str:
    if facts.question is None or answer is None:
        return "These facts do not settle it."
    issue = ISSUES[facts.question]
    return _fill(issue.holds if answer != facts.negated else issue.fails, facts)


def _fill(template: str, facts: Facts) -> str:
    claims = [subject_matter.describe(claim) for claim in asked_claims(facts)]
    return template.format(
        claims=listed(claims or ["the action"]),
        party=listed([party.name for party in asked_parties(facts)] or ["the defendant"]),
        place=facts.asked_place or "the state",
        forum=facts.forum or "the forum",
    )
