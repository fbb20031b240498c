"""A student's message, split into what they ask and any long text that they pasted."""

import re
from dataclasses import dataclass

from assistant.routing import intents
from tools.check_answer import is_practice_question

READING_WORDS = 120  # a paste this long may be something to read
SHORT_READING_WORDS = 40  # or this long, after "Summarize"
REQUEST_CHARACTERS = 400
QUESTION_CHARACTERS = 2500
ASIDE_WORDS = 8  # "Thanks!", "Keep it short."

_BREAK = re.compile(
    r"""(?:(?<=[a-z)”"]{2}\.)(?<!Fed\.)(?<!Civ\.)(?<!Corp\.)|(?<=[?!])|(?<=\w\w:)(?<!uestion:))
    \s+(?=[A-Z“"])|(?<=[a-z]{4}[.?])\ (?=wh|how\ )|[ \t]*\n\s*""",
    re.VERBOSE,
)
_LABEL = re.compile(r"^(?:my )?(?:question|q)\s*:\s*", re.IGNORECASE | re.MULTILINE)


@dataclass(frozen=True)
class Message:
    text: str
    request: str
    reading: str = ""

    @property
    def words(self) -> int:
        return len(self.text.split())


def read_message(text: str) -> Message:
    """The request is what the opening and the closing sentences ask for."""
    text = text.strip()
    least = SHORT_READING_WORDS if intents.SUMMARIZE.match(text) else READING_WORDS
    if len(text.split(maxsplit=least)) <= least:
        return Message(text, text)
    opening, start = _opening(text[:REQUEST_CHARACTERS])
    closing, length = _practice_question(text[start:]) or _closing(text[start:])
    request = " ".join(_LABEL.sub("", sentence) for sentence in (*opening, *closing))
    return Message(text, request, text[start : len(text) - length].strip())


def _opening(start: str) -> tuple[list[str], int]:
    """What asks in the first two sentences, or at the end of a first line, and where it ends."""
    asking, end, position = [], 0, 0
    for number, cut in enumerate(_BREAK.finditer(start)):
        sentence, position = start[position : cut.start()], cut.end()
        ends_first_line = "\n" in cut[0] and "\n" not in start[: cut.start()]
        if (number < 2 or ends_first_line) and _asks(sentence):
            asking.append(sentence)
            end = position
        if asking and "\n\n" in cut[0]:
            break
    return asking, end


def _closing(text: str) -> tuple[list[str], int]:
    """What asks at the end, with only asides after it, and how many characters that takes."""
    tail = text[-REQUEST_CHARACTERS:]
    asking: list[str] = []
    length, end = 0, len(tail)
    for cut in list(_BREAK.finditer(tail))[:-4:-1]:
        sentence, end = tail[cut.end() : end], cut.start()
        if _asks(sentence):
            asking.insert(0, sentence)
            length = len(tail) - cut.end()
        elif asking or len(sentence.split()) > ASIDE_WORDS:
            break
    return asking, length


def _practice_question(text: str) -> tuple[list[str], int] | None:
    """One that follows a reading starts at its label, or else at its own paragraph."""
    tail = text[-QUESTION_CHARACTERS:]
    starts = [label.start() for label in _LABEL.finditer(tail)]
    starts = starts or [gap.end() for gap in re.finditer(r"\n\n", tail)]
    questions = (tail[start:] for start in reversed(starts))
    found = next((each for each in questions if "?" in each and is_practice_question(each)), None)
    return ([found], len(found)) if found else None


def _asks(sentence: str) -> bool:
    if sentence.endswith("?") or _LABEL.match(sentence) or intents.REQUEST.search(sentence):
        return True
    # "This chapter covers venue." is the reading's own sentence.
    is_aside = not sentence.endswith(".") or intents.FIRST_PERSON.search(sentence)
    return bool(
        intents.CITE_CHECK.search(sentence) or (is_aside and intents.SUMMARIZE.search(sentence))
    )
