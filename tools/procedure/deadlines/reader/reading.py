"""Runs the first four stages over one message."""

from dataclasses import dataclass
from functools import cached_property
from itertools import groupby

from tools.procedure.deadlines.facts import Event
from tools.procedure.deadlines.reader.clauses.clause import Clause
from tools.procedure.deadlines.reader.clauses.cutting import find_clauses
from tools.procedure.deadlines.reader.events.happening import Happening
from tools.procedure.deadlines.reader.events.story import Story
from tools.procedure.deadlines.reader.events.timeline import Timeline
from tools.procedure.deadlines.reader.question.asks import mark_asks, topic
from tools.procedure.deadlines.reader.question.task import Question, TaskFinder
from tools.procedure.deadlines.reader.words.mentions import find_mentions


@dataclass
class Reading:
    text: str
    clauses: list[Clause]
    told: list[Happening]
    timeline: Timeline
    question: Question

    @property
    def case_history(self) -> list[Happening]:
        """What sets the deadline: neither background nor the deed whose timeliness is asked."""
        return [each for each in self.told if not each.is_background and not self._is_deed(each)]

    def sentence_of(self, clause: Clause) -> list[Clause]:
        return self._sentences[clause.sentence]

    @cached_property
    def _sentences(self) -> dict[int, list[Clause]]:
        by_sentence = groupby(self.clauses, lambda clause: clause.sentence)
        return {number: list(clauses) for number, clauses in by_sentence}

    def has_authority(self, clause: Clause) -> bool:
        """Its sentence speaks of an order, a stipulation or the like."""
        return any(each.has("authority", "sets the time") for each in self.sentence_of(clause))

    def _is_deed(self, happening: Happening) -> bool:
        done = self.question.done
        if done is None or happening.paper != done.paper:
            return False
        if done.paper in ("complaint", "sanctions motion", "waiver request"):
            return happening.act == done.act  # something else done with it starts the period
        is_earlier = happening.on and done.on and happening.on < done.on
        return not (is_earlier and happening.act == done.act)


def read(text: str, timeline: Timeline, about: Event | None = None) -> Reading:
    """`about` is the event under discussion, when the text follows an earlier message."""
    clauses = find_clauses(find_mentions(text))
    asks = mark_asks(clauses)
    earlier = [Happening(Clause(sentence=-1), about.paper, about.act)] if about else []
    story = Story(earlier.copy(), topic(clauses))
    for clause in clauses:
        story.read(clause)
    told = story.happenings[len(earlier) :]
    timeline.place(clauses, told)
    return Reading(text, clauses, told, timeline, TaskFinder(clauses, asks, told).question())
