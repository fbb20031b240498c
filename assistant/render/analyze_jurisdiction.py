"""A worked jurisdiction problem: the answer, the facts as understood, the steps and a summary."""

import re

from assistant.render.markdown import blocks, bullets, escape, numbered, section
from tools.analyze_jurisdiction import JurisdictionResult
from tools.procedure.jurisdiction.facts import Claim, Facts, Party
from tools.procedure.jurisdiction.rules.citizenship import citizenship
from tools.procedure.jurisdiction.rules.logic import dollars

_VERDICTS = {"yes": "Yes.", "no": "No.", "unknown": "Not sure."}
_READ_BY = {
    "reader": "The facts were read from your text without an LLM, so check them.",
    "llm": "The facts were read from your text by the LLM, so check them.",
    "student": "The facts are as you entered them.",
}
_SHOWN_ELSEWHERE = {"name", "parties", "claims", "question", "negated", "asked_party", "contacts"}
_SHOWN_ELSEWHERE |= {"unread", "unread_citizenship", "unread_amounts"}


def render(result: JurisdictionResult) -> str:
    summary = result.summary
    return blocks(
        _short_answer(result),
        f"*The question as I understood it:* {_sentence(result.question)}",
        section("What I need to know", bullets(map(_sentence, result.missing))),
        section("Facts as understood", blocks(_diagram(result.facts), _facts(result.facts))),
        section("Assumptions", bullets(map(_sentence, result.assumptions))),
        section(
            "Steps", numbered(f"{_sentence(s.finding)} ({escape(s.rule)})" for s in result.steps)
        ),
        section(
            "Summary",
            bullets(
                [
                    f"**Issue:** {_sentence(summary.issue)}",
                    f"**Reason:** {' '.join(map(_sentence, summary.reasons))}",
                    f"**Conclusion:** {_sentence(summary.conclusion)}",
                ]
            ),
        ),
        f"*Basis: rules. {_READ_BY[result.read_by]} You can add a fact or ask “what if…?”*",
    )


def _short_answer(result: JurisdictionResult) -> str:
    """With the reason, where one step gives it."""
    reasons = result.summary.reasons
    reason = reasons if len(reasons) == 1 and result.answer != "unknown" else []
    sentences = map(_sentence, [result.summary.conclusion, *reason])
    return " ".join([f"**{_VERDICTS[result.answer]}**", *sentences])


def _sentence(text: str) -> str:
    return escape(text[:1].upper() + text[1:])


def _facts(facts: Facts) -> str:
    lines = [
        f"**{_sentence(p.name)}** ({p.kind or 'kind not known'}){_stated(p)}" for p in facts.parties
    ]
    if case := _stated(facts):
        lines.append(f"**The case**{case}")
    return bullets(lines)


def _stated(model: Party | Facts) -> str:
    """The fields that differ from their defaults, under the titles that the form uses."""
    stated = model.model_dump(exclude_defaults=True, exclude={*_SHOWN_ELSEWHERE, "kind"})
    fields = type(model).model_fields
    return "".join(f". {fields[name].title}: {_value(value)}" for name, value in stated.items())


def _value(value: object) -> str:
    match value:
        case list():
            return escape(", ".join(value))
        case bool():
            return "yes" if value else "no"
        case float():
            return dollars(value)
    return "not known" if value is None else escape(str(value))


def _diagram(facts: Facts) -> str:
    lines = []
    for claim in facts.claims:
        lines += [_box(name, facts) for name in claim.claimants]
        lines += [f"  │ {_arrow(claim)}", "  ▼"]
        lines += [*(_box(name, facts) for name in claim.against), ""]
    # Nothing is escaped inside a code block, so a name must not be able to close it.
    inert = "\n".join(re.sub(r"[`\r\n]", " ", line) for line in lines).rstrip()
    return f"```text\n{inert}\n```" if inert else ""


def _box(name: str, facts: Facts) -> str:
    return f"{name} [{citizenship(facts.party(name), facts)}]"


def _arrow(claim: Claim) -> str:
    amount = "" if claim.amount is None else "over " * claim.or_more + dollars(claim.amount)
    law = f"{claim.law} law" if claim.law in ("state", "federal") else claim.law
    link = {True: "same facts", False: "unrelated", None: ""}[claim.related]
    return ", ".join(filter(None, (claim.kind, claim.subject, law, amount, link)))
