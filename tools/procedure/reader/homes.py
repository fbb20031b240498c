"""Stage 6: turns a party's ties to places into its domicile, nationality or corporate homes."""

from tools.procedure.facts import Kind, Party
from tools.procedure.places import UNITED_STATES, is_foreign, state_of
from tools.procedure.reader.moves import Story, apply_moves
from tools.procedure.reader.text import Entity, Notes, Token, first
from tools.procedure.reader.ties import HOME_RANKS, HOME_RELATIONS, Tie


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


def _among(ties: list[Tie], *relations: str) -> list[Tie]:
    """A follow-up replaces what the problem said."""
    found = [tie for tie in ties if tie.relation in relations]
    return (
        [tie for tie in found if tie.token.sentence is found[-1].token.sentence]
        if (found and found[-1].token.sentence.revises)
        else found
    )


def _places(ties: list[Tie]) -> list[str]:
    """Distinct places, each as exactly as it is known."""
    places = list(dict.fromkeys(tie.place for tie in ties))
    return [p for p in places if not any(p == state_of(other) != other for other in places)]


def _read_person(party: Party, entity: Entity, ties: list[Tie], story: Story, notes: Notes) -> None:
    national = [
        tie
        for tie in _among(ties, "citizen", "adjective", "from")
        + [t for t in ties if t.cue.key == "american"]
        if is_foreign(tie.place) or tie.place == UNITED_STATES
    ]
    stated = [
        t for t in _among(ties, *HOME_RELATIONS) if t not in national and t.place != UNITED_STATES
    ]
    stated = [tie for tie in stated if not story.is_move(tie, stated)]
    for rank in HOME_RANKS:
        if best := [tie for tie in stated if tie.relation in rank]:
            rivals = [t for t in stated if t.relation == "from" and rank[0] == "resident"]
            party.domicile, *others = _places(best + rivals)
            finer = [t.place for t in stated if state_of(t.place) == party.domicile != t.place]
            party.domicile = next(iter(finer), party.domicile)
            party.other_possible_homes = [
                p for p in others if state_of(p) != state_of(party.domicile)
            ]
            if rank is not HOME_RANKS[0]:
                notes.assume("A person is domiciled where said to live or to be from.")
            break
    american = any(tie.place == UNITED_STATES for tie in national)
    american |= any(t.relation == "citizen" for t in stated) or bool(
        story.said_of(entity, "STATUS:american")
    )
    apply_moves(party, ties, story, notes)
    foreign = [tie.place for tie in national if is_foreign(tie.place)]
    green_card = story.said_of(entity, "STATUS:resident")
    if foreign and not american:
        party.nationality = foreign[0]
        party.domicile = party.domicile or next(
            (t.place for t in national if t.relation == "from"), None
        )
        party.permanent_resident = bool(green_card) and not green_card.negated
    elif green_card and not american and not first(green_card.after(2), "PLACE"):
        party.nationality, party.permanent_resident = "another country", True
    elif party.domicile and is_foreign(party.domicile) and not american:
        from_a_state = any(
            not is_foreign(t.place) for t in ties if t.relation in (*HOME_RELATIONS, "former")
        )
        party.nationality = UNITED_STATES if from_a_state else None
    elif foreign and not party.domicile:
        party.domicile = next(
            (t.place for t in national if t.relation == "from" and is_foreign(t.place)), None
        )


def _read_body(party: Party, entity: Entity, ties: list[Tie], story: Story, notes: Notes) -> None:
    charters = _places(_among(ties, "incorporated") or _among(ties, "organized"))
    offices = _places(_among(ties, "head") or _among(ties, "directs"))
    described = [tie for tie in _among(ties, "adjective", "from") if tie.place != UNITED_STATES]
    if not charters and (
        {"corporation", "unincorporated"} & entity.classes or offices or len(described) == 2
    ):
        charters = _places(described)
        if len(charters) == 2 and not offices:  # shorthand: "D Corp (DE/NY)"
            offices = [charters.pop()]
            notes.assume(
                f"{party.name} is incorporated in the first place named and based in the second."
            )
    elif not charters:
        charters = _places(described)[:1]
        if charters and not entity.nouns & {"company", "firm"}:  # an examiner's "State A retailer"
            offices = charters
            notes.assume(f"{party.name} is a citizen of {charters[0]} alone.")
    elif not offices:
        offices = _places([tie for tie in described if tie.relation == "from"])[:1]
    if stated := _places(_among(ties, "citizen")):
        charters, offices = charters or stated[:-1] or stated, offices or stated[-1:]
    if charters and not offices and is_foreign(charters[0]):
        if not any(tie.relation in ("unplaced", "directs") for tie in ties):
            offices = charters[:1]
            notes.assume(f"{party.name} has its principal place of business abroad.")
    directed = [
        p
        for p in _places(_among(ties, "directs"))
        if offices and state_of(p) != state_of(offices[0])
    ]
    party.incorporated_in = charters
    party.principal_place_of_business = next(iter(offices), None)
    party.other_possible_homes = [
        p for p in offices[1:] if state_of(p) != state_of(offices[0])
    ] + directed
    for tie in _among(ties, "move"):
        _move_head_office(party, tie, story)
    if (
        party.kind == "corporation"
        and "corporation" not in entity.classes
        and not _among(ties, "incorporated")
    ):
        notes.assume(f"{party.name} is a corporation.")


def _move_head_office(party: Party, tie: Tie, story: Story) -> None:
    tie.cue.used = True
    moved: Token = first(tie.cue.after(4), "TIE")
    if moved.means("TIE:operations") or story.before_filing(tie.cue) is False:
        return
    if story.before_filing(tie.cue):
        party.principal_place_of_business, party.other_possible_homes = tie.place, []
    else:
        party.other_possible_homes.append(tie.place)
