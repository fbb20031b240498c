"""A deadline, with the count shown."""

from assistant.render.markdown import bullets, escape
from tools.compute_deadline import DeadlineResult


def render(result: DeadlineResult) -> str:
    return bullets(map(escape, result.missing))
