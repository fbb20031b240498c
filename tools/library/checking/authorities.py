"""Whether each cited authority exists, under that name, year and subdivision."""

import re
from dataclasses import replace
from functools import cache, partial
from typing import Literal

from pydantic import BaseModel

from tools.library.case_citations import CaseCitation, parse_case
from tools.library.case_names import dated_names, name_before, same_name
from tools.library.citations import Citation, LawCitation, find_citations
from tools.library.civil_rules import is_past_last_subdivision, is_unknown_rule
from tools.library.library import Library
from tools.source import Source

ABSENT = "The library does not hold it, which does not show that it is wrong. Look it up."
NO_SUCH_RULE = "The Federal Rules of Civil Procedure have no such rule."
REACH = 400  # characters on each side of a quotation or a short form in which its case may stand
MENTIONS = 5
_LAST_WORD = re.compile(r"([A-Z][\w'’-]+)[*_]?,\s$")
_SECTION_PREFIX = re.compile(r"\d[a-z][-–]")  # the "2(a)" of "§ 2000e-2(a)" is no rule


class Check(BaseModel, frozen=True):
    text: str = ""
    status: Literal["verified", "mismatch", "not_in_library"]
    source: Source | None = None
    detail: str = ""


def check_authorities(library: Library, text: str) -> dict[Citation, Check]:
    checks: dict[Citation, Check] = {}
    volumes: dict[str, Check] = {}
    parties: dict[tuple[str, str], Check] = {}
    check_once = cache(partial(check_authority, library))
    for found in find_citations(text, also=dated_names(text, library.cases)):
        citation = replace(found, start=0, end=0)
        if isinstance(citation, LawCitation):
            if _SECTION_PREFIX.fullmatch(text, max(0, found.start - 3), found.start):
                continue
            check = check_once(citation)
        elif short := _short_form(text, found.start, citation, parties):
            check = volumes[citation.volume] = short
        else:
            name = citation.name or name_before(text, found.start, library.cases)
            # A bare "556 U.S. at 678" means the case last cited in that volume.
            is_bare = not (name or citation.page)
            earlier = volumes.get(citation.volume) if is_bare else None
            if is_bare and not earlier:
                name = _mentioned(library, text, found.start, citation.volume)
            check = volumes[citation.volume] = earlier or check_once(replace(citation, name=name))
            parties |= {(word.strip(","), citation.volume): check for word in citation.name.split()}
        written = " ".join(text[found.start : found.end].replace("*", "").split())
        checks[found] = check.model_copy(update={"text": written})
    return checks


def _short_form(
    text: str, start: int, cited: CaseCitation, parties: dict[tuple[str, str], Check]
) -> Check | None:
    """The check of the full citation that "Rush, 444 U.S. at 332" goes back to."""
    party = _LAST_WORD.search(text, max(0, start - 40), start)
    is_short = not (cited.name or cited.page or cited.year)
    return parties.get((party[1], cited.volume)) if party and is_short else None


def _mentioned(library: Library, text: str, start: int, volume: str) -> str:
    """The case in that volume that the last sentences name: 'Twombly says "…" 550 U.S. at 570'."""
    words = re.findall(r"[A-Z][\w-]{3,}", text[max(0, start - REACH) : start])
    cases = ((word, library.cases.named(word)) for word in reversed(words[-MENTIONS:]))
    return next((w for w, case in cases if case and parse_case(case).volume == volume), "")


def check_authority(library: Library, citation: Citation) -> Check:
    return (
        _law(library, citation) if isinstance(citation, LawCitation) else _case(library, citation)
    )


def _law(library: Library, citation: LawCitation) -> Check:
    if source := library.lookup(str(citation)):
        return Check(status="verified", source=source, detail=source.title)
    parent = next(filter(None, map(library.lookup, citation.parents())), None)
    if parent or is_past_last_subdivision(citation):
        detail = f"{parent.citation if parent else citation.root} has no such subdivision."
        return Check(status="mismatch", source=parent, detail=detail)
    if is_unknown_rule(citation):
        return Check(status="not_in_library", detail=NO_SUCH_RULE)
    detail = ABSENT if library.has_law else "Run `pennoyer library fetch` to check it."
    return Check(status="not_in_library", detail=detail)


def _case(library: Library, cited: CaseCitation) -> Check:
    cases = library.cases
    case = cases.at(cited) or (cited.name and cases.named(cited.name))
    if not (case or cited.volume):  # in another report, the same parties may be another case
        case = cases.swapped(cited.name)
    if not (case and (source := library.lookup(case))):
        return Check(status="not_in_library", detail=ABSENT)
    known = parse_case(case)
    holder = "The library has" if library.holds_opinion(case) else "The model-written guide has"
    if _is_other_report(cited, known):
        detail = f"{holder} {case}, but cannot check this other report."
        return Check(status="not_in_library", source=source, detail=detail)
    faults = _faults(cited, known)
    if {"volume", "page", "year"} <= set(faults) and " v. " not in cited.name:
        return Check(status="not_in_library", detail=ABSENT)  # it only shares a word
    if faults:
        detail = f"Check the {' and the '.join(faults)}. {holder} {case}."
        return Check(status="mismatch", source=source, detail=detail)
    return Check(status="verified", source=source, detail=f"{holder} {case}.")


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


def _is_other_report(cited: CaseCitation, known: CaseCitation) -> bool:
    """With both numbers right, another reporter's name is only a slip."""
    number, _, reporter = cited.volume.partition(" ")
    known_number, _, known_reporter = known.volume.partition(" ")
    return reporter not in ("", known_reporter) and (number, cited.page) != (
        known_number,
        known.page,
    )
