import json

import pytest
from typer.testing import CliRunner

from app import cli
from eval.irc.our_labels import written
from eval.irc.pairs import read_pairs
from models.errors import UserError

CELLS = ["--architecture", "cnn", "--loss", "f1", "--epochs", "2"]


def run(*arguments):
    result = CliRunner().invoke(cli, [*map(str, arguments)], catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.stdout


def save(path, lines):
    path.write_text("\n".join(map(json.dumps, lines)), encoding="utf-8")
    return path


@pytest.fixture
def lines():
    return [
        {"sentences": sentences, "summary": [s for s in sentences if s["role"] != "other"][:3]}
        for opinion in written()[:8]
        for pairs in [zip(opinion.sentences, opinion.roles, strict=True)]
        for sentences in [[{"text": text, "role": role} for text, role in pairs]]
    ]


def test_a_users_corpus_gives_table_two(tmp_path, lines):
    corpus = save(tmp_path / "corpus.jsonl", lines)
    run("train", "irc", "--corpus", corpus, "--out", tmp_path, *CELLS)
    cells = json.loads(run("eval", "irc", "--corpus", corpus, "--run", tmp_path, "--json"))["cells"]
    assert [each["cell"]["labels"] for each in cells] == ["direct", "projected"]
    assert {each["scores"]["sentences"] for each in cells} == {len(lines[2]["sentences"])}
    table = run("eval", "irc", "--corpus", corpus, "--run", tmp_path)
    assert table.count("| cnn (f1) |") == 2
    assert "2 epochs of every sentence" in table


def test_a_second_run_trains_only_what_is_missing_and_replaces_nothing(tmp_path, lines):
    train = ["train", "irc", "--corpus", save(tmp_path / "c.jsonl", lines), "--out", tmp_path]
    run(*train, *CELLS, "--labels", "direct")
    first = tmp_path / "cnn_f1_direct.safetensors"
    written_at = first.stat().st_mtime_ns
    assert len(json.loads(run(*train, *CELLS, "--json"))["cells"]) == 2
    with pytest.raises(UserError, match="other data or settings"):
        run(*train, *CELLS, "--seed", 1)
    save(tmp_path / "c.jsonl", lines[:-1])
    with pytest.raises(UserError, match="other data or settings"):
        run(*train, *CELLS)
    assert first.stat().st_mtime_ns == written_at


def test_without_a_run_the_table_says_how_to_make_one(tmp_path, lines):
    corpus = save(tmp_path / "corpus.jsonl", lines)
    assert "pennoyer train irc" in run("eval", "irc", "--corpus", corpus, "--run", tmp_path)


def test_a_users_corpus_trains_a_tagger(tmp_path, lines):
    corpus, weights = save(tmp_path / "corpus.jsonl", lines), tmp_path / "new" / "t.safetensors"
    run("train", "tagger", "--corpus", corpus, "--out", weights, "--epochs", 15)
    report = json.loads(run("eval", "tagger", "--corpus", corpus, "--weights", weights, "--json"))
    assert report["tagger"]["mean_f1"] > 0.4


def test_too_small_a_corpus_is_refused(tmp_path, lines):
    corpus = save(tmp_path / "corpus.jsonl", lines[:1])
    with pytest.raises(UserError, match="no validation opinion"):
        run("train", "irc", "--corpus", corpus, "--out", tmp_path, *CELLS)
    with pytest.raises(UserError, match="at least 5"):
        run("train", "tagger", "--corpus", corpus, "--out", tmp_path / "t.safetensors")


def test_case_blank_lines_and_a_byte_order_mark_do_not_matter(tmp_path):
    line = {"split": "Test", "sentences": [{"text": "We affirm.", "role": " Conclusion"}]}
    (tmp_path / "c.jsonl").write_text(f"\r\n{json.dumps(line)}\r\n\r\n", encoding="utf-8-sig")
    [pair] = read_pairs(tmp_path / "c.jsonl")
    assert (pair.split, pair.opinion.roles) == ("test", ["conclusion"])


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"name,text", "line 1: Invalid JSON"),
        (b'\n{"sentences": [{"text": "No.", "role": "holding"}]}', "line 2, sentences.0.role"),
        (b'{"sentences": [{"text": "No.", "label": "issue"}]}', "sentences.0.label"),
        (b'{"text": "We affirm."}', "sentences: Field required"),
        (b"\xff\xfe{\x00", "not UTF-8"),
    ],
)
def test_a_bad_corpus_names_the_place(tmp_path, content, cause):
    (tmp_path / "c.jsonl").write_bytes(content)
    with pytest.raises(UserError, match=cause):
        read_pairs(tmp_path / "c.jsonl")
