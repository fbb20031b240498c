"""Which claims share their facts with the main one, for supplemental jurisdiction."""

from tools.procedure.jurisdiction.reader.claims.drafts import Draft
from tools.procedure.jurisdiction.reader.notes import Notes
from tools.procedure.jurisdiction.reader.tokens import Token, every, first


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
    for draft in drafts:
        if draft.related is None and _is_related_by_nature(draft, main, notes):
            draft.related = True


def _is_related_by_nature(draft: Draft, main: Draft, notes: Notes) -> bool:
    if draft.suit.kind == "third-party":
        notes.assume("The third-party claim arises from the main claim, as Rule 14 requires.")
        return True
    if draft.suit.kind == "complaint" and draft.claimants != main.claimants[:1]:
        notes.assume("The co-plaintiffs' claims arise from one occurrence, as Rule 20 requires.")
        return True
    return bool(draft.cause and first(draft.cause.words, "CAUSE:indemnity"))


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
