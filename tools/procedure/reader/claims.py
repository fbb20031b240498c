"""Assembles suits, causes and sums into claims."""

from dataclasses import dataclass, field

from tools.procedure.facts import Claim
from tools.procedure.reader.causes import Cause
from tools.procedure.reader.roster import Roster, parties_of
from tools.procedure.reader.suits import Pair, Suit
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
    if not drafts:
        return
    main, *later = drafts
    opening = main.suit.cue.sentence.tokens[0].start
    for link in (token for token in every(tokens, "LINK") if token.start >= opening):
        related = link.means("LINK:related") != link.negated
        if not (related or later or len(main.pairs) > 1 or len(main.sums) > 1):
            notes.doubt("subject", link)  # unrelated to what? A second claim was missed.
        for draft in _linked_by(link, related, main, later):
            if draft.related is None or not related or link.sentence.revises:
                draft.related = related
    for draft in (draft for draft in drafts if draft.related is None):
        if draft.suit.kind == "third-party":
            notes.assume("The third-party claim arises from the main claim, as Rule 14 requires.")
        elif draft.suit.kind == "complaint" and draft.claimants != main.claimants[:1]:
            notes.assume(
                "The co-plaintiffs' claims arise from one occurrence, as Rule 20 requires."
            )
        elif not (draft.cause and first(draft.cause.words, "CAUSE:indemnity")):
            continue
        draft.related = True


def _linked_by(link: Token, related: bool, main: Draft, later: list[Draft]) -> list[Draft]:
    """The nearest claim in the link's sentence, or else the last one told of."""
    here = [d for d in later if any(t.sentence is link.sentence for t in (*d.tokens, d.suit.cue))]
    if not here:
        told = [d for d in later if d.suit.cue.start < link.start]
        told = [] if link.sentence is main.suit.cue.sentence else told
        return told if _covers_all(link) else told[-1:]
    if related and _covers_all(link):
        return here
    return [min(here, key=lambda draft: min(abs(t.start - link.start) for t in draft.tokens))]


def _covers_all(link: Token) -> bool:
    return link.sentence.has("EACH") or link.key.startswith(("both", "all"))


def claim_of(draft: Draft, roster: Roster, tokens: list[Token]) -> Claim:
    cause, sums = draft.cause, draft.sums
    told = {token.sentence for token in (*draft.tokens, draft.suit.cue)}
    alternative = any(
        word.sentence in told or word.start > draft.suit.cue.start
        for word in every(tokens, "SUM:alternative")
    )
    # Several sums claimed by "three investors" may be one apiece, and are then not to be added.
    apiece = len(sums) > 1 and any(party.plural for party in draft.pairs[0])
    in_turn = apiece and sums[0].token.sentence.has("EACH:respectively")
    claim = Claim(
        claimants=[party.name for party in parties_of(draft.claimants, roster)],
        against=[party.name for party in parties_of(draft.against, roster)],
        kind=draft.suit.kind,
        subject=cause.subject if cause else "",
        law=cause.law if cause else "state",
        amount=(max if alternative or in_turn else sum)(s.dollars for s in sums) if sums else None,
        or_more=any(each.or_more for each in sums),
        alternative=alternative or draft.covered,
        related=draft.related,
        domestic_or_probate=bool(cause and first(cause.words, "CAUSE:domestic")),
    )
    if len(draft.pairs) > 1 or any(party.plural for party in draft.pairs[0]):
        if any(not word.negated for word in every(tokens, "SUM:joint")):
            claim.shared = "joint"
        elif not in_turn and any(
            (apiece or s.marked("SUM:total")) and not s.marked("EACH:each") for s in sums
        ):
            claim.shared = "total"
    return claim
