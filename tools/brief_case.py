"""Briefs an opinion from its own sentences."""

import re

from models.errors import UserError
from tools.briefing.brief import Brief, Holding, Line, TaggedSentence
from tools.context import Context
from tools.documents.document import Caption, Document
from tools.library.guide_sources import note_source
from tools.source import Source

__all__ = ["Brief", "brief_case"]

LONGEST_NAME_WORDS = 30


def brief_case(context: Context, case: str = "") -> Brief:
    """Briefs a court's opinion: facts, history, each issue with its reasons and conclusion, and
    the disposition. Give a file's name, a case's name or citation, or the opinion's text; or
    leave case empty for the newest file in the conversation."""
    case = case.strip()
    if attached := [each for each in context.documents if case in ("", each.name)]:
        return _brief(context, attached[-1])
    if not case:
        raise UserError("There is no opinion to brief. Paste or attach one, or name a case.")
    if len(case.split()) > LONGEST_NAME_WORDS:
        from tools.documents.reader import read_text

        return _brief(context, read_text(case))
    library = context.services.library
    if opinion := library.opinion(case):
        return _brief(context, opinion)
    if note := library.case_note(case):
        return Brief(name=note.citation, basis="guide", note=note, sources=[note_source(note)])
    raise UserError(f"The library has no case called “{case}”. Paste or attach the opinion.")


def _brief(context: Context, document: Document) -> Brief:
    if not document.is_opinion:
        return Brief(name=document.name)
    own = document.sentences("opinion", "plurality")
    tagging = context.services.tagger.tag([s.text for s in own], [s.paragraph for s in own])
    lines = [Line(text=s.text, start=s.start, page=s.page) for s in own]
    issue, reasons, conclusion = (-tagging.probabilities[:, :3]).argsort(axis=0).T
    caption = document.caption or Caption()
    name = caption.title or document.name
    ending = " ".join(s.text for s in own[-4:]).lower()
    return Brief(
        name=name,
        basis="classifier",
        caption=caption,
        holdings=[
            Holding(
                issue=lines[issue[0]],
                reasons=[lines[row] for row in sorted(reasons[:3])],
                conclusion=lines[conclusion[0]],
            )
        ],
        disposition=list(dict.fromkeys(re.findall("affirmed|reversed|vacated|remanded", ending))),
        sentences=[
            TaggedSentence(role=role, text=s.text, start=s.start, end=s.end, page=s.page)
            for role, s in zip(tagging.roles, own, strict=True)
        ],
        sources=[Source(citation=name, title=name, text=own[conclusion[0]].text, kind="opinion")],
    )
