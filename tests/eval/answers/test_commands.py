import csv
import io
import json
from dataclasses import replace

import pytest
from typer.testing import CliRunner

from app import cli
from eval.answers.bank_export import checker_rows, export_bank
from eval.answers.option_only import right_on_bank
from eval.answers.summaries import CachedSummaries
from eval.answers.task_files import COLUMNS, read_rows, write_rows
from models.answers.rows import Row, by_question
from models.errors import UserError
from tests.toy_task import save_toy_encoder, toy_rows
from tools.context import Context


@pytest.fixture
def run(services, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PENNOYER_HOME", str(services.settings.home))
    return lambda line: CliRunner().invoke(cli, line.split(), catch_exceptions=False).stdout


def save_labels(path, labels):
    path.write_text("idx,label\n" + "".join(f"{idx},{label}\n" for idx, label in labels))


@pytest.mark.parametrize(
    ("predicted", "macro_f1", "accuracy"),
    [([0] * 98, 0.4269, 0.7449), ([1] * 8 + [0] * 17 + [1] * 16 + [0] * 57, 0.5510, 0.6633)],
)
def test_the_scorer_gives_the_published_results(run, tmp_path, predicted, macro_f1, accuracy):
    save_labels(tmp_path / "gold.csv", enumerate([1] * 25 + [0] * 73))
    save_labels(tmp_path / "ours.csv", reversed(list(enumerate(predicted))))
    scores = json.loads(run("eval answers --gold gold.csv --predictions ours.csv --json"))
    assert (round(scores["macro_f1"], 4), round(scores["accuracy"], 4)) == (macro_f1, accuracy)


@pytest.mark.parametrize(
    ("labels", "message"),
    [
        ([(0, 1)], "ours.csv lacks 1 .* idx 1"),
        ([(0, 1), (1, 0), (2, 0)], "gold.csv lacks 1 .* idx 2"),
        ([(0, 1), (1, 0), (1, 1)], "idx 1 on 2 rows"),
        ([(0, 1), (1, 0.7)], "line 3, has the label “0.7”"),
        ([(0, 1), (1, "")], "line 3, has no label"),
        ([], "no rows"),
    ],
)
def test_a_faulty_submission_is_refused_with_its_cause(run, tmp_path, labels, message):
    save_labels(tmp_path / "gold.csv", [(0, 1), (1, 0)])
    save_labels(tmp_path / "ours.csv", labels)
    with pytest.raises(UserError, match=message):
        run("eval answers --gold gold.csv --predictions ours.csv")


@pytest.mark.parametrize(
    ("delimiter", "encoding", "title", "true"),
    [
        (",", "utf-8", "", "1"),
        (";", "cp1252", "Task 5\r\n\r\n", "1,0"),
        ("\t", "utf-16", "", "TRUE"),
    ],
)
def test_a_resaved_file_reads_the_same(tmp_path, delimiter, encoding, title, true):
    text = io.StringIO()
    cells = ["Is § 1332, “diversity”;\r\nmet?", "Yes", true, "a", "c", "e", "7"]
    csv.writer(text, delimiter=delimiter).writerows([map(str.title, COLUMNS), cells, [""] * 7])
    (tmp_path / "rows.csv").write_bytes((title + text.getvalue()).encode(encoding))
    expected = Row("Is § 1332, “diversity”; met?", "Yes", "e", 1, "a", "c", "7")
    assert read_rows(tmp_path / "rows.csv", labelled=True) == [expected]


def test_from_three_files_to_a_submission_and_the_table(run, tmp_path):
    save_toy_encoder(tmp_path / "toy")
    write_rows(tmp_path / "train.csv", toy_rows(8))
    write_rows(tmp_path / "dev.csv", toy_rows(3, first=10))
    write_rows(tmp_path / "test.csv", [replace(row, label=None) for row in toy_rows(2, first=20)])
    files = "--train train.csv --dev dev.csv --recipe paper --encoder toy --folds 2 --epochs 1"

    record = json.loads(run(f"train answers {files} --no-contrastive --out run --json"))
    assert (record["recipe"]["dev_in_folds"], record["recipe"]["contrastive"]) == (True, False)
    header, *lines = run("predict test.csv --model run").splitlines()
    assert (header, len(lines), lines[0][:10]) == ("idx,label,probability", 8, "20-proper,")

    table = run(f"eval ablation {files} --test test.csv --out table")
    assert all(text in table for text in ("42.69", "42.96", "50.33", "53.59", "55.10", "dev.csv"))
    assert "dev not in the folds" in table
    assert (tmp_path / "table" / "ablation.png").read_bytes().startswith(b"\x89PNG")


def test_the_chats_checker_answers_a_file_in_any_order(run, tmp_path):
    rows = [
        Row("Who may remove a case to federal court?", "Only a defendant.", label=1, idx="a"),
        Row("Who may remove a case to federal court?", "The state judge.", label=0, idx="b"),
    ]
    write_rows(tmp_path / "forward.csv", rows)
    write_rows(tmp_path / "backward.csv", rows[::-1])
    forward, backward = (run(f"predict {name}.csv").split() for name in ("forward", "backward"))
    assert sorted(forward) == sorted(backward)
    assert json.loads(run("eval answers --gold forward.csv --json"))["accuracy"] == 1


def test_a_summary_is_asked_for_once(context, scripted):
    context = replace(context, llm=scripted.play("The gist."))
    reading = "A defendant may remove a case. " * 40
    assert {CachedSummaries(context).summarize(reading, "Who?") for _ in range(2)} == {"The gist."}
    assert len(scripted.requests) == 1


def test_the_bank_is_exported_whole_and_split_by_point(services, tmp_path):
    counts = export_bank(services, tmp_path)
    assert sum(counts.values()) == len(services.bank.questions) >= 600
    dev, test = (read_rows(tmp_path / f"{name}.csv", labelled=True) for name in ("dev", "test"))
    assert not {row.group for row in dev} & {row.group for row in test}
    assert all(sum(row.label for row in question) == 1 for question in by_question(dev))
    assert all(services.guide.points[row.group].rule in row.explanation for row in dev)


def test_the_banks_options_do_not_give_their_answers_away(services):
    bank = list(services.bank.questions.values())
    assert right_on_bank(bank) / len(bank) < 0.35


def test_the_checker_trains_on_the_points_that_it_retrieves(services):
    question = next(
        q for q in services.bank.questions.values() if q.point == "forum-defendant-rule"
    )
    rows = checker_rows(Context(services), [question])
    assert [row.label for row in rows] == [option.correct for option in question.options]
    assert any(services.guide.points[question.point].rule in row.explanation for row in rows)
