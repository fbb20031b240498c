"""A corpus in the paper's form: full texts paired with summaries, in three splits."""

from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Literal

from pydantic import BaseModel, BeforeValidator, Field, ValidationError

from eval.irc.opinions import TEST_TERM, supreme_court
from eval.irc.our_labels import labelled
from models.errors import UserError
from models.irc.examples import OUR_SCHEME, Example, Role

Split = Literal["train", "validation", "test"]
Lowered = BeforeValidator(lambda word: word.strip().lower() if isinstance(word, str) else word)

# The paper's 80/10/10: the place in each ten lines of the two that are not for training.
DEALT: dict[int, Split] = {1: "validation", 2: "test"}
VALIDATION_EVERY = 8


@dataclass(frozen=True)
class Pair:
    split: Split
    opinion: Example  # has no labels where only its summary was labelled
    summary: Example | None


class _Sentence(BaseModel, extra="forbid"):
    text: str
    role: Annotated[Role | None, Lowered] = None
    paragraph: int = 0


class _Line(BaseModel):
    split: Annotated[Split | None, Lowered] = None
    sentences: list[_Sentence] = Field(min_length=1)
    summary: list[_Sentence] = []


def supreme_court_pairs(data: Path) -> list[Pair]:
    """The opinions that we labelled with their syllabuses, and the 2012 term's for the test."""
    syllabuses = labelled(data, "syllabuses")
    opinions = {each.name: each for each in labelled(data, "train", "scotus")}
    cases = supreme_court(data)
    test = [
        Pair("test", opinion, None)
        for opinion in labelled(data, "test", "scotus")
        if cases[opinion.name.removeprefix("scotus/")]["term"] == TEST_TERM
    ]
    return test + [
        Pair(
            "train" if place % VALIDATION_EVERY else "validation",
            opinions[syllabus.name.replace("syllabus/", "scotus/")],
            syllabus,
        )
        for place, syllabus in enumerate(syllabuses, start=1)
    ]


def read_pairs(path: Path) -> list[Pair]:
    """A user's own corpus, in the JSON Lines layout of docs/training-irc.md."""
    pairs: list[Pair] = []
    try:
        lines = path.read_text(encoding="utf-8-sig").split("\n")
    except UnicodeDecodeError:
        raise UserError(f"{path} is not UTF-8 text. Save it as UTF-8 JSON Lines.") from None
    for number, text in enumerate(lines, start=1):
        if not text.strip():
            continue
        try:
            line = _Line.model_validate_json(text)
        except ValidationError as error:
            first = error.errors()[0]
            where = ", ".join([f"{path}, line {number}", ".".join(map(str, first["loc"]))])
            raise UserError(
                f"{where.rstrip(', ')}: {first['msg']}. See docs/training-irc.md for the layout."
            ) from None
        summary = _example(f"summary {number}", line.summary)
        split = line.split or DEALT.get(len(pairs) % 10, "train")
        opinion = _example(f"line {number}", line.sentences)
        pairs.append(Pair(split, opinion, summary if summary.labels else None))
    return pairs


def labelled_opinions(pairs: list[Pair], *splits: Split) -> list[Example]:
    found = [pair.opinion for pair in pairs if pair.split in splits and pair.opinion.labels]
    if not found:
        raise UserError(
            f"The corpus has no {splits[0]} opinion with roles on its sentences. Add one."
        )
    return found


def _example(name: str, sentences: list[_Sentence]) -> Example:
    roles = [sentence.role or "other" for sentence in sentences]
    return Example(
        name,
        [sentence.text for sentence in sentences],
        [sentence.paragraph for sentence in sentences],
        {OUR_SCHEME: roles} if any(sentence.role for sentence in sentences) else {},
    )
