"""Who speaks in each paragraph of an opinion: the clerk, the reporter, the court or a judge."""

import re
from dataclasses import dataclass, replace
from itertools import pairwise

from tools.documents.blocks import CHAPTER, PAGE_MARK, Block, is_finished, is_prose, is_title
from tools.documents.bylines import Byline, is_vote, read_byline, whole_byline
from tools.documents.caption import is_date, names_case, names_court, read_caption
from tools.documents.document import PartKind

_PAGE = 9000  # characters, at most, on a page of a reporter
_COUNSEL = re.compile(
    r"\bargued (?:the cause|for)|\(argued\)|\bon (?:the )?briefs?\b|\bfor (?:the )?(?:plaintiff|"
    r"defendant|appell|petitioner|respondent|amic)[\w /-]{,40}\.$",
    re.IGNORECASE,
)
_CLERICAL = re.compile(
    r"NOT(?:IC)?E:|Before\b.{,200}(?:Judges?|JJ)|(?:On )?Appeals? from|.{,200}(?:on behalf of|"
    r"official capacity|similarly situated)[^.]*$"
)
_ANNOUNCEMENT = re.compile(r"^NOTICE:|(?i:opinion follows)\W*$")
_LABEL = re.compile(r"(?:memorandum |amended )?(?:opinion|order|decision|memorandum)\b", re.I)
_RULING = re.compile(
    r"\b(?:[Ww]e|[Tt]h(?:e|is) [Cc]ourt) (?:\w+,? ){,2}(?i:affirm|reverse|vacate|remand)\b"
    r"|\b[Ww]e (?:\w+ )?(?:hold|granted certiorari)\b|(?i:\b(?:is|so|hereby) ordered\b)"
    r"|\b(?:GRANT|DENIE|AFFIRM|REVERS|VACAT)E?[DS]\b"
)
_LAST_WORDS = re.compile(
    r"\b(?:is|are|be|hereby|[Jj]udgment|[Mm]otion) (?:\w+,? )?"
    r"(?:affirmed|reversed|vacated|remanded|granted|denied|dismissed)\b"
    r"|(?:^|\. )(?:Affirmed|Reversed|Vacated)\b",
    re.MULTILINE,
)
_TEACHING = re.compile(
    r"(?:notes (?:and|&) (?:questions|problems)|questions? \d+|model answers?)\W*", re.I
)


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
        if byline and byline.text != block.plain and (is_first or byline.kind or byline.text.isupper()):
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
    start, end = _own_case(texts)
    voices = _case_voices(texts[start:end])
    other = [Voice("body", heading="Another case on the same pages")]
    return voices and other * start + voices + other * (len(texts) - end)


def _own_case(texts: list[str]) -> tuple[int, int]:
    """Pages copied from a reporter start with the end of one case and stop in another."""
    titles = [
        index
        for index, text in enumerate(texts)
        if names_case(text) and any(map(names_court, texts[index + 1 : index + 4]))
    ]
    start, end = 0, len(texts)
    if titles and _is_case_end(texts[: titles[0]]):
        start = titles[0] - bool(re.fullmatch(r"\(\d.*\d\)", texts[titles[0] - 1]))
    for title in titles[1:]:
        is_another = texts[title].split()[0] not in texts[titles[0]]
        is_stub = sum(map(len, texts[title : title + 200])) < _PAGE
        if is_another and is_stub and _is_case_end(texts[title - 3 : title]):
            return start, title
    return start, end


def _is_case_end(texts: list[str]) -> bool:
    return sum(map(len, texts)) < _PAGE and bool(_LAST_WORDS.search("\n".join(texts)[-400:]))


def _case_voices(texts: list[str]) -> list[Voice] | None:
    openers = _openers(texts)
    lead = next(iter(openers), None)
    if lead is not None and openers[lead].kind not in (None, "opinion"):
        lead = None
    start = lead if lead is not None else _first_words(texts, min(openers, default=len(texts)))
    if not _is_opinion(texts, openers, lead, start):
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
            (byline.kind or _is_argument(text)) and not is_title(text) and not is_vote(text)
            for text in texts[index + 1 : min(end, index + 8)]
        )
    }
    # A bare name above the one who "delivered the opinion" is the trial judge's, or a label.
    delivered = next((i for i, byline in openers.items() if byline.kind == "opinion"), 0)
    return {index: byline for index, byline in openers.items() if index >= delivered}


def _is_argument(text: str) -> bool:
    return is_prose(text) and not _COUNSEL.search(text[-400:]) and not _CLERICAL.match(text)


def _first_words(texts: list[str], end: int) -> int:
    """Where an opinion with no byline starts: under its label, or at its first real paragraph."""
    labels = (i for i in range(end) if re.fullmatch(r"(?i)opinion|memorandum opinion", texts[i]))
    label = next(labels, 0)
    start = next((i for i in range(label, end) if _is_argument(texts[i])), min(label, end))
    while start and re.match(r"(?:I|A|1)\b|(?i:introduction|background)", texts[start - 1]):
        if not is_title(texts[start - 1]):
            break
        start -= 1
    return start


def _is_opinion(texts: list[str], openers: dict[int, Byline], lead: int | None, start: int) -> bool:
    if not texts:
        return False
    if any(_TEACHING.fullmatch(text) or CHAPTER.match(text) for text in texts if len(text) < 80):
        return False
    head = [text for text in texts[: min(start, 40)] if not is_prose(text)]
    caption = read_caption(head)
    has_caption = bool(caption and caption.court and (caption.title or caption.docket))
    # A second opinion "of the court" may follow on rehearing; more are a collection of cases.
    if sum(byline.kind == "opinion" for byline in openers.values()) > 1 + has_caption:
        return False
    if lead is not None:
        top = read_caption([text for text in texts[:4] if not _is_argument(text)])
        is_named = bool(top and top.title)
        preamble = sum(len(text) for text in texts[:lead] if _is_argument(text))
        return has_caption or preamble < 600 or is_named
    if openers and min(openers) == start:
        return True
    if has_caption and any(_LABEL.match(text) for text in texts[:40]):
        return True
    body = "\n".join(texts[start : min(openers, default=len(texts))])
    own_words = re.sub(r"“[^“”]{,1000}”|\"[^\"\n]{,1000}\"", "", body)
    is_question = "?" in own_words[-200:] or (is_prose(texts[-1]) and not is_finished(texts[-1]))
    if is_question or re.search(r"(?m)^\(?[Bb][.)] .*\n\(?[Cc][.)] ", body[-900:]):
        return False
    rules = _RULING.search(own_words[:3000]) or _RULING.search(own_words[-3000:])
    return bool(rules or _LAST_WORDS.search(own_words[-400:]))


def _front_matter(texts: list[str]) -> list[Voice]:
    voices = []
    voice = Voice("caption")
    for text in texts:
        if names_court(text) or _CLERICAL.match(text) or is_date(text):
            voice = Voice("caption")
        elif _COUNSEL.search(text[-400:]) or (is_prose(text) and len(text) > 120):
            voice = Voice("syllabus")
        voices.append(voice)
    return voices


def _end_of_opinion(texts: list[str], first: int, last: int) -> int:
    """Leave out the votes that follow an opinion and the caption repeated above the next."""
    end = last
    if last < len(texts):
        for index in range(last - 1, max(first, last - 14), -1):
            if _is_argument(texts[index]):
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
        if mark := re.fullmatch(r"([IVX]+)\.?|([A-H])\.?|(\d)\.?", text):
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
