"""Sentence boundaries that survive legal citations: nupunkt's, with its usual slips mended."""

import re
from itertools import pairwise

import nupunkt

# nupunkt takes some plain words for abbreviations: "story.", "found.", "supra.".
_AFTER_PLAIN_WORD = re.compile(
    r" (?!(?:amends?|approx|arts|cert|chap|cmts|const|dept|illus|para|pmbl|secs|stat|subch|subd|"
    r"subdiv|subsec|supp|trans|vols)\.)[a-z]{4,30}[.?][”’\"]* (?=[“\"]?[A-Z][a-z]* [a-z])"
)
_LEADS_ON = re.compile(
    r"(?:\b(?:v|nn?|Nos?|[Aa]rts?|Cf|Lt|Sec|Amend|[Cc]onst\. amend|Corn)\.|\be\. ?g\.,?)$"
)
_LABEL = re.compile(r"[\"“(\[]?(?:Sec\. |§ ?)?(?:\d{1,3}|[A-Za-z]|[IVX]{1,4})[.\])]+")
_CANNOT_BEGIN = re.compile(r"[a-z]+\b(?!\))(?! [A-Z][a-z]+ &)|[&,;)\]]|[”’\"']+[),; ]")
_INITIALS = re.compile(r"(?:[A-Z]\. ?[A-Z]\w{,3}|, [A-Z])\.$")
_AFTER_INITIALS = re.compile(r"\d+[,.]|[A-Z]\. |\w+\.\)")


def split_sentences(text: str) -> list[tuple[int, int]]:
    """The start and end of each sentence, with no space at either end."""
    spans: list[tuple[int, int]] = []
    for start, end in nupunkt.sentence_spans(text):
        cuts = [cut.end() for cut in _AFTER_PLAIN_WORD.finditer(text, start, end)]
        for left, right in pairwise([start, *cuts, end + 1]):
            if spans and _is_one_sentence(text, spans[-1], left):
                left = spans.pop()[0]
            spans.append((left, right - 1))
    return spans


def _is_one_sentence(text: str, span: tuple[int, int], following: int) -> bool:
    start, end = span
    before, after = text[max(start, end - 20) : end], text[following : following + 30]
    if "\n" in text[end:following]:
        return False
    if end == following or _LABEL.fullmatch(before) or _LEADS_ON.search(before):
        return True
    if _INITIALS.search(before) and _AFTER_INITIALS.match(after):
        return True
    # Text typed all in lower case must still be split.
    return bool(_CANNOT_BEGIN.match(after)) and not text[start : min(end, start + 200)].islower()
