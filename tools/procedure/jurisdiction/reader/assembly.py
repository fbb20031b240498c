"""Turns what the stages found into typed facts."""

from tools.procedure.jurisdiction.facts import MAX_CLAIMS, MAX_PARTIES, Claim, Facts
from tools.procedure.jurisdiction.reader.audit import audit
from tools.procedure.jurisdiction.reader.claims.causes import find_causes
from tools.procedure.jurisdiction.reader.claims.drafts import Draft, draft_claims
from tools.procedure.jurisdiction.reader.claims.relatedness import relate
from tools.procedure.jurisdiction.reader.claims.singled_out import asked_claims, asked_parties
from tools.procedure.jurisdiction.reader.claims.suits import Suit
from tools.procedure.jurisdiction.reader.claims.sums import find_sums
from tools.procedure.jurisdiction.reader.entities import distinct
from tools.procedure.jurisdiction.reader.notes import Notes
from tools.procedure.jurisdiction.reader.parties.roster import Roster, build_roster, parties_of
from tools.procedure.jurisdiction.reader.proceedings.class_actions import read_class
from tools.procedure.jurisdiction.reader.proceedings.contacts import read_contacts
from tools.procedure.jurisdiction.reader.proceedings.forum import read_forum
from tools.procedure.jurisdiction.reader.proceedings.removal import read_removers
from tools.procedure.jurisdiction.reader.proceedings.removal_timing import read_timeline
from tools.procedure.jurisdiction.reader.proceedings.stipulations import read_stipulations
from tools.procedure.jurisdiction.reader.proceedings.waiver import read_waiver
from tools.procedure.jurisdiction.reader.question.meaning import Asked
from tools.procedure.jurisdiction.reader.story import Story
from tools.procedure.jurisdiction.reader.tokens import EDGE, Token, every, first


def _claim_of(draft: Draft, roster: Roster, tokens: list[Token]) -> Claim:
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


_TURNS_ON_THE_CAUSE = ("federal question", "subject matter", "supplemental", "removal", "remand")


def facts_of(story: Story, suits: list[Suit], asked: Asked, notes: Notes) -> Facts:
    tokens = story.tokens
    if sum(len(suit.pairs) for suit in suits) > MAX_PARTIES * MAX_PARTIES // 4:
        return _too_many(asked)
    causes, defense = find_causes(story.sentences, suits) if suits else ([], False)
    sums = find_sums(story.sentences, suits, causes, notes) if suits else []
    drafts = draft_claims(suits, causes, sums, tokens)
    relate(drafts, tokens, notes)
    litigants = distinct(entity for draft in drafts for pair in draft.pairs for entity in pair)
    singled_out = asked_parties(asked, drafts)
    roster = build_roster(distinct([*litigants, *singled_out]), story, notes)
    parties = parties_of(list(roster), roster)
    if len(parties) > MAX_PARTIES or len(drafts) > MAX_CLAIMS:
        return _too_many(asked)
    facts = Facts(
        parties=parties,
        question=asked.question,
        negated=asked.negated,
        asked_party=roster[singled_out[0]][0].name if len(singled_out) == 1 else None,
        asked_place=asked_place(asked).value or None,
        federal_defense=defense,
    )
    _add_claims(facts, drafts, asked, roster, story, notes)
    read_stipulations(facts, tokens)
    read_forum(facts, story.ties, notes)
    read_contacts(facts, story, roster, notes)
    read_waiver(facts, tokens, notes)
    read_class(facts, story, sums, roster)
    if first(tokens, "TOPIC:removal", "TOPIC:remand") or asked.question == "removal":
        read_removers(facts, tokens, roster)
        read_timeline(facts, tokens, notes)
    audit(facts, story, roster, asked, notes)
    return facts


def _add_claims(
    facts: Facts, drafts: list[Draft], asked: Asked, roster: Roster, story: Story, notes: Notes
) -> None:
    targets = asked_claims(drafts, asked)
    # A federal-question problem that hints at no source for its one claim cannot be answered.
    hinted = len(drafts) > 1 or facts.federal_defense or first(story.tokens, "EVENT")
    for draft in drafts:
        claim = _claim_of(draft, roster, story.tokens)
        claim.asked = draft in targets
        if draft.cause is None and asked.question == "federal question" and not hinted:
            claim.law = None
        elif draft.cause is None and asked.question in _TURNS_ON_THE_CAUSE:
            notes.assume("A claim whose source is not named arises under state law.")
        facts.claims.append(claim)


def _too_many(asked: Asked) -> Facts:
    limit = f"more than {MAX_PARTIES} parties or {MAX_CLAIMS} claims"
    return Facts(question=asked.question, unread=[limit])


def asked_place(asked: Asked) -> Token:
    return first(reversed(asked.tokens), "PLACE") if asked.question == "citizenship" else EDGE
