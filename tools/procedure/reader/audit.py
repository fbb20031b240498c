"""The last stage: whatever could matter and was not consumed is reported as not understood."""

from tools.procedure.facts import Facts
from tools.procedure.reader.homes import HOME_RELATIONS
from tools.procedure.reader.moves import Story
from tools.procedure.reader.question import Asked
from tools.procedure.reader.roster import Roster
from tools.procedure.reader.text import Notes, every, first
from tools.procedure.rules.venue import venue

_PERSONAL = ("personal jurisdiction", "general jurisdiction", "personal jurisdiction waiver")
_VENUE = ("venue", "venue waiver")
_REMOVAL = ("removal", "remand", "removal timing")
_ANONYMOUS = {"citizen", "resident", "part", "plaintiff", "defendant", "member", "impleaded"}


def audit(facts: Facts, story: Story, roster: Roster, asked: Asked, notes: Notes) -> None:
    _unconsumed_cues(story, roster, notes)
    _unplaced_people(story, roster, notes)
    if asked.puzzling:
        notes.doubt("question", asked.puzzling)
    about = ["question", "claims"]
    if facts.question in _PERSONAL:
        about = ["question", "personal", "forum"]
    elif facts.question in _VENUE:
        about += ["personal", "forum"] + ["events"] * (not venue(facts).holds)
    else:
        about += ["subject"] + ["removal", "forum"] * (facts.question in _REMOVAL)
    facts.unread = list(dict.fromkeys(p for kind in about for p in notes.doubts.get(kind, [])))
    facts.unread_citizenship = notes.doubts.get("citizenship", [])
    facts.unread_amounts = notes.doubts.get("amount", [])


def _unconsumed_cues(story: Story, roster: Roster, notes: Notes) -> None:
    for token in story.tokens:
        concerns_a_party = any(entity in roster for entity in (*token.subject, *token.focus))
        if token.used:
            continue
        if token.tag == "HAZARD":
            notes.doubt(token.value, token)
        elif token.tag == "MONEY":
            notes.doubt("amount", token)
        elif token.means("SUE", "CHANGE:drop") and not token.asking:
            notes.doubt("claims", token)
        elif token.tag == "MOVE" and concerns_a_party and token.sentence.has("PLACE", "INTENT"):
            notes.doubt("citizenship", token)
        elif token.means("CAUSE:federal", "LAW:federal") and not token.asking:
            notes.doubt("subject", token)
        elif token.means("NOUN:representative") and concerns_a_party:
            notes.doubt("citizenship", token)
    for hedge in every(story.tokens, "HEDGE"):
        if not hedge.asking and first(hedge.after(8, stop=("JOIN:but",)), "PLACE"):
            notes.doubt("citizenship", hedge)


def _unplaced_people(story: Story, roster: Roster, notes: Notes) -> None:
    """Someone is given a citizenship, and may be a party under another description."""
    for tie in story.ties:
        if (
            tie.relation not in (*HOME_RELATIONS, "incorporated", "head", "move")
            or tie.token.asking
        ):
            continue
        if not tie.owners:
            notes.doubt("citizenship", tie.token)
        for owner in tie.owners:
            if owner in roster or any(sentence.has("CLASS") for sentence in story.sentences):
                continue
            mentions = [token for token in story.tokens if owner in token.who]
            in_suit = any(
                first(token.before(), "SUE", "AGAINST") and token.previous.means("AND")
                for token in mentions
            )
            if in_suit or (not owner.name and owner.classes <= _ANONYMOUS):
                notes.doubt("citizenship", tie.token)
