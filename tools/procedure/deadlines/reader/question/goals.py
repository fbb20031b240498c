"""The task that a problem describes but does not name, from goals.toml."""

import tomllib
from importlib.resources import files

from pydantic import BaseModel

from tools.procedure.deadlines.facts import Task
from tools.procedure.deadlines.reader.clauses.clause import Clause
from tools.procedure.deadlines.reader.words.vocabulary import normal


class Goal(BaseModel):
    task: Task
    words: str
    needs: set[str]
    unless: set[str] = set()
    refines: Task | None = None

    def is_described_by(self, words: set[str]) -> bool:
        return all(words & set(map(normal, group.split("|"))) for group in self.words.split())


_SOURCE = files(__package__).joinpath("goals.toml").read_text("utf-8")
GOALS = [Goal.model_validate(each) for each in tomllib.loads(_SOURCE)["goal"]]


def described_task(clauses: list[Clause], happened: set[str], named: str | None) -> str | None:
    """None unless exactly one goal fits."""
    words = _words_of_purpose(clauses)
    meanings = {meaning for c in clauses for each in c.mentions for meaning in each.tags.values()}
    tasks = {
        goal.task
        for goal in GOALS
        if named in (None, goal.refines) and not goal.unless & happened
        if goal.needs & (meanings | happened) and goal.is_described_by(words)
    }
    return tasks.pop() if len(tasks) == 1 else None


def _words_of_purpose(clauses: list[Clause]) -> set[str]:
    """Those that follow a wish, and those of undated clauses that ask or come after the story."""
    last_dated = max((clause.sentence for clause in clauses if clause.time), default=-1)
    asking = {clause.sentence for clause in clauses if clause["ask"]}
    mentions = []
    for clause in clauses:
        if not clause.time and (clause.sentence in asking or clause.sentence > last_dated):
            mentions += clause.mentions
        elif clause["wish"]:
            mentions += clause.after(clause.having("wish")[0])
    return {word for each in mentions for word in each.word.split()}
