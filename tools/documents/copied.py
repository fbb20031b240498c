"""Text copied from a PDF brings the pages' furniture along, with no layout to tell it by."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from tools.documents.blocks import PRINTED_PAGE, is_finished, is_prose, is_title, page_mark
from tools.documents.furniture import PUBLISHER, SLIP_HEAD, STAMP, page_numbers, wording
from tools.documents.layout import Line
from tools.documents.pages import TYPED_RULE

_SHORTEST_PAGE = 12  # lines
_LONGEST_HEAD = 160  # characters
_BROWSER_FOOT = re.compile(r"https?://\S+ \d+/\d+")
_REPORTER = re.compile(r"[A-Z][a-z]{,3}\.")
_VOICE = re.compile(
    r"Per Curiam|Syllabus|Counsel|Opinion .{,28}|.{,25}J\., (?:concurring|dissenting)[a-z ]*"
)
_COUNTED = {"chapter", "count", "part", "problem", "question", "rule", "section"}
_NOTE_CALL = re.compile(r"(?:(?<=[a-z]{5}[.,;])|(?<=[.,][”\"])|(?<=\)[.,]))\d{1,2}(?= |$)")


def without_margin_numbers(rows: list[str]) -> list[str]:
    """Pleading paper numbers every line, and Google Scholar repeats each star page beside it."""
    runs: list[list[tuple[int, re.Match[str]]]] = []
    for index, row in enumerate(rows):
        if number := re.match(r" *(\d{1,5})(?: |$)", row):
            last = runs[-1][-1] if runs else None
            if not last or int(number[1]) != int(last[1][1]) + 1 or index - last[0] > 2:
                runs.append([])
            runs[-1].append((index, number))
    stars = {star for row in rows for star in re.findall(r"\*(\d{3,5})", row)}
    ends = {
        index: number.end()
        for run in runs
        for index, number in run
        if len(run) >= 20 or (number[1] in stars and not _REPORTER.match(rows[index], number.end()))
    }
    return [row[ends.get(index, 0) :] for index, row in enumerate(rows)]


def text_and_notes(lines: list[Line]) -> tuple[list[Line], list[Line]]:
    """The lines without their page heads. Footnotes run from a typed rule to the next head."""
    heads = _page_heads([line.text for line in lines])
    text: list[Line] = []
    notes: list[Line] = []
    current, marks, shift = text, "", 0.0
    for index, line in enumerate(lines):
        if index in heads:
            current, marks = text, heads[index] or marks
            shift += line.y - lines[index - 1].y if index else 0
        elif TYPED_RULE.fullmatch(line.text):
            current = notes if heads and line.text[0] != "_" else current
        else:
            words = _NOTE_CALL.sub("", line.text)
            current.append(replace(line, text=words, y=line.y - shift, marks=marks))
            marks = ""
    return text, notes


def _page_heads(texts: list[str]) -> dict[int, str]:
    """Each line that was printed around the text, with the mark of its page if it names one."""
    heads = {index: "" for index, text in enumerate(texts) if _is_known_head(text)}
    heads |= dict.fromkeys(_repeated_heads(texts), "")
    # A slip opinion's head has two lines: the page with the case, and then who is speaking.
    for index, (page, voice) in enumerate(pairwise(texts)):
        if len(page) < _LONGEST_HEAD and _VOICE.fullmatch(voice) and page_numbers(page):
            heads |= {index: "", index + 1: ""}
    for index in heads:
        if (numbers := page_numbers(texts[index])) and not PUBLISHER.match(texts[index]):
            # A lone number ends its page; one in a running head begins it.
            heads[index] = page_mark(PRINTED_PAGE, numbers[0] + (not wording(texts[index])))
    return heads


def _is_known_head(text: str) -> bool:
    return len(text) < _LONGEST_HEAD and bool(
        SLIP_HEAD.fullmatch(text)
        or _BROWSER_FOOT.fullmatch(text)
        or PUBLISHER.match(text)
        or STAMP.search(text)
    )


def _repeated_heads(texts: list[str]) -> Iterator[int]:
    """Lines that come back a page or more apart, either unchanged or counting up."""
    same: dict[str, list[int]] = {}
    numbered: dict[str, list[int]] = {}
    for index, text in enumerate(texts):
        if len(text) < _LONGEST_HEAD and page_numbers(text) and wording(text) not in _COUNTED:
            numbered.setdefault(wording(text), []).append(index)
        elif 10 < len(text) < _LONGEST_HEAD and not is_finished(text) and not is_prose(text):
            same.setdefault(text, []).append(index)

    def counts_up(first: int, second: int) -> bool:
        return 0 < page_numbers(texts[second])[0] - page_numbers(texts[first])[0] <= 2

    groups = [[step for step in pairwise(each) if counts_up(*step)] for each in numbered.values()]
    groups += [list(pairwise(each)) for each in same.values() if len(each) > 2]
    for steps in groups:
        found = {index for step in steps if step[1] - step[0] >= _SHORTEST_PAGE for index in step}
        # Headings repeat and sections count up too, but they never interrupt a sentence.
        above = [texts[index - 1] for index in found if index]
        if any(not is_finished(text) and not is_title(text) for text in above):
            yield from found
