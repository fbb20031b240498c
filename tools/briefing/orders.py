"""What one sentence orders: "The judgment is vacated", but not "the judgment was vacated"."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from tools.briefing.speakers import WE, unquoted
from tools.phrases import any_of

_OUTCOMES = {
    "affirm": "affirmed",
    "revers": "reversed",
    "vacat": "vacated",
    "set": "vacated",
    "quash": "vacated",
    "modif": "modified",
    "rem": "remanded",
    "grant": "granted",
    "allow": "granted",
    "sustain": "granted",
    "den": "denied",
    "overrul": "denied",
    "dismiss": "dismissed",
    "transfer": "transferred",
    "str": "stricken",
}
_DOES = (
    r"(?:affirm|reverse|vacate|modify|remand|grant|deny|dismiss|transfer)s?|denies|quash|set aside"
)
_DONE = (
    r"affirmed|reversed|vacated|modified|remanded|granted|denied|dismissed|transferred|set aside"
    r"|remitted|stricken|struck|allowed|sustained|overruled"
)
_VERB = re.compile(rf"\b(?:(?P<does>{_DOES})|{_DONE})\b", re.IGNORECASE)
_OF_MOTIONS_ONLY = ("allowed", "sustained", "overruled")
_MOTION = re.compile(r"(?i)\b(?:motion|demurrer)s?\b")

# These match the words that come just before a verb.
_ADVERB = r"\w+ly|therefore|thus|hereby|now|also|both|each|otherwise|in all \w+|in part"
_FILLER = rf"(?:,? (?:{_ADVERB}),?){{,3}}"
_ACTIVE = any_of(
    rf"{WE}(?: (?:will|shall|(?:are|is) \w+ed to|have no choice but to))?{_FILLER} $",
    rf"\b[Ww]e (?:\w+ )?(?:decline|hold|conclude|(?:dis)?agree|reject|find|granted)\b"
    rf".*\band{_FILLER} $",
)
_PAPER = r"(?:judgments?|orders?|decree|motions?|appeal|petition|writ|case|cause|certiorari)"
_PASSIVE = any_of(
    rf"\b(?:is|are|stands?){_FILLER}[:,]? $",
    rf"\b(?:must|will|shall|should|due to|hereby),?(?: \w+,?)? be{_FILLER}[:,]? $",
    rf"\b(?:ordered|recommend\w*)\b.* be{_FILLER}[:,]? $",
    r", unanimously $",
    rf"^\W*(?:(?:\w+ ){{,2}}{_PAPER}(?: [\w ]{{,30}})? )?$",  # "Judgment affirmed", "Affirmed"
    ignore_case=True,
)
_PAST = re.compile(r"(?i)\b(?:was|were|been|not|to|court|judge|we|it|he|she)(?: \w+ly)? $")
_JOINED = re.compile(rf"(?:[,;]|\band|\bbut){_FILLER} $", re.IGNORECASE)
_JOINED_WITH_SUBJECT = re.compile(
    r"(?:[,;]|\band) (?:(?:the|this|its) )?"
    r"(?:case|cause|matter|action|judgment|complaint|appeal)s? $",
    re.IGNORECASE,
)
_SUBJECT = any_of(
    r"\b(?:judgment|order|decree|decision|ruling|opinion|court)s?\b",
    r"\b(?:motion|appeal|petition|writ|application|request|exception|objection)s?\b",
    r"\b(?:case|cause|matter|action|complaint|claim|count)s?\b",
    r"\b(?:conviction|sentence|award|verdict|dismissal|denial|grant|injunction|relief)s?\b",
    ignore_case=True,
)

# "If the record is silent, we affirm" and "a motion is granted where..." state a test.
_IF = r"\b(?:if|unless|whether|when|where|whose|(?:so|as) long as)\b"
_TEST_BEFORE = re.compile(rf"(?i)^(?:[\w ]{{,20}}, )?(?:{_IF}|an? )|{_IF}[^,;—]*$")
_TEST_AFTER = re.compile(rf"(?i)(?![^,;]*\b(?:remand|determin|consider|that\b))[^,;]{{,80}}?{_IF}")
# What the court below is told to do is not what this court does.
_INSTRUCTIONS = re.compile(
    r"(?i)\bwith (?:\w+ )?(?:instructions?|directions?|leave)\b[^;]*|^on remand\b.*"
    r"|\b(?:which|who) (?:\w+ ){,3}(?:" + _DONE + r")\b"
)
_PART = re.compile(r"(?i)\bin part\b|\binsofar as\b|\bto the extent\b|\bpartially\b")
_THE_REST = re.compile(r"(?i)\botherwise \w+ed\b|\ball other respects\b")
_PORTION = re.compile(r"(?i)\b(?:th(?:at|e|ose) (?:portion|part)s?|so much) of\b")


@dataclass(frozen=True)
class Order:
    outcome: str
    is_partial: bool
    clause: str
    row: int


def is_decree(text: str) -> bool:
    return any(read_orders(text, 0))


def read_orders(sentence: str, row: int) -> Iterator[Order]:
    if not _VERB.search(sentence):
        return
    text = _INSTRUCTIONS.sub("", unquoted(sentence))
    verbs: list[re.Match[str]] = []
    for verb in _VERB.finditer(text):
        if _is_ordered(text[max(verb.start() - 300, 0) : verb.start()], verb, verbs):
            verbs.append(verb)
    if not verbs or _TEST_BEFORE.search(text, 0, verbs[0].start()):
        return
    is_decreed = verbs[0][0].isupper() or verbs[0][0] == "remand"
    if not is_decreed and _TEST_AFTER.match(text, verbs[0].end()):
        return
    starts, ends = [0, *(v.end() for v in verbs)], [*(v.start() for v in verbs[1:]), len(text)]
    for verb, start, end in zip(verbs, starts, ends, strict=False):
        before, after = text[start : verb.start()], text[verb.end() : end]
        clause = after if verb["does"] else before
        outcome = next(o for stem, o in _OUTCOMES.items() if verb[0].lower().startswith(stem))
        if verb[0].lower() in _OF_MOTIONS_ONLY and not _MOTION.search(clause):
            continue
        is_partial = _PART.search(re.split(r"\band\b", after)[0][:90]) or _PORTION.search(clause)
        is_partial = is_partial or _THE_REST.search(text)
        yield Order(outcome, bool(is_partial) and outcome != "remanded", clause, row)


def _is_ordered(before: str, verb: re.Match[str], earlier: Sequence[re.Match[str]]) -> bool:
    """Only the present or the future orders anything: "was reversed" is history."""
    if verb["does"]:
        follows = earlier and earlier[-1]["does"] and _JOINED.search(before)
        if follows or _ACTIVE.search(before):
            return True
        if verb[0].lower() != "set aside":
            return False
    if earlier and (_JOINED.search(before) or _JOINED_WITH_SUBJECT.search(before)):
        return True
    if _PAST.search(before):
        return False
    has_subject = earlier or _SUBJECT.search(before) or not before.strip() or verb[0].isupper()
    return bool(has_subject and _PASSIVE.search(before))
