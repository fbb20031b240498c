"""A whole conversation as Markdown."""

from assistant.history import History
from assistant.render.markdown import blocks, escape, quote


def export_conversation(history: History, conversation: str) -> bytes:
    title = history.titles().get(conversation, "New conversation")
    exchanges = (
        blocks(
            "## You", *map(escape, turn.files), quote(turn.message), "## Pennoyer", turn.reply.text
        )
        for turn in history.turns(conversation)
    )
    return f"{blocks(f'# {escape(title)}', *exchanges)}\n".encode()
