"""Citations of cases: a name, a place in a reporter, or both."""

import re
from collections.abc import Iterator
from dataclasses import dataclass


@dataclass(frozen=True)
class CaseCitation:
    start: int
    end: int
    name: str = ""  # "Hanna v. Plumer"
    volume: str = ""  # "380 U.S."
    page: str = ""  # the first page, which a short form ("380 U.S. at 465") lacks
    court: str = ""
    year: str = ""

    @property
    def report(self) -> str:
        return f"{self.volume} {self.page}".strip()

    def __str__(self) -> str:
        decided = f" ({self.court} {self.year})".replace("( ", "(") if self.year else ""
        return ", ".join(filter(None, (self.name, self.report))) + decided


_FEDERAL_REPORTERS = {
    "U.S.": r"u\.?\s?s\.?",
    "S. Ct.": r"s\.?\s?ct\.?",
    "F.2d": r"f\.?\s?2n?d",
    "F.3d": r"f\.?\s?3r?d",
    "F.4th": r"f\.?\s?4th",
    "F. Supp. 2d": r"f\.?\s?supp\.?\s?2d",
    "F. Supp. 3d": r"f\.?\s?supp\.?\s?3d",
    "F. Supp.": r"f\.?\s?supp\.?",
    "F.R.D.": r"f\.?r\.?d\.?",
}
_MONTH = r"(?:Jan|Feb|Mar|Apr|Aug|Sept?|Oct|Nov|Dec)\."
_REPORTER = (
    rf"(?i:{'|'.join(_FEDERAL_REPORTERS.values())})|WL|Cranch|F\.\sApp['’]x"
    rf"|(?!{_MONTH}|U\.\s?S\.\s?C|Stat\.|Fed\.\sR)(?:[A-Z][A-Za-z]{{0,5}}\.\s?){{1,4}}(?:\d(?:d|th))?"
)
_YEAR = r"\s?\((?P<court>[^()]{0,40}?)\s?(?P<year>(?:1[789]|20)\d\d)\)"
_REPORT = re.compile(
    rf"\b(?P<volume>\d{{1,4}})\s(?P<reporter>{_REPORTER})(?:\s\(\d{{1,2}}\s[A-Z][a-z]+\.?\))?"
    r"(?:,?\sat\s\d{1,4}|\s?(?P<page>\d{1,8}\b|_{2,5}))"
    r"(?:(?:,\s?|[-–])\d{1,4}\b(?!\s[A-Z]\w{0,5}\.)){0,4}"  # pin pages
    r"(?:,\s\d{1,4}\s(?:S\.\s?Ct\.|L\.\s?Ed\.(?:\s?2d)?)\s\d{1,4}(?:,\s\d{1,4}\b(?!\sL))?){0,2}"
    rf"(?:{_YEAR})?"
)
_DECIDED = re.compile(_YEAR)

_ABBREVIATION = (
    r"S\.\s?p\.\s?A\.|(?:[A-Z]\.){1,4}|(?:Co|Corp|Inc|Ltd|Bros|Ins|Mfg|Ry|Mut|Nat|Dist|Ct|St|Elec|Atl|Am|Assn|"
    r"Fed|Gen|Sys|Prods?|Servs?|Pharms?|Mach|Constr|Indus|Cent|Tr|Found|Labs?|Univ|Tex|Cal|Ill|"
    r"Super|Cnty|Bd|Educ|Assocs?|Auto|Cas|Fin|Grp|Hosp|Mem|Mgmt|Pac|Sec|Tel|Transp|So|Jud|Indem)\."
)
_WORD = rf"(?:{_ABBREVIATION}|[A-Z][\w&'’-]{{0,30}})"
_LINK = (
    r"(?:\s(?:(?:of|for)(?:\sthe)?|des?|ex\srel\.|&))?\s"
    r"|,\s(?=Inc|L\.?L\.?[CP]|Ltd|[NPS]\.\s?A)"
)
_PARTY = rf"{_WORD}(?:(?:{_LINK}){_WORD}){{0,8}}"
_VERSUS = re.compile(rf"(?<=\S)\s[Vv][Ss]?\.?\s(?P<second>{_PARTY})")
_FIRST_PARTY = re.compile(rf"(?<![\w'’-]){_PARTY}$")
_SIGNALS = re.compile(
    r"(?:(?:In(?!\sre)|See|Under|Cf|But|And|As|Per|After|Before|Compare|Also|Unlike|Like|Is|Was|"
    r"Does|Did|What|Why|How|Explain|Brief|Summari[sz]e|Read|Since|Because|The|Thus|"
    r"While|When|If|From|With|Following|Applying|Citing|Accord|Both|Check|Show|Find|Define|"
    r"Later|Here|Yet|However|Until|Although|Though|Given|Despite|Only|Even|By|For|To|On|Or|So|"
    r"Can|Do|Who|Which|Where|Consider|Recall|Tell|Quoting|Overruling|Using|Today|Then|Finally|"
    r"Supreme|Court|Court['’]s)\s)+"
)
_LONGEST_NAME = 120


def find_cases(text: str) -> Iterator[CaseCitation]:
    """A report takes the name just before it. Names with no report come afterwards."""
    names = {end: (start, name) for start, end, name in _names(text)}
    for match in _REPORT.finditer(text):
        before = next((end for end in range(match.start() - 3, match.start()) if end in names), 0)
        if before and not text[before : match.start()].strip(", *_\n"):
            start, name = names.pop(before)
        else:
            start, name = match.start(), ""
        volume = f"{match['volume']} {_reporter(match['reporter'])}"
        page = (match["page"] or "").strip("_")
        court, year = match["court"] or "", match["year"] or ""
        yield CaseCitation(start, match.end(), name, volume, page, court, year)
    for end, (start, name) in names.items():
        if decided := _DECIDED.match(text, end):
            yield CaseCitation(
                start, decided.end(), name, court=decided["court"], year=decided["year"]
            )
        else:
            yield CaseCitation(start, end, name)


def parse_case(text: str) -> CaseCitation:
    """Reads text that is meant as one case, so that all before the report is its name."""
    report, decided = _REPORT.search(text), _DECIDED.search(text)
    name = text[: after.start()] if (after := report or decided) else text
    cited = next(find_cases(report[0])) if report else CaseCitation(0, 0)
    year = decided["year"] if decided else ""
    return CaseCitation(0, len(text), name.strip(" ,"), cited.volume, cited.page, cited.court, year)


def _names(text: str) -> Iterator[tuple[int, int, str]]:
    for versus in _VERSUS.finditer(text):
        window = max(0, versus.start() - _LONGEST_NAME)
        if first := _FIRST_PARTY.search(text, window, versus.start()):
            signal = _SIGNALS.match(text, *first.span())
            start = signal.end() if signal else first.start()
            second = re.sub(r"['’]s$", "", versus["second"])
            name = " ".join(f"{text[start : versus.start()]} v. {second}".split())
            yield start, versus.start("second") + len(second), name


def _reporter(typed: str) -> str:
    spellings = _FEDERAL_REPORTERS.items()
    usual = (name for name, form in spellings if re.fullmatch(form, typed, re.IGNORECASE))
    return next(usual, " ".join(typed.split()))
