"""The tasks that go with each paper, from tasks.toml."""

import tomllib
from importlib.resources import files

_TASKS = tomllib.loads(files(__package__).joinpath("tasks.toml").read_text("utf-8"))
MAKING: dict[str, str] = _TASKS["making"]
ANSWERING: dict[str, str] = _TASKS["answering"]
NEEDS: dict[str, str] = _TASKS["needs"]
ANSWER = "answer the complaint"
