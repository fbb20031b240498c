import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
from typer.main import get_command

from app import cli
from assistant.examples import EXAMPLES

ROOT = Path(__file__).parents[2]


@pytest.fixture
def pennoyer(services):
    def run(*arguments, stdin="", flags=()):
        return subprocess.run(
            [sys.executable, *flags, ROOT / "app.py", *arguments],
            input=stdin,
            env=os.environ | {"PENNOYER_HOME": str(services.settings.home)},
            capture_output=True,
            encoding="utf-8",
        )

    return run


def test_a_batch_answers_each_line_in_order_whatever_the_others_do(pennoyer, tmp_path):
    (tmp_path / "case.txt").write_text(EXAMPLES["Brief a short fictional opinion"], "utf-8")
    lines = [
        json.dumps({"text": "What is venue?"}),
        "not json",
        json.dumps({"text": "Brief this", "files": [str(tmp_path / "case.txt")]}),
        json.dumps({"text": "Brief this", "files": [str(tmp_path / "gone.pdf")]}),
        json.dumps({"text": "Hello"}),
    ]
    done = pennoyer("ask", "--batch", "-", stdin="\ufeff" + "\r\n".join(lines))
    search, malformed, brief, missing, hello = map(json.loads, done.stdout.splitlines())
    assert [search["tool"], brief["tool"], hello["tool"]] == ["search_library", "brief_case", None]
    assert "must be JSON" in malformed["error"] and "gone.pdf" in missing["error"]


@pytest.mark.parametrize(
    ("command", "example", "field"),
    [
        (["ask"], "Count the days to answer a complaint", "tool"),
        (["search"], "Where is a corporation a citizen for diversity?", "answered"),
        (["check"], "Check a multiple-choice question", "choice"),
        (["summarize"], "Summarize a reading for one question", "summary"),
        (["jurisdiction"], "Work a diversity hypothetical", "answer"),
        (["deadline"], "Count the days to answer a complaint", "due"),
        (["cite-check"], "Cite-check a sentence", "citations"),
    ],
)
def test_each_tool_has_a_command_that_prints_json(pennoyer, command, example, field):
    assert json.loads(pennoyer(*command, "-", "--json", stdin=EXAMPLES[example]).stdout)[field]


@pytest.mark.parametrize(
    "arguments",
    [
        ["ask"],
        ["deadline"],
        ["ask", "Brief", "--file", "gone.pdf"],
    ],
)
def test_a_mistake_gets_one_line_and_a_failing_status(pennoyer, arguments):
    done = pennoyer(*arguments)
    assert done.returncode and not done.stdout and len(done.stderr.splitlines()) == 1


@pytest.mark.parametrize(
    "arguments", [["--help"], ["deadline", "14 days after May 3, 2027"], ["search", "Rule 4"]]
)
def test_quick_commands_import_nothing_heavy(pennoyer, arguments):
    done = pennoyer(*arguments, flags=["-X", "importtime"])
    imported = set(re.findall(r"\| +(\w+)$", done.stderr, re.MULTILINE))
    assert "typer" in imported
    assert not imported & {
        "torch",
        "transformers",
        "gradio",
        "langchain",
        "chromadb",
        "onnxruntime",
    }


def test_the_docs_name_every_command():
    docs = " ".join(
        path.read_text("utf-8") for path in [ROOT / "README.md", *ROOT.glob("docs/*.md")]
    )
    groups = get_command(cli).commands
    names = [
        f"{name} {inner}".strip()
        for name, command in groups.items()
        for inner in getattr(command, "commands", [""])
    ]
    assert [name for name in names if f"pennoyer {name}" not in docs] == []
