"""Finds the opinion that a student means, and briefs it."""

from models.errors import NotFoundError
from tools.briefing.brief import Brief
from tools.context import Context
from tools.documents.document import Caption, Document
from tools.library.case_citations import CaseCitation, parse_case
from tools.library.case_names import same_name
from tools.library.guide_sources import note_source

__all__ = ["Brief", "brief_case"]

LONGEST_NAME_WORDS = 30


def brief_case(context: Context, case: str = "") -> Brief:
    """Briefs a court's opinion: facts, history, each issue with its reasons and conclusion, and
    the disposition. Give a file's name, a case's name or citation, or the opinion's text; or
    leave case empty for the newest file in the conversation."""
    case = case.strip()
    if named := [each for each in context.documents if case in ("", each.name.strip())]:
        return _brief(context, named[-1])
    if not case:
        raise NotFoundError("There is no opinion to brief. Paste or attach one, or name a case.")
    if "\n" in case or len(case.split()) > LONGEST_NAME_WORDS:
        from tools.documents.reader import read_text

        return _brief(context, read_text(case))
    if titled := [each for each in context.documents if _is_titled(each, parse_case(case))]:
        return _brief(context, titled[-1])
    library = context.services.library
    if opinion := library.opinion(case):
        return _brief(context, opinion, library.case(case))
    if note := library.case_note(case):
        return Brief(name=note.citation, basis="guide", note=note, sources=[note_source(note)])
    return Brief(name=case, found=False)


def _brief(context: Context, document: Document, citation: str | None = None) -> Brief:
    from tools.briefing.drafting import draft
    from tools.briefing.rewording import reworded

    if not document.is_opinion:
        return Brief(name=document.name)
    caption = document.caption or Caption()
    if citation := citation or _known_citation(context, caption):
        caption = caption.model_copy(update={"citation": parse_case(citation).report})
    brief = draft(document, citation or _cited(caption, document), caption, context.services.tagger)
    if context.llm and brief.holdings:
        return reworded(brief, context.llm, context.services.encoder)
    return brief


def _is_titled(document: Document, asked: CaseCitation) -> bool:
    title = document.caption and document.caption.title
    return bool(title and asked.name and same_name(asked.name, title))


def _known_citation(context: Context, caption: Caption) -> str | None:
    """A slip opinion cannot print its own citation, but the library may know it."""
    if not caption.title or caption.court != "Supreme Court of the United States":
        return None
    known = context.services.library.case(f"{caption.title}, {caption.citation or ''}")
    cited = parse_case(known or "")
    return known if cited.volume.endswith("U.S.") and cited.year == str(caption.year) else None


def _cited(caption: Caption, document: Document) -> str:
    place = caption.citation or (caption.docket and f"No. {caption.docket}")
    name = ", ".join(filter(None, (caption.title or document.name, place)))
    return f"{name} ({caption.year})" if caption.year else name
