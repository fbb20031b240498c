"""The order in which a question's options are shown, fixed by the attempt's id."""

import re
from random import Random
from string import ascii_uppercase

from tools.library.bank import Option, Question
from tools.library.guide import MODEL_WRITTEN

_OF_THE_OTHERS = re.compile(r"^(?:none|all|both|neither) of the", re.IGNORECASE)
# A professor's "Both A and B", or an explanation that says "(C)", only holds in the written order.
_NAMES_LETTERS = re.compile(
    r"\b[A-F]\)? (?:and|or|nor) \(?[A-F]\b|\([A-F]\) "
    r"|(?:[Oo]ption|[Cc]hoice|[Aa]nswer)(?: is)? [A-F]\b|\b[A-F] is (?:right|wrong|(?:in)?correct)"
)


def lettered(question: Question, attempt: str) -> dict[str, Option]:
    options = list(question.options)
    texts = [question.analysis, *(f"{option.text} {option.why}" for option in options)]
    if question.credit == MODEL_WRITTEN or not any(map(_NAMES_LETTERS.search, texts)):
        Random(attempt).shuffle(options)
        options.sort(key=lambda option: bool(_OF_THE_OTHERS.search(option.text)))
    return dict(zip(ascii_uppercase, options, strict=False))
