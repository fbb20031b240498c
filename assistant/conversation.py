"""One message in, one turn out. The page, the `ask` command and the API all come through here."""

from collections.abc import Sequence
from dataclasses import replace

from assistant.calls import Call, Reply, call, check_length, run
from assistant.follow_ups import follow_up
from assistant.message import Message, read_message
from assistant.remarks import Remark, read_remark
from assistant.render.markdown import escape
from assistant.router import is_reading, route
from assistant.subject import file_in_hand, standing_alone
from assistant.turn import Turn
from models.errors import LLMError, UserError
from tools.context import Context
from tools.documents.document import Document
from tools.documents.reader import read_text

WELCOME = """I am a study assistant for US civil procedure, and I show where each answer comes from.

- **Ask about a rule:** “Where is a corporation a citizen for diversity?”
- **Paste a practice question** with its options, to see how each compares with the rule.
- **Upload an opinion**, or say “Brief Iqbal”.
- **Paste a reading** with a question, for a summary aimed at that question.
- **Work a problem:** “P (NY) v. D (DE corp, PPB NJ), 80k. Is there diversity?”
- **Count a deadline:** “Served with the complaint on March 2, 2027. When is the answer due?”
- **Practise:** “Quiz me on removal”, “Give me an essay on Erie”, “What should I study?”"""
SMALL_TALK: dict[Remark | None, str] = {
    "greeting": WELCOME,
    "thanks": "Whenever you are ready, ask another question or say “Quiz me”.",
    "doubt": "I can be wrong, so go by the authority: say “Show me that rule”, or open a citation. "
    "If I missed your point, ask again with the rule or doctrine by name.",
}
# When these lack the case or the subject, the student made no mistake: it is an answer.
MAY_DECLINE = ("brief_case", "summarize_context", "practice", "assign_essay", "outline_topic")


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
    except LLMError as failure:
        calls, replies = _answer(message, new, earlier, replace(context, llm=None))
        replies[0] = replies[0].without_llm(failure)
    names = tuple(file.name for file in files)
    return Turn(message=message.text, files=names, calls=tuple(calls), replies=tuple(replies)), new


def _answer(
    message: Message, new: Sequence[Document], earlier: Sequence[Turn], context: Context
) -> tuple[list[Call], list[Reply]]:
    match follow_up(message, new, earlier, context):
        case Reply() as reply:
            return [], [reply]
        case Call() as followed:
            calls = [followed]
        case _ if not new and (small_talk := SMALL_TALK.get(read_remark(message.text))):
            return [], [Reply(text=small_talk)]
        case _:
            calls = _choose(message, new, earlier, context)
    return calls, [_reply(each, context, bool(new)) for each in calls]


def _reply(chosen: Call, context: Context, has_new_file: bool) -> Reply:
    try:
        return run(chosen, context)
    except UserError as lack:
        if has_new_file or chosen.tool not in MAY_DECLINE:
            raise
        return Reply(text=escape(str(lack)))


def _choose(
    message: Message, new: Sequence[Document], earlier: Sequence[Turn], context: Context
) -> list[Call]:
    routed = route(message, new)
    is_search = routed[0].tool == "search_library"
    if is_search and (file := file_in_hand(message.text, earlier, context)):
        routed, is_search = [call("summarize_context", question=message.text, file=file)], False
    if context.llm and message.text:
        from assistant.agent import choose_calls

        context.progress(f"Asking {context.llm.name} which tools to use")
        if chosen := choose_calls(context.llm, message.text, earlier, context.documents):
            # A model that retypes a problem may change a fact, so the student's own words win.
            same_tools = {each.tool for each in chosen} == {each.tool for each in routed}
            return routed if same_tools and not is_search else chosen
    if is_search:
        return [call("search_library", question=standing_alone(message.text, earlier, context))]
    return routed
