"""`pennoyer library`: fetch the law, and add or remove your own files."""

from collections import Counter
from pathlib import Path
from typing import Annotated

import typer

from assistant.commands.console import AsJson, open_context, progress, report
from models.errors import UserError

library = typer.Typer(help="Fetch the law, and add or remove your own files.", no_args_is_help=True)


@library.command()
def add(
    paths: Annotated[
        list[Path], typer.Argument(help="PDF, Word, HTML, Markdown, text or folders.")
    ],
    as_json: AsJson = False,
) -> None:
    """Index your own textbook, notes or opinions."""
    from tools.documents.reader import read_file, readable_files

    documents, skipped = [], []
    for path in readable_files(paths):
        progress(f"Reading {path.name}")
        try:
            documents.append((read_file(path, progress), str(path.resolve())))
        except UserError as error:  # one bad file does not cost a folder its good ones
            skipped.append(str(error))
    if documents:
        added = open_context().services.library.writer.add(documents, progress)
        unchanged = len(documents) - len(added)
        lines = [f"Added {_typed(entry.name)} ({entry.passages:,} passages)." for entry in added]
        if unchanged:
            lines.append(f"Already in the library: {unchanged} of {len(documents)}.")
        data = {
            "added": [entry.name for entry in added],
            "unchanged": unchanged,
            "skipped": skipped,
        }
        report(data, "\n\n".join(lines), as_json)
    if skipped or not documents:
        raise UserError("\n".join(skipped) or "No file there can be read. Check the path.")


@library.command("list")
def list_entries(as_json: AsJson = False) -> None:
    """Show what the library holds, with licences and credits."""
    from assistant.render.markdown import blocks, escape, table

    held = open_context().services.library
    passages: Counter[tuple[str, str]] = Counter()
    for entry in held.entries():
        name = entry.name.partition("/")[0] if entry.fetched else entry.name
        passages[name, entry.credit] += entry.passages
    rows = [
        (_typed(name), f"{count:,}", escape(credit)) for (name, credit), count in passages.items()
    ]
    text = blocks(
        table(("Name", "Passages", "Credit"), rows) if rows else "Only the study guide is here.",
        None if held.is_fetched else "Run `pennoyer library fetch` to download the law.",
    )
    entries = [entry.model_dump() for entry in held.entries()]
    report({"fetched": held.is_fetched, "entries": entries}, text, as_json)


@library.command()
def remove(
    name: Annotated[str, typer.Argument(help="As `library list` shows it.")],
    as_json: AsJson = False,
) -> None:
    """Take a file out of the library. The file itself is not touched."""
    entry = open_context().services.library.remove(name)
    report({"removed": entry.name}, f"Removed {_typed(entry.name)}.", as_json)


@library.command()
def fetch(as_json: AsJson = False) -> None:
    """Download the Rules, title 28, the Constitution, the opinions and the open casebook."""
    services = open_context().services
    added = 0
    if not services.library.is_fetched:
        from tools.library.sources.fetch import fetch

        added = fetch(services.library, services.settings.mirror, progress)
    text = f"Fetched {added} files." if added else "The library is up to date."
    report({"added": added}, text, as_json)


def _typed(name: str) -> str:
    """A code span, so that the name can be copied from piped output with no backslashes."""
    return f"`` {name} ``" if "`" in name else f"`{name}`"
