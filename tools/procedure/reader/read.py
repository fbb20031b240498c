"""Runs the reader's stages in order."""

from dataclasses import dataclass

from tools.procedure.facts import MAX_CLAIMS, MAX_PARTIES, Facts
from tools.procedure.reader.asking import mark_questions
from tools.procedure.reader.audit import audit
from tools.procedure.reader.causes import find_causes
from tools.procedure.reader.claims import Draft, claim_of, draft_claims, relate
from tools.procedure.reader.class_actions import read_class
from tools.procedure.reader.contacts import read_contacts
from tools.procedure.reader.forum import read_forum
from tools.procedure.reader.givens import read_givens
from tools.procedure.reader.mentions import mark_mentions
from tools.procedure.reader.moves import Story
from tools.procedure.reader.plurals import itemise
from tools.procedure.reader.question import Asked, read_question
from tools.procedure.reader.referents import resolve
from tools.procedure.reader.removers import read_removers
from tools.procedure.reader.roster import Roster, build_roster, parties_of
from tools.procedure.reader.suits import POSTURE, Suit, find_suits
from tools.procedure.reader.sums import find_sums
from tools.procedure.reader.targets import asked_claims, asked_parties
from tools.procedure.reader.text import EDGE, Entity, Notes, Sentence, Token, distinct, first
from tools.procedure.reader.ties import find_ties, placed
from tools.procedure.reader.timeline import read_timeline
from tools.procedure.reader.tokens import split_sentences
from tools.procedure.reader.waiver import read_waiver

LONGEST_CAPTION = 60  # tokens of shorthand that may leave its question unsaid
_EITHER_WAY_ROUND = ("diversity", "diverse parties", "subject matter", "amount in controversy")
_TURNS_ON_THE_CAUSE = ("federal question", "subject matter", "supplemental", "removal", "remand")


@dataclass
class Reading:
    facts: Facts
    assumptions: list[str]
    asked: Asked
    is_concrete: bool  # a fact pattern, as against an abstract question or the name of a case


def read(problem: str, *follow_ups: str) -> Reading:
    sentences = split_sentences("\n\n".join([problem, *follow_ups]))
    for sentence in sentences:
        sentence.revises = sentence.tokens[0].start > len(problem)
    mark_mentions(sentences)
    resolve(sentences)
    tokens = [token for sentence in sentences for token in sentence]
    itemise(tokens)
    asked = read_question(mark_questions(sentences), sentences)
    suits = find_suits(tokens, placed(sentences))
    notes = Notes()
    if not suits and asked.question in _EITHER_WAY_ROUND:
        suits = _suit_between(placed(sentences), tokens, notes)
    if suits and not asked.tokens and _is_caption(sentences, tokens):
        asked.question = "subject matter"
        notes.assume("No question is asked, so it is whether a federal court may hear the case.")
    ties = find_ties(sentences)
    if asked.question == "citizenship":  # "Is she a citizen of Ohio?" does not make her one
        ties = [tie for tie in ties if tie.token is not _asked_place(asked)]
    story = Story(sentences, ties, suits[0].cue if suits else EDGE)
    facts = _facts(story, suits, asked, notes)
    return Reading(facts, notes.assumptions, asked, _is_concrete(story))


def _suit_between(parties: list[Entity], tokens: list[Token], notes: Notes) -> list[Suit]:
    """Two people with homes and a quarrel, though no one is said to sue."""
    if len(parties) != 2 or first(tokens, *POSTURE, "CLASS", "NOUN:member", "NOUN:defendant"):
        return []
    notes.assume(f"The action is between {parties[0].label} and {parties[1].label}.")
    cue = first(tokens, "SUE", "FILE", "AGAINST") or first(reversed(tokens), "TOPIC", "COURT")
    return [Suit(cue, parties[:1], parties[1:])] if cue else []


def _facts(story: Story, suits: list[Suit], asked: Asked, notes: Notes) -> Facts:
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
        asked_place=_asked_place(asked).value or None,
        federal_defense=defense,
    )
    _add_claims(facts, drafts, asked, roster, story, notes)
    read_givens(facts, tokens)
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
        claim = claim_of(draft, roster, story.tokens)
        claim.asked = draft in targets
        if draft.cause is None and asked.question == "federal question" and not hinted:
            claim.law = None
        elif draft.cause is None and asked.question in _TURNS_ON_THE_CAUSE:
            notes.assume("A claim whose source is not named arises under state law.")
        facts.claims.append(claim)


def _too_many(asked: Asked) -> Facts:
    limit = f"more than {MAX_PARTIES} parties or {MAX_CLAIMS} claims"
    return Facts(question=asked.question, unread=[limit])


def _asked_place(asked: Asked) -> Token:
    return first(reversed(asked.tokens), "PLACE") if asked.question == "citizenship" else EDGE


def _is_caption(sentences: list[Sentence], tokens: list[Token]) -> bool:
    """ "P (NY) v. D (NJ), 80k" can mean only one question."""
    asks = any(sentence.text.endswith("?") for sentence in sentences)
    has_facts = len(placed(sentences)) > 1 and first(tokens, "MONEY")
    is_plain = not first(tokens, "OTHER", "TOPIC", "COURT:state", "DATE", "RESPONSE")
    return len(tokens) <= LONGEST_CAPTION and bool(has_facts) and is_plain and not asks


def _is_concrete(story: Story) -> bool:
    tokens = story.tokens
    if any(tie.owners and tie.relation != "unplaced" for tie in story.ties):
        return True
    named_suit = (
        story.filing.value != "versus" and story.filing.tag != "TOPIC" and first(tokens, "NAME")
    )
    is_own = first(story.filing.before(2), "PRONOUN:i") and first(tokens, "MONEY")
    told = (is_own or not story.filing.asking) and first(tokens, "MONEY", "CAUSE", "DATE", "SPAN")
    return bool(story.filing and (named_suit or told))
