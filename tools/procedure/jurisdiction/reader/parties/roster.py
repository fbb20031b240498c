"""Lists the parties, with everyone whose citizenship they take."""

from itertools import chain, count

from tools.procedure.jurisdiction.facts import Party
from tools.procedure.jurisdiction.reader.entities import Entity
from tools.procedure.jurisdiction.reader.notes import Notes
from tools.procedure.jurisdiction.reader.parties.homes import party_of
from tools.procedure.jurisdiction.reader.parties.members import memberships
from tools.procedure.jurisdiction.reader.parties.representatives import insured_by, represented
from tools.procedure.jurisdiction.reader.places.place_tie import HOME_RELATIONS, among
from tools.procedure.jurisdiction.reader.story import Story
from tools.procedure.places import is_foreign

Roster = dict[Entity, list[Party]]  # a plural such as "the partners" stands for several


def parties_of(entities: list[Entity], roster: Roster) -> list[Party]:
    return [party for entity in entities for party in roster.get(entity, [])]


def build_roster(litigants: list[Entity], story: Story, notes: Notes) -> Roster:
    roster: Roster = {}
    bodies = memberships(story)

    def enrol(entity: Entity) -> list[str]:
        if entity not in roster:
            roster[entity] = _parties_for(entity, roster, story, notes)
            party = roster[entity][0]
            if entity in bodies:
                party.members = [
                    name for member in bodies[entity].members for name in enrol(member)
                ]
                party.all_members_listed = bodies[entity].complete
            if entity in litigants and (person := represented(entity, story)):
                party.represents = enrol(person)[0]
            if (insured := insured_by(entity, story)) and insured not in litigants:
                party.insures = enrol(insured)[0]
        return [party.name for party in roster[entity]]

    for litigant in litigants:
        enrol(litigant)
    return roster


def _parties_for(entity: Entity, roster: Roster, story: Story, notes: Notes) -> list[Party]:
    taken = {party.name for party in parties_of(list(roster), roster)}
    numbered = (f"{entity.label} ({number})" for number in count(2))
    name = next(name for name in chain([entity.label], numbered) if name not in taken)
    homes = among(story.ties_of(entity), *HOME_RELATIONS)
    places = list(dict.fromkeys(tie.place for tie in homes))
    if not (entity.plural and len(places) > 1 and not entity.is_body):
        return [party_of(entity, name, story, notes)]
    each = {place: f"{name.removesuffix('s')} from {place}" for place in places}
    return [
        Party(name=name, nationality=place)
        if is_foreign(place)
        else Party(name=name, domicile=place)
        for place, name in each.items()
    ]
