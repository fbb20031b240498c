"""Turns a party's ties to places into its domicile, nationality or corporate homes."""

from tools.procedure.jurisdiction.facts import Kind, Party
from tools.procedure.jurisdiction.reader.entities import Entity
from tools.procedure.jurisdiction.reader.notes import Notes
from tools.procedure.jurisdiction.reader.parties.moves import apply_moves, before_filing, is_move
from tools.procedure.jurisdiction.reader.parties.plans import was_made
from tools.procedure.jurisdiction.reader.places.place_tie import (
    HOME_RANKS,
    HOME_RELATIONS,
    Tie,
    among,
)
from tools.procedure.jurisdiction.reader.story import Story
from tools.procedure.jurisdiction.reader.tokens import Token, first
from tools.procedure.places import UNITED_STATES, is_foreign, state_of


def party_of(entity: Entity, name: str, story: Story, notes: Notes) -> Party:
    ties = story.ties_of(entity)
    party = Party(name=name, kind=_kind(entity, ties))
    if party.kind == "individual":
        _read_person(party, entity, ties, story, notes)
    else:
        _read_body(party, entity, ties, story, notes)
    return party


def _kind(entity: Entity, ties: list[Tie]) -> Kind:
    relations = {tie.relation for tie in ties}
    if entity.kind == "unincorporated":
        return entity.kind
    if "incorporated" in relations or (not entity.kind and relations & {"head", "organized"}):
        return "corporation"
    return entity.kind or "individual"


def _places(ties: list[Tie]) -> list[str]:
    """Distinct places, each as exactly as it is known."""
    places = list(dict.fromkeys(tie.place for tie in ties))
    return [p for p in places if not any(p == state_of(other) != other for other in places)]


def _read_person(party: Party, entity: Entity, ties: list[Tie], story: Story, notes: Notes) -> None:
    origins = among(ties, "citizen", "adjective", "from")
    national = [t for t in origins if is_foreign(t.place)] + [
        t for t in ties if t.place == UNITED_STATES and t.relation in HOME_RELATIONS
    ]
    homes = [tie for tie in among(ties, *HOME_RELATIONS) if tie not in national]
    _read_domicile(party, [tie for tie in homes if not is_move(tie, homes, story)], notes)
    apply_moves(party, ties, story, notes)
    foreign = [tie for tie in national if is_foreign(tie.place)]
    party.domicile = party.domicile or next(
        (t.place for t in foreign if t.relation == "from"), None
    )
    is_american = any(t.place == UNITED_STATES and t.relation != "lives" for t in national)
    is_american |= any(tie.relation == "citizen" for tie in homes)
    if not (is_american or story.said_of(entity, "STATUS:american")):
        _read_nationality(party, entity, foreign, story)


def _read_nationality(party: Party, entity: Entity, foreign: list[Tie], story: Story) -> None:
    """Of someone who is not said to be American."""
    ties = story.ties_of(entity)
    green_card = story.said_of(entity, "STATUS:resident")
    if foreign:
        party.nationality = foreign[0].place
        party.permanent_resident = _is_permanent_resident(party, entity, story)
    elif green_card and not first(green_card.after(2), "PLACE"):
        party.nationality, party.permanent_resident = "another country", True
    elif party.domicile and is_foreign(party.domicile):
        earlier = [tie.place for tie in ties if tie.relation in (*HOME_RELATIONS, "former")]
        party.nationality = None if all(map(is_foreign, earlier)) else UNITED_STATES


def _is_permanent_resident(party: Party, entity: Entity, story: Story) -> bool | None:
    """None for a foreign citizen who lives here, with nothing said of the right to stay."""
    if green_card := story.said_of(entity, "STATUS:resident"):
        return not green_card.negated
    lives_here = party.domicile and not is_foreign(party.domicile)
    return None if lives_here and not first(story.tokens, "STATUS:visa") else False


def _read_domicile(party: Party, homes: list[Tie], notes: Notes) -> None:
    """The firmest statement prevails. Equals that disagree leave the domicile in doubt."""
    rank = next((rank for rank in HOME_RANKS if any(t.relation in rank for t in homes)), None)
    if rank is None:
        return
    rivals = (*rank, "from") if "lives" in rank else rank
    best, *others = _places(
        [t for t in homes if t.relation in rank] + [t for t in homes if t.relation in rivals]
    )
    party.domicile = next((t.place for t in homes if state_of(t.place) == best != t.place), best)
    party.other_possible_homes = _elsewhere(others, best)
    if rank is not HOME_RANKS[0]:
        notes.assume("A person is domiciled where said to live or to be from.")
        notes.assume("A person with no stated nationality is a citizen of the United States.")


def _elsewhere(places: list[str], home: str) -> list[str]:
    return [place for place in places if state_of(place) != state_of(home)]


def _read_body(party: Party, entity: Entity, ties: list[Tie], story: Story, notes: Notes) -> None:
    charters = _places(among(ties, "incorporated") or among(ties, "organized"))
    offices = _places(among(ties, "head") + among(ties, "directs"))
    described = [tie for tie in among(ties, "adjective", "from") if tie.place != UNITED_STATES]
    if charters:
        offices = offices or _places([tie for tie in described if tie.relation == "from"])[:1]
    else:
        charters = _places(described)
        if not offices and (office := _implied_office(party, entity, charters, notes)):
            charters, offices = charters[:1], [office]
    if stated := _places(among(ties, "citizen")):
        charters, offices = charters or stated[:-1] or stated, offices or stated[-1:]
        if not {*map(state_of, stated)} <= {*map(state_of, charters + offices)}:
            notes.doubt("citizenship", among(ties, "citizen")[0].token)
    party.incorporated_in = charters
    if offices:
        party.principal_place_of_business = offices[0]
        party.other_possible_homes = _elsewhere(offices, offices[0])
    for tie in among(ties, "move"):
        _move_head_office(party, tie, story)
    is_stated = "corporation" in entity.classes or among(ties, "incorporated")
    if party.kind == "corporation" and not is_stated:
        notes.assume(f"{party.name} is a corporation.")


def _implied_office(party: Party, entity: Entity, places: list[str], notes: Notes) -> str | None:
    """The head office in "D Corp (DE/NY)", "a French corporation" or "a State A retailer"."""
    if len(places) == 2:
        notes.assume(f"{party.name} is incorporated in {places[0]} and based in {places[1]}.")
        return places[1]
    by_charter = entity.classes & {"corporation", "unincorporated"} or "company" in entity.nouns
    if len(places) == 1 and (is_foreign(places[0]) or not by_charter):
        notes.assume(f"{party.name} is a citizen of {state_of(places[0])} alone.")
        return places[0]
    return None


def _move_head_office(party: Party, tie: Tie, story: Story) -> None:
    tie.cue.used = True
    moved: Token = first(tie.cue.after(4), "TIE")
    made, in_time = was_made(tie.cue), before_filing(tie.cue, story)
    if moved.means("TIE:operations") or False in (made, in_time):
        return
    if made and in_time:
        party.principal_place_of_business, party.other_possible_homes = tie.place, []
    else:
        party.other_possible_homes.append(tie.place)
