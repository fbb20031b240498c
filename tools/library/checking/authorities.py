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


class Check(BaseModel, frozen=True):
    text: str
    status: Literal["verified", "mismatch", "not_in_library"]
    source: Source | None = None
    detail: str = ""


def check_authorities(library: Library, text: str) -> dict[Citation, Check]:
    checks: dict[Citation, Check] = {}
    volumes: dict[str, Check] = {}
    check_once = cache(partial(_check, library))
    for citation in find_citations(text):
        if isinstance(citation, CaseCitation) and citation.volume and not citation.page:
            check = _short_form(library, citation, text, volumes.get(citation.volume))
        else:
            check = check_once(replace(citation, start=0, end=0))
            if isinstance(citation, CaseCitation):
                volumes[citation.volume] = check
        written = " ".join(text[citation.start : citation.end].replace("*", "").split())
        checks[citation] = check.model_copy(update={"text": written})
    return checks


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
    case = cases.find(cited) or cases.at(cited) or (cited.name and cases.named(cited.name))
    if not (case and (source := library.lookup(case))):
        return Check(text="", status="not_in_library", detail=ABSENT)
    known = parse_case(case)
    holder = "The library has" if library.holds_opinion(case) else "The model-written guide has"
    if cited.page and _reporter(cited) != _reporter(known) and cited.page != known.page:
        detail = f"{holder} {case}, but cannot check this other report."
        return Check(text="", status="not_in_library", source=source, detail=detail)
    wrong = {
        "name": cited.name and not same_name(cited.name, case, strictly=True),
        "volume or page": cited.page and cited.report != known.report,
        "year": cited.year and known.year and cited.year != known.year,
        "court": "Cir" in cited.court
        and re.findall(r"\d+", cited.court) != re.findall(r"\d+", known.court),
    }
    if faults := [what for what, differs in wrong.items() if differs]:
        detail = (
            f"The {' and the '.join(faults)} differ{'s' * (len(faults) == 1)}. {holder} {case}."
        )
        return Check(text="", status="mismatch", source=source, detail=detail)
    return Check(text="", status="verified", source=source, detail=f"{holder} {case}.")


def _short_form(library: Library, cited: CaseCitation, text: str, earlier: Check | None) -> Check:
    """ "Iqbal, 556 U.S. at 678" goes by its name, or else by the last full citation of its volume."""
    before = re.search(
        r"((?:[A-Z][\w'’-]+ ){0,2}[A-Z][\w'’-]+)[*_]?, $",
        text[max(0, cited.start - 60) : cited.start],
    )
    words = before[1].split() if before else []
    names = [cited.name, *(" ".join(words[n:]) for n in range(len(words)))]
    case = next(filter(None, map(library.cases.named, filter(None, names))), None)
    if case:
        return _case(library, replace(parse_case(case), volume=cited.volume))
    return earlier or Check(text="", status="not_in_library", detail=ABSENT)


def _reporter(case: CaseCitation) -> str:
    return case.volume.partition(" ")[2]
