"""Finds dates in any usual spelling: March 3rd, 2025; 3 Mar. 2025; 3/3/25; 2025-03-03; May 1."""

import re
from dataclasses import dataclass
from datetime import date

_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_MONTH = (
    r"(?P<month>jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?"
    r"|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)"
)
_ORDINALS = (
    "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth "
    "fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth"
)
_DAYS = {word: number for number, word in enumerate(_ORDINALS.split(), 1)}
_DAYS |= {f"twenty-{word}": 20 + number for word, number in _DAYS.items() if number < 10}
_DAYS |= {"thirtieth": 30, "thirty-first": 31}
_DAY_IN_WORDS = f"(?P<day>{'|'.join(_DAYS).replace('-', '[- ]')})"
_DAY = r"(?P<day>\d{1,2})(?:st|nd|rd|th)?\b"
_YEAR = r"(?:,? {0,2}(?P<year>(?:19|20)\d\d|['’]\d\d)\b)?"
_SPELLINGS = [
    re.compile(rf"(?<![\w$/.-]){spelling}", re.IGNORECASE)
    for spelling in (
        r"(?P<year>\d{4})[-/.](?P<month>\d{1,2})[-/.](?P<day>\d{1,2})\b",
        r"(?P<month>\d{1,2})[-/.](?P<day>\d{1,2})[-/.](?P<year>\d{4}|\d\d)\b",
        rf"(?P<day>\d{{1,2}})-{_MONTH}-(?P<year>\d{{4}}|\d\d)\b",
        rf"{_MONTH}\.?\s{{1,2}}(?:the )?{_DAY}(?!,\d{{3}}\b){_YEAR}",
        rf"(?<!rule ){_DAY}\s(?:day )?(?:of )?{_MONTH}\b(?:\.(?= \d))?{_YEAR}",
        rf"{_DAY_IN_WORDS} (?:day )?of {_MONTH}\b{_YEAR}",
        rf"(?!(?-i:may)){_MONTH} (?:the )?{_DAY_IN_WORDS}\b(?!-){_YEAR}",
        r"(?P<month>\d{1,2})/(?P<day>\d{1,2})(?![\w/])(?! of)",
    )
]


@dataclass(frozen=True)
class FoundDate:
    start: int
    end: int
    year: int | None
    month: int
    day: int

    def on(self, default_year: int) -> date | None:
        """The day meant, or None if the calendar has no such day."""
        try:
            return date(self.year or default_year, self.month, self.day)
        except ValueError:
            return None


def find_dates(text: str) -> list[FoundDate]:
    """In the order written. Figures alone are read month first, as US courts write them."""
    found = []
    for spelling in _SPELLINGS:
        for match in spelling.finditer(text):
            month, year = match["month"].lower(), match.groupdict().get("year")
            number = int(month) if month.isdigit() else _MONTHS.index(month[:3]) + 1
            day = _DAYS.get(match["day"].lower().replace(" ", "-")) or int(match["day"])
            found.append(FoundDate(*match.span(), _full_year(year), number, day))
        # Blanked, so that a looser spelling cannot claim the same characters.
        text = spelling.sub(lambda match: "#" * len(match[0]), text)
    return sorted(found, key=lambda date: date.start)


def _full_year(written: str | None) -> int | None:
    if written is None:
        return None
    year = int(written.lstrip("'’"))
    return year + 2000 if year < 100 else year
