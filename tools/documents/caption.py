"""What the head of an opinion says: the parties, the court, the year and the numbers."""

import re
from itertools import takewhile

from tools.documents.document import Caption
from tools.documents.names import ordinary_case

_COURT = re.compile(
    r"(?:in the )?((?:the )?(?:united states |u\. ?s\. |[a-z]+ (?:[a-z]+ )?)?"
    r"(?:supreme (?:judicial )?court|court of (?:\w+ )?appeals?|(?:district|superior|circuit|"
    r"bankruptcy) court|appellate (?:court|division)|court of chancery)\b[a-z .,]{,90})",
    re.IGNORECASE,
)
_BELOW = re.compile(
    r"(?:on |an )?(?:appeals?|writ|petition|certiorari|error|from)\b", re.IGNORECASE
)
_SEAT = re.compile(
    r"(?:for the )?\w[\w ]{,30} (?:circuit|district of [\w ]{,25})\.?", re.IGNORECASE
)
_VERSUS = re.compile(r"(?:^|\s)-?(?:v|vs|V(?=\.\s*$)|VS|versus)\.?-?(?:\s|$)")
_ROLE = re.compile(
    r"\b(?:plaintiff|defendant|appell(?:ant|ee)|petitioner|respondent)s?\b|\bet\.? (?:al|ux)\b",
    re.IGNORECASE,
)
_COMPANY = re.compile(r" ?(?:inc|ltd|llc|llp|l\.? ?p|co|corp|n\. ?a|s\. ?(?:p\. ?)?a)\b", re.I)
_REPORTER = (
    r"U\. ?S\.|S\. ?Ct\.|F\. ?(?:Supp\.|App['’]x|R\.D\.)? ?(?:\d(?:d|th))?"
    r"|(?:[A-Z][a-z]{,5}\. ?){1,4}(?:\d(?:d|th))?"
)
_CITATION = re.compile(rf"(\d{{1,4}}) ({_REPORTER}) ?(\d{{1,5}})\b")
_DOCKET = re.compile(r"\b(?:Nos?|NO)\.:? ?((?:[A-Z]{1,3}[ -]?)?\d[\w:–-]*)")
_DATE = r"(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\w*\.? \d{1,2}, (\d{4})"
_YEARS = (
    re.compile(rf"(?:Decided|Filed|Dated?):? {_DATE}", re.IGNORECASE),
    re.compile(rf"^\[?{_DATE}\]?\.?$", re.IGNORECASE | re.MULTILINE),
    re.compile(r"^.{,80}\d \((?:[^()]{,30} )?(\d{4})\)\.?$", re.MULTILINE),
)


def read_caption(lines: list[str]) -> Caption | None:
    lines = [line.replace(")", " ").strip() if "(" not in line else line for line in lines]
    lines = [line for line in lines if line and not line.startswith(("NOTE:", "NOTICE:"))]
    text = "\n".join(lines)
    year = next((match for pattern in _YEARS if (match := pattern.search(text))), None)
    docket = _DOCKET.search(text)
    cited = citations(lines)
    caption = Caption(
        title=_title(lines),
        court=_court(lines),
        year=int(year[1]) if year else None,
        citation=next((each for each in cited if " U.S. " in each), cited[0] if cited else None),
        docket=docket[1].replace("–", "-") if docket else None,
    )
    return caption if caption != Caption() else None


def citations(lines: list[str]) -> list[str]:
    """The opinion's own citations, each of which starts a line or follows the case's name."""
    found = []
    for line in lines:
        is_name = len(line) < 150 and _VERSUS.search(line) and not line.startswith("NOT")
        if (is_name or _CITATION.match(line)) and not re.search(r"affirmed|reversed|vacated", line):
            found += _CITATION.findall(line)
    return [
        f"{volume} {reporter.strip().replace('U. S.', 'U.S.')} {page}"
        for volume, reporter, page in found
    ]


def names_court(line: str) -> bool:
    return bool(_COURT.fullmatch(line)) and not _BELOW.match(line) and not line[0].islower()


def _court(lines: list[str]) -> str | None:
    for line, following in zip(lines, [*lines[1:], ""], strict=False):
        if names_court(line):
            name = f"{line} {following}" if _SEAT.fullmatch(following) else line
            return ordinary_case(re.sub(r"(?i)^(?:in )?the ", "", name)).rstrip("., ")
    return None


def _title(lines: list[str]) -> str | None:
    for index, line in enumerate(lines):
        if re.match(r"(?i)(?:in re|ex parte|in the matter of)\b", line):
            return _party(line)
        if versus := _VERSUS.search(line):
            first = _party(line[: versus.start()]) or _party_above(lines[:index])
            second = _party(line[versus.end() :]) or _party(" ".join(lines[index + 1 : index + 2]))
            return f"{first} v. {second}" if first and second else None
    return None


def _party_above(lines: list[str]) -> str:
    """The first line of the party that ends just above the "v."."""
    party = ""
    for line in reversed(lines[-6:]):
        is_other = names_court(line) or _SEAT.fullmatch(line) or re.search(r"\d{3}", line)
        if is_other or (party and not line.rstrip().endswith((",", ";")) and line[-1].isupper()):
            break
        party = _party(line) or party
    return party


def _party(text: str) -> str:
    """The first party as a citation names it: no role, no office, and a person's last name."""
    text = re.split(r"[;(]| (?:Case )?No\.", _ROLE.split(text)[0])[0]
    name, *rest = text.strip(" .,*" if not _COMPANY.search(text) else " ,*").split(",")
    words = name.split()
    if not name.isupper() and any(word.isupper() and len(word) > 2 for word in words[1:]):
        # Reporters capitalise the name to cite: "Jean Paul MAS and Judy Mas".
        is_cited = [word[-2:].isupper() and not re.fullmatch(r"[A-Z]\.", word) for word in words]
        start = is_cited.index(True) if True in is_cited else 0
        words = list(takewhile(lambda word: not word.istitle() and word != "and", words[start:]))
    suffix = f",{rest[0]}" if rest and _COMPANY.match(rest[0]) else ""
    party = ordinary_case(" ".join(words) + suffix).removeprefix("The ")
    return party if re.search(r"\b\w{1,4}\.$", party) else party.rstrip(".")
