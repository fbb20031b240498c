"""A sentence as a brief quotes it: the court's words, less citations and paragraph numbers."""

import re

from tools.phrases import any_of

_HOLE = "\0"  # stands where a citation was, until the words around it are mended
_PAGES = r"\*?(?:\d{1,8}a?|_{2,5})(?:[-–]\*?\d{1,4}a?)?\b"
_REPORTER = (
    r"(?!U\. ?S\. ?C|C\. ?F\. ?R|(?:Jan|Feb|Mar|Apr|Aug|Sept?|Oct|Nov|Dec|Nos?)\.)"
    r"(?:(?:[A-Z][A-Za-z]{,5}\. ?|& ){1,4}(?:App['’]x|\d(?:d|th))?|WL|Cranch|Wheat|Ohio St)"
)
_COURT_AND_YEAR = r"(?:\d{1,2} Cir|(?:[NSEWM]\.)?D\.[A-Za-z.]{1,5})\., \d{4}, "
_PLACE = any_of(
    rf"\b(?:{_COURT_AND_YEAR})?\d{{1,4}} {_REPORTER} ?(?:,? ?at )?{_PAGES}",  # 556 U.S. 662
    r"\b\d{4}-[A-Z]{2,4}-\d+",  # 2019-NMSC-12
    rf"\b(?i:supra(?![\w-])|ibid\.|id\.)(?:,? at {_PAGES})?",
    rf"\b(?:ante|post|infra), at {_PAGES}",
    rf"\b(?:App\.(?: to Pet\. for Cert\.)?|Brief for [A-Z]\w+|Tr\. of Oral Arg\.) {_PAGES}",
).pattern
_PIN = (
    rf" ?,? (?:and )?(?:at |¶¶? ?|nn?\. ?|pp?\. )?{_PAGES}(?! {_REPORTER})"
    rf"(?! [a-z]{{3}}| U\. ?S\. ?C)"
)
_ASIDE = r" ?\((?:[^()]|\([^()]{,200}\)){,400}\)"
_HISTORY = r", (?:cert\. denied|aff['’]d|rev['’]d)(?: on other grounds)?(?=, \d)"
_CITATION = re.compile(rf"(?:{_PLACE})(?:{_PIN}|{_ASIDE}|{_HISTORY}|[,;] (?:{_PLACE})){{,12}}")
_NOTE = re.compile(
    r" ?\((?:[^()]{,80}(?:omitted|emphasis (?:added|in original|deleted)|alterations? in original)"
    r"|cleaned up|(?:hereinafter|ECF|Dkt|Doc|D\.E|Compl|Ex|J\.A|R)\b[^()]{,60})[^()]{,40}\)",
    re.IGNORECASE,
)

_SIGNAL = r"(?:(?i:(?:but )?(?:see|cf\.|accord|compare)(?: also| generally)?,? |e\. ?g\.,? )){1,2}"
_WORD = r"[A-Z][\w.&'’-]{,30}"
_NAME = rf"{_WORD}(?:,? (?:(?:v\.|of|and|the|for|de|re|ex rel\.|&) ){{,2}}{_WORD}){{,14}}"
_CASE = rf"(?:{_NAME},? )?{_HOLE}"
_STRING = rf"{_CASE}(?:; (?:{_SIGNAL})?{_CASE}){{,12}}"
_CLAUSE_END = (
    r"(?:(?<=[a-z]{2})[,;]|(?<=[a-z]{4})\.|"
    rf"(?<=[A-Z][a-z]{{3}}| [A-Z]{{3}})\.(?= {_NAME} v\.))"
)
# The case's name goes too where it is no part of the sentence's grammar.
_SUPPORT = any_of(
    rf"(?:[,;] |\. |—| \(){_SIGNAL}{_STRING}\)?",  # ", see Ames, 1 U.S. 2"
    rf" \({_STRING}\)",
    rf", {_HOLE}(?:; {_CASE}){{1,12}}",
    rf"(?<=[a-z]), {_NAME},? {_HOLE}(?=, (?:and|or|but) (?!its|the|other)[a-z])",  # between clauses
    rf"(?<=[”\"’]) {_STRING}(?:,(?= [a-z]))?",  # after a quotation
    rf"{_CLAUSE_END} {_STRING}(?=\.?$|;)",
)
_CARRIES_ON = (
    r"(?:is|was|are|were|has|have|had|does|did|held|\w{3,}ed|to|with|without|\w+s (?:a|the|that))\b"
)
_NUMBER = re.compile(
    r"(?:[\[({]?¶? ?(?:\d{1,3}|[A-H]|[IVX]{1,4})[\])}.] ?|¶ ?\d{1,3} )+(?=[A-Z“\"])"
)
_MENDS = (
    (re.compile(rf",? ?{_HOLE},(?= {_CARRIES_ON})|,? ?{_HOLE}"), ""),
    (re.compile(r",([”\"’]+),"), r",\1"),
    (re.compile(r"[,.]([”\"’]+)\.?$"), r".\1"),
    (re.compile(r"(?<=\w\.)\.$"), ""),
    (re.compile(r"(?<=[a-z)])\.?$"), "."),
)
# These tie a sentence to the one before it, which a brief leaves out.
_GOES_ON = r"(?=[a-zA-Z“\"§])"
_CONNECTIVE = any_of(
    rf"(?:And|But(?! for\b)|Yet(?! another)|Hence) (?!so\b|yet\b){_GOES_ON}",
    rf"Thus (?!\w+(?:ed|ood),|far|so\b|yet\b){_GOES_ON}",  # not "Thus construed," or "Thus far"
    rf"(?:Indeed|Moreover|Further(?:more)?|Also|Similarly|Likewise|By the same token), {_GOES_ON}",
    rf"(?:However|Instead|Rather|Still|Nevertheless|Nonetheless), {_GOES_ON}",
    rf"(?:Thus|Hence|So|Therefore|Accordingly|Consequently), {_GOES_ON}",
    rf"(?:First|Second(?:ly)?|Third|Fourth|Next|Finally), {_GOES_ON}",
    rf"In (?:addition|fact|particular|any event|other words|short|sum), {_GOES_ON}",
    rf"(?:(?:To|On) the contrary|That is), {_GOES_ON}",
)


def trimmed(sentence: str) -> str:
    """Empty if the sentence is only a citation."""
    number = _NUMBER.match(sentence)
    text = sentence[number.end() :] if number else sentence
    holed = _CITATION.sub(_HOLE, _NOTE.sub("", text))
    if re.match(rf"\(?(?:(?!Compare [a-z]){_SIGNAL}|{_CASE}(?:;|\W*$))", holed):
        return ""
    if holed == text:
        return text
    text = _SUPPORT.sub("", holed)
    for pattern, mended in _MENDS:
        text = pattern.sub(mended, text)
    return text.strip()


def standing_alone(text: str) -> str:
    """Without an opening such as "But" or "Second,"."""
    connective = _CONNECTIVE.match(text)
    rest = text[connective.end() :] if connective else text
    return rest[:1].upper() + rest[1:] if connective else text
