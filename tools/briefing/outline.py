"""Which sentences go in a brief. The holdings choose first, and no sentence serves twice."""

import re

from tools.briefing.conclusions import other_holdings
from tools.briefing.facts import choose_facts
from tools.briefing.history import choose_history
from tools.briefing.opinion import Opinion
from tools.briefing.pairing import pair_up
from tools.briefing.reasons import choose_reasons
from tools.briefing.rule import choose_rule

MOST_HOLDINGS, MOST_OTHER_HOLDINGS = 4, 2  # that fit on a page
SHORT_ISSUE_WORDS = 28

_POINTS_WITHIN = re.compile(r"\b(\w{4,}) .*\b(?:this|that|these|those) \1\b")


class Outline:
    def __init__(self, opinion: Opinion) -> None:
        found = pair_up(opinion)
        # The question that the court asks at the outset leads. The others keep the court's order.
        leads = [pair for pair in found[:1] if opinion.in_opening[pair.issue]]
        self.pairs = leads + sorted(found[len(leads) : MOST_HOLDINGS], key=lambda pair: pair.issue)
        taken = [row for pair in self.pairs for row in (pair.issue, pair.conclusion)]

        others = [pair.conclusion for pair in found[MOST_HOLDINGS:]]
        others += other_holdings(opinion, taken + others)
        self.also_held = others[:MOST_OTHER_HOLDINGS]
        self.left_out = len(others) - len(self.also_held)
        self.lead_ins = [_lead_in(opinion, pair.issue, taken) for pair in self.pairs]
        taken += self.also_held + [row for row in self.lead_ins if row is not None]

        self.reasons = choose_reasons(opinion, self.pairs, taken) if found else []
        taken += [row for rows in self.reasons for row in rows]
        self.rule = choose_rule(opinion, self.pairs, taken) if found else []
        self.history = choose_history(opinion, taken + self.rule)
        self.facts = choose_facts(opinion, taken + self.rule, self.history)


def _lead_in(opinion: Opinion, row: int, taken: list[int]) -> int | None:
    """The sentence to which an issue such as "Is that rule valid?" points back."""
    if not opinion.points_back[row] or opinion.words[row] > SHORT_ISSUE_WORDS:
        return None
    if _POINTS_WITHIN.search(opinion.texts[row]):
        return None
    earlier = (each for each in range(row - 1, max(row - 4, -1), -1) if opinion.words[each] > 8)
    nearest = next((each for each in earlier if opinion.is_whole[each]), None)
    return None if nearest in taken else nearest
