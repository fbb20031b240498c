"""Whether a message wants a date worked out, which the router needs to know."""

from tools.procedure.deadlines.facts import CHANGED
from tools.procedure.deadlines.reader.clauses.clause import Clause
from tools.procedure.deadlines.reader.reading import Reading

LONGEST_ECHO = 3  # mentions
LONGEST_SUM = 3  # clauses in "14 days after March 3, 2025", which needs no question word


def wants_a_date(reading: Reading) -> bool:
    clauses, task = reading.clauses, reading.question.task
    asks = {clause["ask"] for clause in clauses if clause["ask"]}
    has_date = any(c.time and (c.time.date or c in reading.timeline.days) for c in clauses)
    if _has_another_question(clauses):
        return False
    if has_date and any(clause["period"] for clause in clauses):
        return bool(asks) or len(clauses) <= LONGEST_SUM
    if asks <= {"still"}:
        # "Can she still remove?" turns on more than time.
        return bool(asks) and has_date and task not in (None, "remove")
    if has_date:
        return bool(task or reading.case_history)
    # With no date at all, only a story of something that happened is a problem to work.
    is_story = any(_is_narrated(each.clause) for each in reading.case_history)
    questions = [clause for clause in clauses if clause.is_question]
    is_on_time = not questions or any(each["ask"] for each in questions)  # not "Is she right?"
    return bool(task) and is_story and is_on_time and not any(each[CHANGED] for each in clauses)


def _has_another_question(clauses: list[Clause]) -> bool:
    """One that is not about time, and is more than an echo such as "Is she right?"."""
    questions = [clause for clause in clauses if clause.is_question]
    if any(each.has("ask", "period") for each in questions):
        return False
    return any(
        len(each.mentions) > LONGEST_ECHO or each.has("paper", "court") for each in questions
    )


def _is_narrated(clause: Clause) -> bool:
    """Unlike "after being served" or "if service is waived", which state a rule's condition."""
    is_condition = clause.is_anchor or any(each["link"] == "under" for each in clause.mentions[:2])
    is_told = not (clause.is_question and clause.speaks_in_general)
    return clause.has("act", "litigates") and is_told and not (is_condition or clause["ask"])
