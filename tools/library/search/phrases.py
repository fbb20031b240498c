"""The lists of phrases that steer search and are never shown."""

from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class PhraseLists:
    """Files beside this one: more ways to ask about a point, and examples of other fields."""

    ours: tuple[str, ...]
    others: tuple[str, ...]
    with_headings: bool = False  # so a point on a subject beats one that only mentions it


# The answer checker is trained on scores from these lists, so a change to them means retraining.
CLASSROOM = PhraseLists(("phrasings.txt",), ("other_fields.txt",))
EVERYDAY = PhraseLists(
    (*CLASSROOM.ours, "situations.txt"),
    (*CLASSROOM.others, "other_situations.txt"),
    with_headings=True,
)


def read_phrases(*names: str) -> dict[str, tuple[str, ...]]:
    phrases: dict[str, tuple[str, ...]] = {}
    for key, *more in (line.split(" | ") for line in read_lines(*names)):
        phrases[key] = (*phrases.get(key, ()), *more)
    return phrases


def read_lines(*names: str) -> list[str]:
    texts = (Path(__file__).with_name(name).read_text(encoding="utf-8") for name in names)
    lines = "\n".join(texts).splitlines()
    return [line for line in lines if line and not line.startswith("#")]
