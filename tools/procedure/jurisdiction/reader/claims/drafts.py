"""Assembles suits, causes and sums into claims."""

from dataclasses import dataclass, field

from tools.procedure.jurisdiction.facts import Sharing
from tools.procedure.jurisdiction.reader.claims.causes import Cause
from tools.procedure.jurisdiction.reader.claims.money import Sum
from tools.procedure.jurisdiction.reader.claims.suits import Pair, Suit
from tools.procedure.jurisdiction.reader.entities import Entity, distinct
from tools.procedure.jurisdiction.reader.tokens import Token, every, first


@dataclass(eq=False)
class Draft:
    """A claim whose parties are still entities."""

    suit: Suit
    cause: Cause | None
    sums: list[Sum]
    pairs: list[Pair] = field(default_factory=list)
    covered: bool = False  # by a sum that is claimed under another of its causes
    related: bool | None = None

    @property
    def claimants(self) -> list[Entity]:
        return distinct(claimant for claimant, _ in self.pairs)

    @property
    def against(self) -> list[Entity]:
        return distinct(opponent for _, opponent in self.pairs)

    @property
    def tokens(self) -> list[Token]:
        return [
            *(self.cause.words if self.cause else [self.suit.cue]),
            *(s.token for s in self.sums),
        ]

    @property
    def has_a_sum_for_each(self) -> bool:
        """ "Three investors seek $5, $7 and $9, respectively"."""
        is_listed = self._has_a_plural and len(self.sums) > 1
        return is_listed and self.sums[0].token.sentence.has("EACH:respectively")

    @property
    def _has_a_plural(self) -> bool:
        return any(party.plural for party in self.pairs[0])

    def is_alternative(self, tokens: list[Token]) -> bool:
        told = {token.sentence for token in (*self.tokens, self.suit.cue)}
        return any(
            word.sentence in told or word.start > self.suit.cue.start
            for word in every(tokens, "SUM:alternative")
        )

    def sharing(self, tokens: list[Token]) -> Sharing:
        if len(self.pairs) == 1 and not self._has_a_plural:
            return "each"
        if any(not word.negated for word in every(tokens, "SUM:joint")):
            return "joint"
        # Several sums claimed by "three investors" may be one apiece, and are then not to be added.
        apiece = self._has_a_plural and len(self.sums) > 1
        is_total = any(
            (apiece or each.marked("SUM:total")) and not each.marked("EACH:each")
            for each in self.sums
        )
        return "total" if is_total and not self.has_a_sum_for_each else "each"


def draft_claims(
    suits: list[Suit], causes: list[Cause], sums: list[Sum], tokens: list[Token]
) -> list[Draft]:
    drafts: list[Draft] = []
    seen = _dropped(suits, tokens)
    for suit in suits:
        for pair in suit.pairs:
            if pair not in seen:
                seen.add(pair)
                for draft in _drafts_for(pair, suit, causes, sums):
                    _merge(draft, drafts)
    return drafts


def _dropped(suits: list[Suit], tokens: list[Token]) -> set[Pair]:
    """The claims against a defendant whom the plaintiff has settled with or dismissed."""
    pairs = {pair for suit in suits for pair in suit.pairs}
    dropped: set[Pair] = set()
    for cue in every(tokens, "CHANGE:drop"):
        gone = {pair for pair in pairs if pair[1] in first(cue.after(6), "NAME", "NOUN").who}
        if gone and gone | dropped != pairs:
            cue.used = True
            dropped |= gone
    for _, defendant in dropped:
        defendant.dropped = True
    return dropped


def _drafts_for(pair: Pair, suit: Suit, causes: list[Cause], sums: list[Sum]) -> list[Draft]:
    own: list[Cause | None] = [cause for cause in causes if pair in cause.pairs]
    own = own or [None]
    claimed = [each for each in sums if pair in each.pairs]
    claimed = [each for each in claimed if not _is_an_absent_members(each)] or claimed
    drafts = [Draft(suit, cause, [], [pair]) for cause in own]
    for each in claimed:
        next((d for d in drafts if d.cause is each.cause), drafts[0]).sums.append(each)
    for draft in drafts:
        # One sum after a list of causes is the sum for them all.
        draft.covered = not draft.sums and any(
            s.cause is None or (draft.cause and s.token.sentence is draft.cause.words[0].sentence)
            for s in claimed
        )
    return drafts


def _is_an_absent_members(each: Sum) -> bool:
    member = first(each.token.before(stop=("MONEY",)), "NOUN:member")
    return bool(first(member.before(3), "EACH:each"))


def _merge(new: Draft, drafts: list[Draft]) -> None:
    """Pairs that share a cause and a sum are one claim."""
    for draft in drafts:
        if (draft.suit, draft.cause, draft.sums) == (new.suit, new.cause, new.sums):
            claimant, opponent = new.pairs[0]
            if claimant in draft.claimants or opponent in draft.against:
                draft.pairs += new.pairs
                return
    drafts.append(new)
