"""A professor's material: kept in the home folder, and laid over our own."""

from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ValidationError

from models.errors import UserError
from tools.disk import save_whole
from tools.library.bank import Bank, load_bank
from tools.library.guide import TOPICS, Guide, load_guide, topic_of

COURSE_FILE = "course.json"
PROFESSORS = "Your professor's"
MATERIAL_FILES = ("points.md", "cases.md", "questions.md", "essays.md")


class Course(BaseModel):
    format: Literal[1] = 1
    guide: Guide = Guide({}, {}, {})
    bank: Bank = Bank({}, {})


def open_course(home: Path) -> Course:
    path = home / COURSE_FILE
    try:
        return Course.model_validate_json(path.read_bytes()) if path.exists() else Course()
    except ValidationError as error:
        raise UserError(
            f"{path} is damaged or from a newer Pennoyer. Upgrade, or run `pennoyer course clear`."
        ) from error


def read_course(folder: Path, guide: Guide) -> Course:
    """A folder laid out like our own material. A point with the Id of one of ours corrects it."""
    place = f"in a folder named for its topic: {', '.join(TOPICS)}"
    for path in folder.rglob("*"):
        is_placed = path.parent.parent == folder and topic_of(path) in TOPICS
        if path.name.lower() in MATERIAL_FILES and not is_placed:
            raise UserError(f"{path} would be left out. Put it one level down, {place}.")
    course = Course(guide=load_guide(folder, PROFESSORS), bank=load_bank(folder, PROFESSORS))
    if course == Course():
        raise UserError(f"{folder} has no material. Put {' or '.join(MATERIAL_FILES)} {place}.")
    needs = [(question.id, question.point) for question in course.bank.questions.values()]
    needs += [(e.id, item.point) for e in course.bank.essays.values() for item in e.rubric]
    for name, point in needs:
        if point not in guide.points and point not in course.guide.points:
            raise UserError(f"“{name}” names the point “{point}”, which is not in the guide.")
    return course


def add_to_course(home: Path, more: Course) -> None:
    from filelock import FileLock

    home.mkdir(parents=True, exist_ok=True)
    with FileLock(home / "course.lock"):
        held = open_course(home)
        course = Course(guide=held.guide | more.guide, bank=held.bank | more.bank)
        try:
            save_whole(home / COURSE_FILE, course.model_dump_json().encode())
        except OSError as error:
            raise UserError(
                f"The course was not saved: {error.strerror}. Check the disk and try again."
            ) from error
