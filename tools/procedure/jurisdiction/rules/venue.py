"""Venue: 28 U.S.C. § 1391(b) to (d)."""

from tools.procedure.jurisdiction.facts import Facts, Party
from tools.procedure.jurisdiction.rules.citizenship import homes
from tools.procedure.jurisdiction.rules.logic import (
    Finding,
    all_of,
    any_of,
    found,
    listed,
    no,
    not_understood,
    unknown,
    yes,
)
from tools.procedure.jurisdiction.rules.personal import personal_jurisdiction, waived
from tools.procedure.places import in_district, is_foreign, state_of

RESIDENCE = "28 U.S.C. § 1391(b)(1)"
EVENTS = "28 U.S.C. § 1391(b)(2)"
FALLBACK = "28 U.S.C. § 1391(b)(3)"
PERSON = "28 U.S.C. § 1391(c)(1)"
ENTITY = "28 U.S.C. § 1391(c)(2)"


def venue(facts: Facts) -> Finding:
    if facts.omitted_venue:
        return waived("improper venue", omitted=True)
    forum = facts.forum
    if forum is None:
        return _candidates(facts)
    if facts.removed_by:
        text = "A removed case lies in the district where it was pending; § 1391 does not apply."
        right = in_district(forum, facts.removed_to or forum) is not False
        return found(right, "28 U.S.C. § 1441(a)", text)
    routes = [_residence(forum, facts), _events(forum, facts)]
    if facts.events_in and all(map(is_foreign, facts.events_in)):
        routes.append(_fallback(facts))
    if all(party.consents_to_forum is not False for party in facts.defendants):
        text = "Venue is a personal privilege, which a defendant may give up by agreement."
        routes.append(unknown("28 U.S.C. § 1406(b)", text, "Does the consent cover venue?"))
    finding = any_of(*routes)
    return finding.assuming(*["The objection to venue is made in time."] * (finding.holds is False))


def _domestic(facts: Facts) -> list[Party]:
    """Section 1391(c)(3) disregards a defendant who resides abroad."""
    return [p for p in facts.defendants if not all(h and is_foreign(h) for h in homes(p))]


def _residence(forum: str, facts: Facts) -> Finding:
    if facts.unread_citizenship:
        return not_understood(RESIDENCE, facts.unread_citizenship)
    defendants = _domestic(facts)
    if not defendants:
        text = "A defendant who does not reside in the United States may be sued in any district."
        return yes("28 U.S.C. § 1391(c)(3)", text)
    finding = all_of(*(_resides(party, state_of(forum), facts) for party in defendants))
    if finding.holds and forum != state_of(forum):
        finding = all_of(finding, any_of(*(_resides(party, forum, facts) for party in defendants)))
    if finding.holds is None:
        return finding
    text = "Venue by residence needs one defendant in the district and all of them in its state"
    verdict = f"{text}: that is {'' if finding.holds else 'not '}so in {forum}."
    return all_of(finding, found(finding.holds, RESIDENCE, verdict))


def _resides(party: Party, place: str, facts: Facts) -> Finding:
    name = party.name
    if party.kind == "individual":
        options = [party.domicile, *party.other_possible_homes]
        answers = {in_district(home, place) if home else None for home in options}
        if len(answers) > 1 or None in answers:
            gap = f"In which district is {name} domiciled?"
            return unknown(PERSON, "A person resides where domiciled.", gap)
        return found(answers.pop(), PERSON, f"{name} resides in {party.domicile}.")
    rule = "An entity resides wherever it is subject to personal jurisdiction in the action."
    if place == state_of(place):
        reach = personal_jurisdiction(party, facts)
        return all_of(reach, found(reach.holds, ENTITY, rule))
    office = party.principal_place_of_business
    if office and in_district(office, place):
        return yes("28 U.S.C. § 1391(d)", f"{name} has its head office in the {place}.")
    gap = f"Would the contacts of {name} with the {place} alone support jurisdiction?"
    return unknown("28 U.S.C. § 1391(d)", "Each district is tested as if it were a state.", gap)


def _events(forum: str, facts: Facts) -> Finding:
    answers = {in_district(place, forum) for place in facts.events_in}
    if True in answers:
        return yes(EVENTS, f"A substantial part of the events or property is in {forum}.")
    if answers == {False}:
        return no(EVENTS, f"The events occurred in {listed(facts.events_in)}, not in {forum}.")
    text = "Venue lies where a substantial part of the events occurred."
    return unknown(EVENTS, text, "In which district did the events behind the claim occur?")


def _fallback(facts: Facts) -> Finding:
    """Open only when no district qualifies by residence or by events."""
    defendants = _domestic(facts)
    if any(p.kind != "individual" or not p.domicile or p.other_possible_homes for p in defendants):
        gap = "Is there a state in which every defendant resides?"
        return unknown(FALLBACK, "The fallback applies only if no other district will do.", gap)
    if len({state_of(party.domicile or "") for party in defendants}) <= 1:
        return no(FALLBACK, "Venue lies where the defendants reside, so the fallback is closed.")
    text = "No district qualifies otherwise, so personal jurisdiction over any defendant is enough."
    reach = any_of(*(personal_jurisdiction(party, facts) for party in defendants))
    return all_of(yes(FALLBACK, text), reach)


def _candidates(facts: Facts) -> Finding:
    """With no district named, says where venue is known to lie."""
    places = [*facts.events_in, *(home for p in facts.defendants for home in homes(p) if home)]
    proper = [
        place
        for place in places
        if not is_foreign(place) and venue(facts.model_copy(update={"forum": place})).holds
    ]
    text = (
        f"On these facts venue lies in {listed(proper)}."
        if proper
        else "Venue depends on where the defendants reside and where the events occurred."
    )
    return unknown("28 U.S.C. § 1391(b)", text, "Which district do you want to test?")
