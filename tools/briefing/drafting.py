"""Puts a brief together from the opinion's own sentences."""

import re
from typing import Literal

from models.irc.examples import Role
from models.irc.tagger import Tagger
from tools.briefing.background import choose_facts, choose_history
from tools.briefing.brief import Brief, Holding, SeparateOpinion, TaggedSentence
from tools.briefing.disposition import read_disposition
from tools.briefing.opinion import Opinion
from tools.briefing.pairing import Pair, other_holdings, pair_up
from tools.briefing.reasons import choose_reasons, choose_rule
from tools.briefing.speakers import Speaker
from tools.documents.document import Caption, Document, Part, PartKind
from tools.source import Source

MOST_HOLDINGS, MOST_OTHER_HOLDINGS = 4, 2  # that fit on a page
SHORT_ISSUE_WORDS = 28
_POINTS_BACK = re.compile(
    r"\b(?:this(?! (?:case|[Cc]ourt|appeal|action|matter|suit))|these(?! cases)|such)\b"
    r"|\b(?:whether|[Dd]oes|[Dd]id|[Ii]s|of) that\b"
)
_SIDE = re.compile(
    r"(?:concurr|dissent)ing"
    r"(?: (?:in part|in (?:the )?(?:judgment|result)|and|concurring|dissenting))*"
    r"(?<! and)"
)


def draft(document: Document, name: str, caption: Caption, tagger: Tagger) -> Brief:
    opinion = Opinion(document, tagger)
    found = pair_up(opinion)
    pairs = found[:MOST_HOLDINGS]
    # The question that the court asks at the outset leads. The others keep the court's order.
    pairs.sort(
        key=lambda pair: (pair != found[0] or not opinion.in_opening[pair.issue], pair.issue)
    )
    taken = [row for pair in pairs for row in (pair.issue, pair.conclusion)]
    also_held = [pair.conclusion for pair in found[MOST_HOLDINGS:]]
    also_held += other_holdings(opinion, taken + also_held)
    taken += also_held[:MOST_OTHER_HOLDINGS]
    lead_ins = [_lead_in(opinion, pair.issue) for pair in pairs]
    taken += [row for row in lead_ins if row is not None]
    reasons = choose_reasons(opinion, pairs, taken) if pairs else []
    taken += [row for rows in reasons for row in rows]
    rule = choose_rule(opinion, pairs, taken) if pairs else []
    history = choose_history(opinion, taken + rule)
    disposition = read_disposition(opinion.texts, opinion.speakers)
    parts = [part for part in document.parts if part.kind in ("opinion", "plurality")]
    answers = (pair.conclusion for pair in pairs)
    summary = " . . . ".join(opinion.texts[row] for row in sorted({*answers, *disposition.rows}))
    return Brief(
        name=name,
        basis="classifier",
        caption=caption,
        paged_by=document.paged_by,
        author=parts[0].author,
        majority=_majority({part.kind for part in parts}),
        facts=opinion.lines(choose_facts(opinion, taken + rule, history)),
        history=[opinion.line(row) for row in history],
        rule=opinion.lines(rule),
        holdings=[
            Holding(
                lead_in=None if lead_in is None else opinion.line(lead_in),
                issue=opinion.line(pair.issue),
                reasons=opinion.lines(rows),
                conclusion=opinion.line(pair.conclusion),
                confident=pair.confident,
            )
            for pair, lead_in, rows in zip(pairs, lead_ins, reasons, strict=True)
        ],
        also_held=opinion.lines(also_held[:MOST_OTHER_HOLDINGS]),
        holdings_left_out=len(also_held[MOST_OTHER_HOLDINGS:]),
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
        sentences=_tagged(opinion, found, reasons),
        sources=[
            Source(citation=name, title="From the court's opinion", text=summary, kind="opinion")
        ],
    )


def _majority(kinds: set[PartKind]) -> Literal["all", "part", "none"]:
    return "all" if "plurality" not in kinds else "part" if "opinion" in kinds else "none"


def _side(part: Part) -> str:
    """In the byline's words where it has them: "concurring in the judgment"."""
    stated = _SIDE.search((part.heading or "").lower())
    return stated[0] if stated else "dissenting" if part.kind == "dissent" else "concurring"


def _lead_in(opinion: Opinion, row: int) -> int | None:
    """The sentence to which an issue such as "Is that rule valid?" points back."""
    if not _POINTS_BACK.search(opinion.own_words[row]) or opinion.words[row] > SHORT_ISSUE_WORDS:
        return None
    earlier = (each for each in range(row - 1, max(row - 4, -1), -1) if opinion.words[each] > 8)
    return next((each for each in earlier if opinion.readability[each]), None)


def _tagged(opinion: Opinion, pairs: list[Pair], reasons: list[list[int]]) -> list[TaggedSentence]:
    """The tagger's roles, made to agree with the brief. Another's view is never a conclusion."""
    is_reported = opinion.spoken_by(Speaker.PARTY, Speaker.OTHER_COURT, Speaker.QUOTED)
    chosen: dict[int, Role] = {row: "reason" for rows in reasons for row in rows}
    for pair in pairs:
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
