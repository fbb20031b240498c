"""Quotations, and whether a text really holds their words."""

import re
from collections.abc import Iterator
from functools import lru_cache

from rapidfuzz import fuzz

_QUOTED = re.compile(
    r'“([^“”]{1,3000})”|(?<!\w)"([^"“”]{1,3000})"'
    r"|(?<!\S)['‘](?!em )(?=[A-Za-z])((?:[^'‘’\"“”\n]|(?<=\w)['’](?=\w)){1,600})['’](?!\w)"
)
_NEGATION = r"(?:\w+ ){0,2}(?:no|not|never|cannot)(?: \w+){0,2}"
_OMISSION = re.compile(r"(?:\.\s?){3,4}|…|\[[^\[\]]{2,60}\]|\*\s?\*\s?\*")
_LABEL = re.compile(r"(?<![\w)])\((?:\d{1,2}|[A-Za-z]|[ivx]{2,4})\)")
_ALTERED = re.compile(r"\[(\w{0,3})\]")  # "[T]he", "arise[s]" and "arise[]"
CLOSE_ENOUGH = 70


def find_quotations(text: str) -> Iterator[tuple[int, int, str]]:
    """Each passage in quotation marks. One quoted word is a term, and no quotation."""
    for match in _QUOTED.finditer(text):
        quoted = match[1] or match[2] or match[3]
        if len(quoted.split()) > 1:
            yield *match.span(), quoted


def holds(text: str, quotation: str) -> bool:
    """Word for word, apart from case, punctuation, marked omissions and bracketed changes.
    An omission may not be used to drop a "not"."""
    words, position, earlier = f" {_words(text)} ", 0, ""
    quotation = re.sub(r"(?<!\w)\[(\w)\](?=\w)", r"\1", quotation)
    quotation = re.sub(r"\b\w+\[\w{1,3}\]\w+", "…", quotation)  # "g[a]ve" hides which word it was
    # An altered ending leaves only the stem to check.
    for piece in _OMISSION.split(re.sub(r"(?<=\w)" + _ALTERED.pattern, "\0…", quotation)):
        if wanted := _words(piece):
            position = words.find(f" {wanted}" + ("" if piece.endswith("\0") else " "), position)
            lead = words[max(0, position - len(earlier) - 80) : position]
            if position < 0 or (earlier and re.search(rf" {earlier} {_NEGATION}$", lead)):
                return False
            position, earlier = position + len(wanted), wanted
    return True


def nearest_wording(text: str, quotation: str, likeness: int = CLOSE_ENOUGH) -> str | None:
    """What the text says where it comes closest to the quotation."""
    found = fuzz.partial_ratio_alignment(quotation[:300], text, score_cutoff=likeness)
    if not found:
        return None
    start = text.rfind(" ", 0, found.dest_start + 1) + 1
    end = text.find(" ", max(found.dest_end, start + len(quotation)) + 10)
    return " ".join(text[start : end if end > 0 else None].split())


@lru_cache(maxsize=32)  # an opinion is searched for each of many quotations
def _words(text: str) -> str:
    """Hyphens go, since one at the end of a printed line may or may not belong to the word."""
    joined = re.sub(r"[-‑'’‘\[\]]", "", _LABEL.sub(" ", text).casefold())
    return " ".join(re.findall(r"[^\W_]+", joined))
