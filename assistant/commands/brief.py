"""`pennoyer brief`: one case, or a week's reading."""

import os
import re
from dataclasses import replace
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from assistant.commands.console import AsJson, open_context, progress, report, standard_input
from models.errors import UserError

if TYPE_CHECKING:
    from assistant.calls import Reply
    from tools.context import Context


class Format(StrEnum):
    MARKDOWN = "md"
    WORD = "docx"
    JSON = "json"


def brief(
    cases: Annotated[
        list[str], typer.Argument(help="Files, folders, case names, or - for standard input.")
    ],
    out: Annotated[
        Path | None,
        typer.Option(help="Save to this .md, .docx or .json file, or each brief to this folder."),
    ] = None,
    kind: Annotated[
        Format, typer.Option("--format", case_sensitive=False, help="Of the files in a folder.")
    ] = Format.MARKDOWN,
    force: Annotated[bool, typer.Option("--force", help="Replace files that exist.")] = False,
    as_json: AsJson = False,
) -> None:
    """Brief opinions: issues, conclusions, reasons, disposition, rule, facts and history."""
    wanted = _wanted(cases)
    if out and out.suffix and not out.is_dir() and len(wanted) > 1:
        raise UserError(f"{out} can hold one brief, not {len(wanted)}. Give --out a folder.")
    context = replace(open_context(), progress=lambda _: None)
    results: list[dict[str, Any]] = []
    texts, failures = [], []
    for number, (case, stem) in enumerate(zip(wanted, _stems(wanted), strict=True), 1):
        progress(f"Briefing {number} of {len(wanted)}: {case}")
        try:
            reply = _reply(context, case)
            if out:
                _save(reply, out, f"{stem}-brief.{kind}", force)
        except UserError as error:  # one bad file does not cost a folder its good ones
            failures.append(str(error))
            results.append({"name": str(case), "error": str(error)})
        else:
            results.append(reply.result)
            texts.append(reply.text)
    is_many = len(wanted) > 1 or Path(cases[0]).is_dir()
    if texts and (as_json or not out):
        report(results if is_many else results[0], "\n\n---\n\n".join(texts), as_json)
    if failures:
        raise UserError("\n".join(failures))


def _wanted(arguments: list[str]) -> list[Path | str]:
    """Each file to read, or name to look up. A name typed without quotation marks is one name."""
    from tools.documents.reader import readable_files

    if not any(map(_is_path, arguments)) and {"v", "v.", "vs", "vs."} & set(arguments):
        return [" ".join(arguments)]
    found = (readable_files([Path(each)]) if _is_path(each) else [each] for each in arguments)
    return list(dict.fromkeys(case for cases in found for case in cases))


def _is_path(argument: str) -> bool:
    from tools.documents.formats import SUFFIXES

    looks_so = Path(argument).suffix.lower() in SUFFIXES or Path(argument).name != argument
    return os.path.exists(argument) or (looks_so and " v. " not in argument)  # noqa: PTH110


def _stems(wanted: list[Path | str]) -> list[str]:
    """Names for the saved files. Two opinions of one name are numbered."""
    names = [
        case.stem if isinstance(case, Path) else re.sub(r"\W+", "-", case)[:60].strip("-") or "case"
        for case in wanted
    ]
    folded = [name.casefold() for name in names]
    repeats = [folded[:place].count(name) for place, name in enumerate(folded)]
    return [f"{name}-{n + 1}" if n else name for name, n in zip(names, repeats, strict=True)]


def _reply(context: "Context", case: Path | str) -> "Reply":
    from assistant.calls import call, run
    from assistant.render.brief_case import not_found
    from tools.documents.reader import read_file, read_text

    if isinstance(case, Path):
        document = read_file(case, progress)
    elif case == "-":
        document = read_text(standard_input())
    else:
        reply = run(call("brief_case", case=case), context)
        if not reply.result["found"]:
            raise UserError(not_found(case))
        return reply
    return run(call("brief_case"), replace(context, documents=(document,)))


def _save(reply: "Reply", out: Path, name: str, force: bool) -> None:
    from assistant.exports.briefs import export_brief
    from tools.brief_case import Brief
    from tools.disk import save_whole

    result = Brief.model_validate(reply.result)
    if not result.basis:
        progress(f"{result.name} is not a court's opinion, so nothing was saved.")
        return
    path = out if out.suffix and not out.is_dir() else out / name
    content = export_brief(result, path.suffix.lower().removeprefix("."))
    try:
        if path.is_file() and not force:
            raise UserError(f"{path} was not saved: it exists. Add --force to replace it.")
        path.parent.mkdir(parents=True, exist_ok=True)
        save_whole(path.resolve(), content)
    except OSError as error:
        remedy = "Check the disk, or choose another --out."
        raise UserError(f"{path} was not saved: {error.strerror}. {remedy}") from error
    progress(f"Saved {path}")
