"""Turns as the chat shows them: the message, a step for each tool, the reply and its buttons."""

from collections.abc import Sequence
from itertools import zip_longest

import gradio as gr
from gradio.components.chatbot import OptionDict

from assistant.calls import Call, Reply
from assistant.page.links import address, linked
from assistant.render.markdown import blocks, bullets, escape
from assistant.turn import Turn
from tools.catalog import TOOLS

SHOWN_CHARACTERS = 1500
SHOWN_ARGUMENT_CHARACTERS = 160

_NEXT = {
    "search_library": ("Give me an example", "Show me that rule", "Quiz me on this"),
    "check_answer": ("Show me that rule", "Quiz me on this"),
    "analyze_jurisdiction": ("Show me that rule", "Quiz me on this"),
    "grade_practice": ("Next question", "Show me that rule", "What should I study?"),
    "outline_topic": ("Quiz me on this", "Give me an essay on this"),
}


def transcript(turns: Sequence[Turn], first: int = 0) -> list[gr.ChatMessage]:
    """`first` is how many turns come before these."""
    earlier = [gr.ChatMessage(f"[Show the {first} earlier turns]({address('earlier')})")]
    numbered = enumerate(turns, first)
    return earlier * bool(first) + [each for n, turn in numbered for each in exchange(turn, n)]


def exchange(turn: Turn, number: int) -> list[gr.ChatMessage]:
    messages = [students_message(turn)]
    for row, (reply, call) in enumerate(zip_longest(turn.replies, turn.calls)):
        place = f"{number}.{row}"
        if call:
            messages.append(_step(call))
        text = blocks(linked(reply.text, reply.result, place), _actions(reply, place))
        messages.append(gr.ChatMessage(text, options=_buttons(reply)))
    return messages


def students_message(turn: Turn) -> gr.ChatMessage:
    lines = [f"**Attached:** {escape(name)}" for name in turn.files]
    lines += map(escape, turn.message[:SHOWN_CHARACTERS].splitlines())
    if len(turn.message) > SHOWN_CHARACTERS:
        lines.append(f"*… {len(turn.message.split()):,} words in all*")
    return gr.ChatMessage("\n".join(lines), role="user")


def working(steps: Sequence[str], draft: str) -> gr.ChatMessage:
    title = escape(steps[-1]) if steps else "Reading your message"
    text = f"*Draft, not yet checked against its sources:* {escape(draft)}" if draft else ""
    return gr.ChatMessage(text, metadata={"title": title, "status": "pending"})


def _step(call: Call) -> gr.ChatMessage:
    arguments = [
        f"{name}: {escape(value[:SHOWN_ARGUMENT_CHARACTERS])}"
        + "…" * (len(value) > SHOWN_ARGUMENT_CHARACTERS)
        for name, value in call.arguments.items()
        if isinstance(value, str) and value
    ]
    text = blocks(f"Called `{call.tool}`.", bullets(arguments))
    return gr.ChatMessage(text, metadata={"title": TOOLS[call.tool], "status": "done"})


def _actions(reply: Reply, place: str) -> str:
    actions = {}
    if reply.tool == "brief_case" and reply.result.get("sentences"):
        actions["Read the opinion"] = address("opinion", place, "")
        for label, suffix in (("Markdown", "md"), ("Word", "docx"), ("JSON", "json")):
            actions[f"Save as {label}"] = address("export", place, suffix)
    if reply.tool == "analyze_jurisdiction":
        actions["Correct or add a fact"] = address("facts", place)
    return " · ".join(f"[{label}]({href})" for label, href in actions.items())


def _buttons(reply: Reply) -> list[OptionDict]:
    if reply.tool == "practice":
        return [{"value": option["label"]} for option in reply.result["options"]]
    if reply.tool == "review_essay":
        return [
            {
                "value": f"Overrule {n}",
                "label": f"I {'missed' if item['covered'] else 'raised'} {n}",
            }
            for n, item in enumerate(reply.result["items"], 1)
        ]
    if reply.tool == "plan_study":
        return [{"value": "Quiz me"}, {"value": f"Quiz me on {reply.result['next_topic']}"}]
    if reply.tool == "search_library" and not reply.result["answered"]:
        return []
    return [{"value": message} for message in _NEXT.get(reply.tool or "", ())]
