"""Our own labels on US opinions, all made by a language model."""

from pathlib import Path
from typing import Literal

from pydantic import BaseModel

from eval.irc.anchors import Anchor, resolve
from eval.irc.opinions import example, read_opinion
from models.irc.examples import LABELS, OUR_SCHEME, Example

FOLDER = Path(__file__).parent
LETTERS = dict(zip("IRCOFHL", LABELS, strict=True))

LabelSet = Literal["train", "test", "syllabuses"]


class LabelFile(BaseModel):
    version: Literal[1]
    opinion: str
    anchors: list[Anchor]


def stored(split: LabelSet) -> list[LabelFile]:
    paths = sorted((FOLDER / "labels" / split).glob("*.json"))
    return [LabelFile.model_validate_json(path.read_bytes()) for path in paths]


def labelled(data: Path, split: LabelSet, collection: str = "") -> list[Example]:
    examples = []
    for file in stored(split):
        if file.opinion.startswith(collection):
            sentences = read_opinion(data, file.opinion)
            labels = resolve([sentence.text for sentence in sentences], file.anchors)
            examples.append(example(file.opinion, sentences, {OUR_SCHEME: labels}))
    return examples


def written() -> list[Example]:
    """Fictional federal opinions: a sentence a line after its letter, a gap between paragraphs."""
    examples = []
    for path in sorted((FOLDER / "written").glob("*.txt")):
        lines = [
            (line[2:], number, LETTERS[line[0]])
            for number, paragraph in enumerate(path.read_text(encoding="utf-8").split("\n\n"))
            for line in paragraph.strip().splitlines()
        ]
        sentences, paragraphs, labels = zip(*lines, strict=True)
        name = f"written/{path.stem}"
        examples.append(Example(name, sentences, paragraphs, {OUR_SCHEME: labels}, fictional=True))
    return examples
