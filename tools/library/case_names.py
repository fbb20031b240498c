"""Which known case a student means. A misspelling finds its case; a lookalike finds none."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import product

from rapidfuzz.distance import DamerauLevenshtein

from tools.library.case_citations import CaseCitation, parse_case
from tools.procedure.states import STATES

# Alone, "Ohio" is a place, and no short name of Moore v. Chesapeake & Ohio Railway.
STATE_NAME = re.compile(rf"\b(?:{'|'.join(STATES)})\b", re.IGNORECASE)
_VERSUS = re.compile(r"\s(?:vs?\.?|versus)\s", re.IGNORECASE)
_PLACE = re.compile(r" (?:of|for|in) (?:(?! vs?\.? ).){1,80}")
_WORD = re.compile(r"[^\W_]+(?:['’&][^\W_]+)*\.?")
_SHORT_NAME = re.compile(r"((?:[A-Z][\w'’-]+ ){0,2}[A-Z][\w'’-]+)[*_]?,? $")
_YEAR = re.compile(r"\(((?:1[789]|20)\d\d)\)")
# Words that students drop, add or abbreviate freely, and that name no case by themselves.
_GENERIC = frozenset(
    re.findall(
        r"[\w']+",
        """the of and for de in re ex rel et al co cos company corp corporation inc incorporated ltd
        llc llp lp ag ry rr railroad railway city county bank assn ass'n association ins insurance
        mfg manufacturing court ct dist district stores group""",
    )
)


@dataclass(frozen=True)
class _Case:
    citation: str
    cited: CaseCitation
    parties: list[list[str]]


class CaseNames:
    def __init__(self, held: Iterable[str], cited: Iterable[str], prose: str) -> None:
        """A name means a case that is held, as an opinion or a note, before one that is cited."""
        self._everyday = frozenset(re.findall(r"\b[a-z]+", prose))
        self._held = [_case(citation) for citation in dict.fromkeys(held)]
        self._cited = [case for case in map(_case, dict.fromkeys(cited)) if case.cited.page]
        self._reports = {
            case.citation: case.cited.report or case.citation for case in self._held + self._cited
        }

    def same(self, citation: str, other: str) -> bool:
        """Whether two known citations are of one case, however each abbreviates it."""
        return self._reports.get(citation, citation) == self._reports.get(other, other)

    def is_everyday(self, name: str) -> bool:
        """Whether it is all ordinary words and initials, as "Venue vs. SMJ" is."""
        words = re.findall(r"[^\W\d_]+", _VERSUS.sub(" ", name))
        return all(w.lower() in self._everyday or (w.isupper() and len(w) < 5) for w in words)

    def find(self, cited: CaseCitation) -> str | None:
        """The case that fits all that was typed, with the year left for a cite-check."""
        if cited.name and cited.page:
            case = self.at(cited)
            return case if case and same_name(cited.name, case) else None
        return self.named(cited.name) if cited.name else self.at(cited)

    def at(self, cited: CaseCitation) -> str | None:
        """The case that starts on that page of the reporter."""
        found = (case for case in self._held + self._cited if case.cited.report == cited.report)
        return next((case.citation for case in found if cited.page), None)

    def swapped(self, name: str) -> str | None:
        """The case whose parties are these, the other way round."""
        parties = _VERSUS.split(name, maxsplit=1)
        return self.named(" v. ".join(parties[::-1])) if len(parties) == 2 else None

    def named(self, name: str) -> str | None:
        """The one case with that name. Exact spellings are tried first."""
        typed = _parties(name)
        # "Service" is a topic and no case, though "Burger King" and "Cities Service" are cases.
        # Nor is a lone "don't" short for Discount, as "Dep't" would be for Department.
        word = typed[0][0] if list(map(len, typed)) == [1] else ""
        if word in self._everyday or "'" in word[2:] or STATE_NAME.fullmatch(name):
            return None
        for exact, cases in product((True, False), (self._held, self._cited)):
            found = [case for case in cases if _is_named(name, case, exact)]
            if found:
                alone = all(self.same(case.citation, found[0].citation) for case in found)
                return found[0].citation if alone else None
        return None


def dated_names(text: str, cases: CaseNames) -> Iterator[CaseCitation]:
    """Known cases that are cited by a short name and a year alone: "Twombly (2007)"."""
    for year in _YEAR.finditer(text):
        if name := name_before(text, year.start(), cases):
            yield CaseCitation(text.rindex(name, 0, year.start()), year.end(), name, year=year[1])


def name_before(text: str, position: int, cases: CaseNames) -> str:
    """The known case, if any, that is named just before it: "Iqbal, 556 U.S. at 678"."""
    before = _SHORT_NAME.search(text, max(0, position - 60), position)
    words = before[1].split() if before else []
    names = (" ".join(words[first:]) for first in range(len(words)))
    return next(filter(cases.named, names), "")


def same_name(name: str, citation: str, strictly: bool = False) -> bool:
    """Strictly, abbreviations pass and misspellings do not."""
    return _is_named(name, _case(citation), strictly)


def _is_named(name: str, case: _Case, exact: bool) -> bool:
    """A fuller name may add a place: "Superior Court of California"."""
    return _fits(_parties(name, _PLACE.search(case.cited.name) is None), case.parties, exact)


@lru_cache(maxsize=4096)
def _case(citation: str) -> _Case:
    cited = parse_case(citation)
    return _Case(citation, cited, _parties(cited.name))


@lru_cache(maxsize=4096)
def _parties(name: str, without_places: bool = False) -> list[list[str]]:
    if without_places and _VERSUS.search(name):
        name = _PLACE.sub("", name)
    name = re.sub(r"\b(?:U\.\s?S\.|US\b)", "United States", name)
    name = re.sub(r"(?i)\b(wal|world)[- ](mart|wide)\b", r"\1\2", name)
    return [
        [word for word in _WORD.findall(party) if _is_distinctive(word)]
        for party in _VERSUS.split(name.lower().replace("’", "'"), maxsplit=1)
    ]


def _is_distinctive(word: str) -> bool:
    return len(bare := word.rstrip(".")) > 1 and bare not in _GENERIC


def _fits(typed: list[list[str]], parties: list[list[str]], exact: bool) -> bool:
    if len(typed) == 1:
        # With one party there is less to go on: "Hass" is not Hess, nor "Marbury" Mercury.
        slips = 0 if exact or len("".join(typed[0])) < 5 else 1
        return bool(typed[0]) and any(_within(typed[0], party, slips) for party in parties)
    return len(parties) == 2 and all(
        _within(words, party, 0 if exact else 2) if words else not party
        for words, party in zip(typed, parties, strict=True)
    )


def _within(typed: list[str], party: list[str], slips: int) -> bool:
    return all(any(_same_word(word, other, slips) for other in party) for word in typed)


def _same_word(typed: str, word: str, slips: int) -> bool:
    if typed[0] != word[0]:
        return False
    if _abbreviates(typed, word) or (len(word) > 3 and _abbreviates(word, typed)):
        return True
    room = (max(len(typed), len(word)) >= 4) + (min(len(typed), len(word)) >= 7)
    return DamerauLevenshtein.distance(typed, word) <= min(slips, room)


def _abbreviates(short: str, word: str) -> bool:
    """As "Atl." does Atlantic and "Int'l" does International."""
    letters = iter(word)
    marked = short.endswith(".") or "'" in short or short == "intl"
    return marked and all(c in letters for c in short if c.isalpha())
