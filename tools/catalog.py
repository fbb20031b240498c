"""Every tool, declared once for the router, the agent, the commands and the API.

A tool is the function `tools.NAME.NAME(context, ...)`. Its docstring and its text parameters are
what an LLM or an API client sees. It is imported only when it is used.
"""

import inspect
from collections.abc import Callable
from importlib import import_module

from pydantic import BaseModel

# Each name, and how the page describes the step.
TOOLS = {
    "search_library": "Searching the library",
    "brief_case": "Briefing the case",
    "check_answer": "Checking the options",
    "summarize_context": "Summarizing the reading",
    "analyze_jurisdiction": "Working the jurisdiction rules",
    "compute_deadline": "Counting the days",
    "check_citations": "Checking the citations",
    "practice": "Choosing a question",
    "grade_practice": "Marking your answer",
    "assign_essay": "Choosing an essay",
    "review_essay": "Comparing your essay with the rubric",
    "plan_study": "Looking at your progress",
    "outline_topic": "Building the outline",
}


def load_tool(name: str) -> Callable[..., BaseModel]:
    tool: Callable[..., BaseModel] = getattr(import_module(f"tools.{name}"), name)
    return tool


def describe(name: str) -> str:
    return inspect.getdoc(load_tool(name)) or ""


def parameters(name: str, *types: type) -> list[inspect.Parameter]:
    declared = inspect.signature(load_tool(name), eval_str=True).parameters.values()
    return [parameter for parameter in declared if parameter.annotation in types]
