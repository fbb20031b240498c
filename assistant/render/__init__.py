"""Tool results as Markdown. Each tool has a module of its own name with `render(result)`."""

from importlib import import_module

from pydantic import BaseModel


def render(tool: str, result: BaseModel) -> str:
    text: str = import_module(f"{__name__}.{tool}").render(result)
    return text
