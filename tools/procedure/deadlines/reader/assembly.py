"""Turns what the stages found into typed facts."""

from datetime import date

from tools.procedure.deadlines.facts import (
    CHANGED,
    GOVERNMENT_DEFENDS,
    GOVERNMENT_IS_PARTY,
    Facts,
)
from tools.procedure.deadlines.reader import audit
from tools.procedure.deadlines.reader.case_history import events_of
from tools.procedure.deadlines.reader.reading import Reading
from tools.procedure.deadlines.reader.setting.circumstances import find_circumstances
from tools.procedure.deadlines.reader.setting.days_off import days_off
from tools.procedure.deadlines.reader.setting.forum import find_states
from tools.procedure.deadlines.reader.setting.stated_period import stated_period


def facts_of(reading: Reading) -> Facts:
    period, stray_periods = stated_period(reading)
    declared = days_off(reading)
    harmless, unplaced = audit.other_dates(reading, declared.clauses)
    state, possible_states = find_states(reading.clauses)
    circumstances = _circumstances(reading, has_period=bool(period))
    government = {GOVERNMENT_IS_PARTY, GOVERNMENT_DEFENDS} & set(circumstances)
    unread = stray_periods + unplaced + audit.doubts(reading, bool(government))
    history = [each for each in reading.case_history if each.clause not in declared.clauses]
    return Facts.model_validate(
        {
            "task": reading.question.task,
            "period": period,
            "events": events_of(history, reading, GOVERNMENT_DEFENDS in government),
            "done_on": _done_on(reading),
            "year_known": reading.timeline.year_known,
            "state": state,
            "possible_states": possible_states,
            "circumstances": circumstances,
            "holidays": declared.holidays,
            "closed": declared.closed,
            "set_aside": [clause.quote(reading.text) for clause in harmless],
            "unread": [clause.quote(reading.text) for clause in dict.fromkeys(unread)],
        }
    )


def _circumstances(reading: Reading, has_period: bool) -> list[str]:
    clauses, question = reading.clauses, reading.question
    circumstances = find_circumstances(clauses, reading.told)
    if question.clause and question.clause["party"]:
        circumstances.append(f"the deadline is the {question.clause['party']}'s")
    # Leave to amend has done its work once the amended pleading is served.
    is_amended = any(each.paper == "amended pleading" for each in reading.case_history)
    setters = [each for clause in clauses for each in clause.affirmed("sets the time")]
    if not has_period and any(not (is_amended and "leave" in each.word) for each in setters):
        circumstances.append(CHANGED)
    return list(dict.fromkeys(circumstances))


def _done_on(reading: Reading) -> date | None:
    """When the task was done, or today if the question is "can she still ...?"."""
    if reading.question.done:
        return reading.question.done.on
    if not any(clause["ask"] in ("timely", "still") for clause in reading.clauses):
        return None
    days = reading.timeline.days.items()
    return next((day for clause, day in days if clause["from_today"] == "0"), None)
