"""Fink's open casebook and outlines, and the U.S. Courts glossary, as passages."""

import json
import re
from collections.abc import Iterator
from pathlib import Path

import yaml

from tools.library.cutting import pack_paragraphs
from tools.library.passages import Passage

_MARKUP = (
    (r"(?s)\A---.*?\n---\n", ""),  # front matter
    (r"(?s)::: \{\.legalcode\}.*?\n:::", ""),  # copies of rules, which may be out of date
    (r"(?m)^:::.*|<[^<>\n]{1,300}>|!\[[^\]\n]{0,300}\]\([^)\n]{0,300}\)", ""),
    (r"\]\([^)\n]{0,300}\)|\]\{[^}\n]{0,60}\}", "] "),
    (r"(?m)^[ \t]*(?:[->] )+|\{[^}\n]{0,60}\}|[\\*\[\]]", ""),
)


def read_chapter(path: Path, credit: str) -> Iterator[Passage]:
    """A heading such as `@FRCP18` is a key into the references beside the chapter."""
    references = path.with_name("references.yaml")
    titles = _titles(references) if references.exists() else {}
    text = path.read_text(encoding="utf-8")
    for pattern, replacement in _MARKUP:
        text = re.sub(pattern, replacement, text)
    text = re.sub(r"@(\w+)", lambda key: titles.get(key[1], key[1]), text)
    chapter = re.fullmatch(r"chap(\d+)", path.stem)
    book = f"Casebook, ch. {chapter[1]}" if chapter else f"Outline, {path.stem.replace('_', ' ')}"
    _, *pieces = re.split(r"(?m)^#+ +(.*)", text)
    for heading, body in zip(map(str.strip, pieces[::2]), pieces[1::2], strict=True):
        abridged = heading in titles.values()
        for passage in pack_paragraphs(body.splitlines()):
            yield Passage(
                citation=f"Fink, Civil Procedure {book}",
                # The casebook prints dissents too, and does not always mark where they start.
                title=f"{heading} (an abridged reading, not always the holding)"
                if abridged
                else heading,
                text=passage,
                kind="textbook",
                credit=credit,
                voice="reading" if abridged else "",
                gist=f"{heading}. {passage}",
            )


def read_glossary(text: str, credit: str) -> Iterator[Passage]:
    for term in json.loads(text)[0]["entries"]:
        yield Passage(
            citation=f"U.S. Courts Glossary, “{term['phrase']}”",
            title=term["phrase"],
            text=re.sub(r"<[^<>]*>", "", term["definition"]),
            kind="glossary",
            credit=credit,
        )


def _titles(references: Path) -> dict[str, str]:
    listed = yaml.safe_load(references.read_text(encoding="utf-8"))["references"]
    return {str(each["id"]): each["title"] for each in listed if "title" in each}
