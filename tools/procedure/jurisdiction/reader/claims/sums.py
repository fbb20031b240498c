"""The sums claimed, each counted once."""

from itertools import pairwise

from tools.procedure.jurisdiction.reader.claims.causes import Cause
from tools.procedure.jurisdiction.reader.claims.money import (
    SMALLEST_BARE_SUM,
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
        for token in every(sentence, "NUMBER"):
            if token.number >= SMALLEST_BARE_SUM and is_bare_sum(token):
                token.tag = "MONEY"
        here = [
            s for token in every(sentence, "MONEY") if (s := read_sum(token, suits, causes, notes))
        ]
        here = _without_parts(here)
        if sentence.has("EACH:respectively") and here and len(here[0].pairs) == len(here):
            for each, pair in zip(here, list(here[0].pairs), strict=True):
                each.pairs = [pair]
        if sentence.revises or _amends(sentence, here):
            sums = [s for s in sums if not any(_replaces(new, s) for new in here)]
        sums += [new for new in here if not any(_repeats(new, old) for old in sums)]
    if any(s.dollars != THRESHOLD for s in sums):  # then "they exceed $75,000" is only argument
        sums = [s for s in sums if not _recites_the_threshold(s, suits)]
    demanded = {pair for s in sums if s.demanded for pair in s.pairs}
    kept = [s for s in sums if s.demanded or not demanded & {*s.pairs}]
    if any(not s.demanded for s in kept):
        notes.assume("The loss that the story mentions is the sum claimed.")
        for word in (token for sentence in sentences for token in sentence):
            if word.means("SUM:reduced") and not (word.negated or word.next.tag == "NOT"):
                notes.doubt("amount", word)
    for earlier, later in pairwise(kept):
        is_same_claim = earlier.cause is later.cause and {*earlier.pairs} & {*later.pairs}
        if is_same_claim and not _is_added_to(earlier.token, later.token):
            notes.doubt("amount", later.token)
    return kept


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
        and not new.token.sentence.has("FILLER:also")
    )
