"""What the library holds, and adding and removing the student's own files."""

from html import escape
from pathlib import Path

import gradio as gr

from assistant.page.notices import with_notices
from assistant.page.site import Site
from assistant.render import markdown
from models.errors import UserError
from tools.documents.reader import read_file
from tools.library.library import Library


def library_tab(site: Site, tab: gr.Tab) -> None:
    library = site.services.library
    gr.Markdown("## The library\nSearch and cite-check use everything here.")
    with gr.Column(visible=not site.is_hosted):
        upload = gr.File(
            label="Add a textbook or notes",
            file_count="multiple",
            height=130,
        )
        outcome = gr.Markdown(latex_delimiters=[], elem_id="library-outcome", min_height=40)
        with gr.Row(equal_height=True):
            own = gr.Dropdown([], label="Your files", scale=3)
            removal = gr.Button("Remove from the library")
    holdings = gr.HTML(elem_id="holdings", js_on_load=None)

    def show() -> tuple[str, gr.Dropdown]:
        names = [entry.name for entry in library.entries() if not entry.fetched]
        return _holdings(library), gr.Dropdown(names, value=None)

    def add(paths: list[str], bar: gr.Progress = gr.Progress()) -> tuple[str, None]:  # noqa: B008
        site.require_local()

        def progress(step: str) -> None:
            bar(None, desc=step)

        lines = []
        for path in map(Path, paths):
            try:
                is_new = library.add(read_file(path, progress), progress)
                lines.append(f"Added {path.name}." if is_new else f"{path.name} was already here.")
            except UserError as error:
                lines.append(str(error))
        return markdown.bullets(map(markdown.escape, lines)), None

    def remove(name: str | None) -> str:
        site.require_local()
        if not name:
            raise UserError("Choose one of your files first.")
        return f"Removed {markdown.escape(library.remove(name).name)}."

    tab.select(with_notices(show), None, [holdings, own], show_progress="hidden")
    upload.upload(with_notices(add), upload, [outcome, upload]).then(
        with_notices(show), None, [holdings, own]
    )
    removal.click(with_notices(remove), own, outcome).then(
        with_notices(show), None, [holdings, own]
    )


def _holdings(library: Library) -> str:
    """The student's files, each case, and the other sources by their folders."""
    held = dict.fromkeys(
        (entry.case or entry.name.partition("/")[0] if entry.fetched else entry.name, entry.credit)
        for entry in sorted(library.entries(), key=lambda each: (each.fetched, each.case))
    )
    if not held:
        return "<p>Only the study guide so far. The law downloads when Pennoyer starts online.</p>"
    rows = (f"<tr><td>{escape(name)}</td><td>{escape(credit)}</td></tr>" for name, credit in held)
    return f"<table><tr><th>Source</th><th>Credit and licence</th></tr>{''.join(rows)}</table>"
