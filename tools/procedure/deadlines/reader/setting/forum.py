"""The state where the court sits, whose holidays count."""

from tools.procedure.deadlines.reader.clauses.clause import Clause
from tools.procedure.deadlines.reader.words.mentions import Mention


def find_states(clauses: list[Clause]) -> tuple[str | None, list[str]]:
    """The state where the court sits, or else the states that are mentioned."""
    mentioned = [(clause, each) for clause in clauses for each in clause.having("state")]
    forums = {each["state"] for clause, each in mentioned if is_forum(each, clause)}
    if len(forums) == 1:
        return forums.pop(), []
    # "A Nevada corporation" and "a citizen of Ohio" say nothing of where the court is.
    places = {
        each["state"]
        for clause, each in mentioned
        if not each.article and not any(w.word in ("of", "from") for w in clause.before(each)[-1:])
    }
    return None, sorted(forums or places)


def is_forum(place: Mention, clause: Clause) -> bool:
    if place["forum"] or any(each.has("court", "state court") for each in clause.after(place)[:1]):
        return True
    before = clause.before(place)
    lead = [
        each
        for each in before
        if not each.has("plain", "passive", "name", "party", "time", "link", "state")
        if each.word not in ("of", "case", "action", "against", "northern", "southern")
    ]
    if not lead or not before:
        return False
    if lead[-1]["court"] or lead[-1]["state court"]:
        return before[-1].word in ("in", "of", "for", "is", ":", ",", "(") or before[-1] is lead[-1]
    return before[-1].word == "in" and any(each["act"] == "filed" for each in lead[-2:])
