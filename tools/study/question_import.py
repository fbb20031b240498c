"""A professor's questions, read from a CSV file."""

import re
from pathlib import Path

from models.errors import UserError
from tools.documents.spreadsheet import SheetRow, read_sheet
from tools.library.bank import Option, Question
from tools.library.passages import digest
from tools.services import Services
from tools.study.course import PROFESSORS

LETTERS = "abcdef"
_ALIASES = {
    **dict.fromkeys(("answer", "correct", "correct answer", "answer key"), "key"),
    **dict.fromkeys(("analysis", "rationale"), "explanation"),
    **{f"{word} {letter}": letter for word in ("option", "choice", "answer") for letter in LETTERS},
}


def read_questions(path: Path, services: Services) -> tuple[list[Question], list[str]]:
    """The good rows, and a line about each bad one."""
    if path.suffix.lower() == ".md":
        raise UserError(f"{path.name} is Markdown. Name the folder that holds its topic's folder.")
    questions, problems = [], []
    for row in read_sheet(path, ("question", "a", "b", "key"), _ALIASES):
        try:
            questions.append(_question(row, services))
        except UserError as error:
            problems.append(f"{path.name}, line {row.line}: {error}")
    return questions, problems


def _question(row: SheetRow, services: Services) -> Question:
    cells = row.cells
    options = {letter: cells[letter] for letter in LETTERS if cells.get(letter)}
    if row.overflows:
        raise UserError("it has more cells than the header. Quote text that holds the separator.")
    if not cells["question"]:
        raise UserError("the question is empty.")
    if len(options) < 2 or not LETTERS.startswith("".join(options)):
        raise UserError("it needs two to six options, from A onwards with no gap.")
    key = _key(cells["key"], options)
    points = services.guide.points
    if (named := cells.get("point", "").lower()) and named not in points:
        raise UserError(f"the guide has no point “{named}”. Leave it empty to use the nearest.")
    subject = f"{cells['question']} {options[key]}"
    point = points[named] if named else services.library.nearest_points(subject, 1)[0][0]
    return Question(
        id=f"course-{digest(repr((cells['question'], *options.values())))}",
        topic=point.topic,
        point=point.id,
        text=cells["question"],
        options=tuple(
            Option(text, cells.get(f"why {x}", ""), x == key) for x, text in options.items()
        ),
        analysis=cells.get("explanation", ""),
        authorities=tuple(filter(None, map(str.strip, cells.get("authority", "").split(";")))),
        credit=PROFESSORS,
    )


def _key(written: str, options: dict[str, str]) -> str:
    """A letter, as "b" or "(B)", or the text of the right option."""
    letter = re.sub(r"[\s().]", "", written.lower())
    matches = [x for x, text in options.items() if text.lower() == written.lower()]
    if letter in options or len(matches) == 1:
        return letter if letter in options else matches[0]
    raise UserError(f"the key “{written}” is not one of {', '.join(options).upper()}.")
