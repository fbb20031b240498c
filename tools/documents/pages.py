"""Printed pages become paragraphs, with the footnotes taken out of the text's way."""

import re

from tools.documents.blocks import PRINTED_PAGE, Block, is_finished, is_title, page_mark
from tools.documents.furniture import strip_furniture
from tools.documents.layout import Line, Page, body_size, columns, paragraphs

TYPED_RULE = re.compile(r"[—_―─]{4,40}")
_CITE_AS = re.compile(r"Cite as:? (\d+ [^_()]{2,25}\d \([^()]{4,30}\))")
_NOTE_NUMBER = re.compile(r"\d{1,3}\.? ?[A-Z“\"]|[*†]+ ?[A-Z]")


def page_blocks(pages: list[Page]) -> list[Block]:
    heads = strip_furniture(pages)
    cited = [Block(match[1]) for head in heads if (match := _CITE_AS.search(head))][:1]
    text: list[list[Line]] = []
    notes: list[list[Line]] = []
    carried: list[Line] = []
    size = 0.0
    for index, page in enumerate(pages, 1):
        marks = page_mark(PRINTED_PAGE, page.number or index)
        for column in columns(page.lines):
            top = _top_of_notes(column, page.rules, size, carried)
            column = [line for line in column if not TYPED_RULE.fullmatch(line.text)]
            above = [line for line in column if line.y < top]
            carried = [line for line in column if line.y >= top]
            size = body_size(above) if above else size
            for runs, lines in ((text, above), (notes, carried)):
                if lines:
                    lines[0].marks = marks
                    runs.append(lines)
    return cited + paragraphs(text) + paragraphs(notes, is_note=True)


def _top_of_notes(column: list[Line], rules: list[Line], size: float, carried: list[Line]) -> float:
    """Where the footnotes begin, given the type size and the notes of the column before."""
    lines = sorted(column, key=lambda line: line.y)
    margin = min((line.left for line in lines), default=0)
    separators = [
        rule.y
        for rule in rules + [line for line in lines if TYPED_RULE.fullmatch(line.text)]
        if abs(rule.left - margin) < 15
        and not any(0 < rule.y - line.y < 0.45 * line.size for line in lines)  # an underline
    ]
    lines = [line for line in lines if not TYPED_RULE.fullmatch(line.text)]
    is_open = bool(carried) and not is_finished(carried[-1].text)
    largest = [0.0]
    for line in reversed(lines):
        largest.append(max(largest[-1], line.size))
    for index, line in enumerate(lines):
        above = lines[index - 1] if index else None
        # Everything is small beside a heading.
        usual = above.size if above and not is_title(above.text) else size
        is_small = largest[len(lines) - index] < 0.93 * usual
        is_ruled = above is not None and any(above.y < y < line.y for y in separators)
        is_numbered = bool(_NOTE_NUMBER.match(line.text))
        is_apart = above is not None and line.y - above.y > 1.3 * line.size
        if (
            (line.has_note_mark and (is_small or is_ruled or is_apart))
            or (is_small and above is not None and (is_ruled or is_numbered))
            or (is_small and is_open)
            or (is_small and carried and above and _is_no_quotation(above, line, margin))
            or (is_ruled and (is_open or (is_numbered and line.y > lines[len(lines) // 2].y)))
        ):
            return line.y
    return float("inf")


def _is_no_quotation(above: Line, line: Line, margin: float) -> bool:
    is_set_off = above.text.endswith(":") or line.left > margin + 1.5 * line.size
    return not is_set_off and line.text[0] not in '“"'
