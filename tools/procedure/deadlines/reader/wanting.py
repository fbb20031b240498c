"""Whether a message wants a date worked out, which the router needs to know."""

from tools.procedure.deadlines.reader.read import Reading

# Words of a question about the law in general: "How long does a defendant have to answer?"
_PAST_FORMS = ("ed", "sent", "got", "came", "held")


def wants_a_date(reading: Reading) -> bool:
    clauses, question = reading.clauses, reading.question
    asks = [clause for clause in clauses if clause["ask"]]
    has_date = any(
        clause.time and (clause.time.date or clause in reading.timeline.days) for clause in clauses
    )
    has_period = any(clause["period"] for clause in clauses)
    if has_date and has_period and (asks or len(clauses) <= 3):
        return True
    if not asks:
        return False
    if all(clause["ask"] == "still" for clause in asks):
        return has_date and question.task is not None and "remove" not in question.task
    if has_date:
        return bool(question.task or any(each.paper != "background" for each in reading.told))
    # With no date at all, only a story of something that happened is a problem to work.
    return bool(question.task) and any(
        act.word.endswith(_PAST_FORMS) or (not clause.is_question and not clause["wish"])
        for clause in clauses
        for act in clause.having("act")
        if not clause["ask"] and clause.mentions[0]["link"] != "under" and not clause.is_anchor
    )
