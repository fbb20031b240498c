"""Which clauses ask, and the paper that they take for granted."""

from tools.procedure.deadlines.reader.clauses.clause import Clause
from tools.procedure.deadlines.reader.question.paper_tasks import ANSWERING, MAKING


def mark_asks(clauses: list[Clause]) -> list[Clause]:
    """Settles which words ask, and gives their clauses, the likeliest question first."""
    disputed = {clause.sentence for clause in clauses if clause["guess"]}
    for clause in clauses:
        is_disputed = clause.sentence in disputed
        is_narrative = clause["act"] and not (clause.is_question or clause["wish"] or is_disputed)
        for mention in clause.having("ask"):
            # "She filed a timely motion" and "it is still pending" ask nothing.
            if (mention["ask"] == "timely" and is_narrative) or (
                mention["ask"] == "still" and not clause.is_question
            ):
                del mention.tags["ask"]
        first, last = clause.mentions[0], clause.mentions[-1]
        is_terse_ask = first.word == "time" or last.word in ("when", "date")
        is_terse_ask |= first.word == "when" and bool(clause["duty"])
        is_terse_ask |= any(
            each.word.endswith(("date", "time")) for each in clause.mentions
        ) and any(each.word.startswith("what") for each in clause.mentions)
        # "mtd denied 3/30 -> answer?"
        is_terse_ask |= bool(last["paper"]) and all(
            each.date or not each.word.isalpha() for each in clause.before(last)[-1:]
        )
        if clause.is_question and is_terse_ask and not clause["ask"]:
            last.tags["ask"] = "date"
    asks = [clause for clause in clauses if clause["ask"]]
    return sorted(asks, key=lambda c: (not c.is_question, -c.sentence, c["link"] == "under"))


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
