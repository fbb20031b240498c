"""Where a party is a citizen, for diversity."""

from dataclasses import dataclass

from tools.procedure.jurisdiction.facts import Facts, Party
from tools.procedure.jurisdiction.rules.logic import Finding, listed, no, unknown, yes
from tools.procedure.places import UNITED_STATES, is_foreign, state_of
from tools.procedure.step import Step

NO_STATE = "no state"  # an American domiciled abroad

DOMICILE = "Mas v. Perry, 489 F.2d 1396 (5th Cir. 1974)"
CORPORATION = "28 U.S.C. § 1332(c)(1); Hertz Corp. v. Friend, 559 U.S. 77 (2010)"
MEMBERS = "Carden v. Arkoma Associates, 494 U.S. 185 (1990)"
ABROAD = "Newman-Green, Inc. v. Alfonzo-Larrain, 490 U.S. 826 (1989)"
ALIEN = "28 U.S.C. § 1332(a)(2)"


@dataclass(frozen=True)
class Citizenship:
    certain: frozenset[str] = frozenset()
    possible: frozenset[str] = frozenset()  # where the facts leave a choice between named places
    open: bool = False  # a missing fact could add any place at all
    resident_in: frozenset[str] = frozenset()  # domiciles of lawful permanent residents
    missing: tuple[str, ...] = ()
    steps: tuple[Step, ...] = ()

    def __or__(self, other: "Citizenship") -> "Citizenship":
        return Citizenship(
            self.certain | other.certain,
            self.possible | other.possible,
            self.open or other.open,
            self.resident_in | other.resident_in,
            self.missing + other.missing,
            self.steps + other.steps,
        )

    @property
    def states(self) -> frozenset[str]:
        return frozenset(p for p in self.certain if not is_foreign(p) and p != NO_STATE)

    @property
    def foreign(self) -> bool:
        return any(map(is_foreign, self.certain))

    def includes(self, state: str) -> bool | None:
        return state in self.certain or (None if self.open or state in self.possible else False)

    def __str__(self) -> str:
        known = sorted(self.certain) + (
            [" or ".join(sorted(self.possible))] if self.possible else []
        )
        return ", ".join(known + ["?"] * self.open)


def citizenship(party: Party, facts: Facts, seen: set[str] | None = None) -> Citizenship:
    seen = set() if seen is None else seen
    if party.name in seen:  # an owner who is reached twice adds nothing the second time
        return Citizenship()
    seen.add(party.name)
    if party.represents:
        finding = f"{party.name} takes the citizenship of {party.represents}, and no other."
        represented = citizenship(facts.party(party.represents), facts, seen)
        return _step("28 U.S.C. § 1332(c)(2)", finding) | represented
    match party.kind:
        case "individual":
            own = _individual(party)
        case "corporation":
            own = corporate_citizenship(party)
        case "unincorporated":
            own = _unincorporated(party, facts, seen)
        case None:
            own = _gap(f"Is {party.name} a person, a corporation or an unincorporated body?")
    if party.insures and party.insures not in (d.name for d in facts.defendants):
        finding = f"In a direct action, {party.name} is also a citizen where {party.insures} is."
        insured = citizenship(facts.party(party.insures), facts, seen)
        return own | _step("28 U.S.C. § 1332(c)(1)(A)", finding) | insured
    return own


def homes(party: Party) -> list[str | None]:
    """Where a party is at home. None stands for a home that is not stated."""
    if party.kind == "individual":
        return [party.domicile]
    unstated = [] if party.incorporated_in else [None]
    return [*party.incorporated_in, *unstated, party.principal_place_of_business]


def side(parties: list[Party], facts: Facts) -> Citizenship:
    whole = Citizenship()
    for party in parties:
        whole |= citizenship(party, facts)
    return whole


def is_citizen(party: Party, place: str | None, facts: Facts) -> Finding:
    found = citizenship(party, facts)
    rule = "28 U.S.C. § 1332"
    holds = found.includes(state_of(place)) if place else None
    if place is None or holds is None:
        gaps = found.missing or (f"Which state do you want to test {party.name} against?",)
        return unknown(rule, f"Citizenship of {party.name}: {found}.", *gaps).after(*found.steps)
    finding = f"{party.name} is {'' if holds else 'not '}a citizen of {state_of(place)}."
    return (yes if holds else no)(rule, finding).after(*found.steps)


def corporate_citizenship(party: Party) -> Citizenship:
    name, office = party.name, party.principal_place_of_business
    charters = [state_of(place) for place in party.incorporated_in]
    if office and charters == [state_of(office)] and not party.other_possible_homes:
        finding = f"{name} is a citizen of {charters[0]}: it is incorporated and based there."
        return _step(CORPORATION, finding, *charters)
    if charters:
        finding = f"{name} is a citizen of {listed(charters)}, where it is incorporated."
        found = _step(CORPORATION, finding, *charters)
    else:
        found = _gap(f"Where is {name} incorporated?")
    if office is None:
        return found | _gap(f"Where is the principal place of business of {name}?")
    if party.other_possible_homes:
        return found | _choice(party, office, f"From where do its officers direct {name}?")
    finding = f"{name} is a citizen of {state_of(office)}, its principal place of business."
    return found | _step(CORPORATION, finding, state_of(office))


def _individual(party: Party) -> Citizenship:
    name, home = party.name, party.domicile
    if party.nationality is None:
        return _gap(f"Is {name} a citizen of the United States?")
    if is_foreign(party.nationality):
        return _alien(party, party.nationality)
    if home is None or home == UNITED_STATES:
        return _gap(f"In which state is {name} domiciled?")
    if party.other_possible_homes:
        return _choice(party, home, f"When suit was filed, where did {name} mean to remain?")
    if is_foreign(home):
        finding = f"{name} is an American domiciled in {home}: a citizen of no state, nor an alien."
        return _step(ABROAD, finding, NO_STATE)
    finding = f"{name} is a citizen of {state_of(home)}, being domiciled there when suit was filed."
    return _step(DOMICILE, finding, state_of(home))


def _alien(party: Party, country: str) -> Citizenship:
    name, home = party.name, party.domicile
    found = _step(ALIEN, f"{name} is a citizen of {country}, wherever domiciled.", country)
    if party.permanent_resident is False:
        return found
    state = None if home in (None, UNITED_STATES) or party.other_possible_homes else home
    states = frozenset({state_of(state)} if state else ())
    if party.permanent_resident is None:  # it matters only against a citizen of that state
        gap = f"Is {name} a lawful permanent resident?"
        return found | Citizenship(possible=states, open=not state, missing=(gap,))
    if not state:
        return found | _gap(f"In which state is {name}, a permanent resident, domiciled?")
    return found | Citizenship(resident_in=states)


def _unincorporated(party: Party, facts: Facts, seen: set[str]) -> Citizenship:
    named = f" ({listed(party.members)})" if party.members else ""
    found = _step(
        MEMBERS,
        f"{party.name} takes the citizenship of every member{named}. Where it was formed and "
        "where it does business do not count.",
    )
    for member in party.members:
        found |= citizenship(facts.party(member), facts, seen)
    if not (party.members and party.all_members_listed):
        other = "other " if party.members else ""
        found |= _gap(f"Where are the {other}members of {party.name} citizens?")
    return found


def _step(rule: str, finding: str, *places: str) -> Citizenship:
    return Citizenship(frozenset(places), steps=(Step(rule=rule, finding=finding),))


def _gap(question: str) -> Citizenship:
    return Citizenship(open=True, missing=(question,))


def _choice(party: Party, stated: str, question: str) -> Citizenship:
    places = sorted({state_of(place) for place in (stated, *party.other_possible_homes)})
    rule = DOMICILE if party.kind == "individual" else CORPORATION
    step = Step(rule=rule, finding=f"The home of {party.name} may be {listed(places, 'or')}.")
    unbounded = any(map(is_foreign, places))
    return Citizenship(
        possible=frozenset(places), open=unbounded, missing=(question,), steps=(step,)
    )
