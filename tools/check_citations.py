"""Checks the citations and quotations of a paragraph against the library."""

from pydantic import BaseModel

from models.errors import UserError
from tools.context import Context
from tools.library.checking.authorities import Check, check_authorities
from tools.library.checking.wording import check_quotations

MAX_WORDS = 20_000


class CiteCheck(BaseModel, frozen=True):
    citations: list[Check]  # a citation is a mismatch too if words are misquoted from it
    quotations: list[Check]


def check_citations(context: Context, text: str) -> CiteCheck:
    """Reports each citation and quotation in the text as verified, mismatch (wrong name, year,
    subdivision or wording) or not_in_library, which does not mean that it is false."""
    if len(text.split()) > MAX_WORDS or len(text) > 20 * MAX_WORDS:
        raise UserError(f"A cite-check takes at most {MAX_WORDS:,} words. Check it in parts.")
    library = context.services.library
    citations = check_authorities(library, text)
    quotations = []
    for quotation, citation in check_quotations(library, text, citations):
        quotations.append(quotation)
        if citation and quotation.status == "mismatch" and citations[citation].status == "verified":
            misquoted = {"status": "mismatch", "detail": "It exists, but is misquoted."}
            citations[citation] = citations[citation].model_copy(update=misquoted)
    return CiteCheck(citations=list(citations.values()), quotations=quotations)
