"""One message in, one turn out. The page, the `ask` command and the API all come through here."""

from collections.abc import Sequence
from dataclasses import replace

from assistant.calls import Call, Reply, check_length, run
from assistant.render.markdown import escape
from assistant.routing.caveats import caveat, searched_for
from assistant.routing.choice import choose
from assistant.routing.follow_ups import follow_up
from assistant.routing.message import Message, read_message
from assistant.routing.router import is_reading
from assistant.turn import Turn
from models.errors import LLMError, NotFoundError, UserError
from tools.context import Context
from tools.documents.document import Document
from tools.documents.reader import read_text


def respond(
    context: Context, text: str, files: Sequence[Document] = (), earlier: Sequence[Turn] = ()
) -> tuple[Turn, list[Document]]:
    """The turn, and the documents that it adds to the conversation."""
    check_length(text)
    if not text.strip() and not files:
        raise UserError("The message is empty. Type a question or attach a file.")
    message, new = read_message(text), list(files)
    if message.reading and not new:
        pasted = read_text(message.reading)
        new = [pasted] if is_reading(message, pasted) else []
    context = replace(context, documents=(*context.documents, *new))
    try:
        calls, replies = _answer(message, new, earlier, context)
    except UserError as failure:
        if not context.llm:
            raise
        # If the message itself is at fault, this raises the same error again.
        calls, replies = _answer(message, new, earlier, replace(context, llm=None))
        misled = LLMError(f"{context.llm.name} chose a tool that could not take the message.")
        replies[0] = replies[0].without_llm(failure if isinstance(failure, LLMError) else misled)
    names = tuple(file.name for file in files)
    return Turn(message=message.text, files=names, calls=tuple(calls), replies=tuple(replies)), new


def _answer(
    message: Message, new: Sequence[Document], earlier: Sequence[Turn], context: Context
) -> tuple[list[Call], list[Reply]]:
    followed = follow_up(message, new, earlier, context)
    chosen = followed or choose(message, new, earlier, context)
    if isinstance(chosen, Reply):
        return [], [chosen]
    calls = [chosen] if isinstance(chosen, Call) else chosen
    replies = []
    for each in calls:
        reply = _reply(each, context, bool(new))
        rewording = None if followed else searched_for(message.text, each)
        replies.append(reply.after(caveat(message.text, reply), rewording))
    return calls, replies


def _reply(chosen: Call, context: Context, has_new_file: bool) -> Reply:
    try:
        return run(chosen, context)
    except NotFoundError as lack:
        if has_new_file:
            raise
        return Reply(text=escape(str(lack)))
