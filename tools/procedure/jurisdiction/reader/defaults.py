"""Stage 8: a default stands only for silence.

Where the problem speaks to the point in words that no stage understood, the default is withdrawn,
so that the rules ask for the fact and do not guess it.
"""

from tools.procedure.jurisdiction.facts import Facts
from tools.procedure.jurisdiction.reader.notes import Notes
from tools.procedure.jurisdiction.reader.parties.roster import Roster, parties_of
from tools.procedure.jurisdiction.reader.story import Story
from tools.procedure.jurisdiction.reader.tokens import Sentence, Token, first, says
from tools.procedure.places import state_of


def withdraw_defaults(facts: Facts, story: Story, roster: Roster, notes: Notes) -> None:
    if _hints_at_federal_law(facts, story) or _may_be_under_erisa(facts, story):
        facts.claims[0].law = None
    if statute := first(story.tokens, "CONTACT:long-arm"):
        facts.long_arm_reaches = facts.long_arm_reaches and (_goes_to_the_limit(statute) or None)
    if _may_be_a_forum_clause(facts, story):
        for party in facts.defendants:
            party.consents_to_forum = party.consents_to_forum or None
    for sentence in story.sentences:
        if _may_be_a_waiver(sentence, facts, story, roster):
            notes.doubt("waiver", sentence.tokens[0])


def _hints_at_federal_law(facts: Facts, story: Story) -> bool:
    """Of a claim that is taken for a state one only because no source was recognised."""
    if not facts.claims or facts.claims[0].subject or facts.claims[0].law != "state":
        return False
    is_a_states = any(t.means("LAW:state") or _is_a_states_own(t) for t in story.tokens)
    unexplained = [token for token in story.tokens if not (token.used or token.asking)]
    return not (is_a_states or facts.federal_defense) and says(unexplained, "hint_at_federal_law")


def _may_be_under_erisa(facts: Facts, story: Story) -> bool:
    """A claim on an employer's plan is federal, however it is pleaded."""
    plans = [token.at(-1) for token in story.tokens if token.key == "plan"]
    return says(plans, "erisa_plans") and {claim.law for claim in facts.claims} == {"state"}


def _is_a_states_own(place: Token) -> bool:
    """ "Ohio law", "Ohio's consumer statute"."""
    phrase = place.after(4, stop=("PREP", "COMMA", "VERB", "NOUN:citizen", "COURT"))
    return place.tag == "PLACE" and bool(first(phrase, "LAW:law"))


def _goes_to_the_limit(statute: Token) -> bool:
    is_qualified = statute.sentence.has("NOT", "FILLER:only")
    return statute.asking or (says(statute.sentence, "long_arm_is_broad") and not is_qualified)


def _may_be_a_forum_clause(facts: Facts, story: Story) -> bool:
    """An agreement, told of in one sentence with litigation in the forum state."""
    forum = state_of(facts.forum or "")
    return any(
        says(tie.token.before(), "agreements")
        for tie in story.ties
        if tie.relation == "forum" and state_of(tie.place) == forum
        if not tie.token.asking and tie.token.sentence is not story.filing.sentence
    )


def _may_be_a_waiver(sentence: Sentence, facts: Facts, story: Story, roster: Roster) -> bool:
    """Something that a defendant did once sued, which is not known to be an objection."""
    opening = sentence.tokens[0]
    if opening.start < story.filing.start or any(t.used or t.asking for t in sentence):
        return False
    if sentence.has("PLACE", "THERE", "CONTACT", "TOPIC:venue", "TOPIC:personal jurisdiction"):
        return False
    actors = parties_of([entity for token in sentence for entity in token.who], roster)
    is_understood = not sentence.has("WORD", "RESPONSE:answer") or sentence.has(
        "RESPONSE:object", "SERVE"
    )
    return not is_understood and any(party in facts.defendants for party in actors)
