"""Which authorities a quotation may come from, and whether the text leaves any doubt of it."""

import re
from bisect import bisect
from dataclasses import dataclass

from tools.library.checking.authorities import REACH
from tools.library.citations import Citation, LawCitation

NEIGHBOURS = 5
CITATION_SENTENCE = 100  # characters
ABBREVIATION = 8  # characters in which a full stop, as in "Nev. Rev. Stat.", ends no sentence
_SENTENCE_BREAK = re.compile(
    r"(?:(?<=[a-z\d)]{2})[.?!][\"”]?|[.?!]['’]?[\"”]|(?<=[\"”])\)?\.)\s+(?=[A-Z\d“\"*])|\n\s*\n"
)
_SIGNAL_ONLY = re.compile(
    r"[\s.,;:(*_]*(?:[Ss]ee(?: also)?\s+)?(?:[A-Z][\w'’-]+[*_]?,?\s+){0,3}"
    r"(?:(?:Inc|Co|Corp)\.,\s)?[*_]?"
)
_ID = re.compile(r"[\s.,*_]*(?:[Ii]d|[Ii]bid)\b[.,*_]*(?P<pin>\s(?:at\s\d+a?|¶))?")
_ANY_ID = re.compile(r"\b[Ii](?:bi)?d\.")
_RANGE = ("-(", "–(")  # of "15(a)(1)–(2)", only the first subdivision is read
_PIN = re.compile(r"[.,*_]\sat\s\d")
# The record, a brief, a treatise or a cross-reference: sources that are not read as citations.
_OTHER_SOURCE = re.compile(
    r"¶|§\s?\d|\b(?:supra|[Aa]nte|[Pp]ost),|\bat\s\d+a\b|\bBrief\s(?:for|\d)|\bNo\.\s\d|\bpp?\.\s\d"
    r"|\b(?:App|Compl|Dkt|Doc|Ex|Tr|Dep|Aff|Stat|Rev|Pet|Rep)\.|\bR\.\sat\s\d|\bNotes?\b"
    r"|\s&\s[A-Z][a-z]+\s\d"  # "Hart & Wechsler 593"
)
_ALLEGED = re.compile(r"\b(?:alleg(?:es|ed|ations?)|testifie[sd])\sthat\b")


@dataclass(frozen=True)
class Attribution:
    citations: list[Citation]  # all that may hold the words, the likeliest first
    credited: list[Citation]  # those that the text puts the words down to
    is_clear: bool  # no other source is in the way


def attribute(text: str, start: int, end: int, citations: list[Citation]) -> Attribution:
    """Reads the quotation's sentence, and a citation sentence after it."""
    position = bisect(citations, start, key=lambda citation: citation.start)
    before = citations[max(0, position - NEIGHBOURS) : position][::-1]
    after = [each for each in citations[position : position + NEIGHBOURS] if each.start >= end]
    opened, closed = start - len(sentence_before(text, start)), _sentence_end(text, end - 2)
    earlier = [each for each in before if each.end > opened]
    later = [each for each in after if each.start < closed or _stands_alone(text, closed, each)]
    if any(text.startswith(_RANGE, each.end) for each in later[:1] or earlier[:1]):
        return Attribution(earlier + later, later, is_clear=False)
    if later and _SIGNAL_ONLY.fullmatch(text, end, later[0].start):
        return Attribution([later[0], *earlier, *later[1:]], later[:1], is_clear=True)
    cited_later = [each for each in later if not _is_subject(text, each)]
    if same := _ID.match(text, end) or (not cited_later and _ID.match(text, closed)):
        # A rule has no pages, so "Id. at 678" looks past it to a case.
        cited = [each for each in before if not (same["pin"] and isinstance(each, LawCitation))]
        # It also looks past a rule that the sentence only speaks of.
        meant = sorted(cited, key=lambda each: _is_mention(text, each))[:1]
        is_clear = bool(meant) and _is_direct(text, meant[0], same.end())
        return Attribution(
            list(dict.fromkeys(meant + earlier + later)), meant + earlier[:1], is_clear
        )
    glossed = [each for each in earlier if re.match(r"[^()]{0,12}\(", text[each.end : start])]
    credited = earlier[:1] + glossed + cited_later
    is_own = earlier and not text.endswith("(", 0, earlier[0].start)  # or it glosses another source
    lead = text[earlier[0].end if is_own else opened : start]
    stop = min(_sentence_end(text, closed + ABBREVIATION) + 1, closed + CITATION_SENTENCE)
    tail = text[end : min(stop, after[0].start) if after else stop]
    in_the_way = _ALLEGED.search(lead) or _OTHER_SOURCE.search(f"{lead} {tail}")
    return Attribution(earlier + later, credited, not (in_the_way or _PIN.search(lead + tail)))


def sentence_before(text: str, position: int) -> str:
    return _SENTENCE_BREAK.split(text[max(0, position - REACH) : position])[-1]


def _sentence_end(text: str, position: int) -> int:
    ended = _SENTENCE_BREAK.search(text, position, position + REACH)
    return ended.end() if ended else position + REACH


def _is_direct(text: str, citation: Citation, end: int) -> bool:
    """Whether an "Id." that ends there leads back to the citation, past no other source."""
    between = text[citation.end : end]
    if _is_mention(text, citation) and _ANY_ID.search(text, citation.start - REACH, citation.start):
        return False  # it carries on a chain that began before the rule was spoken of
    return len(between) < 3 * REACH and not (
        _OTHER_SOURCE.search(between)
        or (isinstance(citation, LawCitation) and _PIN.search(between))
    )


def _stands_alone(text: str, sentence: int, citation: Citation) -> bool:
    """Whether it is a citation sentence, and not the subject of the next statement."""
    return (
        citation.start - sentence < REACH
        and not _is_subject(text, citation)
        and bool(_SIGNAL_ONLY.fullmatch(text, sentence, citation.start))
    )


def _is_mention(text: str, citation: Citation) -> bool:
    is_possessive = text.startswith(("'s", "’s"), citation.end)
    return isinstance(citation, LawCitation) and (is_possessive or _is_subject(text, citation))


def _is_subject(text: str, citation: Citation) -> bool:
    return bool(re.match(r"[*_,]* [a-z]", text[citation.end : citation.end + 5]))
