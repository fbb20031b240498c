"""What the court does with the case, read from the words of its decree."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from tools.briefing.speakers import WE, Speaker, unquoted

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
_ON_APPEAL = ("affirmed", "reversed", "vacated", "modified")
OPENING_SENTENCES = 15
# A decree's sentences lie this close together, with costs and instructions between them.
LONGEST_GAP = 4

_DOES = (
    r"(?:affirm|reverse|vacate|modify|remand|grant|deny|dismiss|transfer)s?|denies|quash|set aside"
)
_DONE = (
    r"affirmed|reversed|vacated|modified|remanded|granted|denied|dismissed|transferred|set aside"
    r"|remitted|stricken|struck|allowed|sustained|overruled"
)
_VERB = re.compile(rf"\b(?:(?P<does>{_DOES})|{_DONE})\b", re.IGNORECASE)
_FILLER = (
    r"(?:,? (?:\w+ly|therefore|thus|hereby|now|also|both|each|otherwise|in all \w+|in part),?){,3}"
)
_ACTIVE = re.compile(
    rf"{WE}(?: (?:will|shall|(?:are|is) \w+ed to|have no choice but to))?{_FILLER} $"
    rf"|\b[Ww]e (?:\w+ )?(?:decline|hold|conclude|agree|disagree|reject|find|granted)\b"
    rf".*\band{_FILLER} $"
)
_PASSIVE = re.compile(
    r"(?:\b(?:is|are|stands?|(?:must|will|shall|should|due to|hereby),?(?: \w+,?)? be"
    rf"|(?:ordered|recommend\w*)\b.* be){_FILLER}[:,]? "
    r"|, unanimously |^\W*(?:(?:\w+ ){,2}(?:judgments?|orders?|decree|motions?|appeal|petition|"
    r"writ|case|cause|certiorari)(?: [\w ]{,30})? )?)$",
    re.IGNORECASE,
)
_JOINED = re.compile(rf"(?:[,;]|\band|\bbut){_FILLER} $", re.IGNORECASE)
_JOINED_WITH_SUBJECT = re.compile(
    r"(?:[,;]|\band) (?:(?:the|this|its) )?"
    r"(?:case|cause|matter|action|judgment|complaint|appeal)s? $",
    re.IGNORECASE,
)
_SUBJECT = re.compile(
    r"(?i)\b(?:judgment|order|decree|decision|ruling|motion|appeal|petition|writ|application|"
    r"request|case|cause|matter|action|complaint|claim|count|conviction|sentence|award|verdict|"
    r"dismissal|denial|grant|injunction|court|exception|objection|opinion|relief)s?\b"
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
_SIDE_MATTER = re.compile(r"(?i)\b(?:certiorari|pauperis|rehearing|oral argument|costs|fees)\b")
_FIRST_APPEAL = re.compile(r"(?i)\bcourt of appeals?\b|\bappellate (?:court|division)\b")
_TRIAL_COURT = re.compile(r"(?i)\b(?:district|trial|superior|circuit) court\b(?! of)")
_IT_IS_ORDERED = re.compile(
    r"(?i)\bit is (?:\w+ )?(?:ordered|adjudged|decreed),? (?:\w+ \w+ )?that\b"
)
_OWN_PROCEEDING = re.compile(r"(?i)\b(?:appeal|petition for review|mandamus)\b")


@dataclass(frozen=True)
class Order:
    outcome: str
    is_partial: bool
    clause: str
    row: int


@dataclass(frozen=True)
class Disposition:
    outcomes: list[str]
    in_part: list[str]
    rows: list[int]


def read_disposition(texts: Sequence[str], speakers: Sequence[Speaker]) -> Disposition:
    orders = [
        order
        for row, (text, speaker) in enumerate(zip(texts, speakers, strict=True))
        if speaker not in (Speaker.QUOTED, Speaker.PARTY)
        for order in _orders(text, row)
    ]
    decree = _decree(_main_orders(orders), len(texts))
    if not decree:
        return Disposition([], [], _other_order(texts, speakers))
    stated = dict.fromkeys(order.outcome for order in decree)
    outcomes = sorted(stated, key=lambda outcome: outcome == "remanded")
    in_part = {order.outcome for order in decree if order.is_partial}
    if in_part and {"affirmed"} < set(outcomes) & set(_ON_APPEAL):
        in_part |= set(_ON_APPEAL)
    # Each outcome is quoted once, from the first sentence of the decree to give it.
    rows = {order.outcome: order.row for order in reversed(decree)}
    partial = [outcome for outcome in outcomes if outcome in in_part]
    return Disposition(outcomes, partial, sorted(set(rows.values())))


def is_decree(text: str) -> bool:
    return any(_orders(text, 0))


def _other_order(texts: Sequence[str], speakers: Sequence[Speaker]) -> list[int]:
    """An order that neither grants nor denies anything in so many words, with its terms."""
    for row in reversed(range(len(texts))):
        if speakers[row] is not Speaker.QUOTED and _IT_IS_ORDERED.search(texts[row]):
            return [*range(len(texts))][row : row + 1 + texts[row].endswith(":")]
    return []


def _orders(sentence: str, row: int) -> Iterator[Order]:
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
        if verb[0].lower() in ("allowed", "sustained", "overruled") and not re.search(
            r"(?i)\b(?:motion|demurrer)s?\b", clause
        ):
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
    if re.search(r"(?i)\b(?:was|were|been|not|to|court|judge|we|it|he|she)(?: \w+ly)? $", before):
        return False
    has_subject = earlier or _SUBJECT.search(before) or not before.strip() or verb[0].isupper()
    return bool(has_subject and _PASSIVE.search(before))


def _main_orders(orders: list[Order]) -> list[Order]:
    """On appeal, grants and denials are side matters, unless of the appeal itself."""
    main = [o for o in orders if o.outcome in _ON_APPEAL or not _SIDE_MATTER.search(o.clause)]
    last = main[-1].row if main else 0
    if any(o.outcome in _ON_APPEAL and last - o.row <= 2 * LONGEST_GAP for o in main):
        kept = (*_ON_APPEAL, "remanded")
        main = [o for o in main if o.outcome in kept or _OWN_PROCEEDING.search(o.clause)]
    # To reverse a court of appeals and so restore the trial court's judgment is only to reverse.
    if any(o.outcome == "reversed" and _FIRST_APPEAL.search(o.clause) for o in main):
        return [o for o in main if not (o.outcome == "affirmed" and _TRIAL_COURT.search(o.clause))]
    return main or orders


def _decree(orders: list[Order], sentences: int) -> list[Order]:
    """The last run of orders, with those that the opening announces."""
    closing = orders[-1:]
    for order in reversed(orders[:-1]):
        if closing[0].row - order.row > LONGEST_GAP:
            break
        closing.insert(0, order)
    opening = [order for order in orders if order.row < OPENING_SENTENCES and order not in closing]
    if closing and opening and sentences - closing[-1].row > sentences / 3:
        return opening
    # A court that vacates at the close may have said loosely that it reverses.
    overturns = {"reversed", "vacated"}
    if overturns & {order.outcome for order in closing}:
        opening = [order for order in opening if order.outcome not in overturns]
    return closing + opening
