"""The sums claimed, each counted once."""

from itertools import pairwise

from tools.procedure.jurisdiction.reader.claims.causes import Cause
from tools.procedure.jurisdiction.reader.claims.money import (
    Sum,
    is_bare_sum,
    read_sum,
)
from tools.procedure.jurisdiction.reader.claims.suits import Suit
from tools.procedure.jurisdiction.reader.notes import Notes
from tools.procedure.jurisdiction.reader.tokens import Sentence, Token, every, first
from tools.procedure.jurisdiction.rules.amount import THRESHOLD


def find_sums(
    sentences: list[Sentence], suits: list[Suit], causes: list[Cause], notes: Notes
) -> list[Sum]:
    sums: list[Sum] = []
    for sentence in sentences:
        here = _sums_in(sentence, suits, causes, notes)
        if sentence.revises or _amends(sentence, here):
            sums = [old for old in sums if not any(_replaces(new, old) for new in here)]
        sums += [new for new in here if not any(_repeats(new, old) for old in sums)]
    told, sums = sums, _those_claimed(sums, suits)
    _doubt_sums_left_out([each for each in told if each not in sums], suits, notes)
    if any(sentence.has("TOPIC:removal") for sentence in sentences):
        _doubt_greater_worth(told, sums, suits, notes)
    if not all(each.demanded for each in sums):
        notes.assume("The loss that the story mentions is the sum claimed.")
    filing = suits[0].cue.sentence.tokens[0]
    if any(not each.demanded or each.token.start < filing.start for each in sums):
        _doubt_repayments(sentences, notes)
    _doubt_rival_sums(sums, notes)
    return sums


def _sums_in(sentence: Sentence, suits: list[Suit], causes: list[Cause], notes: Notes) -> list[Sum]:
    for token in filter(is_bare_sum, every(sentence, "NUMBER")):
        token.tag = "MONEY"
    found = (read_sum(token, suits, causes, notes) for token in every(sentence, "MONEY"))
    sums = _without_parts([each for each in found if each])
    if sentence.has("EACH:respectively") and sums and len(sums[0].pairs) == len(sums):
        for each, pair in zip(sums, list(sums[0].pairs), strict=True):
            each.pairs = [pair]
    return sums


def _those_claimed(sums: list[Sum], suits: list[Suit]) -> list[Sum]:
    """A loss that the story mentions counts only between parties with no demand."""
    if any(each.dollars != THRESHOLD for each in sums):  # then "over $75,000" is only argument
        sums = [each for each in sums if not _recites_the_threshold(each, suits)]
    demanded = {pair for each in sums if each.demanded for pair in each.pairs}
    return [each for each in sums if each.demanded or not demanded & {*each.pairs}]


def _doubt_sums_left_out(left_out: list[Sum], suits: list[Suit], notes: Notes) -> None:
    """One that is told with the suit or after it may be a second claim, or a part of the first."""
    for each in left_out:
        is_with_the_suit = each.token.start >= suits[0].cue.sentence.tokens[0].start
        is_itemised = each.token.sentence.has("SUM:interest", "FILLER:also")
        if is_with_the_suit and (is_itemised or each.token.sentence is suits[0].cue.sentence):
            notes.doubt("amount", each.token)


def _doubt_greater_worth(told: list[Sum], sums: list[Sum], suits: list[Suit], notes: Notes) -> None:
    """One who removes may show that more is at stake than is demanded: § 1446(c)(2)."""
    most = max((each.dollars for each in sums), default=0)
    for each in told:
        if each.dollars > THRESHOLD >= most and each.token.start > suits[0].cue.start:
            notes.doubt("amount", each.token)


def _doubt_repayments(sentences: list[Sentence], notes: Notes) -> None:
    """A sum from the story may have shrunk by the time of the suit."""
    for word in (word for sentence in sentences for word in every(sentence, "SUM:reduced")):
        if not (word.negated or word.next.tag == "NOT"):
            notes.doubt("amount", word)


def _doubt_rival_sums(sums: list[Sum], notes: Notes) -> None:
    for earlier, later in pairwise(sums):
        is_rival = earlier.cause is later.cause and not _is_added_to(earlier.token, later.token)
        if {*earlier.pairs} & {*later.pairs} and (is_rival or _may_be_one_loss(earlier, later)):
            notes.doubt("amount", later.token)


def _may_be_one_loss(earlier: Sum, later: Sum) -> bool:
    """One figure under two causes, for "the same pump"."""
    sentence = later.token.sentence
    same = any(word.key == "the same" for word in sentence) and not sentence.has("SUM:alternative")
    return same and earlier.dollars == later.dollars


def _recites_the_threshold(each: Sum, suits: list[Suit]) -> bool:
    in_a_suit = any(suit.cue.sentence is each.token.sentence for suit in suits)
    is_argued = each.token.sentence.has("RESPONSE:object", "VERB:other")
    return each.dollars == THRESHOLD and each.or_more and is_argued and not in_a_suit


def _is_added_to(earlier: Token, later: Token) -> bool:
    """ "$5 and $9" or "also $9", as against "$9, of which $5" or "$9, but only $5"."""
    between = list(later.before(stop=("MONEY",)))
    if first(between, "FILLER:also", "SUM:alternative") or first(later.after(3), "SUM:extra"):
        return True
    if earlier.sentence is not later.sentence:
        return bool(first(between, "ACTION:claim"))  # "Count II seeks…"
    contrast = any(
        word.tag == "WHO" or word.key in ("but", "though", "although") for word in between
    )
    return bool(first(between, "AND:and", "COMMA", "JOIN:but")) and not contrast


def _without_parts(sums: list[Sum]) -> list[Sum]:
    """A total and its parts are not both counted, and interest comes out of a sum that holds it."""
    if any(each.marked("EACH:each") for each in sums):
        sums = [each for each in sums if each.marked("EACH:each") or not each.marked("SUM:total")]
    kept = list(sums)
    for position, each in enumerate(sums):
        others = [s for s in sums if s is not each]
        if position and first(each.token.before(3), "STATUS:some"):
            kept.remove(each)
            if each.marked("SUM:interest"):
                sums[position - 1].dollars -= each.dollars
            continue
        is_total = each.marked("SUM:total") or (
            not position and each.token.next.means("JOIN", "OPEN")
        )
        if is_total and len(others) > 1 and sum(s.dollars for s in others) == each.dollars:
            return others
    return kept


def _amends(sentence: Sentence, sums: list[Sum]) -> bool:
    if sentence.has("CHANGE:amend") and not sentence.has("SUE:add"):
        return True
    return any(
        s.marked("SUM:total", "TOPIC:amount in controversy") and len(s.pairs) == 1 for s in sums
    )


def _replaces(new: Sum, old: Sum) -> bool:
    return {*old.pairs} <= {*new.pairs} and (new.cause is None or new.cause is old.cause)


def _repeats(new: Sum, old: Sum) -> bool:
    same_cause = new.cause is None or old.cause in (None, new.cause)
    return (
        new.dollars == old.dollars
        and {*new.pairs} <= {*old.pairs}
        and same_cause
        and old.demanded
        and new.marked("SUM:extra") == old.marked("SUM:extra")
        and not new.token.sentence.has("FILLER:also")
    )
