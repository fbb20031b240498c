import json
import os
from io import BytesIO

import docx
import pytest
from typer.testing import CliRunner

from app import cli
from assistant.exports.briefs import export_brief
from models.errors import UserError
from tests.tools.test_brief_case import OPINION
from tests.tools.test_disk import fill_the_disk
from tools.brief_case import Brief, brief_case


@pytest.fixture
def brief(services, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    environment = {"PENNOYER_HOME": str(services.settings.home)}
    return lambda *words, **options: CliRunner(env=environment).invoke(
        cli, ["brief", *words], **options
    )


@pytest.fixture
def week(tmp_path):
    (tmp_path / "week/more").mkdir(parents=True)
    (tmp_path / "week/broken.pdf").write_bytes(b"%PDF-1.7 and no more")
    (tmp_path / "week/case.txt").write_text(OPINION, "utf-8")
    (tmp_path / "week/more/case.txt").write_text(OPINION.replace("Larkspur", "Yarrow"), "utf-8")
    (tmp_path / "week/notes.txt").write_text("Read the venue cases by Friday.", "utf-8")


def test_one_bad_file_does_not_stop_a_folder(brief, week, tmp_path):
    done = brief("week", "--json", "--out", "briefs", "--format", "docx")
    broken, first, second, notes = json.loads(done.stdout)
    assert "broken.pdf" in broken["error"]
    assert "broken.pdf" in str(done.exception)
    assert first["disposition"] == second["disposition"] == ["vacated", "remanded"]
    assert notes["triples"] == []
    assert "4 of 4" in done.stderr
    saved = sorted(path.name for path in (tmp_path / "briefs").iterdir())
    assert saved == ["case-2-brief.docx", "case-brief.docx"]


def test_a_saved_brief_is_replaced_only_when_asked(brief, week, tmp_path):
    (tmp_path / "mine.md").write_text("My edits")
    assert "--force" in str(brief("week/case.txt", "--out", "mine.md").exception)
    assert (tmp_path / "mine.md").read_text() == "My edits"
    assert brief("week/case.txt", "--out", "mine.md", "--force").exit_code == 0
    assert "**Disposition" in (tmp_path / "mine.md").read_text("utf-8")


@pytest.mark.parametrize(
    ("words", "remedy"),
    [
        (["gone.pdf"], "Check the path"),
        (["Nobody v. Noone"], "Check the name"),
        (["week", "--out", "all.md"], "Give --out a folder"),
        (["week/case.txt", "--out", "case.pdf"], "Choose md, docx or json"),
    ],
)
def test_a_mistake_names_its_remedy(brief, week, words, remedy):
    error = brief(*words).exception
    assert isinstance(error, UserError)
    assert remedy in str(error)


def test_a_name_needs_no_quotation_marks_and_a_pipe_needs_no_file(brief):
    assert "380 U.S. 460" in brief("Hanna", "v.", "Plumer").stdout
    assert len(json.loads(brief("-", "--json", input=OPINION.encode()).stdout)["triples"]) == 2


def test_exports_keep_the_courts_words_as_text(context):
    written = brief_case(context, OPINION.replace("not forfeited", "*not* <b>forfeited</b>"))
    assert Brief.model_validate_json(export_brief(written, "json")) == written
    assert rb"\*not\* \<b\>" in export_brief(written, "md")
    paragraphs = docx.Document(BytesIO(export_brief(written, "docx"))).paragraphs
    assert any(each.text.endswith("was *not* <b>forfeited</b>.") for each in paragraphs)
    listed = [each.text for each in paragraphs if each.style.name == "List Bullet"]
    assert listed == [reason for triple in written.triples for reason in triple.reasons]


@pytest.mark.parametrize("words", [["new.md"], ["mine.md", "--force"]])
def test_a_full_disk_costs_no_file_and_leaves_none(brief, week, tmp_path, monkeypatch, words):
    (tmp_path / "mine.md").write_text("My edits")
    monkeypatch.setattr(os, "fsync", fill_the_disk)
    error = str(brief("week/case.txt", "--out", *words).exception)
    assert "No space" in error and "--force" not in error
    assert [path.read_text() for path in tmp_path.iterdir() if path.is_file()] == ["My edits"]
