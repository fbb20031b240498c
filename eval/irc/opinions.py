"""US opinions in the public data, by name, read as a student's upload would be.

A name is `scotus/ID`, `syllabus/ID`, `annocaselaw/LINE`, `casebook/KEY`, or a file's path.
"""

import json
import re
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any

from models.irc.examples import Example
from tools.documents.document import Document, Sentence
from tools.documents.reader import read_file, read_text

TEST_TERM = 2012
EDITORS_SUMMARY = re.compile("^ *plain english", re.IGNORECASE | re.MULTILINE)
# An editor's margin notes, boxed notes, footnotes and headings' marks are not the court's words.
CASEBOOK_EDITING = re.compile(
    r"\[(?:[^\[\]]|\[[^\[\]]*\])*\]\{\.aside\}|^:::.*?^:::$|^\[\^\w+\]:[^\n]*|\[\^\w+\]",
    re.MULTILINE | re.DOTALL,
)
CASEBOOK_MARKUP = re.compile(r"\[([^\[\]]*)\](?:\{[^}]*\}|\([^)]*\))|^[#>]+ ?|[_*\\]", re.MULTILINE)


def read_opinion(data: Path, name: str) -> list[Sentence]:
    """The sentences of the court's own opinion, or of a syllabus."""
    collection, _, key = name.partition("/")
    match collection:
        case "scotus":
            return _own(read_text(supreme_court(data)[key]["opinion"], name))
        case "syllabus":
            return read_text(supreme_court(data)[key]["syllabus"], name).sentences()
        case "annocaselaw":
            text = EDITORS_SUMMARY.split(annocaselaw(data)[int(key) - 1]["text"])[0]
            return _own(read_text(text.replace("\n", "\n\n"), name))
        case "casebook":
            return _own(read_text(_casebook(data, key), name))
    return _own(read_file(data / name))


def example(
    name: str, sentences: Sequence[Sentence], labels: Mapping[str, Sequence[str]]
) -> Example:
    texts = [sentence.text for sentence in sentences]
    return Example(name, texts, [sentence.paragraph for sentence in sentences], labels)


@cache
def supreme_court(data: Path) -> dict[str, dict[str, Any]]:
    return {case["id"]: case for case in _json_lines(data / "irc/scotus/pairs.jsonl")}


@cache
def annocaselaw(data: Path) -> list[dict[str, Any]]:
    return _json_lines(data / "irc/annocaselaw/cases.jsonl")


def _json_lines(path: Path) -> list[dict[str, Any]]:
    with path.open(encoding="utf-8") as lines:
        return [json.loads(line) for line in lines]


def _own(document: Document) -> list[Sentence]:
    return document.sentences("opinion", "plurality") or document.sentences("body")


def _casebook(data: Path, key: str) -> str:
    chapters = sorted((data / "library/fink-casebook").glob("chap*.qmd"))
    book = "\n".join(chapter.read_text(encoding="utf-8") for chapter in chapters)
    case = re.split(r"\n#{1,4} ", book.partition(f"#### @{key}")[2])[0]
    return CASEBOOK_MARKUP.sub(r"\1", CASEBOOK_EDITING.sub("", case))
