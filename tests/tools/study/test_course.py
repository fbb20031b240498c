import shutil

import pytest

from models.errors import UserError
from tools.context import Context
from tools.practice import practice
from tools.search_library import search_library
from tools.services import Services
from tools.settings import Settings
from tools.study.course import Course, add_to_course, read_course
from tools.study.question_import import read_questions

ROW = ["How many days to remove, café owner?", "14", "30", "60", "B"]
HEADER = ["question", "A", "B", "C", "key"]
CORRECTION = """## Corporations, as we cover them

**Id:** corporation-citizenship
**Rule:** A corporation is a citizen of its state of incorporation and of its nerve center.
**Asked as:** Where is a corporation a citizen?
**Authority:** 28 U.S.C. § 1332(c)(1)
"""


@pytest.fixture
def home(services, tmp_path):
    search_library(Context(services), "When may a defendant remove?")
    shutil.copytree(services.library.folder, tmp_path / "home" / "library")
    return tmp_path / "home"


def sheet(tmp_path, rows, separator=",", encoding="utf-8", newline="\n"):
    lines = [separator.join(f'"{cell}"' for cell in row) for row in rows]
    path = tmp_path / "questions.csv"
    path.write_bytes(newline.join(lines).encode(encoding))
    return path


@pytest.mark.parametrize(
    ("rows", "options"),
    [
        ([HEADER, ROW], {"separator": ";", "encoding": "cp1252", "newline": "\r\n"}),
        ([HEADER, ROW], {"separator": "\t", "encoding": "utf-16"}),
        ([HEADER, ROW], {"encoding": "utf-8-sig"}),
        ([["Week 3 quiz"], [], HEADER, [""] * 5, ROW], {}),
        ([["QUESTION ", "Option A", "option_b", "Choice C", "Answer"], [*ROW[:4], "(b)"]], {}),
        ([HEADER, [*ROW[:4], "30"]], {}),
        ([HEADER, [ROW[0].replace("é", "e\u0301").replace(" ", "\xa0"), *ROW[1:]]], {}),
    ],
)
def test_a_resaved_sheet_reads_like_a_clean_one(services, tmp_path, rows, options):
    clean, _ = read_questions(sheet(tmp_path, [HEADER, ROW]), services)
    assert [option.correct for option in clean[0].options] == [False, True, False]
    assert read_questions(sheet(tmp_path, rows, **options), services) == (clean, [])


def test_each_bad_row_is_named_by_its_line(services, tmp_path):
    rows = [HEADER, ["Two\nlines?", *ROW[1:]], [*ROW[:4], "E"], ["", *ROW[1:]], [*ROW, "extra"]]
    questions, problems = read_questions(sheet(tmp_path, rows), services)
    assert len(questions) == 1
    assert [problem.split(":")[0][-6:] for problem in problems] == ["line 4", "line 5", "line 6"]


def test_their_questions_come_first_and_are_shown_as_theirs(services, home, tmp_path):
    [question], _ = read_questions(sheet(tmp_path, [HEADER, ROW]), services)
    add_to_course(
        home, Course.model_validate({"bank": {"questions": {question.id: question}, "essays": {}}})
    )
    served = practice(Context(Services(Settings(home=home))), "removal")
    assert (served.question, served.credit) == (ROW[0], "Your professor's")


def test_their_point_corrects_ours(services, home, tmp_path):
    (tmp_path / "diversity").mkdir()
    (tmp_path / "diversity" / "points.md").write_text(CORRECTION, encoding="utf-8")
    add_to_course(home, read_course(tmp_path, services.guide))
    context = Context(Services(Settings(home=home)))
    found = search_library(context, "Where is a corporation a citizen?").explanation
    assert found.kind == "professor" and "its nerve center" in found.text


def test_a_broken_record_is_named_by_file_and_line(services, tmp_path):
    (tmp_path / "erie").mkdir()
    (tmp_path / "erie" / "points.md").write_text("# Notes\n\n## Mine\n\n**Id:** mine\n")
    with pytest.raises(UserError, match=r"erie/points.md, line 3: “Mine” needs one \*\*Rule"):
        read_course(tmp_path, services.guide)


def material(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    return folder


def test_a_resaved_folder_reads_like_a_clean_one(services, tmp_path):
    clean = material(tmp_path / "a", {"federal-question/points.md": CORRECTION.encode()})
    resaved = CORRECTION.replace(" ", "\xa0").replace("\n", "\r\n").encode("utf-8-sig")
    other = material(tmp_path / "b", {"Federal Question/Points.MD": resaved})
    assert read_course(other, services.guide) == read_course(clean, services.guide)


QUESTION = b"""## 1
**Point:** corporation-citizenship
**Question:** Where?
**Option:** Here.
**Why:** It is.
**Key:** A
**Analysis:** So.
**Authority:** Rule 1
"""


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("class-actions/questions.md", QUESTION, "would be left out"),
        ("erie/questions.md", QUESTION, "heading of an earlier question"),
        ("erie/points.md", CORRECTION.encode("cp1252"), "not in UTF-8"),
        ("erie/points.md", b"#" + CORRECTION.encode(), "under no heading"),
    ],
)
def test_nothing_in_a_folder_is_lost_in_silence(services, tmp_path, name, content, cause):
    material(tmp_path, {"diversity/questions.md": QUESTION, name: content})
    with pytest.raises(UserError, match=cause):
        read_course(tmp_path, services.guide)


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [("quiz.xlsx", b"PK\x03\x04\x14\0", "workbook"), ("questions.md", QUESTION, "Name the folder")],
)
def test_a_file_that_is_no_csv_is_named_for_what_it_is(services, tmp_path, name, content, cause):
    with pytest.raises(UserError, match=cause):
        read_questions(material(tmp_path, {name: content}) / name, services)
