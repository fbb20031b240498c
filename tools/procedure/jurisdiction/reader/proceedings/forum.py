"""Where the action is, and where its events took place."""

from tools.procedure.jurisdiction.facts import Facts
from tools.procedure.jurisdiction.reader.notes import Notes
from tools.procedure.jurisdiction.reader.people.clauses import is_finite
from tools.procedure.jurisdiction.reader.places.place_tie import Tie, among, revised
from tools.procedure.jurisdiction.reader.tokens import EDGE, first
from tools.procedure.places import UNITED_STATES, state_of


def read_forum(facts: Facts, ties: list[Tie], notes: Notes) -> None:
    ties = [tie for tie in ties if tie.place != UNITED_STATES]
    told = [t for t in ties if t.relation == "forum" and not first(t.token.before(), "CONSENT")]
    asked = [tie for tie in ties if tie.token.asking and tie.relation in ("forum", "unplaced")]
    districts = [tie for tie in ties if tie.relation == "unplaced" and "district" in tie.token.key]
    chosen = revised(told) or asked or told or districts
    facts.removed_to = next((tie.place for tie in ties if tie.relation == "removed to"), None)
    facts.forum = facts.removed_to
    if chosen:
        exact = [tie.place for tie in told if state_of(tie.place) == chosen[-1].place]
        facts.forum = max([*(tie.place for tie in chosen), *exact], key=len)  # a district, if any
    if len({state_of(tie.place) for tie in chosen}) > 1:
        notes.doubt("forum", chosen[-1].token)
    _read_events(facts, [tie for tie in ties if not tie.token.asking], notes)


def _read_events(facts: Facts, ties: list[Tie], notes: Notes) -> None:
    events = among(ties, "event") or [tie for tie in ties if tie.relation == "property"]
    is_open = not events and not any(tie.token.sentence.has("EVENT:blow") for tie in ties)
    if is_open and facts.question == "venue" and (events := list(filter(_is_a_deed, ties))):
        notes.assume("What the story says was done in a place is what gave rise to the claim.")
    facts.events_in = list(dict.fromkeys(tie.place for tie in events))
    forum = state_of(facts.forum or "")
    for tie in ties if forum not in map(state_of, facts.events_in) else []:
        is_activity = tie.relation in ("unplaced", "operations", "property")
        if is_activity and state_of(tie.place) == forum and "district" not in tie.token.key:
            notes.doubt("events", tie.token)


def _is_a_deed(tie: Tie) -> bool:
    """ "The ladder collapsed in Ohio", with a verb that the vocabulary lacks."""
    verb = next(filter(is_finite, tie.token.before(stop=("COMMA", "JOIN"))), EDGE)
    done_there = tie.token.preposition.means("PREP:in") and verb.means("WORD", "VERB:other")
    return tie.relation == "unplaced" and done_there
