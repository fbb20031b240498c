"""Which clauses ask, and the paper that they take for granted."""

from tools.procedure.deadlines.reader.clauses.clause import Clause
from tools.procedure.deadlines.reader.question.paper_tasks import ANSWERING, MAKING
from tools.procedure.deadlines.reader.words.mentions import Mention


def mark_asks(clauses: list[Clause]) -> list[Clause]:
    """Settles which words ask, and gives their clauses, the likeliest question first."""
    disputed = {clause.sentence for clause in clauses if clause["guess"]}
    for clause in clauses:
        for mention in clause.having("ask"):
            if _only_tells(mention, clause, clause.sentence in disputed):
                del mention.tags["ask"]
        if clause.is_question and not clause["ask"] and _asks_tersely(clause):
            clause.mentions[-1].tags["ask"] = "date"
    asks = [clause for clause in clauses if clause["ask"]]
    return sorted(asks, key=lambda c: (not c.is_question, -c.sentence, c["link"] == "under"))


def _only_tells(word: Mention, clause: Clause, is_disputed: bool) -> bool:
    """ "She filed a timely motion" and "it is still pending" ask nothing."""
    if clause.is_question:
        return False
    is_narrative = clause.has("act") and not (clause["wish"] or is_disputed)
    return word["ask"] == "still" or (word["ask"] == "timely" and is_narrative)


def _asks_tersely(clause: Clause) -> bool:
    """ "Time to answer?", "answer when?", "what trial date?", "mtd denied 3/30 -> answer?"."""
    first, last = clause.mentions[0], clause.mentions[-1]
    words = [each.word for each in clause.mentions]
    if (
        first.word == "time"
        or last.word in ("when", "date")
        or (first.word == "when" and clause["duty"])
    ):
        return True
    if any(w.startswith("what") for w in words) and any(
        w.endswith(("date", "time")) for w in words
    ):
        return True
    stands_alone = all(each.date or not each.word.isalpha() for each in clause.before(last)[-1:])
    return last.has("paper") and stands_alone


def topic(clauses: list[Clause]) -> str:
    """The paper meant by a story that says only "it was served on May 1"."""
    told = {e["paper"] for c in clauses if c.time or not c["ask"] for e in c.having("paper")}
    asked = [
        each["paper"] for clause in clauses if clause["ask"] for each in clause.having("paper")
    ]
    if paper := next((each for each in asked if each in ANSWERING and each not in told), ""):
        return paper
    words = {each.word for clause in clauses for each in clause.mentions}
    is_bare_period = any(clause["period"] for clause in clauses) and "answer" not in words
    return "other" if is_bare_period and not {"complaint", *MAKING} & {*told, *asked} else ""
