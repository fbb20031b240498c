"""How long a problem may be."""

from models.llm import PROMPT_WORDS

MAX_WORDS = PROMPT_WORDS // 2  # leaves an LLM's prompt room for the schema
MAX_CHARACTERS = 10 * MAX_WORDS


def is_too_long(text: str) -> bool:
    return len(text) > MAX_CHARACTERS or len(text.split()) > MAX_WORDS
