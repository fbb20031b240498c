"""Our own labels on US opinions, all made by a language model."""

from pathlib import Path
from typing import Literal

from pydantic import BaseModel

from eval.irc.anchors import Anchor, resolve
from eval.irc.opinions import example, read_opinion
from models.irc.examples import OUR_SCHEME, Example

FOLDER = Path(__file__).parent
LETTERS = {label[0].upper(): label for label in ("issue", "reason", "conclusion", "other")} | {
    "F": "facts",
    "H": "history",
    "L": "rule",
}


class LabelFile(BaseModel):
    version: Literal[1]
    opinion: str
    anchors: list[Anchor]


def labelled(
    data: Path, split: Literal["train", "test", "syllabuses"], collection: str = ""
) -> list[Example]:
    examples = []
    for path in sorted((FOLDER / "labels" / split).glob(f"{collection}*.json")):
        stored = LabelFile.model_validate_json(path.read_bytes())
        sentences = read_opinion(data, stored.opinion)
        labels = resolve([sentence.text for sentence in sentences], stored.anchors)
        examples.append(example(stored.opinion, sentences, {OUR_SCHEME: labels}))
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
