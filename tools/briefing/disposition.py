"""What the court does with the case, read from the orders that make up its decree."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from tools.briefing.orders import Order, read_orders
from tools.briefing.speakers import Speaker

_ON_APPEAL = ("affirmed", "reversed", "vacated", "modified")
OPENING_SENTENCES = 15
# A decree's sentences lie this close together, with costs and instructions between them.
LONGEST_GAP = 4

_SIDE_MATTER = re.compile(r"(?i)\b(?:certiorari|pauperis|rehearing|oral argument|costs|fees)\b")
_FIRST_APPEAL = re.compile(r"(?i)\bcourt of appeals?\b|\bappellate (?:court|division)\b")
_TRIAL_COURT = re.compile(r"(?i)\b(?:district|trial|superior|circuit) court\b(?! of)")
_IT_IS_ORDERED = re.compile(
    r"(?i)\bit is (?:\w+ )?(?:ordered|adjudged|decreed),? (?:\w+ \w+ )?that\b"
)
_OWN_PROCEEDING = re.compile(r"(?i)\b(?:appeal|petition for review|mandamus)\b")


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
        for order in read_orders(text, row)
    ]
    decree = _decree(_main_orders(orders), len(texts))
    if not decree:
        terms = _other_order(texts, speakers)
        return Disposition(["ordered"] if terms else [], [], terms)
    stated = dict.fromkeys(order.outcome for order in decree)
    outcomes = sorted(stated, key=lambda outcome: outcome == "remanded")
    in_part = {order.outcome for order in decree if order.is_partial}
    if in_part and {"affirmed"} < set(outcomes) & set(_ON_APPEAL):
        in_part |= set(_ON_APPEAL)
    # Each outcome is quoted once, from the first sentence of the decree to give it.
    rows = {order.outcome: order.row for order in reversed(decree)}
    partial = [outcome for outcome in outcomes if outcome in in_part]
    return Disposition(outcomes, partial, sorted(set(rows.values())))


def _other_order(texts: Sequence[str], speakers: Sequence[Speaker]) -> list[int]:
    """An order that neither grants nor denies anything in so many words, with its terms."""
    for row in reversed(range(len(texts))):
        if speakers[row] is not Speaker.QUOTED and _IT_IS_ORDERED.search(texts[row]):
            return [*range(len(texts))][row : row + 1 + texts[row].endswith(":")]
    return []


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
