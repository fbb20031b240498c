"""Which sums of money are claimed, and which are only part of the story."""

from dataclasses import dataclass

from tools.procedure.reader.demands import Cause, Pair, scope
from tools.procedure.reader.suits import POSTURE, Suit
from tools.procedure.reader.text import EDGE, Notes, Sentence, Token, every, first

SMALLEST_BARE_SUM = 1000  # "for 80,000" is money; "80 members" is not
_ENDS = ("MONEY", "AND", "COMMA", "JOIN", "SUE", "CLOSE")
_DEMANDS = ("SUM:seek", "TOPIC:amount in controversy", "ACTION", "CHANGE:amend", *POSTURE)


@dataclass(eq=False)
class Sum:
    token: Token
    pairs: list[Pair]
    dollars: float
    cause: Cause | None
    demanded: bool  # as against a loss that the story mentions

    def marked(self, *patterns: str) -> bool:
        return bool(first(_phrase(self.token), *patterns))

    @property
    def or_more(self) -> bool:
        extra = first(self.token.after(stop=("MONEY", "JOIN:but")), "SUM:extra", "SUM:fees")
        unpriced = (
            bool(extra) and extra.previous.tag != "PREP" and not first(extra.after(4), "MONEY")
        )
        unpriced &= not first(extra.before(4), "SUM:exclusive")
        return (
            unpriced
            or self.token.previous.means("SUM:above")
            or self.token.previous.key == "over"
            or self.token.at(1).key == "+"
            and not self.token.at(2)
        )


def _phrase(token: Token) -> list[Token]:
    return [*token.before(6, stop=_ENDS), *token.after(6, stop=_ENDS)]


def find_sums(
    sentences: list[Sentence], suits: list[Suit], causes: list[Cause], notes: Notes
) -> list[Sum]:
    sums: list[Sum] = []
    for sentence in sentences:
        for token in every(sentence, "NUMBER"):
            if token.number >= SMALLEST_BARE_SUM and _is_bare_sum(token):
                token.tag = "MONEY"
        here = [s for token in every(sentence, "MONEY") if (s := _sum(token, suits, causes, notes))]
        here = _without_parts(here)
        if sentence.has("EACH:respectively") and here and len(here[0].pairs) == len(here):
            for each, pair in zip(here, list(here[0].pairs), strict=True):
                each.pairs = [pair]
        if sentence.revises or _amends(sentence, here):
            sums = [s for s in sums if not any(_replaces(new, s) for new in here)]
        sums += [new for new in here if not any(_repeats(new, old) for old in sums)]
    demanded = {pair for s in sums if s.demanded for pair in s.pairs}
    kept = [s for s in sums if s.demanded or not demanded & {*s.pairs}]
    if any(not s.demanded for s in kept):
        notes.assume("The loss that the story mentions is the sum claimed.")
    return kept


def _is_bare_sum(token: Token) -> bool:
    if token.key.isdigit() and 1900 < token.number < 2100:
        return False
    counted = first(token.after(2, stop=("PREP", "COMMA")), "NOUN", "CLASS", "WORD", "TIE")
    return (
        not counted
        and not first(token.before(3), "CLASS")
        and token.previous.key not in ("§", "section", "usc")
    )


def _sum(token: Token, suits: list[Suit], causes: list[Cause], notes: Notes) -> Sum | None:
    phrase, sentence = _phrase(token), token.sentence
    token.used = True
    if _is_beside_the_point(token, phrase):
        return None
    in_suit = any(s.cue.sentence is sentence and s.cue.start < token.start for s in suits)
    in_suit |= any(s.cue.tag == "AGAINST" and s.cue in token.after(6) for s in suits)
    after_suit = token.start > suits[0].cue.start
    valued = bool(first(phrase, "SUM:worth", "SUM:price")) or (
        token.previous.means("DET", "PRONOUN") and token.next.means("WORD", "TIE", "NOUN")
    )
    wanted = first(token.before(), *_DEMANDS) or first(token.after(3), "ACTION", *POSTURE)
    demanded = bool(
        in_suit
        or wanted
        or (_is_fragment(token) and (after_suit or first(token.after(2), "CLOSE")))
    )
    if valued and not first(phrase, "ACTION", "SUM:extra", *POSTURE):
        demanded = False
    if not demanded and not (first(sentence, "SUM:loss", "CAUSE:state") or in_suit):
        token.used = not after_suit or valued
        return None
    if first(token.after(3, stop=_ENDS), "SUM:fees") and not _fees_are_recoverable(token, suits):
        notes.doubt("amount", token)
    pairs = scope(token, suits, "MONEY")
    cause = _cause_of(token, causes)
    if cause and not in_suit:
        shared = [pair for pair in pairs if pair in cause.pairs]
        if not shared and first(token.before(), "NAME", "NOUN", "PRONOUN"):
            cause = None
        else:
            pairs = shared or cause.pairs
    if token.previous.means("SUM:below", "SUM:least") or token.previous.key == "under":
        if token.previous.means("SUM:least") != (token.number > 75_000):
            notes.doubt("amount", token)
    return Sum(token, pairs, token.number, cause, demanded)


def _is_beside_the_point(token: Token, phrase: list[Token]) -> bool:
    """A verdict, an offer, interest and costs, or the threshold itself in the question."""
    purpose = first(token.after(3, stop=_ENDS), "SUM")
    if purpose.means("SUM:interest") and not first(token.after(2), "SUM:exclusive", "STATUS:some"):
        return not first(token.before(3), "STATUS:some")
    if token.number == 75_000 and (
        token.asking or token.next.key in ("threshold", "requirement", "minimum")
    ):
        return not first(token.before(), "SUE")
    return bool(first(token.before(stop=("SUM:seek", "SUE", "JOIN:but")), "SUM:outcome")) or any(
        t.key == "settlement" for t in phrase
    )


def _is_fragment(token: Token) -> bool:
    """Shorthand has sums with no verb: "80k." or "damages = 80k"."""
    nearby = list(token.before(stop=("COMMA", "JOIN")))
    return token.sentence.revises or all(not t.means("WORD", "VERB:other") for t in nearby)


def _fees_are_recoverable(token: Token, suits: list[Suit]) -> bool:
    return any(word.means("LAW") or word.key == "contract" for word in token.sentence)


def _cause_of(token: Token, causes: list[Cause]) -> Cause | None:
    """A sentence puts its causes either before their sums or after them."""
    here = {
        word: cause for cause in causes for word in cause.words if word.sentence is token.sentence
    }
    if not here:
        return None
    sums_lead = first(token.sentence, "MONEY").start < min(word.start for word in here)
    sides = [list(token.after(stop=("MONEY",))), list(token.before(stop=("MONEY",)))]
    word = next(
        (w for side in (sides if sums_lead else sides[::-1]) for w in side if w in here), EDGE
    )
    return here.get(word)


def _without_parts(sums: list[Sum]) -> list[Sum]:
    """A total and its parts are not both counted, and interest comes out of a sum that holds it."""
    kept = list(sums)
    for position, each in enumerate(sums):
        others = [s for s in sums if s is not each and s.token.used]
        if position and first(each.token.before(3), "STATUS:some"):
            kept.remove(each)
            if each.marked("SUM:interest"):
                sums[position - 1].dollars -= each.dollars
        elif len(others) > 1 and sum(s.dollars for s in others) == each.dollars:
            if each.marked("SUM:total") or (
                position == 0 and each.token.next.means("JOIN", "OPEN")
            ):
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
