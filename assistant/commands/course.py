"""`pennoyer course`: a professor's own questions, points and essays."""

from pathlib import Path
from typing import Annotated

import typer

from assistant.commands.console import AsJson, open_context, report
from models.errors import UserError

course = typer.Typer(help="Load a professor's questions, points and essays.", no_args_is_help=True)


@course.command()
def add(
    path: Annotated[
        Path,
        typer.Argument(
            exists=True, help="A CSV file of questions, or a folder in the guide's format."
        ),
    ],
    as_json: AsJson = False,
) -> None:
    """Add material. It takes precedence over ours, from the next start of the page."""
    from tools.library.bank import Bank
    from tools.study.course import Course, add_to_course, read_course
    from tools.study.question_import import read_questions

    services = open_context().services
    problems: list[str] = []
    if path.is_dir():
        more = read_course(path, services.guide)
    else:
        questions, problems = read_questions(path, services)
        more = Course(bank=Bank({question.id: question for question in questions}, {}))
    add_to_course(services.settings.home, more)
    added = {
        "points": list(more.guide.points),
        "cases": list(more.guide.cases),
        "questions": list(more.bank.questions),
        "essays": list(more.bank.essays),
    }
    counts = ", ".join(f"{kind}: {len(ids)}" for kind, ids in added.items() if ids)
    report(added | {"bad_rows": problems}, f"Added {counts or 'nothing'}.", as_json)
    if problems:
        raise UserError("\n".join(problems))


@course.command()
def clear() -> None:
    """Remove all of the professor's material. Their own files are not touched."""
    from tools.study.course import COURSE_FILE

    (open_context().services.settings.home / COURSE_FILE).unlink(missing_ok=True)
