"""The guide's points and case notes as sources. Each cites the authority that it explains."""

from tools.library.case_citations import parse_case
from tools.library.guide import MODEL_WRITTEN, CaseNote, Point
from tools.source import Source


def point_source(point: Point, authority: str | None = None) -> Source:
    return Source(
        citation=authority or point.authorities[0],
        title=point.heading,
        text=f"{point.rule}\n{point.explanation}",
        kind="guide" if point.credit == MODEL_WRITTEN else "professor",
        credit=point.credit,
    )


def note_source(note: CaseNote) -> Source:
    checked = "checked" if note.checked else "not checked"
    name = parse_case(note.citation).name
    return Source(
        citation=note.citation,
        title=name,
        text=f"{name}: {note.issue}\nHeld: {note.conclusion}\n"
        f"Facts: {note.facts}\nReason: {note.reason}",
        kind="guide" if note.credit == MODEL_WRITTEN else "professor",
        credit=f"{note.credit}, {checked} against the opinion",
    )
