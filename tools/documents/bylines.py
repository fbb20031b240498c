"""The line that opens an opinion, such as "JUSTICE STEVENS, dissenting." or "SELYA, Judge."."""

import re
from dataclasses import dataclass

from tools.documents.capitals import ordinary_case
from tools.documents.document import PartKind

_WORD = r"(?:(?:[A-Z]\.){1,3}|(?:Ed|Wm|Geo|Jas|St)\.|[A-Z][\w'’-]+)"
_NAME = rf"{_WORD}(?: (?:{_WORD}|van|de)){{,3}}(?:,? (?:Jr|JR|Sr|SR)\.|,? III)?"
_RANK = (
    r"(?i:(?:(?:chief|senior|presiding|associate|acting|vice|circuit|district|magistrate|"
    r"bankruptcy|special|united states|u\. ?s\.)[ -]){,4}(?:judge|justice|chancellor|commissioner)"
    r"(?: pro tem\w*)?)\b"
)
_INITIALS = r"(?:[CPAV]\. ?){,2}J\.(?:A\.D\.)?"
_JUDGE = (
    rf"(?:(?i:mr\.|the) )?{_RANK} (?P<titled>{_NAME})"
    rf"|(?P<named>{_NAME}) ?, (?:{_RANK}|{_INITIALS})"
)
_JOINED = r",? \(?(?:(?:with )?whom|joined by|and (?i:mr|justice|judge))\b.{,250}?"
_SEPARATE = (
    r"(?i:(?:specially |respectfully )?(?:concurring|dissenting))"
    r"(?:,? \(?(?:in|part|and|the|judgment|result|only|as|to|except|from|with|whom|which|joins?|"
    r"joined|by|of|denial|grant|order|certiorari|rehearing|en|banc|opinion|specially|separately|"
    r"concurring|dissenting|[A-Z\d][\w'’–-]*)\b){,50}\)?"
)
_DELIVERED = (
    r"(?:, after [^.]{,60},)?,? (?i:delivered|announced) "
    r"(?:by|(?i:the (?:following )?(?:opinion|judgment)(?: (?:of|for) (?:the|a unanimous) court)?)"
    r"(?=[.:]|$|,? (?:and|as to|with|except|in which|delivered)))(?:[^.:]|(?<=M[Rr])\.){,700}"
)
_BYLINE = re.compile(
    rf"(?:(?:MEMORANDUM )?(?:OPINION|DECISION)(?: AND ORDER| OF THE COURT)?\.? )?"
    r"(?i:opinion (?:of the court )?by:? )?"
    rf"(?:(?i:per curiam|by the court)|{_JUDGE})"
    rf"(?:(?P<delivered>{_DELIVERED})|(?:{_JOINED})?[,.]? \(?(?P<separate>{_SEPARATE}))?"
    r"(?: ?[.:]+[*—]*|(?<=J\.)|$)(?= |$|(?<=—))"
)
_LABEL = re.compile(
    r"(?i:(?:dissent|concurr)(?:ence|ing)?(?: and dissent(?:ing)?)?(?: opinion)?)"
    rf"(?: (?i:by|of):? (?:{_RANK} )?(?P<name>{_NAME})(?:, (?:{_RANK}|{_INITIALS}))?)?[.:]?"
)
_VOTE = re.compile(
    rf"(?:(?i:(?:mr\. |the )?(?:chief )?justice)\b|{_NAME}, (?:{_INITIALS}|and |{_NAME}))"
    r".{,200}?\b(?i:took no part|did not participate|concur(?:s|red|ring)?|"
    r"dissent(?:s|ed|ing)?|joins?|agrees?|thinks?)\b.{,300}"
)
_SECTION = re.compile(r"\b[IVX]+(?:[-–][A-Z](?:[-–]\d)?)?\b")


@dataclass(frozen=True)
class Byline:
    text: str
    author: str | None
    kind: PartKind | None  # None when the line gives only a name

    def kind_of(self, section: str) -> PartKind:
        """Whether a section of the lead opinion, such as "II-A", speaks for a majority."""
        text = self.text.replace("–", "-")
        if some := re.search(r"the Court,? (?:with respect|as) to (.*?)(?:opinion|$)", text):
            return "opinion" if _is_among(section, some[1]) else "plurality"
        if others := re.search(r"opinion of the Court,? except (.*)", text):
            return "plurality" if _is_among(section, others[1]) else "opinion"
        is_judgment_only = "announced the judgment" in text and "opinion of the Court" not in text
        return "plurality" if is_judgment_only else "opinion"


def read_byline(paragraph: str) -> Byline | None:
    """The byline with which the paragraph starts. The opinion's first words may follow it."""
    if label := _LABEL.fullmatch(paragraph):
        return Byline(paragraph, label["name"] and ordinary_case(label["name"]), _side(paragraph))
    match = _BYLINE.match(paragraph)
    if not match or paragraph.startswith(("Before", "BEFORE", "Present", "Hon", "The Hon")):
        return None
    name = match["titled"] or match["named"]
    rest = paragraph[match.end() :].strip()
    is_bare = not (match["delivered"] or match["separate"])
    # "Justice Holmes. He..." may open any paragraph, and "Smith, J., joined" a list of votes.
    if rest[:1].islower() or (is_bare and rest and match["titled"] and not name.isupper()):
        return None
    # A syllabus reports who wrote what in nearly the same words.
    reported = r"conclud|in which|unanimous" if match["named"] else "conclud"
    if match["delivered"] and re.search(reported, match[0]):
        return None
    is_lead = match["delivered"] and "following" not in match["delivered"]
    kind: PartKind | None = "opinion" if is_lead else None
    if match["separate"]:
        kind = _side(match["separate"])
    return Byline(match[0], ordinary_case(name) if name else None, kind)


def whole_byline(paragraph: str) -> Byline | None:
    byline = read_byline(paragraph)
    return byline if byline and byline.text == paragraph else None


def is_vote(paragraph: str) -> bool:
    """Whether the paragraph only records how other judges voted."""
    return bool(_VOTE.fullmatch(paragraph))


def _side(words: str) -> PartKind:
    """An opinion that dissents in part is a dissent."""
    return "dissent" if "dissent" in words.lower() else "concurrence"


def _is_among(section: str, listed: str) -> bool:
    """Part II counts as listed when II-A is, since its first words lead into II-A."""
    return any(
        f"{section}-".startswith(f"{each}-") or each in (f"{section}-A", f"{section}-1")
        for each in _SECTION.findall(listed)
    )
