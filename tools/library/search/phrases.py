"""The lists of phrases that steer search and are never shown."""

from pathlib import Path

WAYS_TO_ASK = ("phrasings.txt", "situations.txt")
OTHER_FIELDS = ("other_fields.txt", "other_situations.txt")


def read_phrases(*names: str) -> dict[str, tuple[str, ...]]:
    phrases: dict[str, tuple[str, ...]] = {}
    for key, *more in (line.split(" | ") for line in read_lines(*names)):
        phrases[key] = (*phrases.get(key, ()), *more)
    return phrases


def read_lines(*names: str) -> list[str]:
    texts = (Path(__file__).with_name(name).read_text(encoding="utf-8") for name in names)
    lines = "\n".join(texts).splitlines()
    return [line for line in lines if line and not line.startswith("#")]
