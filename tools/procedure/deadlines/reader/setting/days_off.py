"""The holidays, and the closings of the clerk's office, that the problem declares."""

from dataclasses import dataclass, field
from datetime import date, timedelta

from tools.procedure.deadlines.reader.clauses.clause import Clause
from tools.procedure.deadlines.reader.reading import Reading

LONGEST_CLOSING = 60


@dataclass
class DaysOff:
    holidays: list[date] = field(default_factory=list)
    closed: list[date] = field(default_factory=list)
    clauses: set[Clause] = field(default_factory=set)  # those that declare them


def days_off(reading: Reading) -> DaysOff:
    found = DaysOff()
    with_events = {each.clause for each in reading.told if each.timed and each.clause["act"]}
    for clause in reading.clauses:
        day, sentence = reading.timeline.days.get(clause), reading.sentence_of(clause)
        if not day or clause in with_events:
            continue
        if found.closed and clause["reopens"]:
            found.closed += _days_after(found.closed[-1], day - timedelta(1))
        elif any(each.affirmed("holiday") for each in sentence):
            found.holidays.append(day)
        elif speaks_of_a_closing(sentence):
            is_range = found.closed and (clause["through"] or clause.mentions[0].word == "to")
            found.closed += _days_after(found.closed[-1], day) if is_range else [day]
        else:
            continue
        found.clauses.add(clause)
    return found


def speaks_of_a_closing(sentence: list[Clause]) -> bool:
    of_the_court = any(m["court"] or m.word == "clerk" for each in sentence for m in each.mentions)
    return of_the_court and any(each.affirmed("closed") for each in sentence)


def _days_after(day: date, last: date) -> list[date]:
    return [day + timedelta(n + 1) for n in range(min((last - day).days, LONGEST_CLOSING))]
