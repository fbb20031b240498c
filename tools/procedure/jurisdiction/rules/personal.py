"""Personal jurisdiction: the bright lines, and the test where there is none."""

from tools.procedure.jurisdiction.facts import Facts, Party
from tools.procedure.jurisdiction.rules.citizenship import homes
from tools.procedure.jurisdiction.rules.federal_reach import federal_reach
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
from tools.procedure.places import state_of
from tools.procedure.step import Step

RULE_4K = "Fed. R. Civ. P. 4(k)(1)(A)"
DOMICILE = "Milliken v. Meyer, 311 U.S. 457 (1940)"
AT_HOME = "Daimler AG v. Bauman, 571 U.S. 117 (2014)"
PRESENCE = "Burnham v. Superior Court, 495 U.S. 604 (1990)"
CONSENT = "Insurance Corp. of Ireland v. Compagnie des Bauxites de Guinee, 456 U.S. 694 (1982)"
REGISTRATION = "Mallory v. Norfolk Southern Railway Co., 600 U.S. 122 (2023)"
CONTACTS = "International Shoe Co. v. Washington, 326 U.S. 310 (1945)"
RELATED = "Ford Motor Co. v. Montana Eighth Judicial District Court, 592 U.S. 351 (2021)"
WAIVER = "Fed. R. Civ. P. 12(h)(1)"


def waived(defense: str, omitted: bool) -> Finding:
    if omitted:
        return yes(WAIVER, f"The first motion or answer left out {defense}, so it is waived.")
    return no(WAIVER, f"Nothing shows that the first motion or answer left out {defense}.")


def personal_jurisdiction(party: Party, facts: Facts) -> Finding:
    if facts.omitted_personal:
        return waived("personal jurisdiction", omitted=True)
    if facts.forum is None:
        return _which_forum()
    forum = state_of(facts.forum)
    bright_lines = [at_home(party, facts), *_presence(party, forum), *_consent(party, forum)]
    finding = any_of(*bright_lines)
    if not finding.holds:
        specific = all_of(_long_arm(facts, forum), _minimum_contacts(party, forum))
        finding = any_of(*bright_lines, specific, *federal_reach(party, facts))
    if finding.holds is False:
        finding = finding.assuming(f"{party.name} has not consented to suit, and objects in time.")
    if facts.in_state_court:
        return finding
    text = f"A federal court in {forum} starts with the same reach as that state's own courts."
    return finding.after(Step(rule=RULE_4K, finding=text))


def at_home(party: Party, facts: Facts) -> Finding:
    """General jurisdiction."""
    if facts.forum is None:
        return _which_forum()
    name, forum = party.name, state_of(facts.forum)
    rule = DOMICILE if party.kind == "individual" else AT_HOME
    if facts.unread_citizenship:
        return not_understood(rule, facts.unread_citizenship)
    known = [state_of(home) for home in homes(party) if home]
    rivals = [state_of(home) for home in party.other_possible_homes]
    if forum in known and not rivals:
        return yes(rule, f"{name} is at home in {forum}, and may be sued there on any claim.")
    if forum in known + rivals or None in homes(party):
        where = "domiciled" if party.kind == "individual" else "incorporated and headquartered"
        return unknown(rule, f"{name} may be at home in {forum}.", f"Where is {name} {where}?")
    return no(
        rule, f"{name} is at home in {listed(known)}, so {forum} has no general jurisdiction."
    )


def _which_forum() -> Finding:
    return unknown(RULE_4K, "The answer depends on the forum.", "In which state is the court?")


def _presence(party: Party, forum: str) -> list[Finding]:
    if party.served_in is None:
        return []
    if party.kind != "individual":
        return [no(AT_HOME, f"Serving an officer in a state gives no power over {party.name}.")]
    text = f"{party.name} was served in person in {state_of(party.served_in)}."
    inside = state_of(party.served_in) == forum
    effect = "That is enough, however brief the stay." if inside else "That is outside the forum."
    return [found(inside, PRESENCE, f"{text} {effect}")]


def _consent(party: Party, forum: str) -> list[Finding]:
    if party.consents_to_forum is None:
        text = (
            "An agreement to be sued in a state is consent. Registering to do business there is "
            "consent only where the state's law says so."
        )
        return [unknown(REGISTRATION, text, f"Has {party.name} consented to suit in {forum}?")]
    return [yes(CONSENT, f"{party.name} consented to suit in {forum}.")] * party.consents_to_forum


def _long_arm(facts: Facts, forum: str) -> Finding:
    if facts.long_arm_reaches is None:
        gap = f"Does the long-arm statute of {forum} reach this claim?"
        return unknown(RULE_4K, "The state's long-arm statute must reach the defendant.", gap)
    if not facts.long_arm_reaches:
        return no(RULE_4K, f"The long-arm statute of {forum} does not reach the defendant.")
    return all_of().assuming(f"The long-arm statute of {forum} goes as far as due process allows.")


def _minimum_contacts(party: Party, forum: str) -> Finding:
    name = party.name
    if party.acted_in_forum:
        text = f"The claim arises from what {name} did while in {forum}."
        return yes(f"{CONTACTS}; Hess v. Pawloski, 274 U.S. 352 (1927)", text)
    if party.related_contacts is False:
        return no(CONTACTS, f"{name} has no contact with {forum} that is related to the claim.")
    stated = "".join(f" The facts to weigh: “{contact}”" for contact in party.contacts)
    return unknown(
        f"{CONTACTS}; {RELATED}",
        f"Specific jurisdiction calls for judgment. {name} must have purposefully made contacts "
        f"with {forum}, the claim must arise out of or relate to those contacts, and jurisdiction "
        f"must be fair and reasonable.{stated}",
        f"Does {name} have minimum contacts with {forum} that are related to the claim?",
    )
