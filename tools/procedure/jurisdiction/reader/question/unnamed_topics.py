"""The topic of a question that names no doctrine: "Can the court hear it?" """

from tools.procedure.jurisdiction.reader.people.noun_phrases import MENTION
from tools.procedure.jurisdiction.reader.tokens import Token, every, first


def unnamed_topic(tokens: list[Token], told: list[Token]) -> list[str]:
    """ "Can the court hear it?" and "Is there jurisdiction?" name no doctrine."""
    word = first(tokens, "TOPIC:jurisdiction")
    if word.next.key == "over" and _is_a_party(first(word.after(4), *MENTION)):
        return ["personal jurisdiction"]
    if first(tokens, "NOUN:citizen", "TIE:domicile") and not word and not first(tokens, "SUE"):
        return ["citizenship"]
    in_court = first(tokens, "COURT")
    if first(tokens, "MONEY") and first(tokens, "SUM:above", "ASK:proper") and not in_court:
        return ["amount in controversy"]
    if first(tokens, "COURT:state") or not (word or _is_about_power(tokens, told)):
        return []
    return _power_in_question(tokens, told)


def _power_in_question(tokens: list[Token], told: list[Token]) -> list[str]:
    """Which of the court's powers the story puts in doubt."""
    word = first(tokens, "TOPIC:jurisdiction")
    if first(told, "TOPIC:removal") and not word:
        return ["remand"]
    in_state_court = first(told, "COURT:state")
    to_federal_court = first(tokens, "COURT").value == "federal" and not first(
        tokens, "SUE", "FILE"
    )
    if in_state_court and to_federal_court and not word:
        return ["removal"]  # "Can she take it to federal court?"
    federal = first(told, "COURT:federal", "LAW:federal", "CAUSE:federal")
    if not federal and first(tokens, "COURT").at(-1).tag == "PLACE":
        return ["personal jurisdiction"]  # "May the Ohio court hear it?"
    on_diversity = first(told, "TOPIC:diversity", "MONEY") and not in_state_court
    if first(tokens, "ACTION:claim", "SUE") or on_diversity:
        return ["subject matter"]
    if word and first(told, "SERVE", "CONTACT"):
        return ["personal jurisdiction"]
    return ["subject matter"] if federal else []


def _is_a_party(mention: Token) -> bool:
    """As against the owner of a claim: "over Bob", not "over Bob's claim"."""
    owns_claim = mention.at(1).tag == "OWNS" or first(mention.after(4), "ACTION", "SUE")
    return bool(mention.who) and not owns_claim


def _is_about_power(tokens: list[Token], told: list[Token]) -> bool:
    """Whether the court may hear the case at all, as against a pleading's merits."""
    if first(tokens, "ASK:dismiss"):
        has_facts = len(every(told, "PLACE", "MONEY", "CAUSE:federal")) > 1
        on_other_ground = any(token.key == "ground" for token in tokens)
        return has_facts and not (on_other_ground or first(told, "RESPONSE:merits", "OTHER"))
    sues_there = first(tokens, "SUE:sue", "FILE") and (
        first(told, "COURT:federal")
        or first(tokens, "LAW:federal")
        or (first(told, "SUE:third-party") and len(every(told, "PLACE")) > 1)
    )
    return bool(first(tokens, "ASK:hear", "COURT:federal") or sues_there)
