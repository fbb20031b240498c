"""Who speaks in each paragraph of an opinion: the clerk, the reporter, the court or a judge."""

import re
from dataclasses import dataclass, replace
from itertools import pairwise

from tools.documents.blocks import PAGE_MARK, Block, is_prose, is_title
from tools.documents.bylines import Byline, is_vote, read_byline, whole_byline
from tools.documents.caption import is_date, names_court
from tools.documents.document import PartKind
from tools.documents.genre import CLERICAL, COUNSEL, is_argument, is_opinion, own_case

_BACK_MATTER = re.compile(r"All Citations|Parallel Citations|Reporter['’]s Note")
_ANNOUNCEMENT = re.compile(r"^NOTICE:|(?i:opinion follows)\W*$|^(?:DISSENT|CONCURRENCE)$")


@dataclass(frozen=True)
class Voice:
    kind: PartKind
    author: str | None = None
    heading: str | None = None


def split_bylines(blocks: list[Block]) -> list[Block]:
    """Give a paragraph of its own to a byline that runs into the opinion's first sentence."""
    split = []
    is_first = True
    for block in blocks:
        byline = None if block.is_note else read_byline(block.plain)
        # Once an opinion is under way, "Second, J. McIntyre sold..." is only a sentence.
        if (
            byline
            and byline.text != block.plain
            and (is_first or byline.kind or byline.text.isupper())
        ):
            end = len(byline.text)
            for mark in PAGE_MARK.finditer(block.text):
                end += len(mark[0]) * (mark.start() < end)
            split += [Block(block.text[:end]), Block(block.text[end:].lstrip())]
        else:
            split.append(block)
        is_first &= byline is None
    return split


def opinion_voices(blocks: list[Block]) -> list[Voice] | None:
    """The voice of each paragraph, or None if they are not one court's opinion."""
    texts = [block.plain for block in blocks]
    start, end = own_case(texts)
    is_outlined = bool(blocks and blocks[0].level) and sum(b.level > 0 for b in blocks) > 2
    voices = _case_voices(texts[start:end], is_outlined)
    other = [Voice("body", heading="Another case on the same pages")]
    return voices and other * start + voices + other * (len(texts) - end)


def _case_voices(texts: list[str], is_outlined: bool) -> list[Voice] | None:
    openers = _openers(texts)
    lead = next(iter(openers), None)
    if lead is not None and openers[lead].kind not in (None, "opinion"):
        lead = None
    start = lead if lead is not None else _first_words(texts, min(openers, default=len(texts)))
    if not is_opinion(texts, openers, start, is_outlined):
        return None
    voices = _front_matter(texts[:start])
    bounds = sorted({start, *openers, len(texts)})
    for first, last in pairwise(bounds):
        byline = openers.get(first)
        end = _end_of_opinion(texts, first, last)
        if first == start and (byline is None or first == lead):
            voices += _lead_opinion(texts[first:end], byline or Byline("", None, None))
        elif byline:
            kind = byline.kind or _side_taken(texts[first:end])
            voices += [Voice(kind, byline.author, byline.text)] * (end - first)
        voices += [Voice("caption")] * (last - end)
    return voices


def _openers(texts: list[str]) -> dict[int, Byline]:
    """The bylines that have an opinion under them, as a signature or a judge's listing has not."""
    found = {index: byline for index, text in enumerate(texts) if (byline := whole_byline(text))}
    ends = [*list(found)[1:], len(texts)]
    openers = {
        index: byline
        for (index, byline), end in zip(found.items(), ends, strict=False)
        if any(
            (byline.kind or is_argument(text)) and not is_title(text) and not is_vote(text)
            for text in texts[index + 1 : min(end, index + 8)]
        )
    }
    lead = _lead(texts, openers)
    return {index: byline for index, byline in openers.items() if index >= lead}


def _lead(texts: list[str], openers: dict[int, Byline]) -> int:
    """Front matter names judges too: the trial judge, and the authors of the opinions to come."""
    bare = [index for index, byline in openers.items() if byline.kind is None]
    delivered = (index for index, byline in openers.items() if byline.kind == "opinion")
    after_front_matter = (
        index
        for index in bare[1:3]
        if any(map(_ends_front_matter, texts[max(index - 3, 0) : index]))
    )
    is_listed = bool(bare) and any(map(_ends_front_matter, texts[: bare[0]][-3:]))
    return next(delivered, next(after_front_matter, bare[0] if is_listed else 0))


def _ends_front_matter(text: str) -> bool:
    return text.upper() == "OPINION" or bool(COUNSEL.search(text[-400:]) and not is_vote(text))


def _first_words(texts: list[str], end: int) -> int:
    """Where an opinion with no byline starts: under its label, or at its first real paragraph."""
    labels = (i for i in range(end) if re.fullmatch(r"(?i)opinion|memorandum opinion", texts[i]))
    label = next(labels, 0)
    start = next((i for i in range(label, end) if is_argument(texts[i])), min(label, end))
    while start and re.match(r"(?:I|A|1)\b|(?i:introduction|background)", texts[start - 1]):
        if not is_title(texts[start - 1]):
            break
        start -= 1
    return start


def _front_matter(texts: list[str]) -> list[Voice]:
    voices = []
    voice = Voice("caption")
    for text in texts:
        if names_court(text) or CLERICAL.match(text) or is_date(text):
            voice = Voice("caption")
        elif COUNSEL.search(text[-400:]) or (is_prose(text) and len(text) > 120):
            voice = Voice("syllabus")
        voices.append(voice)
    return voices


def _end_of_opinion(texts: list[str], first: int, last: int) -> int:
    """Leave out the votes that follow an opinion and the caption repeated above the next."""
    end = next((i for i in range(first + 1, last) if _BACK_MATTER.fullmatch(texts[i])), last)
    if last < len(texts):
        for index in range(end - 1, max(first, end - 14), -1):
            if is_argument(texts[index]):
                break
            end = index if names_court(texts[index]) else end
    while end > first + 2 and (is_vote(texts[end - 1]) or _ANNOUNCEMENT.search(texts[end - 1])):
        end -= 1
    return end


def _lead_opinion(texts: list[str], byline: Byline) -> list[Voice]:
    """The court's opinion, some of whose numbered parts may lack a majority."""
    voices = []
    section = ["I"]
    voice = Voice(byline.kind_of("I"), byline.author)
    for text in texts:
        if mark := is_title(text) and re.match(r"(?:([IVX]+)|([A-H])|(\d))(?:\.|$)", text):
            depth = mark.lastindex or 1
            section[depth - 1 :] = [mark[depth]]
            voice = replace(voice, kind=byline.kind_of("-".join(section)))
        voices.append(voice)
    return voices


def _side_taken(texts: list[str]) -> PartKind:
    """Older separate opinions carry only a name. One that does not say it agrees is a dissent."""
    opening = " ".join(texts[:3])
    agrees = re.search(r"\bI (?:\w+ )?(?:concur|join|agree)\b|the following opinion", opening)
    return "concurrence" if agrees and "I dissent" not in " ".join(texts) else "dissent"
