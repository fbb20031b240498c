"""Clean paragraphs become a Document: one text, cut into parts and sentences with pages."""

import re
from bisect import bisect_right
from itertools import groupby

from tools.documents.blocks import (
    CHAPTER,
    PAGE_MARK,
    PRINTED_PAGE,
    REPORTER_PAGE,
    Block,
    is_title,
)
from tools.documents.bylines import whole_byline
from tools.documents.caption import citations, is_date, read_caption
from tools.documents.cleaning import cleaned
from tools.documents.document import Document, Part, Sentence
from tools.documents.sentences import split_sentences
from tools.documents.voices import Voice, opinion_voices, split_bylines

_LONGEST_PAGE = 5000  # characters
_SPACE_AND_MARKS = re.compile(f"(?: *{PAGE_MARK.pattern})+ *")


def assemble(blocks: list[Block], name: str) -> Document:
    blocks = split_bylines(_with_words(cleaned(blocks)))
    main = [block for block in blocks if not block.is_note]
    notes = [block for block in blocks if block.is_note]
    voices = opinion_voices(main)
    is_opinion = voices is not None
    voices = (voices or _sections(main)) + [Voice("footnotes")] * len(notes)

    writer = _Writer(is_opinion)
    paragraphs = [writer.add(block) for block in main + notes]
    parts = []
    for voice, group in groupby(enumerate(voices), key=lambda numbered: numbered[1]):
        sentences = [s for index, _ in group for s in writer.sentences(index, *paragraphs[index])]
        parts.append(Part(sentences=tuple(sentences), **vars(voice)))
    head = [
        text
        for (text, _, _), voice in zip(paragraphs, voices, strict=True)
        if voice.kind == "caption"
    ][:60]
    head += [block.plain for block in main[-5:] if is_opinion and is_date(block.plain)]
    return Document(
        name=name,
        text="\n\n".join(text for text, _, _ in paragraphs),
        parts=tuple(parts),
        caption=read_caption(head),
        is_opinion=is_opinion,
        paged_by=writer.reporter(citations(head)),
    )


def _with_words(blocks: list[Block]) -> list[Block]:
    """Drop empty paragraphs and hand their page marks on. Each space stays before its marks."""
    kept, marks = [], ""
    for block in blocks:
        if block.plain.strip("_) "):
            text = _SPACE_AND_MARKS.sub(
                lambda m: " " * (" " in m[0]) + m[0].replace(" ", ""), marks + block.text
            )
            text = re.sub(f"^ |(?<=\\S) (?=(?:{PAGE_MARK.pattern})+$)", "", text)
            kept.append(Block(text, block.level, block.is_note))
            marks = ""
        else:
            marks += "".join(mark[0] for mark in PAGE_MARK.finditer(block.text))
    return kept


def _sections(blocks: list[Block]) -> list[Voice]:
    """A body for each heading, named by its chapter and by itself."""
    texts = [block.plain for block in blocks]
    starts = [len(text) < 120 and bool(CHAPTER.match(text)) for text in texts]
    levels = sorted(block.level for block in blocks if block.level)
    top = levels[0] if levels and not any(starts) else 0
    voices: list[Voice] = []
    chapter = section = ""
    for index, (block, text) in enumerate(zip(blocks, texts, strict=True)):
        is_heading = block.level or (not levels and len(text) > 5 and is_title(text))
        if starts[index] or (top and block.level == top):
            chapter, section = text, ""
        elif is_heading and index and starts[index - 1] and CHAPTER.fullmatch(chapter.rstrip(".:")):
            chapter = f"{chapter.rstrip('.:')}: {text}"
            voices[-1] = Voice("body", heading=chapter)
        elif is_heading:
            section = text
        voices.append(Voice("body", heading=" › ".join(filter(None, (chapter, section))) or None))
    return voices


class _Writer:
    """Lays paragraphs end to end, and remembers the offset at which each page begins."""

    def __init__(self, is_opinion: bool) -> None:
        self._is_opinion = is_opinion
        self._length = 0
        self._pages: dict[str, list[tuple[int, int]]] = {}
        self._notes_start = float("inf")

    def add(self, block: Block) -> tuple[str, int, bool]:
        start, removed = self._length, 0
        if block.is_note:
            self._notes_start = min(self._notes_start, start)
        for mark in PAGE_MARK.finditer(block.text):
            self._pages.setdefault(mark[1], []).append(
                (start + mark.start() - removed, int(mark[2]))
            )
            removed += len(mark[0])
        text = block.plain
        self._length += len(text) + 2
        return text, start, bool(block.level) or is_title(text) or bool(whole_byline(text))

    def sentences(self, paragraph: int, text: str, at: int, is_heading: bool) -> list[Sentence]:
        return [
            Sentence(
                text=text[start:end],
                start=at + start,
                end=at + end,
                page=self._cited_page(at + start),
                paragraph=paragraph,
                is_heading=is_heading,
            )
            for start, end in ([(0, len(text))] if is_heading else split_sentences(text))
        ]

    def reporter(self, cited: list[str]) -> str | None:
        """Of parallel citations, the one to which the page numbers belong."""
        pages = self._pages.get(REPORTER_PAGE) or self._pages.get(PRINTED_PAGE, [])[-1:]
        if not pages:
            return None
        first = pages[0][1]
        return next((each for each in cited if 0 <= first - int(each.split()[-1]) < 150), None)

    def _cited_page(self, offset: int) -> int | None:
        stars = self._pages.get(REPORTER_PAGE)
        # A casebook is cited by its own pages, not by those of the cases that it reprints.
        if not stars or (PRINTED_PAGE in self._pages and not self._is_opinion):
            return self._page(PRINTED_PAGE, offset)
        if offset >= self._notes_start:
            return None  # gathered at the end, away from their pages
        if offset < stars[0][0] - _LONGEST_PAGE:
            return None  # the earlier star pages are missing
        return self._page(REPORTER_PAGE, offset)

    def _page(self, kind: str, offset: int) -> int | None:
        starts = self._pages.get(kind)
        if not starts:
            return None
        index = bisect_right(starts, offset, key=lambda start: start[0])
        return starts[index - 1][1] if index else max(starts[0][1] - 1, 1)
