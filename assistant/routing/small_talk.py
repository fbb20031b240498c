"""Replies that need no tool: greetings, questions about Pennoyer, and requests with no subject."""

from assistant.calls import Reply
from assistant.render.markdown import blocks, bullets
from assistant.routing import intents
from assistant.routing.intents import OPENING, wording
from assistant.routing.remarks import Remark, names_nothing, read_remark
from tools.library.guide import TOPICS

MOST_CHARACTERS = 200
OPTION_WORDS = 6

WELCOME = """I am a study assistant for US civil procedure, and I show where each answer comes from.

- **Ask about a rule:** “Where is a corporation a citizen for diversity?”
- **Paste a practice question** with its options, to see how each compares with the rule.
- **Upload an opinion**, or say “Brief Iqbal”.
- **Paste a reading** with a question, for a summary aimed at that question.
- **Work a problem:** “P (NY) v. D (DE corp, PPB NJ), 80k. Is there diversity?”
- **Count a deadline:** “Served with the complaint on March 2, 2027. When is the answer due?”
- **Practise:** “Quiz me on removal”, “Give me an essay on Erie”, “What should I study?”"""

_REMARKS: dict[Remark | None, str] = {
    "greeting": WELCOME,
    "thanks": "Whenever you are ready, ask another question or say “Quiz me”.",
    "doubt": "I can be wrong, so go by the authority: say “Show me that rule”, or open a citation. "
    "If I missed your point, ask again with the rule or doctrine by name.",
}
_ABOUT_PENNOYER = {
    wording(
        rf"""^{OPENING}(?:(?:how|where)\ (?:do\ i|can\ i|to)\ )?
        (?:upload|attach(?=\ \w+\ (?:file|pdf|notes)))\b
        (?!.*\b(?:court|ecf|clerk|motion|complaint))"""
    ): "Press the paper clip in the message box, or paste the text. To have every search use your "
    "notes or textbook, add them in the Library tab.",
    wording(
        r"""\b(?:connect|set\ up|turn\ o(?:n|ff)|add|enter|put)\b.{0,20}
        \b(?:(?:chat)?gpt|openai|ollama|llm|api\ key)\b(?:\ \w+){0,2}\W*$"""
    ): "Open the Settings tab, choose a provider and press “Test and connect”. For the commands, "
    "set `PENNOYER_LLM`.",
    wording(r"\bhow\ (?:do\ i|to)\ (?:brief|irac)\ a\ case|\bwhat(?:'?s|\ is)\ a\ case\ brief"): (
        "A case brief sets out an opinion's facts, history, issue, reasons and conclusion. Say "
        "“Brief Iqbal” to see one, or attach an opinion."
    ),
    wording(
        r"\b(?:what|which|list)\b.{0,20}\b(?:topics|subjects)\b(?:\W*$|.{0,15}\byou\b)"
    ): blocks("I can explain, quiz you on or outline any of these:", bullets(TOPICS.values())),
}

_NOTHING_NAMED = r"""(?:\ (?:this|that|it|the|my|following|for\ me|please|reading|text|file|case
    |passage|chapter|notes|answers?|essay|work|question))*\W*$"""
_WITH_NOTHING_SENT = {
    wording(rf"^{OPENING}(?:summari[sz]e|tl;?dr){_NOTHING_NAMED}"): (
        "Paste or attach the reading with your request, and add a question to focus the summary."
    ),
    wording(rf"^{OPENING}(?:grade|mark|check|review(?=\ (?:my|this))){_NOTHING_NAMED}"): (
        "Paste the question with its options, or with a line that starts “My answer:”. I review "
        "an essay only against its own rubric, so for that say “Give me an essay” first."
    ),
}
_NO_QUESTION = "There is no question open. Paste one with its options, or say “Quiz me”."
_NO_SUBJECT = (
    "I am not sure what that refers to. Ask again with the rule, doctrine or case by name."
)


def small_talk(text: str) -> Reply | None:
    if len(text) > MOST_CHARACTERS:
        return None
    about = (reply for asked, reply in _ABOUT_PENNOYER.items() if asked.search(text))
    reply = next(about, None) or _REMARKS.get(read_remark(text))
    return Reply(text=reply) if reply else None


def unanswerable(text: str) -> Reply | None:
    """A search for words that name no subject would find something, and it would be wrong."""
    for asked, reply in _WITH_NOTHING_SENT.items():
        if asked.search(text):
            return Reply(text=reply)
    is_short = len(text.split()) <= OPTION_WORDS
    if is_short and (intents.OPTION.search(text) or intents.WHY_OPTION.search(text)):
        return Reply(text=_NO_QUESTION)
    text = intents.TRUE_OR_FALSE.sub("", text)
    if (len(text.split()) <= 2 or intents.POINTS_BACK.search(text)) and names_nothing(text):
        return Reply(text=_NO_SUBJECT)
    return None
