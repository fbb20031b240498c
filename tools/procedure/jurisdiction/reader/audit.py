"""Stage 9: whatever could matter and was not consumed is reported as not understood."""

from typing import cast

from tools.procedure.jurisdiction.facts import PERSONAL, REMOVAL, VENUE, Facts
from tools.procedure.jurisdiction.reader.claims.causes import states_a_rule
from tools.procedure.jurisdiction.reader.claims.implied_sides import payers
from tools.procedure.jurisdiction.reader.entities import Entity
from tools.procedure.jurisdiction.reader.notes import Matter, Notes
from tools.procedure.jurisdiction.reader.other_doctrines import other_doctrines
from tools.procedure.jurisdiction.reader.parties.roster import Roster
from tools.procedure.jurisdiction.reader.people.noun_phrases import MENTION, is_possessor, lead_in
from tools.procedure.jurisdiction.reader.places.place_tie import HOME_RELATIONS
from tools.procedure.jurisdiction.reader.question.meaning import Asked
from tools.procedure.jurisdiction.reader.story import Story
from tools.procedure.jurisdiction.reader.tokens import Token, every, first
from tools.procedure.jurisdiction.reader.words.vocabulary import gender_of
from tools.procedure.jurisdiction.rules.decide import decide
from tools.procedure.jurisdiction.rules.removal import removable
from tools.procedure.jurisdiction.rules.subject_matter import original_jurisdiction
from tools.procedure.places import is_foreign, state_of

_CUES_IN_THE_STORY: dict[Matter, tuple[str, ...]] = {
    "question": ("OTHER:decided",),
    "claims": ("SUE", "CHANGE:drop"),
    "subject": ("CAUSE:federal", "LAW:federal"),
    "removal": ("ASK:waive", "CONSENT:clause"),
}
_GENDERED = ("he", "she", "him", "her", "his", "man", "woman")
_ANONYMOUS = {"citizen", "resident", "part", "plaintiff", "defendant", "member", "impleaded"}


def audit(facts: Facts, story: Story, roster: Roster, asked: Asked, notes: Notes) -> None:
    _unconsumed_cues(story, roster, notes)
    _unplaced_people(story, roster, notes)
    for sign in other_doctrines(facts, story, roster, asked):
        notes.doubt("question", sign)
    if _sides_are_guessed(story):
        notes.doubt("forum", story.filing)
    if asked.puzzling:
        notes.doubt("question", asked.puzzling)
    if facts.question in PERSONAL and facts.asked_party in [p.name for p in facts.plaintiffs]:
        notes.doubt("question", asked.tokens[0])  # so the sides may have been mistaken
    about = _matters_that_bear(facts)
    facts.unread = list(dict.fromkeys(p for kind in about for p in notes.doubts.get(kind, [])))
    facts.unread_citizenship = notes.doubts.get("citizenship", [])
    facts.unread_amounts = notes.doubts.get("amount", [])


def _matters_that_bear(facts: Facts) -> list[Matter]:
    """Citizenship and amounts are apart, since the rules know when those matter."""
    if facts.question in PERSONAL:
        personal: list[Matter] = ["question", "personal", "forum"]
        return [*personal, "waiver"] if _objection_succeeds(facts) else personal
    matters: list[Matter] = ["question", "claims"]
    if facts.question in VENUE:
        matters += ["personal", "forum"]
        return [*matters, "events", "waiver"] if _objection_succeeds(facts) else matters
    matters.append("subject")
    is_open_removal = facts.question in REMOVAL and not _fails_anyway(facts)
    return [*matters, "removal", "forum"] if is_open_removal else matters


def _objection_succeeds(facts: Facts) -> bool:
    """Or may succeed. Only then can a waiver, or an event in the forum, change the answer."""
    is_of_power = facts.question in ("personal jurisdiction", "venue")
    return is_of_power and decide(facts).holds in (None, facts.negated)


def _fails_anyway(facts: Facts) -> bool:
    """No date could save a removal that lacks jurisdiction, or is over a year late."""
    if not facts.complaint or facts.question == "removal timing":
        return False
    rule = (
        removable
        if facts.question == "removal" and not facts.days_from_service
        else original_jurisdiction
    )
    return rule(facts).holds is False


def _sides_are_guessed(story: Story) -> bool:
    """ "She sued him", where nothing has said which of them is the woman."""
    pronouns = (story.filing.previous, story.filing.next)
    if not all(word.means("PRONOUN") and word.value in _GENDERED for word in pronouns):
        return False
    people = {entity for word in pronouns for entity in word.who}
    earlier = [t for t in story.tokens if t.start < pronouns[0].start and people & {*t.who}]
    return not any(t.value in _GENDERED or gender_of(t.key.split()[0]) for t in earlier)


def _unconsumed_cues(story: Story, roster: Roster, notes: Notes) -> None:
    for token in story.tokens:
        strangers = [e for e in payers(token) if e not in roster and "defendant" not in e.classes]
        if strangers and token.start > story.filing.start:
            notes.doubt("claims", token)
        if _dismisses_a_party(token, story, roster):
            notes.doubt("claims", token)
        if not token.used and (matter := _could_change(token, roster)):
            notes.doubt(matter, token)
    for pronoun in every(story.tokens, "PRONOUN:he", "PRONOUN:she"):
        if not pronoun.who and any(entity.name and not entity.kind for entity in roster):
            notes.doubt("citizenship", pronoun)  # a person may have been taken for a company
    for hedge in every(story.tokens, "HEDGE"):
        if not hedge.asking and first(hedge.after(8, stop=("JOIN:but",)), "PLACE"):
            notes.doubt("citizenship", hedge)


def _dismisses_a_party(cue: Token, story: Story, roster: Roster) -> bool:
    gone = first(cue.after(3, stop=("PREP", "ACTION")), *MENTION)
    is_done = cue.means("ASK:dismiss") and not cue.asking and cue.start > story.filing.start
    return is_done and not is_possessor(gone) and any(entity in roster for entity in gone.who)


def _could_change(cue: Token, roster: Roster) -> Matter | None:
    if cue.tag == "HAZARD":
        return cast(Matter, cue.value)
    if cue.tag == "MONEY":
        return "amount"
    if states_a_rule(cue) and not cue.sentence.has("STATUS:direct"):
        return "subject"
    concerns_a_party = any(entity in roster for entity in (*cue.subject, *cue.focus))
    if cue.tag == "MOVE" and concerns_a_party and _may_change_a_home(cue):
        return "citizenship"
    if cue.means("NOUN:representative") and _may_act_for(cue, concerns_a_party):
        return "citizenship"
    if cue.means("ASK:waive") and cue.negated:
        return None
    told = (matter for matter, cues in _CUES_IN_THE_STORY.items() if cue.means(*cues))
    return None if cue.asking else next(told, None)


def _may_change_a_home(move: Token) -> bool:
    return not move.negated and move.sentence.has("PLACE", "INTENT")


def _may_act_for(representative: Token, concerns_a_party: bool) -> bool:
    """One who "sues through his guardian" is the party himself, so nothing turns on her."""
    in_the_suit = concerns_a_party or representative.sentence.has("SUE", "FILE")
    return in_the_suit and lead_in(representative).key != "through"


def _unplaced_people(story: Story, roster: Roster, notes: Notes) -> None:
    """Someone is given a citizenship, and may be a party or a member whom the reader missed."""
    homes = [
        tie
        for tie in story.ties
        if tie.relation in (*HOME_RELATIONS, "incorporated", "head", "move")
        and not tie.token.asking
    ]
    taken = {state_of(tie.place) for tie in homes if any(owner in roster for owner in tie.owners)}
    for tie in [] if first(story.tokens, "CLASS") else homes:
        could_clash = state_of(tie.place) in taken or is_foreign(tie.place)
        for owner in (
            entity for entity in tie.owners if entity not in roster and not entity.dropped
        ):
            anonymous = not owner.name and owner.classes <= _ANONYMOUS
            is_suspect = _is_near_the_suit(owner, story) or _has_no_part(owner, story)
            if anonymous or (could_clash and is_suspect):
                notes.doubt("citizenship", tie.token)
        if not tie.owners:
            notes.doubt("citizenship", tie.token)


def _is_near_the_suit(entity: Entity, story: Story) -> bool:
    """Listed in a sentence about parties or members, and not merely spoken of in it."""
    return any(
        entity in token.who
        and token.sentence.has("SUE", "AGAINST", "NOUN:member", "NOUN:defendant", "NOUN:plaintiff")
        and not token.sentence.has("NOT")
        and token.at(1).tag != "OWNS"
        and not lead_in(token).means("PREP:by", "PREP:from", "PREP:to", "PREP:for", "EVENT")
        for token in story.tokens
    )


def _has_no_part(entity: Entity, story: Story) -> bool:
    """Named and given a home, and yet neither sued, nor left out, nor someone's wife or lawyer."""
    sentences = [token.sentence for token in story.tokens if entity in token.who]
    left_out = any(sentence.has("NOT") for sentence in sentences) or story.filing.sentence.has(
        "FILLER:only"
    )
    return bool(entity.name) and entity.classes <= _ANONYMOUS and not left_out
