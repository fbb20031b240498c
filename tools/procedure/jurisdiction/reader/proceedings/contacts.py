"""What bears on personal jurisdiction: service, consent, conduct in the forum, the long arm."""

from tools.procedure.jurisdiction.facts import Facts, Party
from tools.procedure.jurisdiction.reader.claims.causes import names_statute
from tools.procedure.jurisdiction.reader.entities import Entity
from tools.procedure.jurisdiction.reader.notes import Notes
from tools.procedure.jurisdiction.reader.parties.roster import Roster
from tools.procedure.jurisdiction.reader.people.noun_phrases import lead_in
from tools.procedure.jurisdiction.reader.places.place_tie import Tie
from tools.procedure.jurisdiction.reader.proceedings.removal import served_at
from tools.procedure.jurisdiction.reader.story import Story
from tools.procedure.jurisdiction.reader.tokens import Token, every, first
from tools.procedure.jurisdiction.reader.words.vocabulary import word_list
from tools.procedure.places import state_of

_SELLING = ("sold", "sells", "made", "bought", "buys")


def read_contacts(facts: Facts, story: Story, roster: Roster, notes: Notes) -> None:
    for cue in every(story.tokens, "SERVE:serve"):
        _read_service(cue, facts, story, roster, notes)
    for cue in every(story.tokens, "CONSENT:agree", "CONSENT:clause", "CONSENT:register"):
        if len(facts.defendants) == 1 and not (cue.negated or cue.asking):
            _read_consent(cue, facts.defendants[0], state_of(facts.forum or ""))
    for entity, parties in roster.items():
        for party in (party for party in parties if party in facts.opponents):
            _read_conduct(party, entity, facts, story)
    if statute := first(story.tokens, "CONTACT:long-arm"):
        facts.long_arm_reaches = not first(statute.after(), "CONTACT:limit").negated
    _read_federal_reach(facts, story.tokens, roster)


def _read_service(cue: Token, facts: Facts, story: Story, roster: Roster, notes: Notes) -> None:
    places = _places_of_service(cue, story)
    if not places and cue.key.startswith("hand"):
        notes.doubt("waiver", cue)
    if cue.negated or not places:
        return
    states = {*map(state_of, places)}
    if state_of(facts.forum or "") in states and (cue.sentence.has("MEANS") or len(states) > 1):
        notes.doubt("personal", cue)
    for party in served_at(cue, facts, roster):
        party.served_in = places[0]


def _read_federal_reach(facts: Facts, tokens: list[Token], roster: Roster) -> None:
    in_federal_court = first(tokens, "COURT:federal", "TOPIC:removal")
    facts.in_state_court = bool(first(tokens, "COURT:state")) and not in_federal_court
    if stated := first(tokens, "CONTACT:nationwide"):
        facts.nationwide_service = not first(stated.before(stop=("JOIN:but", "COMMA")), "NOT")
    elif names_statute(tokens, "allow_nationwide_service"):
        facts.nationwide_service = None
    for miles in every(tokens, "CONTACT:miles"):
        if not (miles.at(-1).tag == "NUMBER" and miles.next.means("PREP:from", "PREP:of", "EDGE")):
            continue
        if miles.sentence.has("SERVE") and not miles.at(-2).means("SUM"):
            for party in served_at(first(miles.sentence, "SERVE"), facts, roster):
                party.miles_from_court = miles.at(-1).number


def _places_of_service(cue: Token, story: Story) -> list[str]:
    here = [tie for tie in story.ties if tie.token.sentence is cue.sentence]
    here = [tie for tie in here if not first(tie.token.before(stop=("COMMA",)), "NOT")]
    present = [tie for tie in here if tie.relation in ("visit", "unplaced", "event", "study")]
    premises = [tie for tie in here if tie.token.preposition.means("PREP:at", "PREP:in")]
    present += [tie for tie in premises if tie.relation == "adjective"]  # "at a Miami hotel"
    return [tie.place for tie in [tie for tie in here if tie.relation == "served"] or present]


def _read_consent(cue: Token, defendant: Party, forum: str) -> None:
    places = [state_of(place.value) for place in every(cue.sentence, "PLACE")]
    if cue.value == "register":
        if forum in places:
            defendant.consents_to_forum = defendant.consents_to_forum or None
        return
    to_suit = cue.value == "clause" or first(cue.after(), "TOPIC", "COURT", "SUE", "ACTION")
    chosen = first(cue.after(), "PLACE")
    in_forum = state_of(chosen.value) == forum if chosen else cue.value == "agree"
    if to_suit and in_forum:
        defendant.consents_to_forum = True


def _read_conduct(party: Party, entity: Entity, facts: Facts, story: Story) -> None:
    forum = state_of(facts.forum or "")
    local = [tie for tie in story.ties if state_of(tie.place) == forum and not tie.token.asking]
    own = [t for t in local if entity in (*t.owners, *t.token.subject) and t.relation != "forum"]
    party.contacts = list(dict.fromkeys(tie.token.sentence.text for tie in own))
    scenes = [tie.token.sentence for tie in local if tie.relation == "event"]
    blows = [cue for scene in scenes for cue in every(scene, "EVENT:blow")]
    took_part = party.kind == "individual" and any(_took_part(entity, cue) for cue in blows)
    if took_part and _is_over_the_blow(facts, story):
        party.acted_in_forum = True
    if not scenes and _has_no_related_contact(entity, own, story):
        party.related_contacts = False


def _has_no_related_contact(entity: Entity, with_forum: list[Tie], story: Story) -> bool:
    if any(tie.relation == "event" for tie in story.ties) and first(story.tokens, "LINK:unrelated"):
        return True
    if not all(first(tie.token.before(), "NOT", "CONTACT:absent") for tie in with_forum):
        return False
    # One who has never been in a state can still aim a libel, a contract or a product at it.
    hurt_elsewhere = any(tie.cue.means("EVENT:blow", "EVENT:harm") for tie in story.ties)
    is_denied = any(_denies_contact(cue, entity) for cue in every(story.tokens, "CONTACT"))
    return is_denied or (bool(with_forum) and hurt_elsewhere)


def _is_over_the_blow(facts: Facts, story: Story) -> bool:
    """As against a suit over something else, by someone who once had a crash in the state."""
    harms = word_list("bodily_harms")
    bodily = all(not c.subject or {*c.subject.lower().split()} & harms for c in facts.claims)
    scenes = {state_of(tie.place) for tie in story.ties if tie.relation == "event"}
    return bodily and len(scenes) == 1 and not first(story.tokens, "LINK:unrelated")


def _denies_contact(cue: Token, entity: Entity) -> bool:
    denial = first(cue.before(10, stop=("JOIN", "AND:and")), "NOT")
    none = cue.value == "none" and bool(denial) and denial.next.key != "other"
    if any(word.key in word_list("exceptions") for word in cue.sentence if word.next is not cue):
        return False
    return (none or cue.value == "absent") and entity in (*cue.subject, *cue.focus)


def _took_part(entity: Entity, blow: Token) -> bool:
    """Struck the blow or was in the collision, as against selling the car."""
    agents = [e for t in blow.after(8) if lead_in(t).means("PREP:by", "PREP:with") for e in t.who]
    sold = any(token.key in _SELLING for token in blow.sentence)
    return entity in (*blow.subject, *agents) and not sold
