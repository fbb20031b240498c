"""Puts a brief together from the opinion's own sentences."""

import re
from typing import Literal

from models.irc.examples import Role
from models.irc.tagger import Tagger
from tools.briefing.brief import Brief, Holding, SeparateOpinion, TaggedSentence
from tools.briefing.disposition import read_disposition
from tools.briefing.opinion import Opinion
from tools.briefing.outline import Outline
from tools.briefing.speakers import Speaker
from tools.documents.document import Caption, Document, Part, PartKind
from tools.source import Source

_SIDE = re.compile(
    r"(?:concurr|dissent)ing"
    r"(?: (?:in part|in (?:the )?(?:judgment|result)|and|concurring|dissenting))*"
    r"(?<! and)"
)


def draft(document: Document, name: str, caption: Caption, tagger: Tagger) -> Brief:
    opinion = Opinion(document, tagger)
    outline = Outline(opinion)
    disposition = read_disposition(opinion.texts, opinion.speakers)
    parts = [part for part in document.parts if part.kind in ("opinion", "plurality")]
    held = {*(pair.conclusion for pair in outline.pairs), *disposition.rows}
    summary = " . . . ".join(line.text for line in opinion.lines(held))
    return Brief(
        name=name,
        basis="classifier",
        caption=caption,
        paged_by=document.paged_by,
        author=parts[0].author,
        majority=_majority({part.kind for part in parts}),
        facts=opinion.lines(outline.facts),
        history=[opinion.line(row) for row in outline.history],
        rule=[opinion.line(row) for row in outline.rule],
        holdings=_holdings(opinion, outline),
        also_held=opinion.lines(outline.also_held),
        holdings_left_out=outline.left_out,
        disposition=disposition.outcomes,
        in_part=disposition.in_part,
        # A majority joins the judgment, even of a plurality opinion.
        decree=[
            line.model_copy(update={"is_plurality": False})
            for line in opinion.lines(disposition.rows)
        ],
        separate_opinions=[
            SeparateOpinion(kind=part.kind, author=part.author, side=_side(part))
            for part in document.parts
            if part.kind in ("concurrence", "dissent")
        ],
        sentences=_tagged(opinion, outline),
        sources=[
            Source(citation=name, title="From the court's opinion", text=summary, kind="opinion")
        ],
    )


def _holdings(opinion: Opinion, outline: Outline) -> list[Holding]:
    return [
        Holding(
            lead_in=None if lead_in is None else opinion.line(lead_in),
            issue=opinion.line(pair.issue),
            reasons=opinion.lines(reasons),
            conclusion=opinion.line(pair.conclusion),
            confident=pair.confident,
        )
        for pair, lead_in, reasons in zip(
            outline.pairs, outline.lead_ins, outline.reasons, strict=True
        )
    ]


def _majority(kinds: set[PartKind]) -> Literal["all", "part", "none"]:
    return "all" if "plurality" not in kinds else "part" if "opinion" in kinds else "none"


def _side(part: Part) -> str:
    """In the byline's words where it has them: "concurring in the judgment"."""
    stated = _SIDE.search((part.heading or "").lower())
    return stated[0] if stated else "dissenting" if part.kind == "dissent" else "concurring"


def _tagged(opinion: Opinion, outline: Outline) -> list[TaggedSentence]:
    """The tagger's roles, made to agree with the brief. Another's view is never a conclusion."""
    is_reported = opinion.spoken_by(Speaker.PARTY, Speaker.OTHER_COURT, Speaker.QUOTED)
    chosen: dict[int, Role] = {row: "reason" for rows in outline.reasons for row in rows}
    for pair in outline.pairs:
        chosen |= {pair.issue: "issue", pair.conclusion: "conclusion"}
    return [
        TaggedSentence(
            role=chosen.get(row, "other" if role == "conclusion" and is_reported[row] else role),
            **sentence.model_dump(include={"text", "start", "end", "page"}),
        )
        for row, (sentence, role) in enumerate(
            zip(opinion.sentences, opinion.tagging.roles, strict=True)
        )
    ]
