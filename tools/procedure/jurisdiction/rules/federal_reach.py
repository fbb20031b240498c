"""Where a federal court reaches further than a state court: Rule 4(k)(1)(B), (1)(C) and (2)."""

from tools.procedure.jurisdiction.facts import Facts, Party
from tools.procedure.jurisdiction.rules.citizenship import homes
from tools.procedure.jurisdiction.rules.logic import Finding, no, unknown, yes
from tools.procedure.places import is_foreign

BULGE = "Fed. R. Civ. P. 4(k)(1)(B)"
STATUTE = "Fed. R. Civ. P. 4(k)(1)(C)"
NO_STATE_COURT = "Fed. R. Civ. P. 4(k)(2)"
BULGE_MILES = 100


def federal_reach(party: Party, facts: Facts) -> list[Finding]:
    """Each route that these facts raise. Most problems raise none."""
    if facts.in_state_court:
        return []
    routes = (_bulge(party, facts), _by_statute(party, facts), _in_no_state(party, facts))
    return [route for route in routes if route]


def _bulge(party: Party, facts: Facts) -> Finding | None:
    name, miles = party.name, party.miles_from_court
    impleaded = any(c.kind == "third-party" and name in c.against for c in facts.claims)
    if not (impleaded or party.joined_under_rule_19):
        text = f"The 100-mile bulge is for parties joined under Rule 14 or 19, and {name} is not."
        return None if miles is None else no(BULGE, text)
    if party.served_in and is_foreign(party.served_in):
        return no(BULGE, "The 100-mile bulge does not cross the national border.")
    rule = "A party joined under Rule 14 or 19 may be served within 100 miles of the courthouse"
    if miles is None:
        return unknown(BULGE, f"{rule}.", f"How far from the courthouse was {name} served?")
    if miles > BULGE_MILES:
        return no(BULGE, f"{rule}, but {name} was {miles:g} miles away.")
    if party.kind == "individual" or party.served_in in homes(party):
        return yes(BULGE, f"{rule}, even across a state line. {name} was {miles:g} miles away.")
    text = f"{rule}, but courts also ask for contacts with that area."
    return unknown(BULGE, text, f"Does {name} have minimum contacts with the 100-mile area?")


def _by_statute(party: Party, facts: Facts) -> Finding | None:
    if facts.nationwide_service is False:
        return None
    rule = (
        "Where a federal statute allows nationwide service, contacts with the state do not matter"
    )
    if facts.nationwide_service is None:
        return unknown(STATUTE, f"{rule}.", "Does the statute allow nationwide service here?")
    if any(home and not is_foreign(home) for home in homes(party)):
        return yes(STATUTE, f"{rule}, and {party.name} is at home in the United States.")
    gap = f"Does the Fifth Amendment allow jurisdiction over {party.name}?"
    return unknown(STATUTE, f"{rule}, but the Fifth Amendment still applies.", gap)


def _in_no_state(party: Party, facts: Facts) -> Finding | None:
    may_be_federal = any(c.law != "state" and party.name in c.against for c in facts.claims)
    if not may_be_federal or any(home and not is_foreign(home) for home in homes(party)):
        return None
    return unknown(
        NO_STATE_COURT,
        "On a federal claim, a federal court reaches a defendant whom no state's courts can reach, "
        "so far as the Fifth Amendment allows. Its ties to the whole country then count.",
        f"Is {party.name} beyond every state's courts, and what ties has it to the United States?",
    )
