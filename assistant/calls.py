"""A call to a tool, and the reply that it comes to."""

from dataclasses import replace
from typing import Any

from pydantic import BaseModel

from assistant.render import render
from assistant.render.markdown import blocks, escape
from models.errors import LLMError, UserError
from tools.catalog import TOOLS, load_tool
from tools.context import Context

MAX_CHARACTERS = 1_000_000  # about 150,000 words, more than the longest opinions


class Call(BaseModel, frozen=True):
    tool: str
    arguments: dict[str, Any] = {}


class Reply(BaseModel, frozen=True):
    tool: str | None = None
    text: str
    result: dict[str, Any] = {}

    def after(self, *notices: str | None) -> "Reply":
        return self.model_copy(update={"text": blocks(*notices, self.text)})

    def without_llm(self, failure: LLMError) -> "Reply":
        return self.after(f"**Answered without the LLM.** {escape(str(failure))}")


def call(tool: str, **arguments: Any) -> Call:
    return Call(tool=tool, arguments=arguments)


def check_length(text: str) -> None:
    if len(text) > MAX_CHARACTERS:
        raise UserError(
            f"That text has {len(text):,} characters and the limit is {MAX_CHARACTERS:,}. "
            "Send a part of it, or add it to the library as a file."
        )


def run(call: Call, context: Context) -> Reply:
    """Runs the tool. If the LLM fails, the student gets the cause and the keyless answer."""
    for argument in call.arguments.values():
        if isinstance(argument, str):
            check_length(argument)
    context.progress(TOOLS[call.tool])
    try:
        return reply_from(call.tool, load_tool(call.tool)(context, **call.arguments))
    except LLMError as failure:
        return run(call, replace(context, llm=None)).without_llm(failure)


def reply_from(tool: str, result: BaseModel) -> Reply:
    return Reply(tool=tool, text=render(tool, result), result=result.model_dump(mode="json"))
