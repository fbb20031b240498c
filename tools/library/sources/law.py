"""The Federal Rules, title 28 and the Constitution, as passages."""

import json
import re
from collections.abc import Iterator
from typing import Any

from tools.library import citations
from tools.library.cutting import pack_paragraphs
from tools.library.guide import LAW_AS_OF
from tools.library.passages import Passage
from tools.library.sources.subdivisions import provisions, read_outline
from tools.source import SourceKind

IN_FORCE = f"As of {LAW_AS_OF}"

_RULE_SETS = {
    "FEDERAL RULES OF APPELLATE PROCEDURE": citations.APPELLATE,
    "FEDERAL RULES OF CIVIL PROCEDURE": citations.CIVIL,
    "SUPPLEMENTAL RULES FOR ADMIRALTY": citations.ADMIRALTY,
    "SUPPLEMENTAL RULES FOR SOCIAL SECURITY": citations.SOCIAL_SECURITY,
    "FEDERAL RULES OF EVIDENCE": citations.EVIDENCE,
}
_PROVISION = re.compile(r"\[?(?:Rule |§)(\d+(?:\.\d+)?|[A-G])\. (.+)")
_HISTORY = re.compile(r"\((?:As a|Added|Pub\. L|[A-Z][a-z]{2,4}\.? \d{1,2}, \d{4})")
_NOTE_ON = re.compile(r"(?:Note to )?Subdivision (\([a-z]\))")


def read_rules(markdown: str) -> Iterator[Passage]:
    code = ""
    for heading, body in _sections(markdown, "#{1,3}"):
        code = next((code for name, code in _RULE_SETS.items() if heading.startswith(name)), code)
        yield from _provision(code, heading, body, "rule")


def read_statute(markdown: str) -> Iterator[Passage]:
    for heading, body in _sections(markdown, "###"):
        yield from _provision(citations.TITLE_28, heading, body, "statute")


def read_constitution(text: str) -> Iterator[Passage]:
    """The file's descriptive names are not the Constitution's words, and are left out."""
    document = json.loads(text)
    for part, name in (("art.", "Article"), ("amend.", "Amendment")):
        for number, node in enumerate(document[f"{name.lower()}s"], 1):
            numeral = citations.roman(number)
            citation, title = f"{citations.CONSTITUTION} {part} {numeral}", f"{name} {numeral}"
            yield from _constitutional(node, citation, title, has_clauses=part == "art.")


def _constitutional(
    node: dict[str, Any], citation: str, title: str, has_clauses: bool
) -> Iterator[Passage]:
    text = "\n".join(_words(node))
    yield Passage(
        citation=citation, title=title, text=text, kind="constitution", authority=citation
    )
    for key, mark, name in (("sections", "§", "section"), ("clauses", "cl.", "clause")):
        children = node.get(key, [])
        if len(children) > 1 and (has_clauses or key == "sections"):
            for n, child in enumerate(children, 1):
                yield from _constitutional(
                    child, f"{citation}, {mark} {n}", f"{title}, {name} {n}", has_clauses
                )


def _words(node: dict[str, Any]) -> Iterator[str]:
    yield from (" ".join(line.split()) for line in node.get("content", []))
    for child in node.get("sections", []) + node.get("clauses", []):
        yield from _words(child)


def _provision(code: str, heading: str, body: str, kind: SourceKind) -> Iterator[Passage]:
    if not (match := _PROVISION.match(heading)):
        return
    citation, title = f"{code} {match[1]}", match[2].strip("[]")
    paragraphs = _paragraphs(body.partition("\n#### ")[0])
    end = next((n for n, line in enumerate(paragraphs) if _HISTORY.match(line)), len(paragraphs))
    outline = read_outline(paragraphs[:end])
    if not outline.lines():
        outline.text = title  # "Abrogated" or "Transferred"
    yield from provisions(outline, citation, title, kind, IN_FORCE)
    for note_heading, note in _sections(body, "####"):
        yield from _note(citation, title, kind, note_heading.strip("*"), _paragraphs(note))


def _note(
    citation: str, title: str, kind: SourceKind, heading: str, paragraphs: list[str]
) -> Iterator[Passage]:
    year = re.search(r"—(\d{4})", heading)
    name = "advisory committee's note" if kind == "rule" and "Note" in heading else "note"
    authority = citation
    for text in pack_paragraphs(line.replace("*", "") for line in paragraphs):
        if subdivision := _NOTE_ON.match(text):
            authority = citation + subdivision[1]
        yield Passage(
            citation=f"{citation} {name}" + (f" ({year[1]})" if year else ""),
            title=heading,
            text=text,
            kind="note",
            credit="A note, which is not the law and may describe an earlier text",
            authority=authority,
            gist=f"{title}. {text}",
        )


def _sections(markdown: str, marks: str) -> Iterator[tuple[str, str]]:
    _, *pieces = re.split(rf"^{marks} (.*)", markdown, flags=re.MULTILINE)
    return zip(map(_plain, pieces[::2]), pieces[1::2], strict=True)


def _paragraphs(markdown: str) -> list[str]:
    return [_plain(paragraph) for paragraph in markdown.strip().split("\n\n")]


def _plain(markdown: str) -> str:
    """Drops footnote links and backslash escapes. Asterisks stay, since they mark headings."""
    text = re.sub(r"\s?\[\d{1,2}\]\(#[^)]{0,60}\)", "", markdown)
    return " ".join(re.sub(r"\\(.)", r"\1", text).split())
