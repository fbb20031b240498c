"""Turns what the stages found into typed facts."""

from tools.procedure.jurisdiction.facts import MAX_CLAIMS, MAX_PARTIES, Claim, Facts
from tools.procedure.jurisdiction.reader.audit import audit
from tools.procedure.jurisdiction.reader.claims.causes import find_causes
from tools.procedure.jurisdiction.reader.claims.drafts import Draft, draft_claims
from tools.procedure.jurisdiction.reader.claims.money import Sum
from tools.procedure.jurisdiction.reader.claims.relatedness import relate
from tools.procedure.jurisdiction.reader.claims.singled_out import asked_claims, asked_parties
from tools.procedure.jurisdiction.reader.claims.suits import Suit
from tools.procedure.jurisdiction.reader.claims.sums import find_sums
from tools.procedure.jurisdiction.reader.defaults import withdraw_defaults
from tools.procedure.jurisdiction.reader.entities import distinct
from tools.procedure.jurisdiction.reader.notes import Notes
from tools.procedure.jurisdiction.reader.parties.roster import Roster, build_roster, parties_of
from tools.procedure.jurisdiction.reader.proceedings.class_actions import read_class
from tools.procedure.jurisdiction.reader.proceedings.contacts import read_contacts
from tools.procedure.jurisdiction.reader.proceedings.forum import read_forum
from tools.procedure.jurisdiction.reader.proceedings.removal import read_removers
from tools.procedure.jurisdiction.reader.proceedings.removal_timing import read_removal_timing
from tools.procedure.jurisdiction.reader.proceedings.stipulations import read_stipulations
from tools.procedure.jurisdiction.reader.proceedings.waiver import read_waiver
from tools.procedure.jurisdiction.reader.question.meaning import Asked
from tools.procedure.jurisdiction.reader.story import Story
from tools.procedure.jurisdiction.reader.tokens import Token, every, first

_MOST_PAIRS = (MAX_PARTIES // 2) ** 2
_MOST_SUMS = 2 * MAX_CLAIMS
_TURNS_ON_THE_CAUSE = ("federal question", "subject matter", "supplemental", "removal", "remand")


def facts_of(story: Story, suits: list[Suit], asked: Asked, notes: Notes) -> Facts:
    tokens = story.tokens
    pairs = sum(len(suit.pairs) for suit in suits)
    if pairs > _MOST_PAIRS or len(every(tokens, "MONEY")) > _MOST_SUMS:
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
        asked_place=asked.place.value or None,
        federal_defense=defense,
    )
    _add_claims(facts, drafts, asked, roster, story, notes)
    _read_proceedings(facts, story, sums, roster, notes)
    if asked.is_open and asked.question == "venue":  # "Where is venue proper?"
        facts.forum = None
    withdraw_defaults(facts, story, roster, notes)
    audit(facts, story, roster, asked, notes)
    return facts


def _read_proceedings(
    facts: Facts, story: Story, sums: list[Sum], roster: Roster, notes: Notes
) -> None:
    tokens = story.tokens
    read_stipulations(facts, tokens)
    read_forum(facts, story.ties, notes)
    read_contacts(facts, story, roster, notes)
    read_waiver(facts, tokens, notes)
    read_class(facts, story, sums, roster)
    if first(tokens, "TOPIC:removal", "TOPIC:remand") or facts.question == "removal":
        read_removers(facts, tokens, roster)
        read_removal_timing(facts, tokens, notes)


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


def _claim_of(draft: Draft, roster: Roster, tokens: list[Token]) -> Claim:
    cause = draft.cause
    alternative = draft.is_alternative(tokens)
    combine = max if alternative or draft.has_a_sum_for_each else sum
    return Claim(
        claimants=[party.name for party in parties_of(draft.claimants, roster)],
        against=[party.name for party in parties_of(draft.against, roster)],
        kind=draft.suit.kind,
        subject=cause.subject if cause else "",
        law=cause.law if cause else "state",
        amount=combine(each.dollars for each in draft.sums) if draft.sums else None,
        or_more=any(each.or_more for each in draft.sums),
        shared=draft.sharing(tokens),
        alternative=alternative or draft.covered,
        related=draft.related,
        domestic_or_probate=bool(cause and first(cause.words, "CAUSE:domestic")),
    )


def _too_many(asked: Asked) -> Facts:
    limit = f"more than {MAX_PARTIES} parties or {MAX_CLAIMS} claims"
    return Facts(question=asked.question, unread=[limit])
