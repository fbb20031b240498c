"""Finds dates in any usual spelling: March 3rd, 2025; 3 Mar. 2025; 3/3/25; 2025-03-03; May 1."""

import re
from collections.abc import Iterator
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
_FIGURES = r"(?P<month>\d{1,2})[-/.](?P<day>\d{1,2})"
_SHORT_OR_LONG_YEAR = r"(?P<year>\d{4}|\d\d)\b"
_NOT_THOUSANDS = r"(?!,\d{3}\b)"  # "she may 20,000 times"
_NOT_THE_VERB = r"(?!(?-i:may))"  # "she may first object"
_PATTERNS = {  # the most exact first
    "2025-03-03": rf"(?P<year>\d{{4}})[-/.]{_FIGURES}\b",
    "3/3/25": rf"{_FIGURES}[-/.]{_SHORT_OR_LONG_YEAR}",
    "03-Mar-2025": rf"(?P<day>\d{{1,2}})-{_MONTH}-{_SHORT_OR_LONG_YEAR}",
    "March 3rd": rf"{_MONTH}\.?\s{{1,2}}(?:the )?{_DAY}{_NOT_THOUSANDS}{_YEAR}",
    "3rd of March": rf"(?<!rule ){_DAY}\s(?:day )?(?:of )?{_MONTH}\b(?:\.(?= \d))?{_YEAR}",
    "third of March": rf"{_DAY_IN_WORDS} (?:day )?of {_MONTH}\b{_YEAR}",
    "March third": rf"{_NOT_THE_VERB}{_MONTH} (?:the )?{_DAY_IN_WORDS}\b(?!-){_YEAR}",
    "3/3": r"(?P<month>\d{1,2})/(?P<day>\d{1,2})(?![\w/])(?! of)",
}
_SPELLINGS = [re.compile(rf"(?<![\w$/.-]){each}", re.IGNORECASE) for each in _PATTERNS.values()]
HALF_A_YEAR = 183  # days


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

    def near(self, other: date, forward: bool = True) -> date | None:
        """Borrows a missing year from a date told before it: January follows December.
        With `forward` false, from a date told after it."""
        day, step = self.on(other.year), 1 if forward else -1
        if day and (other - day).days * step > HALF_A_YEAR:
            return self.on(other.year + step)
        return day


def words_and_dates(text: str, word: re.Pattern[str]) -> Iterator[re.Match[str] | FoundDate]:
    """The whole text in order, with each date in one piece."""
    position = 0
    for found in find_dates(text):
        yield from word.finditer(text, position, found.start)
        yield found
        position = found.end
    yield from word.finditer(text, position)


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
