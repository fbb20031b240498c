"""Whether each cited authority exists, under that name, year and subdivision."""

import re
from dataclasses import replace
from functools import cache, partial
from typing import Literal

from pydantic import BaseModel

from tools.library.case_citations import CaseCitation, parse_case
from tools.library.case_names import same_name
from tools.library.citations import Citation, LawCitation, find_citations
from tools.library.library import Library
from tools.source import Source

ABSENT = "The library does not hold it, which does not show that it is wrong. Look it up."
_SHORT_NAME = re.compile(r"((?:[A-Z][\w'’-]+ ){0,2}[A-Z][\w'’-]+)[*_]?, $")


class Check(BaseModel, frozen=True):
    text: str
    status: Literal["verified", "mismatch", "not_in_library"]
    source: Source | None = None
    detail: str = ""


def check_authorities(library: Library, text: str) -> dict[Citation, Check]:
    checks: dict[Citation, Check] = {}
    volumes: dict[str, Check] = {}
    check_once = cache(partial(_check, library))
    for found in find_citations(text):
        citation = replace(found, start=0, end=0)
        if isinstance(citation, LawCitation):
            check = check_once(citation)
        else:
            citation = replace(
                citation, name=citation.name or _short_name(library, text, found.start)
            )
            # A bare "556 U.S. at 678" means the case last cited in that volume.
            earlier = None if citation.name or citation.page else volumes.get(citation.volume)
            check = volumes[citation.volume] = earlier or check_once(citation)
        written = " ".join(text[found.start : found.end].replace("*", "").split())
        checks[found] = check.model_copy(update={"text": written})
    return checks


def _short_name(library: Library, text: str, start: int) -> str:
    """The known case, if any, that is named just before a report: "Iqbal, 556 U.S. at 678"."""
    before = _SHORT_NAME.search(text, max(0, start - 60), start)
    words = before[1].split() if before else []
    names = (" ".join(words[first:]) for first in range(len(words)))
    return next(filter(library.cases.named, names), "")


def _check(library: Library, citation: Citation) -> Check:
    return (
        _law(library, citation) if isinstance(citation, LawCitation) else _case(library, citation)
    )


def _law(library: Library, citation: LawCitation) -> Check:
    if source := library.lookup(str(citation)):
        return Check(text="", status="verified", source=source, detail=source.title)
    if parent := next(filter(None, map(library.lookup, citation.parents())), None):
        detail = f"{parent.citation} has no such subdivision."
        return Check(text="", status="mismatch", source=parent, detail=detail)
    detail = ABSENT if library.has_law else "Run `pennoyer library fetch` to check it."
    return Check(text="", status="not_in_library", detail=detail)


def _case(library: Library, cited: CaseCitation) -> Check:
    cases = library.cases
    case = cases.at(cited) or (cited.name and cases.named(cited.name))
    if not (case and (source := library.lookup(case))):
        return Check(text="", status="not_in_library", detail=ABSENT)
    known = parse_case(case)
    holder = "The library has" if library.holds_opinion(case) else "The model-written guide has"
    if cited.volume and _reporter(cited) != _reporter(known) and cited.page != known.page:
        detail = f"{holder} {case}, but cannot check this other report."
        return Check(text="", status="not_in_library", source=source, detail=detail)
    if faults := _faults(cited, known):
        detail = f"Check the {' and the '.join(faults)}. {holder} {case}."
        return Check(text="", status="mismatch", source=source, detail=detail)
    return Check(text="", status="verified", source=source, detail=f"{holder} {case}.")


def _faults(cited: CaseCitation, known: CaseCitation) -> list[str]:
    # Early Reports give the term, so Pennoyer is cited as both 1877 and 1878.
    leeway = int(known.year < "1880")
    circuits = [re.findall(r"\d+", case.court) for case in (cited, known)]
    wrong = {
        "name": cited.name and not same_name(cited.name, str(known), strictly=True),
        "volume": cited.volume and cited.volume != known.volume,
        "page": cited.page and cited.page != known.page,
        "year": cited.year and known.year and abs(int(cited.year) - int(known.year)) > leeway,
        "court": "Cir" in cited.court and circuits[0] != circuits[1],
    }
    return [what for what, differs in wrong.items() if differs]


def _reporter(case: CaseCitation) -> str:
    return case.volume.partition(" ")[2]
