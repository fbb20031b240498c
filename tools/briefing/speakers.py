"""Whose thought a sentence gives. An opinion reports many views besides the court's own."""

import re
from collections.abc import Sequence
from enum import Enum, auto

from tools.documents.document import Sentence
from tools.phrases import any_of


class Speaker(Enum):
    COURT = auto()  # "We hold", "the district court erred"
    UNMARKED = auto()  # the court's, unless it carries on from another's
    CARRIED_ON = auto()  # unmarked, straight after a party's view or another court's
    PARTY = auto()
    OTHER_COURT = auto()  # the court below, a precedent or a dissent
    QUOTED = auto()


_ADVERBS = r"(?:,? (?:\w+ly|therefore|thus|now|also|further|hereby|then|first|so|must|do),?){,2}"
WE = rf"\b(?:[Ww]e|I|(?:[Tt]h(?:e|is) [Cc]ourt|[Tt]he undersigned)){_ADVERBS}"
_RULES = any_of(
    rf"{WE} (?:hold|conclude|find|(?:dis)?agree|think|believe|see|determine|answer)s?\b",
    rf"{WE} (?:reject|decline|affirm|reverse|vacate|grant|recommend)s?\b",
    rf"{WE} (?:are|am|is){_ADVERBS} (?:not )?(?:satisfied|(?:un)?persuaded|convinced)\b",
    rf"{WE} (?:are|am|is) (?:not )?of (?:the )?opinion\b",
    rf"{WE} (?:do|does|can) ?not\b",
    r"\b[Ww]e \w+ed .{,150}\band (?:now )?(?:hold|conclude|affirm|reverse|vacate)\b",
    r"\b[Ww]e (?:have concluded|have little|are (?:\w+ )?unable to)\b",
    r"\b[Ii]n our (?:view|opinion|judgment)",
)
_ASKS_US_TO_RULE = re.compile(
    r"(?:argue|contend|urge|ask|request)\w* that,? (?:(?:even )?if )?(?:we|I|the Court)"
)
_JUDGES = any_of(
    r"\b(?:erred|(?:did|does) not (?:err|abuse)|abused its|was (?:in )?error)\b",
    r"\b(?:was|were) (?:\w+ )?(?:right|wrong|(?:in)?correct|mistaken)\b",
    r"\b(?:(?:in)?correctly|(?:im)?properly|rightly|wrongly|erroneously) \w+(?:ed|ld|nd)\b",
)

_DECIDED = (
    r"held|concluded|found|ruled|reasoned|determined|decided|stated|said|noted|explained|observed|"
    r"wrote|(?:dis)?agreed|thought|believed|recognized|emphasized|affirmed|reversed|vacated|"
    r"granted|denied|dismissed|rejected|upheld|relied|applied|declined|refused|entered|addressed|"
    r"considered|sustained|overruled|acknowledged|viewed|pointed|ordered"
)
_ANY_COURT = (
    r"\b(?:[Cc]ourts?(?: of(?: [A-Z]\w+| appeals?){1,3}| below)?"
    r"|Circuits?|[Jj]udge|panel|[Ii]t|[Ww]e|jury)"
)
_OTHER_COURT = any_of(
    rf"{_ANY_COURT},?(?: ha(?:ve|s|d))?{_ADVERBS}(?: (?:there|long|later))? (?:{_DECIDED})\b",
    rf"\b(?:[Tt]his Court|[Ww]e){_ADVERBS} (?!need|proceed)\w{{3,}}ed\b",  # in an earlier case
    r"^[A-Z]\w+(?: [A-Z]\w+)? (?:considered|concerned|involved|addressed|held)\b",  # "Ames held"
    r"(?<!be )(?<!is )\b(?:held|concluded|ruled|reasoned|holds|explained) that\b",
    r"^(?:\w+, )?(?:There,|[Ii]n (?:that case|those cases))",
    r"^(?:\w+, )?[Ii]n (?!Part|Count|\w+ (?:of )?\d{4})[A-Z][^,]{,60},",  # "In Ames,"
    r"\b[Tt]he (?:dissent|concurrence)",
    r"\b(?:JUSTICE|Justice) [A-Z]\w+ \w+s\b",
    r"\b(?:[Aa]ccording to|[Ii]n) (?:the|that) [\w ]{,20}[Cc]ourt(?: of Appeals|['’]s view)",
)

_DOES = r"(?<!\bto )(?<!\bnot )(?<!\bmay )\b"  # and not merely might do
_CLAIMS = r"(?:assert|maintain|claim|submit|respond|counter|protest|object|complain)(?:s|ed|ing)?"
_A_PARTY = (
    r"\b(?:[Pp]etitioner|[Rr]espondent|[Aa]ppell\w+|[Pp]laintiff|[Dd]efendant|Government|[Tt]hey|"
    r"[Ss]?[Hh]e)s?(?: (?:also|next|further|\w+ly))?"
)
_PARTY = any_of(
    rf"{_DOES}(?:argue[sd]?|contend(?:s|ed|ing)?|insist(?:s|ed)?|urge[sd]?|asserts)\b",
    rf"{_DOES}(?:moves (?:to|for)|(?:allege|request|ask)s? that|assigns? (?:as )?error)\b",
    rf"{_DOES}{_CLAIMS} that\b(?! (?:are|is|were|was|arise)\b)",  # not "claims that arise"
    rf"{_A_PARTY} (?:say|suggest|maintain|assert|believe|point|draw|reason|read|insist)s?\b",
    rf"{_A_PARTY} (?:relies|rely|implies|would have|stress(?:es)?|(?:emphasize|cite|invoke)s?)\b",
    r"\b[Oo]n [\w ]{,25}['’]s? (?:telling|view|account|reading|theory)",
    r"\bas \w+ sees? it\b",
    r"^(?:\w+, )?(?:[Aa]ccording to|[Ii]n (?:[\w ]{,25}['’]s?|his|her|their|its) view)",
    r", (?:\w+ ){1,2}(?:says?|claims?|maintains?),",
    r"argument (?:is|goes|runs)(?: that|,)",
    r"\bmakes? the (?:\w+ )?(?:argument|point)",
    r"\b(?:[Ii]t|point) is (?:said|claimed|suggested|made) that",
)

_CONCESSION = re.compile(r"(?:Because|Since|Although|Though|While|As|Having)\b[^,]{,200}, ")
_TURNS = re.compile(
    r"(?:But|Yet|Here|Th(?:is|at|ese) (?:argu|conten|is|does|was))|.{,60}[Hh]owever"
)
_NEXT_STEP = re.compile(r"(?:And )?(?:[Ff]irst|[Ss]econd|[Tt]hird|[Ff]ourth), ")
_SAME_SUBJECT = re.compile(r"(?:It|He|She|They) (?!(?:is|was|are|were|do|does|follows)\b)")
_INTRODUCES = re.compile(rf"\b(?:{_DECIDED}|provides?|states|reads|testified|says)\b[^.]{{,60}}:$")
_QUOTATION = re.compile(r"“[^“”]{,2000}”|\"[^\"]{,2000}\"")


def speakers(sentences: Sequence[Sentence]) -> list[Speaker]:
    found: list[Speaker] = []
    previous: Sentence | None = None
    is_open = is_block = is_party = False
    for sentence in sentences:
        text = sentence.text
        is_same_paragraph = previous is not None and previous.paragraph == sentence.paragraph
        if not is_same_paragraph:
            is_open, is_block = False, bool(previous and _INTRODUCES.search(previous.text[-90:]))
        is_quoted = is_open or is_block or (text[0] in '“"' and len(unquoted(text).split()) < 3)
        if text[0] in '“"' and not _QUOTATION.match(text):
            is_quoted = True
        is_open = _leaves_quotation_open(text, is_open)
        speaker = Speaker.QUOTED if is_quoted else _speaker(unquoted(text))
        follows_another = is_same_paragraph and found[-1] in (Speaker.PARTY, Speaker.OTHER_COURT)
        if speaker is Speaker.UNMARKED and follows_another and not _TURNS.match(text):
            speaker = found[-1] if _SAME_SUBJECT.match(text) else Speaker.CARRIED_ON
        # "First, ... Second, ..." in a party's paragraph are the steps of its argument.
        is_party = speaker is Speaker.PARTY or (
            is_party and is_same_paragraph and speaker is not Speaker.COURT
        )
        if is_party and _NEXT_STEP.match(text):
            speaker = Speaker.PARTY
        found.append(speaker)
        previous = sentence
    return found


def unquoted(text: str) -> str:
    return _QUOTATION.sub("“”", text)


def _speaker(text: str) -> Speaker:
    """The first to speak in the main clause, unless the court then answers in its own name."""
    if _RULES.search(text) and not _ASKS_US_TO_RULE.search(text):
        return Speaker.COURT
    concession = _CONCESSION.match(text)
    clause = text[concession.end() :] if concession else text
    marks = [
        (mark.start(), speaker)
        for speaker, pattern in (
            (Speaker.COURT, _JUDGES),
            (Speaker.PARTY, _PARTY),
            (Speaker.OTHER_COURT, _OTHER_COURT),
        )
        if (mark := pattern.search(clause))
    ]
    if not marks:
        return Speaker.UNMARKED
    start, speaker = min(marks, key=lambda mark: mark[0])
    # In "the court properly held", the judgment on it sits between the subject and its verb.
    return (
        Speaker.COURT if _JUDGES.search(clause[start : start + 45].split(" that")[0]) else speaker
    )


def _leaves_quotation_open(text: str, was_open: bool) -> bool:
    last = max(map(text.rfind, '“”"'))
    if last < 0:
        return was_open
    return text[last] == "“" or (text[last] == '"' and text[last - 1 : last] in ("", " ", "("))
