"""Whether a text is a court's opinion, as an exam answer, a chapter or a hypothetical is not."""

import re

from tools.documents.blocks import CHAPTER, is_finished, is_prose
from tools.documents.bylines import Byline
from tools.documents.caption import read_caption, starts_case

COUNSEL = re.compile(
    r"\bargued (?:the cause|for)|\(argued\)|\bon (?:the )?briefs?\b|\bfor (?:the )?(?:plaintiff|"
    r"defendant|appell|petitioner|respondent|amic)[\w /-]{,40}\.$",
    re.IGNORECASE,
)
CLERICAL = re.compile(
    r"NOT(?:IC)?E:|Before\b.{,200}(?:Judges?|JJ)|(?:On )?Appeals? from"
    r"|[^.]{,200}(?:on behalf of|official capacity|similarly situated)[^.]{,200}$"
)
_PAGE = 9000  # characters, at most, on a page of a reporter
_LABEL = re.compile(r"(?:\b(?:OPINION|ORDER|DECISION)\b|^(?:Memorandum )?(?:Opinion|Order)\b)")
_RULING = re.compile(
    r"\b[Ww]e (?:\w+,? ){,2}(?i:affirm|reverse|vacate|remand)\b"
    r"|\b[Ww]e (?:\w+ )?(?:hold(?: that|,)|granted certiorari)|(?i:\b(?:is|so|hereby) ordered[.:])"
    r"|\breasons[\w ]{,25}, [^.]{,80}\b(?:is|are|will be) (?:hereby )?(?:granted|denied)"
    r"|\b(?:I|[Tt]he Court) (?:will |shall |therefore ){1,2}(?:grant|deny|remand)\b"
    r"|\bI (?:grant|deny) [^.]{,40}\bmotion"
    r"|\b(?:GRANT|DENIE|AFFIRM|REVERS|VACAT)E?[DS]\b"
)
_LAST_WORDS = re.compile(
    r"\b(?:is|are|(?<!should )(?<!will )(?<!would )(?<!likely )be|hereby|[Jj]udgment|[Mm]otion) "
    r"(?:\w+,? )?(?:affirmed|reversed|vacated|remanded|granted|denied|dismissed)\b"
    r"|(?:^|\. )(?:Affirmed|Reversed|Vacated)\b|(?i:so ordered)",
    re.MULTILINE,
)
_TEACHING = re.compile(
    r"(?:notes (?:and|&) (?:questions|problems)|question \d+|model answers?)\W*", re.IGNORECASE
)


def is_argument(text: str) -> bool:
    """Whether a paragraph is prose, other than counsel's names or the clerk's notices."""
    return is_prose(text) and not COUNSEL.search(text[-400:]) and not CLERICAL.match(text)


def own_case(texts: list[str]) -> tuple[int, int]:
    """Pages copied from a reporter start with the end of one case and stop in another."""
    titles = [index for index in range(len(texts)) if starts_case(texts[index : index + 4])]
    start = 0
    if titles and _is_case_end(texts[: titles[0]]):
        start = titles[0] - bool(re.fullmatch(r"\(\d.*\d\)", texts[titles[0] - 1]))
    for title in titles[1:]:
        is_another = texts[title].split()[0] not in texts[titles[0]]
        is_stub = sum(map(len, texts[title : title + 200])) < _PAGE
        if is_another and is_stub and _is_case_end(texts[title - 3 : title]):
            return start, title
    return start, len(texts)


def is_opinion(texts: list[str], openers: dict[int, Byline], start: int, is_outlined: bool) -> bool:
    """Judged by the caption, else by a byline, else by the words of a ruling."""
    if any(_TEACHING.fullmatch(text) or CHAPTER.match(text) for text in texts if len(text) < 80):
        return False
    head = [text for text in texts[: min(start, 40)] if not is_argument(text)]
    caption = read_caption(head)
    has_caption = bool(caption and caption.court and (caption.title or caption.docket))
    # A second opinion "of the court" may follow on rehearing; more are a collection of cases.
    if sum(byline.kind == "opinion" for byline in openers.values()) > 1 + has_caption:
        return False
    if start in openers:
        top = read_caption([text for text in texts[:4] if not is_argument(text)])
        preamble = sum(len(text) for text in texts[:start] if is_argument(text))
        return has_caption or preamble < 600 or bool(top and top.title)
    if has_caption:
        is_proposed = any(
            re.search(r"(?i)\bcomplaint\b|in (?:support|opposition)", t) for t in head
        )
        is_labelled = any(_LABEL.search(text) for text in head)
        if is_labelled or is_proposed:
            return is_labelled
    return (has_caption or not is_outlined) and _rules(texts[start : min(openers, default=None)])


def _rules(texts: list[str]) -> bool:
    if not texts or (is_prose(texts[-1]) and not is_finished(texts[-1])):
        return False
    words = re.sub(r"“[^“”]{,1000}”|\"[^\"\n]{,1000}\"", "", "\n".join(texts))
    if "?" in words[-200:] or re.search(r"(?m)^\(?[Bb][.)] .*\n\(?[Cc][.)] ", words[-900:]):
        return False
    rules = _RULING.search(words[:3000]) or _RULING.search(words[-3000:])
    return bool(rules or _LAST_WORDS.search(words[-400:]))


def _is_case_end(texts: list[str]) -> bool:
    return sum(map(len, texts)) < _PAGE and bool(_LAST_WORDS.search("\n".join(texts)[-400:]))
