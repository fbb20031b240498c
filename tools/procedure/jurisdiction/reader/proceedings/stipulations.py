"""What a problem stipulates: "in a diversity action", "the amount is satisfied"."""

from tools.procedure.jurisdiction.facts import Facts
from tools.procedure.jurisdiction.reader.tokens import Token, every, first

_DISPUTED = ("RESPONSE", "ASK:dismiss", "ASK:fails", "HEDGE", "TOPIC:remand")


def read_stipulations(facts: Facts, tokens: list[Token]) -> None:
    told = [token for token in tokens if not token.asking]
    # "A diversity action" is taken at its word only when the question is about an added claim.
    side_issue = facts.question == "supplemental" or any(claim.asked for claim in facts.claims)
    for topic in every(told, "TOPIC"):
        if topic.sentence.has(*_DISPUTED):
            continue
        on_diversity = topic.value == "diversity" and side_issue
        if on_diversity or topic.value == "diverse parties":
            facts.parties_diverse = not topic.negated
        met = first(topic.after(4), "ASK:proper")
        if on_diversity or (topic.value == "amount in controversy" and met and not met.negated):
            facts.amount_met = True
    if len(facts.parties) == 2 and any(t.key.endswith("same state") for t in every(told, "THERE")):
        facts.parties_diverse = None if first(told, "NOT") else False
    facts.anchor_dismissed = any(
        first([*cue.after(4), *cue.before(4)], "CAUSE:federal", "LAW:federal")
        for cue in every(told, "ASK:dismiss")
    )
