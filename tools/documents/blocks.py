"""What every format is first read into: paragraphs whose text carries marks where pages begin."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

# Private-use characters, which `printable` takes out of all incoming text.
PAGE_MARK = re.compile("\ue000([pr])(\\d+)\ue001")
PRINTED_PAGE, REPORTER_PAGE = "p", "r"

_CELL_BREAK = " | "
_UNPRINTABLE = re.compile("[\x00-\x08\x0e-\x1f\x7f\u200b\ud800-\uf8ff\ufeff\ufffe\uffff]")
_FINISHED = re.compile(r"[.?!:][\"'”’)\] ]*(?:\[?(?:\d{1,3}|[*†‡])\]?)?$")
_SECTION_MARK = re.compile(r"\(?(?:[IVX]{1,5}|[A-H]|\d{1,2})[.)]?|[*_—–\-. ]+")
_NUMBERED = re.compile(r"(?:[IVX]{1,5}|[A-H]|\d{1,2}(?:\.\d{1,2})*)[.)] +[A-Z“\"]")
_OUTCOME = re.compile(r"(?:judgment )?(?:affirmed|reversed|vacated|(?:it is )?so ordered)", re.I)
_MINOR_WORDS = frozenset(
    re.findall(r"\S+", "a an and as at by for from in into of on or over the to under v. with")
)
CHAPTER = re.compile(r"(?:Chapter|CHAPTER) +(?:\d{1,3}|[IVXL]+|[A-Z][A-Za-z]+)\b(?! [a-z])")
# It starts a paragraph even under an unfinished one, such as a note that runs on to the next page.
LEAD_BYLINE = re.compile(
    r"(?i:(?:mr\. |chief ){,2}justice) [A-Z]\S+ (?:delivered|announced) the (?:opinion|judgment)"
    r"(?: of(?: the)?$| of the Court(?! in\b))"
)


@dataclass
class Block:
    text: str  # may hold page marks, and a newline wherever the source wrapped a line
    level: int = 0  # of a heading that the source sets apart; 1 is the highest
    is_note: bool = False

    @property
    def plain(self) -> str:
        return unmarked(self.text)


def page_mark(kind: str, number: int) -> str:
    return f"\ue000{kind}{number}\ue001"


def unmarked(text: str) -> str:
    return PAGE_MARK.sub("", text).strip()


def printable(text: str) -> str:
    return _UNPRINTABLE.sub("", text)


def table_row(cells: Iterable[str]) -> str:
    """One paragraph, which is never taken for a heading or run into its neighbours."""
    return _CELL_BREAK.join(filter(None, cells))


def is_finished(text: str) -> bool:
    """Whether the text ends as a sentence or a lead-in does, allowing for a footnote's number."""
    return bool(_FINISHED.search(text[-12:].rstrip()))


def is_prose(text: str) -> bool:
    """Whether the text runs on in sentences, as names, titles and dates do not."""
    words = text.split(maxsplit=60)
    lower = sum(word[0].islower() for word in words)
    return lower >= 25 or (lower >= 6 and lower > 0.45 * len(words))


def is_title(text: str) -> bool:
    """Whether the words alone show a heading: "II", "A. Venue", "STANDARD OF REVIEW"."""
    if len(text) > 200 or _CELL_BREAK in text or _OUTCOME.match(text):
        return False
    if _SECTION_MARK.fullmatch(text):
        return True
    words = text.split()
    is_capitalised = all(not word[0].islower() or word in _MINOR_WORDS for word in words)
    is_open = not (is_finished(text) or text.endswith((",", ";")))
    if _NUMBERED.match(text):
        return is_capitalised or is_open
    return is_capitalised and is_open and text[:1].isalnum() and not words[-1][0].islower()


def rejoined(blocks: list[Block]) -> list[Block]:
    """Mend sentences that a page break, a footnote or a set-off quotation cut in two."""
    runs: list[list[Block]] = []
    latest: dict[bool, list[Block]] = {}
    for block in blocks:
        run = latest.get(block.is_note)
        if run and _runs_on(run[-1], block):
            run.append(block)
        else:
            runs.append([block])
            latest[block.is_note] = runs[-1]
    return [Block("\n".join(b.text for b in run), run[0].level, run[0].is_note) for run in runs]


def _runs_on(first: Block, second: Block) -> bool:
    before, after = first.plain, second.plain
    if first.level or second.level or not before or LEAD_BYLINE.match(after):
        return False
    if _CELL_BREAK in before or _CELL_BREAK in after:
        return False
    if is_finished(before):
        is_mid_citation = re.search(r" v\. |[A-Z]\. \d+[ ,]", f"{before[-3:]} {after[:6]}")
        return bool(is_mid_citation) and is_prose(before)
    if re.search(r"[A-Za-z]-$", before[-2:]) or (
        before.endswith(",") and is_prose(before) and len(before) > 90
    ):
        return True
    if re.match(r"[a-z]\w*\b(?![.)])|[a-z]{3}", after):
        return not _SECTION_MARK.fullmatch(before)
    return len(before) > 90 and is_prose(before) and not is_title(before) and not is_title(after)
