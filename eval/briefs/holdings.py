"""Whether a brief's conclusions answer its issues, by model-labelled pairs of sentences."""

from pathlib import Path
from typing import Literal, NamedTuple

from pydantic import BaseModel

from eval.irc.anchors import Anchor, resolve
from eval.irc.opinions import read_opinion
from tools.brief_case import brief_case
from tools.briefing.brief import Holding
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
    unmarked: int  # pairs, first or further, that are shown without "Not sure"
    unmarked_matched: int


class Match(NamedTuple):
    is_right: bool
    confident: bool


def score_holdings(context: Context, data: Path, is_test: bool) -> HoldingScores:
    matches = [
        _matches(context, data, labelled)
        for labelled in map(LabelledOpinion.model_validate_json, LABELS.read_bytes().splitlines())
        if (labelled.split == "test") == is_test
    ]
    further = [match.is_right for each in matches for match in each[1:]]
    unmarked = [match.is_right for each in matches for match in each if match.confident]
    return HoldingScores(
        opinions=len(matches),
        first_matched=sum(each[0].is_right for each in matches if each),
        further=len(further),
        further_matched=sum(further),
        unmarked=len(unmarked),
        unmarked_matched=sum(unmarked),
    )


def _matches(context: Context, data: Path, labelled: LabelledOpinion) -> list[Match]:
    context.progress(f"Briefing {labelled.opinion}")
    sentences = read_opinion(data, labelled.opinion)
    part = Part(kind="opinion", sentences=tuple(sentences))
    document = Document(name=labelled.opinion, text="", parts=(part,), is_opinion=True)
    brief = brief_case(Context(context.services, documents=(document,)))
    starts, texts = [each.start for each in sentences], [each.text for each in sentences]
    known = [dict(zip(starts, resolve(texts, each), strict=True)) for each in labelled.holdings]

    def is_right(holding: Holding) -> bool:
        pair = holding.issue.start, holding.conclusion.start
        return any([roles[start] for start in pair] == ["issue", "conclusion"] for roles in known)

    return [Match(is_right(holding), holding.confident) for holding in brief.holdings]
