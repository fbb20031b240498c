"""Runs the reader's stages in order."""

from dataclasses import dataclass

from tools.procedure.jurisdiction.facts import Facts
from tools.procedure.jurisdiction.reader.assembly import facts_of
from tools.procedure.jurisdiction.reader.claims.suits import POSTURE, Suit, find_suits
from tools.procedure.jurisdiction.reader.entities import Entity
from tools.procedure.jurisdiction.reader.notes import Notes
from tools.procedure.jurisdiction.reader.people.mentions import mark_mentions
from tools.procedure.jurisdiction.reader.people.plurals import itemise
from tools.procedure.jurisdiction.reader.people.referents import resolve
from tools.procedure.jurisdiction.reader.places.finding import find_ties, placed
from tools.procedure.jurisdiction.reader.question.boundaries import mark_questions
from tools.procedure.jurisdiction.reader.question.meaning import Asked, read_question
from tools.procedure.jurisdiction.reader.story import Story
from tools.procedure.jurisdiction.reader.tokens import EDGE, Sentence, Token, first
from tools.procedure.jurisdiction.reader.words.sentences import split_sentences

LONGEST_CAPTION = 60  # tokens of shorthand that may leave its question unsaid
_EITHER_WAY_ROUND = ("diversity", "diverse parties", "subject matter", "amount in controversy")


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
    notes = Notes()
    with_homes = placed(sentences)
    suits = find_suits(tokens, with_homes)
    if not suits and asked.question in _EITHER_WAY_ROUND:
        suits = _suit_between(with_homes, tokens, notes)
    if suits and not asked.tokens and _is_caption(sentences, tokens):
        asked.question = "subject matter"
        notes.assume("No question is asked, so it is whether a federal court may hear the case.")
    # Found afresh, since the suits have told who "the defendant" is.
    ties = [tie for tie in find_ties(sentences) if tie.token is not asked.place]
    story = Story(sentences, ties, suits[0].cue if suits else EDGE)
    facts = facts_of(story, suits, asked, notes)
    return Reading(facts, notes.assumptions, asked, _is_concrete(story))


def _suit_between(parties: list[Entity], tokens: list[Token], notes: Notes) -> list[Suit]:
    """Two people with homes and a quarrel, though no one is said to sue."""
    if len(parties) != 2 or first(tokens, *POSTURE, "CLASS", "NOUN:member", "NOUN:defendant"):
        return []
    notes.assume(f"The action is between {parties[0].label} and {parties[1].label}.")
    cue = first(tokens, "SUE", "FILE", "AGAINST") or first(reversed(tokens), "TOPIC", "COURT")
    return [Suit(cue, parties[:1], parties[1:])] if cue else []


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
