"""What the head of an opinion says: the parties, the court, the year and the numbers."""

import re
from itertools import dropwhile, takewhile

from tools.documents.capitals import ordinary_case
from tools.documents.document import Caption

_PIECES = re.compile(
    r" · | \| |(?<=\d\)) (?=[A-Z]{3})|(?<=\d\.\)) | (?=\((?:Supreme )?Court )"
    r"|(?<=^SUPREME COURT OF THE UNITED STATES) "
)
_SUPREME_COURT = "Supreme Court of the United States"
_COURT = re.compile(
    r"\(?(?:in the )?((?:the )?(?:united states |u\. ?s\. |[a-z]+ (?:[a-z]+ )?)?"
    r"(?:supreme (?:judicial )?court|court of (?:\w+ )?appeals?|(?:district|superior|circuit|"
    r"bankruptcy) court|appellate (?:court|division)|court of chancery)\b[a-z .,]{,90}?)"
    r"(?:\w+\.? \d{1,2}, \d{4}\.\))?",
    re.IGNORECASE,
)
_BELOW = re.compile(
    r"(?:on |an )?(?:appeals?|writ|petition|certiorari|error|from)\b", re.IGNORECASE
)
_SEAT = re.compile(
    r"(?:for the )?(?:\w[\w ]{,30} circuit|(?:\w[\w ]{,30} )?district of [\w ]{,25})\.?",
    re.IGNORECASE,
)
_VERSUS = re.compile(r"(?:^|\s)-?(?:v|vs|V(?=\.\s*$)|VS|versus)\.?-?(?:\s|$)")
_ROLE = re.compile(
    r"\b(?:plaintiff|defendant|appell(?:ant|ee)|petitioner|respondent)s?\b|\bet\.? (?:al|ux)\b",
    re.IGNORECASE,
)
_COMPANY = re.compile(r" ?(?:inc|ltd|llc|llp|l\.? ?p|co|corp|n\. ?a|s\. ?(?:p\. ?)?a)\b", re.I)
_ABBREVIATED = re.compile(r"\b(?:\w|Co|Corp|Inc|Ltd|Assn|Ass['’]n|Bros|Dist|Mfg|Ry|Bd|Univ)\.$")
_REPORTER = (
    r"U\. ?S\.|S\. ?Ct\.|F\. ?(?:Supp\.|App['’]x|R\.D\.)? ?(?:\d(?:d|th))?"
    r"|(?:[A-Z][a-z]{,5}\. ?){1,4}(?:\d(?:d|th))?"
)
_CITATION = re.compile(rf"(\d{{1,4}}) ({_REPORTER}) ?(\d{{1,5}})\b")
_AFTER_NAME = re.compile(
    rf"[;(]| (?:Case )?No\.|,? {_CITATION.pattern}"
    r"|(?i: (?:on (?:petition for )?(?:a )?writ of )?certiorari to )"
)
_DOCKET = re.compile(r"\b(?:Nos?|NO)\.:? ?((?:[A-Z]{1,3}[ -]?)?\d(?:[\w:–—-]|,(?=\d{3}))*)")
_DATE = r"(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\w*\.? \d{1,2}, (\d{4})"
_YEARS = (
    re.compile(rf"(?:Decided|Filed|Dated?|Entered):? (?:on )?{_DATE}", re.IGNORECASE),
    re.compile(rf"(?:^\[?|^\([^()]{{,80}} ){_DATE}[\].)]*$", re.IGNORECASE | re.MULTILINE),
    re.compile(r"^.{,80}\d \((?:[^()]{,30} )?(\d{4})\)\.?$", re.MULTILINE),
)


def read_caption(lines: list[str]) -> Caption | None:
    lines = [line.replace(")", " ").strip() if "(" not in line else line for line in lines]
    lines = [piece for line in lines for piece in _PIECES.split(line)]
    lines = [line for line in lines if line and not line.startswith(("NOTE:", "NOTICE:"))]
    text = "\n".join(lines)
    year = next((match for pattern in _YEARS if (match := pattern.search(text))), None)
    docket = _DOCKET.search(text)
    cited = citations(lines)
    citation = next((each for each in cited if " U.S. " in each), cited[0] if cited else None)
    caption = Caption(
        title=_title(lines),
        court=_SUPREME_COURT if citation and " U.S. " in citation else _court(lines),
        year=int(year[1]) if year else None,
        citation=citation,
        docket=re.sub("[–—]", "-", docket[1]) if docket else None,
    )
    return caption if caption != Caption() else None


def citations(lines: list[str]) -> list[str]:
    """The opinion's own citations, each of which starts a line or follows the case's name."""
    found = []
    for line in lines:
        is_name = len(line) < 150 and _VERSUS.search(line) and not line.startswith("NOT")
        if (is_name or _CITATION.match(line.lstrip("("))) and not re.search(
            r"affirmed|reversed|vacated", line
        ):
            found += _CITATION.findall(line)
    return [
        f"{volume} {reporter.strip().replace('U. S.', 'U.S.')} {page}"
        for volume, reporter, page in found
    ]


def names_court(line: str) -> bool:
    is_court = _COURT.fullmatch(line) and not line[0].islower()
    return bool(is_court and not _BELOW.match(line) and not _ROLE.search(line))


def is_date(line: str) -> bool:
    return len(line) < 40 and any(pattern.match(line) for pattern in _YEARS[:2])


def starts_case(lines: list[str]) -> bool:
    """Whether the lines open with a title in capitals and then name a court, as reporters do."""
    pieces = [piece for line in lines for piece in _PIECES.split(line[:200])]
    title = next(filter(None, map(_VERSUS.search, _PIECES.split(lines[0][:200]))), None)
    return bool(title and title.string[: title.start()].isupper() and any(map(names_court, pieces)))


def _court(lines: list[str]) -> str | None:
    for above, line, below in zip(["", *lines], lines, [*lines[1:], ""], strict=False):
        is_run_on = above.endswith("v.") or (_BELOW.match(above) and not above.endswith("."))
        if (court := _COURT.fullmatch(line)) and names_court(line) and not is_run_on:
            name = f"{court[1]} {below}" if _SEAT.fullmatch(below) else court[1]
            name = ordinary_case(re.sub(r"(?i)^the ", "", name)).rstrip("., ")
            return _SUPREME_COURT if name == "Supreme Court of United States" else name
    return None


def _title(lines: list[str]) -> str | None:
    for index, line in enumerate(lines):
        if re.match(r"(?i)(?:in re|ex parte|in the matter of)\b", line):
            return _party(line)
        if versus := _VERSUS.search(line):
            above = list(takewhile(_may_name_party, reversed(lines[max(index - 6, 0) : index])))
            below = list(takewhile(_may_name_party, lines[index + 1 : index + 4]))
            start, end = line[: versus.start()], line[versus.end() :]
            # A whole name on the line of the "v." has nothing to do with the lines above.
            is_whole = _party(start) and not (above and above[0].endswith(","))
            first = _party(start if is_whole else " ".join([*reversed(above), start]))
            second = _party(" ".join([end, *below]) if end.isupper() or not end else end)
            second = second or _party("".join(lines[index + 1 : index + 2]))
            return f"{first} v. {second}" if first and second else None
    return None


def _may_name_party(line: str) -> bool:
    is_court = (names_court(line) and not line.endswith(("THE", "OF"))) or _SEAT.fullmatch(line)
    is_other = _BELOW.match(line) or re.search(
        r"\d{3}|(?i:^nos?\. |^syllabus|publi(?:sh|cat))", line
    )
    return not (is_other or (is_court and not _ROLE.search(line)) or _CITATION.match(line))


def _party(text: str) -> str:
    """The first party as a citation names it: no role, no office, and a person's last name."""
    text = _AFTER_NAME.split(_ROLE.split(text)[0])[0]
    name, *rest = text.strip(" ,*").split(",")
    words = name.split()
    if not name.isupper() and any(word.isupper() and len(word) > 2 for word in words[1:]):
        # Reporters capitalise the name to cite: "Jean Paul MAS and Judy Mas".
        words = list(dropwhile(str.istitle, words))
        words = list(takewhile(lambda word: not word.istitle() and word != "and", words))
    elif len(words) == 3 and re.fullmatch(r"[A-Z]\w+ [A-Z]\. [A-Z][\w'’-]+\.?", name):
        words = words[2:]
    suffix = f",{rest[0]}" if rest and _COMPANY.match(rest[0]) else ""
    party = ordinary_case(" ".join(words) + suffix).removeprefix("The ")
    return party if _ABBREVIATED.search(party) else party.rstrip(".")
