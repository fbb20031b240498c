"""The commands that each call one tool, with no routing."""

from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from assistant.commands.console import AsJson, open_context, progress, report, standard_input
from models.errors import UserError

Text = Annotated[str, typer.Argument(help="The text, or - for standard input.")]
TextFile = Annotated[Path | None, typer.Option("--file", help="Read the text from this file.")]


def search(question: Text, as_json: AsJson = False) -> None:
    """Find the rule, statute or case that answers a question, or look up a citation."""
    _run("search_library", as_json, question=_text(question))


def check(question: Text = "", file: TextFile = None, as_json: AsJson = False) -> None:
    """Check a multiple-choice question, or a question with one candidate answer."""
    _run("check_answer", as_json, question=_text(question, file))


def jurisdiction(problem: Text = "", file: TextFile = None, as_json: AsJson = False) -> None:
    """Work a jurisdiction, removal or venue hypothetical by the rules."""
    _run("analyze_jurisdiction", as_json, problem=_text(problem, file))


def deadline(problem: Text = "", file: TextFile = None, as_json: AsJson = False) -> None:
    """Count a deadline under the Federal Rules."""
    _run("compute_deadline", as_json, problem=_text(problem, file))


def cite_check(text: Text = "", file: TextFile = None, as_json: AsJson = False) -> None:
    """Check each citation and quotation in a text against the library."""
    _run("check_citations", as_json, text=_text(text, file))


def summarize(
    file: Annotated[Path, typer.Argument(help="The reading, or - for standard input.")],
    question: Annotated[str, typer.Argument(help="What the summary should answer.")] = "",
    as_json: AsJson = False,
) -> None:
    """Summarize a reading, focused on a question."""
    reading = _text("-") if str(file) == "-" else ""
    _run(
        "summarize_context", as_json, None if reading else file, question=question, reading=reading
    )


def _text(text: str, file: Path | None = None) -> str:
    if text == "-":
        text = standard_input()
    if file:
        from tools.documents.reader import read_file

        text = f"{read_file(file, progress).text}\n\n{text}"
    if not text.strip():
        raise UserError("There is no text to work on. Give it as an argument, or with --file.")
    return text.strip()


def _run(tool: str, as_json: bool, attached: Path | None = None, **arguments: str) -> None:
    from assistant.calls import call, run

    context = open_context()
    if attached:
        from tools.documents.reader import read_file

        context = replace(context, documents=(read_file(attached, progress),))
    reply = run(call(tool, **arguments), context)
    report(reply.result, reply.text, as_json)
