"""A brief, with the answer first and the background after it."""

from collections.abc import Sequence

from assistant.render.guide import render_case_note
from assistant.render.markdown import blocks, bullets, escape
from tools.briefing.brief import Brief, Holding, Line

_PLURALITY = {
    "all": None,
    "part": "**Part of this is a plurality opinion.** No majority joined the lines so marked.",
    "none": "**This is a plurality opinion.** A majority joined its judgment, but not its reasons.",
}
_LEFT_OUT = "*To fit a page, this leaves out {} more of the court's conclusions.*"
_UNSURE = (
    "*Not sure that these are the court's own question and its whole answer. They are the nearest "
    "sentences, so read around them.*"
)


def render(brief: Brief) -> str:
    if not brief.found:
        return not_found(escape(brief.name))
    if brief.note:
        return blocks(
            f"### {escape(brief.name)}",
            "The library does not have this opinion, so this is the study guide's note on it. "
            "Attach the opinion for a brief in the court's own words.",
            render_case_note(brief.note),
        )
    if not brief.basis:
        return (
            f"{escape(brief.name)} is not a court's opinion, as far as Pennoyer can tell, so it "
            "has no brief. If it is an excerpt, send the whole opinion with its caption and its "
            "ruling. For any other reading, ask for a summary."
        )
    numbers = [f" {n}" * (len(brief.holdings) > 1) for n in range(1, len(brief.holdings) + 1)]
    return blocks(
        f"### {escape(brief.name)}",
        _byline(brief),
        _PLURALITY[brief.majority],
        *map(_holding, brief.holdings, numbers),
        None if brief.holdings else "Pennoyer found no issue that this opinion states and answers.",
        _section("Also held", brief.also_held),
        _LEFT_OUT.format(brief.holdings_left_out) if brief.holdings_left_out else None,
        _disposition(brief),
        _section("Rule", brief.rule),
        _section("Facts", brief.facts),
        _section("Procedural history", brief.history),
        _separate_opinions(brief),
        _basis(brief),
    )


def not_found(case: str) -> str:
    return (
        f"Pennoyer has no opinion or note for “{case}”. "
        "Check the name, or paste or attach the opinion."
    )


def _byline(brief: Brief) -> str:
    caption = brief.caption
    author = brief.author and f"Opinion by {brief.author}"
    return escape(" · ".join(str(each) for each in (caption.court, caption.year, author) if each))


def _holding(holding: Holding, number: str) -> str:
    issue = [holding.lead_in, holding.issue] if holding.lead_in else [holding.issue]
    return blocks(
        _section(f"Issue{number}", issue),
        _section(f"Conclusion{number}", [holding.conclusion]),
        None if holding.confident else _UNSURE,
        "**Reasons**" if holding.reasons else None,
        bullets(map(_line, holding.reasons)),
    )


def _disposition(brief: Brief) -> str:
    if not brief.decree:
        return "**Disposition.** Pennoyer found none stated in this text."
    words = ", ".join(each + " in part" * (each in brief.in_part) for each in brief.disposition)
    heading = f"Disposition: {words}" if words else "Disposition"
    return " ".join([f"**{heading}.** The court's order:", *map(_line, brief.decree)])


def _separate_opinions(brief: Brief) -> str | None:
    listed = [f"{each.author or 'Unsigned'}, {each.side}" for each in brief.separate_opinions]
    return f"**Separate opinions.** {escape('; '.join(listed))}." if listed else None


def _basis(brief: Brief) -> str:
    wording = (
        "A trained classifier chose these sentences. An LLM wrote the lines marked “reworded”; "
        "the others are the court's words"
        if brief.basis == "llm"
        else "A trained classifier chose these sentences. They are the court's words"
    )
    is_paged = any(sentence.page for sentence in brief.sentences)
    pages = " Pages are those of this copy, not of a reporter." * (is_paged and not brief.paged_by)
    return (
        f"*{wording}, less citations and opening words such as “But”.{pages} "
        "Check them against the opinion.*"
    )


def _section(heading: str, lines: Sequence[Line]) -> str | None:
    return " ".join([f"**{heading}.**", *map(_line, lines)]) if lines else None


def _line(line: Line) -> str:
    notes = (line.is_plurality and "plurality", line.court_wording and "reworded")
    place = ", ".join(each for each in (*notes, line.page and f"p. {line.page}") if each)
    return escape(line.text) + (f" ({place})" if place else "")
