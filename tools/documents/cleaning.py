"""Clean text, whatever its format: no end-of-line hyphens, star pages or bracketed note calls."""

import re

from tools.documents.blocks import PAGE_MARK, REPORTER_PAGE, Block, page_mark, rejoined
from tools.documents.furniture import PUBLISHER

_MARKS = "(?:\ue000\\w+\ue001)*"
_LIGATURES = {"ﬀ": "ff", "ﬁ": "fi", "ﬂ": "fl", "ﬃ": "ffi", "ﬄ": "ffl"}
_WORD = re.compile(r"[a-z]+(?:-[a-z]+)?")
_BROKEN_WORD = re.compile(rf"\b([A-Za-z]{{1,30}})-\n({_MARKS})(?=([A-Za-z]+))")
_CLOSED_UP = re.compile(
    rf"(?:\xad|(?<=\S)([-–—]))\n|\n(?={_MARKS}—)|(?<=\(\w\))\n(?=\(\w{{1,3}}\))"
)
_PREFIXES = frozenset(
    re.findall(r"\w+", "any be for fore how in more out over some there under up where with")
)
_ENDINGS = {"able", "age", "an", "at", "ed", "er", "ing", "ion", "is", "it", "less", "on", "or"}
_EMPHASIS = re.compile(r"(?<![\w_])_(?=[^\s_])([^_\n]{1,300})(?<=\S)_(?![\w_])")
# Google Scholar repeats the number; Lexis brackets it; more stars mean another reporter.
_STAR_PAGE = re.compile(r"(?:\b(\d{1,5}) ?(?=\*\1(?!\d))|(?<![\d*]))(\[?\*{1,3})(\d{1,5})\]?")
_PIN = re.compile(r"(?:(?:WL|LEXIS)\s\d+,?|\bat|Commentaries)\s[\s*\d,–-]*$")
_EXCERPT = 8000  # characters
_LONGEST_SLIP = 30  # a star with a higher number is seldom a pin into an unreported case
_NOTE_CALL = re.compile(r"(?<=\S)\s?\[(\d{1,3}|[*†]{1,3})\]")
_NOTE_START = re.compile(r"\[(\d{1,3}|[*†]{1,3})\] ?\S")
_NOTES_HEADING = re.compile(r"(?:foot|end)notes:?", re.IGNORECASE)
# Westlaw's pointers to its headnotes, and the paragraph numbers of state courts.
_PARAGRAPH_NUMBER = re.compile(rf"^({_MARKS}\s*)(?:\[\d{{1,2}}\] +|[{{\[]?¶ ?\d{{1,3}}[.}}\]]? +)+")


def cleaned(blocks: list[Block]) -> list[Block]:
    blocks = [block for block in blocks if not PUBLISHER.match(block.plain)]
    _mark_star_pages(blocks)
    blocks = rejoined(_with_endnotes(blocks))
    hyphens = _Hyphens("\n".join(block.text for block in blocks))
    for block in blocks:
        text = _BROKEN_WORD.sub(hyphens.mend, block.text)
        text = _EMPHASIS.sub(r"\1", _CLOSED_UP.sub(r"\1", text))
        text = re.sub("\xad|(?<=[.,;”])[⁰¹²³⁴-⁹]+|(?<=f) (?=’s )", "", text)
        text = text.replace("\x97", "—")  # Windows's dash, as CourtListener stores it
        block.text = " ".join(re.sub("[ﬀ-ﬄ]", lambda sign: _LIGATURES[sign[0]], text).split())
    return blocks


class _Hyphens:
    """Tells "juris-diction" from "long-arm" by how the document spells them elsewhere."""

    def __init__(self, text: str) -> None:
        text = PAGE_MARK.sub("", text).lower()
        broken = re.findall(r"\b([a-z]{1,30})-\n([a-z]+)", text)
        whole = re.sub(r"\b[a-z]{1,30}-\n[a-z]+", " ", text) if broken else ""
        self._words = set(_WORD.findall(whole))
        self._words |= {half for word in self._words for half in word.split("-")}
        split = sum(first + second in self._words for first, second in broken)
        self._splits_words = len(broken) < 8 or split > len(broken) / 10

    def mend(self, match: re.Match[str]) -> str:
        first, marks, second = match.groups()
        beside = match.string[match.start() - 1] + match.string[match.end(3) : match.end(3) + 1]
        is_phrase = "-" in beside and {first, second} <= self._words  # "successor-in-interest"
        is_phrase &= first + second not in self._words
        return first + ("-" if is_phrase or self._is_compound(first, second) else "") + marks

    def _is_compound(self, first: str, second: str) -> bool:
        is_name = second[0].isupper() and not first.isupper()
        first, second = first.lower(), second.lower()
        if f"{first}-{second}" in self._words or first + second in self._words:
            return f"{first}-{second}" in self._words
        if is_name:
            return True
        if first in _PREFIXES or second in _ENDINGS or len(first) < 3:
            return not self._splits_words
        is_modifier = len(first) > 4 and len(second) > 5 and second.endswith(("ed", "ly"))
        is_pair = first in self._words and (second in self._words or is_modifier)
        return not self._splits_words or first == "self" or is_pair


def _mark_star_pages(blocks: list[Block]) -> None:
    """Turn a reporter's "*461" into a page mark, but leave the pin in "2005 WL 31, at *9"."""
    page, previous = 0, ""
    numbers = {int(number) for block in blocks for number in re.findall(r"\*(\d{1,5})", block.text)}
    is_excerpt = sum(len(block.text) for block in blocks) < _EXCERPT

    def mark(star: re.Match[str]) -> str:
        nonlocal page
        number = int(star[3])
        before = (previous + star.string[max(star.start() - 40, 0) : star.start()])[-40:]
        is_parallel = star[2].endswith("**")
        if number > _LONGEST_SLIP:
            is_page = is_parallel or 0 <= number - page <= 2 or not _PIN.search(before)
        else:
            is_page = number > page and not is_parallel and not _PIN.search(before)
        # In a longer text one star alone is a citation of a treatise's page.
        is_in_series = any(number + step in numbers for step in (-2, -1, 1, 2))
        is_page &= is_in_series or is_parallel or is_excerpt or star.start() == 0
        if not (is_page or star[1] or star[2].startswith("[")):
            return star[0]
        if is_parallel:
            return ""
        page = number
        return page_mark(REPORTER_PAGE, number)

    for block in blocks:
        if "*" in block.text:
            block.text = _STAR_PAGE.sub(mark, block.text)
        previous = block.text[-40:] + " "


def _with_endnotes(blocks: list[Block]) -> list[Block]:
    """Notes gathered at the end begin at a heading, or at a "[1]" that the text has called."""
    called: set[str] = set()
    text, notes = blocks, []
    for index, block in enumerate(blocks):
        plain = block.plain
        start = _NOTE_START.match(plain)
        if (start and start[1] in called) or (index and _NOTES_HEADING.fullmatch(plain)):
            is_headed = blocks[index - 1].plain.lower() == "notes"
            text, notes = blocks[: index - is_headed], blocks[index + (not start) :]
            break
        if not start:
            # A spaced "[1]" may number a list inside a quotation.
            calls = _NOTE_CALL.finditer(plain)
            called.update(call[1] for call in calls if " " not in call[0] or "*" in call[1])
    uncalled = {start[1] for note in notes if (start := _NOTE_START.match(note.plain))}

    def remove(call: re.Match[str]) -> str:
        """After a digit or a bracket it may be part of a citation, as in "§ 23.02[1]"."""
        before = call.string[call.start() - 1]
        is_call = call[1] in uncalled or not (before.isdigit() or before == "]" or " " in call[0])
        uncalled.discard(call[1])
        return "" if is_call else call[0]

    for block in text:
        block.text = _NOTE_CALL.sub(remove, _PARAGRAPH_NUMBER.sub(r"\1", block.text))
    return text + [Block(note.text, is_note=True) for note in notes]
