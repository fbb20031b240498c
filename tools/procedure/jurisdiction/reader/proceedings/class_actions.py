"""A class's size, total claim and spread, for the Class Action Fairness Act."""

from tools.procedure.jurisdiction.facts import Facts
from tools.procedure.jurisdiction.reader.claims.money import Sum
from tools.procedure.jurisdiction.reader.parties.roster import Roster
from tools.procedure.jurisdiction.reader.places.place_tie import HOME_RELATIONS
from tools.procedure.jurisdiction.reader.story import Story
from tools.procedure.jurisdiction.reader.tokens import Token, every, first
from tools.procedure.jurisdiction.reader.words.quantities import is_year

SMALLEST_TOTAL = 1_000_000  # a larger sum is taken for the class's, unless it is said to be each


def read_class(facts: Facts, story: Story, sums: list[Sum], roster: Roster) -> None:
    facts.class_action = bool(first(story.tokens, "CLASS:class", "TOPIC:class action"))
    if not facts.class_action:
        return
    numbers = [t for t in every(story.tokens, "NUMBER") if _is_about_the_class(t)]
    numbers = [t for t in numbers if t.at(1).key not in ("percent", "%")]
    counts = [t.number for t in numbers if not (is_year(t.key) and t.previous.means("PREP:in"))]
    facts.class_size = int(max(counts, default=0)) or None
    for each in sums:
        averaged = any(token.key in ("per", "average") for token in each.token.sentence)
        if averaged or each.marked("EACH:each"):
            if facts.class_size and facts.class_total is None:
                facts.class_total = each.dollars * facts.class_size
        elif each.marked("SUM:total", "CLASS") or each.dollars > SMALLEST_TOTAL:
            facts.class_total = each.dollars + each.or_more
    homes = [t for t in story.ties if t.relation in HOME_RELATIONS and _is_about_the_class(t.token)]
    absent = [tie.place for tie in homes if not any(owner in roster for owner in tie.owners)]
    facts.class_members_in = list(dict.fromkeys(absent))
    facts.class_nationwide = bool(first(story.tokens, "CLASS:nationwide"))


def _is_about_the_class(token: Token) -> bool:
    sentence = token.sentence
    return sentence.has("CLASS", "STATUS:behalf") or any("member" in t.key for t in sentence)
