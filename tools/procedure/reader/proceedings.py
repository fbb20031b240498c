"""What has happened in court: the forum, service, removal, motions and class allegations."""

from tools.procedure.facts import Facts, Party
from tools.procedure.places import UNITED_STATES, state_of
from tools.procedure.reader.clauses import is_finite
from tools.procedure.reader.mentions import lead_in
from tools.procedure.reader.moves import Story
from tools.procedure.reader.roster import Roster
from tools.procedure.reader.sums import Sum
from tools.procedure.reader.text import EDGE, Entity, Notes, Token, every, first
from tools.procedure.reader.ties import Tie


def _parties(entities: list[Entity], roster: Roster) -> list[Party]:
    return [party for entity in entities for party in roster.get(entity, [])]


def read_places(facts: Facts, story: Story, notes: Notes) -> None:
    ties = [tie for tie in story.ties if tie.place != UNITED_STATES]
    forums = [
        tie for tie in ties if tie.relation == "forum" and not first(tie.token.before(), "CONSENT")
    ]
    asked = [t for t in ties if t.token.asking and t.relation in ("forum", "unplaced")]
    named = [tie for tie in ties if tie.relation == "unplaced" and "district" in tie.token.key]
    chosen = [t for t in forums if t.token.sentence.revises] or asked or forums or named
    if chosen:
        facts.forum = max((tie.place for tie in chosen), key=len)
        finer = [tie.place for tie in forums if state_of(tie.place) == facts.forum]
        facts.forum = max([facts.forum, *finer], key=len)
        if len({state_of(tie.place) for tie in chosen}) > 1:
            notes.doubt("forum", chosen[-1].token)
    facts.removed_to = next((tie.place for tie in ties if tie.relation == "removed to"), None)
    facts.forum = facts.forum or facts.removed_to
    events = [tie for tie in ties if tie.relation == "event"]
    events = [tie for tie in events if tie.token.sentence.revises] or events
    if (
        not events
        and (events := [tie for tie in ties if _is_a_deed(tie)])
        and facts.question == "venue"
    ):
        notes.assume("What the story says was done in a place is what gave rise to the claim.")
    facts.events_in = list(
        dict.fromkeys(tie.place for tie in events or [t for t in ties if t.relation == "property"])
    )
    for tie in ties:
        in_forum = facts.forum and state_of(tie.place) == state_of(facts.forum)
        if (
            in_forum
            and tie.relation in ("unplaced", "operations", "property", "visit")
            and not tie.token.asking
        ):
            if not any(state_of(place) == state_of(tie.place) for place in facts.events_in):
                notes.doubt("events", tie.token)


def _is_a_deed(tie: Tie) -> bool:
    """ "The ladder collapsed in Ohio", with a verb that the vocabulary lacks."""
    place = tie.token
    verb = next(filter(is_finite, place.before(stop=("COMMA", "JOIN"))), EDGE)
    done_there = place.previous.means("PREP:in") and verb.means("WORD", "VERB:other")
    return tie.relation == "unplaced" and done_there and not place.asking


def read_removal(facts: Facts, story: Story, roster: Roster, notes: Notes) -> None:
    tokens = story.tokens
    removers: list[Party] = []
    for cue in every(tokens, "TOPIC:removal"):
        active = (
            not cue.previous.means("VERB:be", "PREP:in", "PREP:to", "DET", "WHEN")
            and cue.key != "removal"
        )
        if (
            not removers
            and (
                active
                or cue.key.startswith("notice")
                or cue.previous.key == "to"
                and cue.key == "remove"
            )
            and not cue.negated
            and cue.key != "removable"
        ):
            removers = _parties(cue.subject, roster)
    if removers and (
        len(removers) == 1 or not any(party in facts.defendants for party in removers)
    ):
        facts.removed_by = removers[0].name
    elif removers:
        facts.removed_by = next(party.name for party in removers if party in facts.defendants)
    others = [party for party in facts.defendants if party not in removers]
    for cue in every(
        tokens, "CONSENT:agree", "SUE:add", "NOT:refuse", "CONSENT:alone", "RESPONSE:object"
    ):
        refuses = cue.negated or cue.means("NOT:refuse") or cue.key.startswith("object")
        about = [party for party in _parties(cue.subject, roster) if party in others]
        if refuses and first(tokens, "TOPIC:removal"):
            for party in about or (
                others if first(cue.before(4), "NOT:not").key == "without" else []
            ):
                party.joins_removal = False
        elif cue.means("CONSENT:alone") and cue.sentence.has("TOPIC:removal"):
            for party in others:
                party.joins_removal = party.joins_removal and None
    for cue in every(tokens, "SERVE"):
        if (
            cue.negated
            or cue.value == "unserved"
            or cue.previous.means("WHEN:before")
            or first(cue.before(4), "WHEN:before")
        ):
            for party in _served(cue, facts, roster):
                party.served = False
    if faith := first(tokens, "FAITH"):
        facts.bad_faith = not faith.negated


def _served(cue: Token, facts: Facts, roster: Roster) -> list[Party]:
    target = first(cue.after(4, stop=("PREP:in", "COMMA")), "NAME", "NOUN", "PRONOUN").who
    for entities in (target, cue.focus, cue.subject):
        if named := [party for party in _parties(entities, roster) if party in facts.defendants]:
            return named
    return facts.defendants if len(facts.defendants) == 1 else []


def read_contacts(facts: Facts, story: Story, roster: Roster, notes: Notes) -> None:
    """What bears on personal jurisdiction over each defendant."""
    forum = state_of(facts.forum or "")
    for cue in every(story.tokens, "SERVE:serve"):
        places = [
            t.place
            for t in story.ties
            if t.token.sentence is cue.sentence and t.relation == "served"
        ]
        places = places or [
            t.place
            for t in story.ties
            if t.token.sentence is cue.sentence
            and t.relation in ("visit", "unplaced", "event", "lives")
        ]
        if cue.negated or not places:
            continue
        if cue.sentence.has("MEANS") or len({*map(state_of, places)}) > 1:
            notes.doubt("personal" if forum in map(state_of, places) else "nothing", cue)
        for party in _served(cue, facts, roster):
            party.served_in = places[0]
    for cue in every(story.tokens, "CONSENT:agree", "CONSENT:clause", "CONSENT:register"):
        _read_consent(cue, facts, forum)
    for entity, parties in roster.items():
        for party in parties:
            if party in facts.defendants:
                _read_conduct(party, entity, forum, story)
    if statute := first(story.tokens, "CONTACT:long-arm"):
        reach = first(statute.after(), "CONTACT:limit")
        if reach.negated:
            facts.long_arm_reaches = False
        elif any(token.key == "only" for token in statute.sentence):
            facts.long_arm_reaches = None


def _read_consent(cue: Token, facts: Facts, forum: str) -> None:
    sentence = cue.sentence
    here = any(state_of(token.value) == forum for token in every(sentence, "PLACE"))
    on_courts = cue.value == "clause" or first(
        cue.after(), "TOPIC", "COURT", "SUE", "ACTION", "RESPONSE:answer"
    )
    for party in facts.defendants if len(facts.defendants) == 1 and not cue.negated else []:
        if cue.value == "register" and here:
            party.consents_to_forum = party.consents_to_forum or None
        elif on_courts and (here or not sentence.has("PLACE") and cue.value == "agree"):
            party.consents_to_forum = True


def _read_conduct(party: Party, entity: Entity, forum: str, story: Story) -> None:
    local = [tie for tie in story.ties if state_of(tie.place) == forum and not tie.token.asking]
    own = [
        tie
        for tie in local
        if entity in (*tie.owners, *tie.token.subject) and tie.relation != "forum"
    ]
    party.contacts = list(dict.fromkeys(tie.token.sentence.text for tie in own))
    scenes = [tie.token.sentence for tie in local if tie.relation == "event"]
    blows = [cue for scene in scenes for cue in every(scene, "EVENT:blow")]
    if party.kind == "individual" and any(_took_part(entity, cue) for cue in blows):
        party.acted_in_forum = True
    none = [t for t in every(story.tokens, "CONTACT:none") if t.negated and entity in t.subject]
    none += [t for t in every(story.tokens, "CONTACT:absent") if entity in t.subject]
    none = [t for t in none if t.at(-1).key != "other"] or [
        tie.token for tie in own if tie.token.negated
    ]
    elsewhere = any(tie.relation == "event" for tie in story.ties) and not any(
        t.relation == "event" for t in local
    )
    affirmed = [
        tie
        for tie in own
        if tie.relation != "denied" and not first(tie.token.before(), "NOT", "CONTACT:absent")
    ]
    unrelated = first(story.tokens, "LINK:unrelated")
    if (none and not affirmed and not any(t.relation == "event" for t in local)) or (
        elsewhere and unrelated
    ):
        party.related_contacts = False


def _took_part(entity: Entity, blow: Token) -> bool:
    """Struck the blow or was in the collision, as against selling the car."""
    agents = [e for t in blow.after(8) if lead_in(t).means("PREP:by", "PREP:with") for e in t.who]
    sold = any(token.key in ("sold", "sells", "made", "bought", "buys") for token in blow.sentence)
    return entity in (*blow.subject, *agents) and not sold


def read_waiver(facts: Facts, tokens: list[Token], notes: Notes) -> None:
    """Rule 12(h): what the defendant's first motion or answer raised."""
    told = [token for token in tokens if not token.asking]
    response = first(told, "RESPONSE:answer", "RESPONSE:motion")
    if not response or any("extension" in token.key for token in response.sentence):
        if "waiver" in (facts.question or ""):
            notes.doubt("personal", tokens[-1])
        return
    if not {"personal", "venue"} & {*(facts.question or "").split()}:
        return
    within = [*response.before(), *response.after(stop=("WHEN:later", "WHEN:after"))]
    within = [token for token in within if not token.asking]
    grounds = first(within, "TOPIC", "RESPONSE:merits", "FILLER:only")
    for topic, field in (("personal jurisdiction", "omitted_personal"), ("venue", "omitted_venue")):
        mentions = every(told, f"TOPIC:{topic}")
        raised = any(t in within and not _is_left_out(t) for t in mentions)
        left_out = any(
            _is_left_out(t) and t.start > response.sentence.tokens[0].start for t in mentions
        )
        if first(within, "TOPIC:jurisdiction") and not raised and not left_out:
            notes.doubt("personal", response)
        elif not (raised or grounds or left_out) and facts.question == f"{topic} waiver":
            notes.doubt("personal", response)
        elif not raised and (grounds or left_out):
            setattr(facts, field, True)
            if amendment := first(told, "CHANGE:amend"):
                notes.doubt("personal", amendment)


def _is_left_out(topic: Token) -> bool:
    """ "Did not raise personal jurisdiction", as against "argued that there is no…"."""
    denial = first(topic.before(8, stop=("JOIN", "COMMA")), "NOT")
    on_its_merits = denial.next.key in ("have", "subject to", "exercise", "proper")
    argued = first(denial.before(6, stop=("JOIN:but", "AND")), "JOIN:that", "THERE")
    return bool(denial) and not on_its_merits and not (argued and denial.next is topic)


def read_class(facts: Facts, story: Story, sums: list[Sum]) -> None:
    cues = every(story.tokens, "CLASS:class", "TOPIC:class action")
    facts.class_action = bool(cues)
    if not cues:
        return
    counts = [
        token
        for token in every(story.tokens, "NUMBER")
        if _is_about_the_class(token)
        and not (
            token.key.isdigit() and 1900 < token.number < 2100 and token.previous.means("PREP:in")
        )
    ]
    facts.class_size = int(max(token.number for token in counts)) or None if counts else None
    for each in sums:
        per_member = each.marked("EACH:each") or any(
            t.key in ("per", "average") for t in each.token.sentence
        )
        if per_member and facts.class_size and facts.class_total is None:
            facts.class_total = each.dollars * facts.class_size
        elif not per_member and (each.marked("SUM:total", "CLASS") or each.dollars > 1_000_000):
            facts.class_total = each.dollars + each.or_more
    parties = {party.name for party in facts.parties}
    facts.class_members_in = list(
        dict.fromkeys(
            tie.place
            for tie in story.ties
            if _is_about_the_class(tie.token)
            and tie.relation in ("citizen", "resident", "adjective", "from", "lives")
            and not any(owner.label in parties for owner in tie.owners)
        )
    )
    if first(story.tokens, "CLASS:nationwide"):
        facts.class_members_in += ["Alaska", "Hawaii", "Maine"]


def _is_about_the_class(token: Token) -> bool:
    return token.sentence.has("CLASS", "STATUS:behalf") or any(
        "member" in t.key for t in token.sentence
    )
