"""A student's message, split into what they ask and any long text that they pasted."""

import re
from dataclasses import dataclass

from assistant import intents

READING_WORDS = 120  # a paste this long may be something to read
REQUEST_CHARACTERS = 300

_SENTENCE_END = re.compile(r"(?<=[a-z)”\"]{2}[.?!:])(?<!uestion:)\s+(?=[A-Z“\"])|\s*\n\s*")
_LABEL = re.compile(r"^(?:my )?(?:question|q)\s*:\s*", re.IGNORECASE)


@dataclass(frozen=True)
class Message:
    text: str
    request: str
    reading: str = ""

    @property
    def words(self) -> int:
        return len(self.text.split())


def read_message(text: str) -> Message:
    """The request is the opening or closing sentence, whichever asks for something."""
    text = text.strip()
    if len(text.split(maxsplit=READING_WORDS)) <= READING_WORDS:
        return Message(text, text)
    opening = _opening(text[:REQUEST_CHARACTERS])
    closing = _SENTENCE_END.split(text[-REQUEST_CHARACTERS:])[-1]
    if not _asks(closing):
        closing = ""
    reading = text[len(opening) : len(text) - len(closing)].strip()
    return Message(text, f"{_LABEL.sub('', opening)} {_LABEL.sub('', closing)}".strip(), reading)


def _opening(start: str) -> str:
    """Up to the last of the first two sentences that asks: "Here it is. What is a tag?"."""
    opening, position = "", 0
    for end, _ in zip(_SENTENCE_END.finditer(start), range(2), strict=False):
        if _asks(start[position : end.start()]):
            opening = start[: end.start()]
        if opening and "\n\n" in end.group():
            break
        position = end.end()
    return opening


def _asks(sentence: str) -> bool:
    requests = (intents.BRIEF, intents.SUMMARIZE, intents.CITE_CHECK, _LABEL)
    return sentence.endswith("?") or any(request.search(sentence) for request in requests)
