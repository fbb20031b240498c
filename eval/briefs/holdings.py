"""Whether a brief's conclusions answer its issues, by model-labelled pairs of sentences."""

from pathlib import Path
from typing import Literal

from pydantic import BaseModel

from eval.irc.anchors import Anchor, resolve
from eval.irc.opinions import read_opinion
from tools.brief_case import brief_case
from tools.context import Context
from tools.documents.document import Document, Part

LABELS = Path(__file__).parent / "holdings.jsonl"


class LabelledOpinion(BaseModel):
    version: Literal[1]
    opinion: str
    split: Literal["dev", "test"]
    # For each holding, the sentences that state its issue and those that answer it.
    holdings: list[list[Anchor]]


class HoldingScores(BaseModel):
    opinions: int
    first_matched: int
    further: int
    further_matched: int


def score_holdings(context: Context, data: Path, is_test: bool) -> HoldingScores:
    matches = [
        _matches(context, data, labelled)
        for labelled in map(LabelledOpinion.model_validate_json, LABELS.read_bytes().splitlines())
        if (labelled.split == "test") == is_test
    ]
    further = [match for each in matches for match in each[1:]]
    return HoldingScores(
        opinions=len(matches),
        first_matched=sum(any(each[:1]) for each in matches),
        further=len(further),
        further_matched=sum(further),
    )


def _matches(context: Context, data: Path, labelled: LabelledOpinion) -> list[bool]:
    context.progress(f"Briefing {labelled.opinion}")
    sentences = read_opinion(data, labelled.opinion)
    part = Part(kind="opinion", sentences=tuple(sentences))
    document = Document(name=labelled.opinion, text="", parts=(part,), is_opinion=True)
    brief = brief_case(Context(context.services, documents=(document,)))
    starts, texts = [each.start for each in sentences], [each.text for each in sentences]
    known = [dict(zip(starts, resolve(texts, each), strict=True)) for each in labelled.holdings]
    return [
        any(
            (roles[holding.issue.start], roles[holding.conclusion.start]) == ("issue", "conclusion")
            for roles in known
        )
        for holding in brief.holdings
    ]
