"""Assembles suits, causes and sums into claims."""

from dataclasses import dataclass, field

from tools.procedure.facts import Claim, Law
from tools.procedure.reader.demands import Cause, Pair, pairs_of
from tools.procedure.reader.suits import Suit
from tools.procedure.reader.sums import Sum
from tools.procedure.reader.text import Entity, Notes, Token, distinct, every, first


@dataclass(eq=False)
class Draft:
    """A claim whose parties are still entities."""

    suit: Suit
    cause: Cause | None
    sums: list[Sum]
    pairs: list[Pair] = field(default_factory=list)
    covered: bool = False  # by a sum that is claimed under another of its causes
    related: bool | None = None
    asked: bool = False
    unnamed_law: Law | None = "state"  # taken to create a claim whose cause is not named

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


def draft_claims(suits: list[Suit], causes: list[Cause], sums: list[Sum]) -> list[Draft]:
    drafts: list[Draft] = []
    seen: set[Pair] = set()
    for suit in suits:
        for pair in pairs_of(suit):
            if pair not in seen:
                seen.add(pair)
                for draft in _drafts_for(pair, suit, causes, sums):
                    _merge(draft, drafts)
    return drafts


def _drafts_for(pair: Pair, suit: Suit, causes: list[Cause], sums: list[Sum]) -> list[Draft]:
    own: list[Cause | None] = [cause for cause in causes if pair in cause.pairs]
    own = own or [None]
    claimed = [each for each in sums if pair in each.pairs]
    drafts = [Draft(suit, cause, [], [pair]) for cause in own]
    for each in claimed:
        next((d for d in drafts if d.cause is each.cause), drafts[0]).sums.append(each)
    for draft in drafts:
        # One sum after a list of causes is the sum for them all.
        draft.covered = not draft.sums and any(
            s.cause is None or (draft.cause and s.token.sentence is draft.cause.token.sentence)
            for s in claimed
        )
    return drafts


def _merge(new: Draft, drafts: list[Draft]) -> None:
    """Pairs that share a cause and a sum are one claim."""
    for draft in drafts:
        if (draft.suit, draft.cause, draft.sums) == (new.suit, new.cause, new.sums):
            claimant, opponent = new.pairs[0]
            if claimant in draft.claimants or opponent in draft.against:
                draft.pairs += new.pairs
                return
    drafts.append(new)


def relate(drafts: list[Draft], tokens: list[Token], notes: Notes) -> None:
    """Marks which claims share their facts with the main one."""
    later = drafts[1:]
    for draft in later:
        if draft.cause and first(draft.cause.words, "CAUSE:indemnity"):
            draft.related = True
    for word in every(tokens, "LINK") if later else []:
        if (
            word.start < drafts[0].suit.cue.start
            and word.sentence is not drafts[0].suit.cue.sentence
        ):
            continue
        related = word.means("LINK:related") != word.negated
        here = [
            d for d in later if any(t.sentence is word.sentence for t in (*d.tokens, d.suit.cue))
        ]
        told = [draft for draft in later if draft.suit.cue.start < word.start]
        if here and not (related and _covers_all(word)):
            here = [min(here, key=lambda d: min(abs(t.start - word.start) for t in d.tokens))]
        elif not here and word.sentence is not drafts[0].suit.cue.sentence:
            here = told if _covers_all(word) else told[-1:]
        for draft in here:
            draft.related = (
                related
                if draft.related is None or word.sentence.revises or not related
                else draft.related
            )
    for draft in drafts:
        if draft.related is None and draft.suit.kind == "third-party":
            draft.related = True
            notes.assume(
                "The third-party claim passes on liability for the main claim, as Rule 14 requires."
            )
        joined = len(draft.claimants) > 1 or draft.claimants != drafts[0].claimants
        if draft.related is None and draft.suit.kind == "complaint" and joined:
            draft.related = True
            notes.assume(
                "The co-plaintiffs' claims arise from one occurrence, as Rule 20 requires."
            )


def _covers_all(link: Token) -> bool:
    return link.sentence.has("EACH") or link.key.startswith(("both", "all"))


def claim_of(draft: Draft, names: dict[Entity, list[str]], tokens: list[Token]) -> Claim:
    cause, sums = draft.cause, draft.sums
    told = {token.sentence for token in (*draft.tokens, draft.suit.cue)}
    alternative = any(
        word.sentence in told or word.start > draft.suit.cue.start
        for word in every(tokens, "SUM:alternative")
    )
    claim = Claim(
        claimants=[name for entity in draft.claimants for name in names[entity]],
        against=[name for entity in draft.against for name in names[entity]],
        kind=draft.suit.kind,
        subject=cause.subject if cause else "",
        law=cause.law if cause else draft.unnamed_law,
        amount=(max if alternative else sum)(s.dollars for s in sums) if sums else None,
        or_more=any(each.or_more for each in sums),
        alternative=alternative or draft.covered,
        related=draft.related,
        domestic_or_probate=bool(cause and first(cause.words, "CAUSE:domestic")),
        asked=draft.asked,
    )
    if len(claim.claimants) * len(claim.against) > 1:
        if any(not word.negated for word in every(tokens, "SUM:joint")):
            claim.shared = "joint"
        elif any(s.marked("SUM:total") and not s.marked("EACH:each") for s in sums):
            claim.shared = "total"
    return claim
