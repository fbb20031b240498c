"""Citations as students type them: "frcp 26b1", "§1331", "550 US 544", "Hanna v. Plumer"."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from tools.library.case_citations import CaseCitation, find_cases

CIVIL = "Fed. R. Civ. P."
APPELLATE = "Fed. R. App. P."
EVIDENCE = "Fed. R. Evid."
ADMIRALTY = "Supp. Admiralty R."
SOCIAL_SECURITY = "Supp. Soc. Sec. R."
TITLE_28 = "28 U.S.C. §"
CONSTITUTION = "U.S. Const."


@dataclass(frozen=True)
class LawCitation:
    start: int
    end: int
    root: str  # "Fed. R. Civ. P. 4"
    path: tuple[str, ...] = ()  # ("(k)", "(1)") or (", § 2",)

    def __str__(self) -> str:
        return self.root + "".join(self.path)

    def parents(self) -> list[str]:
        """The provisions that hold this one, the nearest first."""
        return [self.root + "".join(self.path[:depth]) for depth in range(len(self.path))][::-1]


Citation = LawCitation | CaseCitation

_FEDERAL = r"(?:fed(?:eral|\.)? ?|f\.? ?)"
_RULES = rf"{_FEDERAL}?(?:rules? (?:of )?|r\.? ?)"
_PROCEDURE = r" ?(?:procedure|proc?\.?|p\.?)"
# Rules that the library lacks are named too, or "Criminal Rule 11" would get the Civil Rule.
_RULE_SETS = {
    "Fed. R. Crim. P.": rf"{_RULES}cr(?:iminal|im)?\.?{_PROCEDURE}|criminal(?= rule)",
    "Fed. R. Bankr. P.": rf"{_RULES}bankr(?:uptcy|\.)?{_PROCEDURE}|bankruptcy(?= rule)",
    "Sup. Ct. R.": r"sup\.? ?ct\.? ?r\.?|supreme court(?= rule)",
    "Model Rule": r"model(?= rule)|(?:model )?rules? of professional conduct|mrpc",
    "Local Rule": r"local(?: civil)?(?= rule)",
    "State Rule": r"(?!fed)(?-i:[A-Z][a-z]{1,4}\.|N\.[CDJMY]\.) r\. ?civ\. ?p(?:roc?)?\.?",
    SOCIAL_SECURITY: r"supp\. soc\. sec\. r\.|social security(?= rule)",
    APPELLATE: rf"{_RULES}app(?:ellate|\.)?{_PROCEDURE}|f\.?r\.?a\.?p\.?|appellate(?= rule)",
    EVIDENCE: rf"{_RULES}evid(?:ence|\.)?|f\.?r\.?e\.?|evidence(?= rule)",
    CIVIL: rf"{_RULES}civ(?:il|\.)?{_PROCEDURE}|f\.?r\.?c\.?p\.?|(?:civil|federal)(?= rule)",
}
_RULE_SET = "|".join(_RULE_SETS.values())

_BRACKETED = r"(?: ?\( ?(?:\d{1,2}|[a-z]|[ivx]{2,4}) ?\)){1,6}"
_RUN_ON = r"[a-z](?:\d{1,2}(?:[a-z][ivx]{0,4})?)?(?![a-z\d])"  # the "b1" of "26b1"
_PATH = rf"(?:{_RUN_ON})?(?:{_BRACKETED}(?:(?<=[a-z]\))\d{{1,2}})?)?"
_NUMBER = rf"(?>\d{{1,5}}(?:\.\d{{1,2}})?{_PATH})(?![a-z\d]|-\d(?!\d)|,\d{{3}})"
_NUMBERS = rf"{_NUMBER}(?:(?:, ?|,? (?:and|or|&) ){_NUMBER}(?! (?:days|u\.? ?s))){{0,8}}"
_SECTION = r"(?:§|sec(?:tion|\.)?|s\.)"


def _compile(pattern: str) -> re.Pattern[str]:
    return re.compile(pattern.replace(" ?", r"\s?").replace(" ", r"\s"), re.IGNORECASE)


_RULE = _compile(
    rf"\b(?:(?P<before>{_RULE_SET})(?: ?rules?)?|rules?|^r\.) ?(?P<numbers>{_NUMBERS})"
    rf"(?: of the (?P<after>{_RULE_SET}))?"
)
_ADMIRALTY_RULE = _compile(
    rf"\b(?:supp\. admiralty r\.|(?:supplemental|admiralty) rule) ([a-g])\b((?:{_BRACKETED})?)"
)
_STATUTE = _compile(
    rf"(?:\b(?:(?P<title>\d{{1,2}}) ?)?u\.? ?s\.? ?(?:code|c\.?(?:a\.?)?) ?(?:{_SECTION}[§s]?)?"
    rf"|(?:title (?P<spelled>\d{{1,2}}),? ?)?(?<![a-z.]){_SECTION}[§s]?(?= ?\d{{4}}))"
    rf" ?(?P<numbers>{_NUMBERS})"
    r"(?: of title (?P<after>\d{1,2}))?"
)
# "12(b)(6)", "12b6" and "1404(a)" need no word before them.
_BARE = _compile(
    r"(?<![\w.$§(–-])(?<!§ )(?=[1-9]\d?(?:\([a-z]\)|[a-z][\d(])|[12]\d{3}\([a-z]\)|1[2-6]\d\d[a-h])"
    rf"(?P<numbers>{_NUMBER})"
)
_ORDINALS = (
    "first|second|third|fourth|fifth|sixth|seventh|eighth|ninth|tenth|eleventh|twelfth|"
    "thirteenth|fourteenth"
)
_NUMERAL = r"(?:[ivx]{1,6}|\d{1,2})\b"
_CONSTITUTION = _compile(
    r"\b(?P<named>u\.? ?s\.? ?const(?:itution|\.)?,? ?)?"
    rf"(?:art(?:icle|\.)? (?P<article>{_NUMERAL})|amend(?:ment|\.) (?P<amendment>{_NUMERAL})"
    rf"|(?P<ordinal>{_ORDINALS}|\d{{1,2}}(?:st|nd|rd|th)) amendment)"
    rf"(?:,? ?{_SECTION} ?(?P<section>\d{{1,2}})\b)?(?:,? cl(?:ause|\.) ?(?P<clause>\d{{1,2}})\b)?"
)
_ONE_NUMBER = _compile(rf"(\d+(?:\.\d+)?)({_PATH})")
_LABEL = re.compile(r"\d+|(?<=\()[a-z]+|(?<=\d)[a-z]|^[a-z]|[ivx]+")


def find_citations(text: str, also: Iterable[Citation] = ()) -> list[Citation]:
    """Every citation in order. Where two readings overlap, the one that starts first wins."""
    readings: list[Citation] = [*_rules(text), *_statutes(text), *_constitution(text)]
    readings += [*find_cases(text), *_bare(text), *also]
    found: list[Citation] = []
    for citation in sorted(readings, key=lambda reading: reading.start):
        if not found or citation.start >= found[-1].end:
            found.append(citation)
    return found


def parse_law(citation: str) -> LawCitation | None:
    """The rule, statute or constitutional provision that the text opens with."""
    first = next(iter(find_citations(citation)), None)
    return first if isinstance(first, LawCitation) and first.start == 0 else None


def are_kin(one: str, other: str) -> bool:
    """Whether two citations are the same, or one is a subdivision of the other."""
    shorter, longer = (one, other) if len(one) < len(other) else (other, one)
    return longer.startswith(shorter) and longer[len(shorter) :][:1] in "(,"


def roman(number: int) -> str:
    units = ("", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX")
    return "X" * (number // 10) + units[number % 10]


def _rules(text: str) -> Iterator[LawCitation]:
    for match in _RULE.finditer(text):
        named = f"{match['after'] or match['before']} rule"
        code = next((c for c, form in _RULE_SETS.items() if _compile(form).match(named)), None)
        if named.lower() == "federal rule":
            code = None
        for start, end, number, path in _numbers(match):
            usual = EVIDENCE if float(number) > 100 else CIVIL
            yield LawCitation(start, end, f"{code or usual} {number}", path)
    for match in _ADMIRALTY_RULE.finditer(text):
        labels = re.findall(r"\(\w+\)", match[2])
        yield LawCitation(*match.span(), f"{ADMIRALTY} {match[1].upper()}", tuple(labels))


def _statutes(text: str) -> Iterator[LawCitation]:
    for match in _STATUTE.finditer(text):
        for start, end, number, path in _numbers(match):
            usual = 42 if 1981 <= float(number) <= 2000 else 28  # the civil rights statutes
            title = match["title"] or match["spelled"] or match["after"] or usual
            yield LawCitation(start, end, f"{title} U.S.C. § {number}", path)


def _bare(text: str) -> Iterator[LawCitation]:
    for match in _BARE.finditer(text):
        for start, end, number, path in _numbers(match):
            code = CIVIL if float(number) < 100 else TITLE_28
            yield LawCitation(start, end, f"{code} {number}", path)


def _numbers(match: re.Match[str]) -> Iterator[tuple[int, int, str, tuple[str, ...]]]:
    """Each number of "Rules 19 and 20". After a singular, "and 20" is left as prose."""
    numbers = list(_ONE_NUMBER.finditer(match.string, *match.span("numbers")))
    lead = match.string[match.start() : match.start("numbers")].lower()
    plural = re.search("rules|§§|sections", lead)
    for each in numbers:
        if each is numbers[0] or plural or "(" in each[2]:
            start = match.start() if each is numbers[0] else each.start()
            end = match.end() if each is numbers[-1] else each.end()
            yield start, end, each[1], _path(each[2])


def _path(typed: str) -> tuple[str, ...]:
    """Restores the letter case, which goes by level: (a)(1)(A)(i)(I)."""
    labels = _LABEL.findall("".join(typed.lower().split()))
    first_level = 1 if labels and labels[0].isdigit() else 0
    return tuple(
        f"({label.upper() if level in (2, 4) else label})"
        for level, label in enumerate(labels, first_level)
    )


def _constitution(text: str) -> Iterator[LawCitation]:
    for match in _CONSTITUTION.finditer(text):
        number = (match["article"] or match["amendment"] or match["ordinal"]).lower()
        if match["article"] and number in ("2", "9") and not (match["named"] or match["section"]):
            continue  # more likely the Uniform Commercial Code
        if number in (ordinals := _ORDINALS.split("|")):
            number = str(ordinals.index(number) + 1)
        numeral = roman(int(number.rstrip("stndrh"))) if number[0].isdigit() else number.upper()
        path = [
            f", {mark} {match[level]}"
            for mark, level in (("§", "section"), ("cl.", "clause"))
            if match[level]
        ]
        part = "art." if match["article"] else "amend."
        yield LawCitation(*match.span(), f"{CONSTITUTION} {part} {numeral}", tuple(path))
