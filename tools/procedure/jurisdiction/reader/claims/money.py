"""Whether one sum of money is claimed or is only part of the story, and by whom from whom."""

from dataclasses import dataclass

from tools.procedure.jurisdiction.reader.claims.causes import Cause
from tools.procedure.jurisdiction.reader.claims.scope import scope
from tools.procedure.jurisdiction.reader.claims.suits import POSTURE, Pair, Suit
from tools.procedure.jurisdiction.reader.notes import Notes
from tools.procedure.jurisdiction.reader.tokens import EDGE, Token, first
from tools.procedure.jurisdiction.reader.words.quantities import is_year
from tools.procedure.jurisdiction.reader.words.vocabulary import word_list
from tools.procedure.jurisdiction.rules.amount import THRESHOLD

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
        """ "Over $9", "$9+", or "$9 and punitive damages" with no figure for those."""
        token = self.token
        extra = first(token.after(stop=("MONEY", "JOIN:but")), "SUM:extra", "SUM:fees")
        priced = first(extra.after(4), "MONEY") or first(extra.before(4), "SUM:exclusive")
        if extra and extra.previous.tag != "PREP" and not priced:
            return True
        return token.follows_more_than or (token.at(1).key == "+" and not token.at(2))


def _phrase(token: Token) -> list[Token]:
    return [*token.before(6, stop=_ENDS), *token.after(6, stop=_ENDS)]


def is_bare_sum(token: Token) -> bool:
    if token.number < SMALLEST_BARE_SUM or is_year(token.key):
        return False
    counted = first(token.after(2, stop=("PREP", "COMMA")), "NOUN", "CLASS", "WORD", "TIE")
    return (
        not counted
        and not first(token.before(3), "CLASS")
        and token.previous.key not in ("§", "section", "usc")
    )


def read_sum(token: Token, suits: list[Suit], causes: list[Cause], notes: Notes) -> Sum | None:
    token.used = True
    if _is_beside_the_point(token, _phrase(token)):
        return None
    filing, in_suit = suits[0].cue, _is_in_a_suit(token, suits)
    demanded = _is_demanded(token, in_suit, filing)
    is_a_loss = token.sentence.has("SUM:loss", "CAUSE:state") or _is_sued_for(token, filing)
    if not (demanded or in_suit or is_a_loss):
        token.used = _is_a_value(token) or token.start <= filing.start  # else the audit reports it
        return None
    if _is_uncertain(token):
        notes.doubt("amount", token)
    pairs, cause = scope(token, suits, "MONEY"), _cause_of(token, causes)
    if cause and not in_suit:
        pairs, cause = _reconciled(token, pairs, cause)
    return Sum(token, pairs, token.number * _times(token, pairs, notes), cause, demanded)


def _is_in_a_suit(token: Token, suits: list[Suit]) -> bool:
    cues = [suit.cue for suit in suits if suit.cue.sentence is token.sentence]
    return any(cue.start < token.start or cue is first(token.after(6), "AGAINST") for cue in cues)


def _is_demanded(token: Token, in_suit: bool, filing: Token) -> bool:
    is_listed = in_suit and first(token.after(6, stop=_DEMANDS), "AND:and").next.tag == "MONEY"
    if _is_a_value(token) and not is_listed:
        return False
    wanted = first(token.before(), *_DEMANDS) or first(token.after(3), "ACTION", *POSTURE)
    names_a_claim = any(
        word.key.endswith(" claim") for word in token.after(2)
    )  # "$9 contract claim"
    by_each_member = first(token.before(), "CLASS") and first(_phrase(token), "EACH:each")
    in_a_caption = first([*token.after(2), token.previous], "CLOSE")
    noted = _is_fragment(token) and (token.start > filing.start or in_a_caption)
    return bool(in_suit or wanted or names_a_claim or by_each_member or noted)


def _reconciled(token: Token, pairs: list[Pair], cause: Cause) -> tuple[list[Pair], Cause | None]:
    """A sum goes with its cause's parties, unless its sentence names others."""
    if shared := [pair for pair in pairs if pair in cause.pairs]:
        return shared, cause
    return (
        (pairs, None) if first(token.before(), "NAME", "NOUN", "PRONOUN") else (cause.pairs, cause)
    )


def _is_sued_for(token: Token, filing: Token) -> bool:
    """ "Paid a $9 advance", and later "sued to recover the advance"."""
    named = [word for word in filing.after() if word.key == token.next.key]
    return any(word.preposition.means("SUM:seek", "PREP:for") for word in named)


def _times(token: Token, pairs: list[Pair], notes: Notes) -> float:
    """The four of "$9 on each of four loans". With several parties, "each" counts parties."""
    phrase = _phrase(token)
    several = len(pairs) > 1 or any(party.plural for pair in pairs for party in pair)
    if several or first(token.sentence, "CLASS") or len(token.subject) > 1:
        return 1
    if first(phrase, "EACH:each") and (count := first(phrase, "NUMBER")):
        notes.assume(f"{token.text} is claimed {count.number:g} times over.")
        return count.number
    if token.next.key == "per" or token.next.tag == "SPAN":  # "$9 a month"
        notes.doubt("amount", token)
    return 1


def _is_a_value(token: Token) -> bool:
    """What a thing is worth: "a $400,000 boat", but not "a $9 claim"."""
    phrase = _phrase(token)
    modifies = token.previous.means("DET", "PRONOUN") and token.next.means("WORD", "TIE", "NOUN")
    is_claim = first(phrase, "ACTION", "SUM:extra", *POSTURE)
    return bool(modifies or first(phrase, "SUM:worth", "SUM:price")) and not is_claim


def _is_uncertain(token: Token) -> bool:
    """Part of a sum, fees that nothing is said to allow, or a bound that settles nothing."""
    if any(word.key in word_list("fractions") for word in token.before(5, stop=_ENDS)):
        return True
    if first(token.after(3, stop=_ENDS), "SUM:fees"):
        return not any(word.tag == "LAW" or word.key == "contract" for word in token.sentence)
    is_ceiling = token.previous.means("SUM:below") or token.previous.key == "under"
    is_floor = token.previous.means("SUM:least")
    return is_ceiling if token.number > THRESHOLD else is_floor


def _is_beside_the_point(token: Token, phrase: list[Token]) -> bool:
    """A verdict, an offer, interest and costs, or the threshold itself in the question."""
    if token.at(-1).tag == "OPEN" and token.at(-2).number == token.number:  # in words and figures
        return True
    purpose = first(token.after(3, stop=_ENDS), "SUM")
    if purpose.means("SUM:interest") and not first(token.after(2), "SUM:exclusive", "STATUS:some"):
        return not first(token.before(3), "STATUS:some")
    if token.number == THRESHOLD and (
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
