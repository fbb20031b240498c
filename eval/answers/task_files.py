"""CSV files in the layout of SemEval-2024 Task 5, as released or as a spreadsheet re-saves them."""

import csv
import io
import re
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from models.answers.rows import Row
from models.errors import UserError
from tools.disk import save_whole
from tools.documents.spreadsheet import read_sheet

COLUMNS = ("question", "answer", "label", "analysis", "complete analysis", "explanation", "idx")
GROUP = "group"  # ours, and optional
LABELS = {"0": 0, "1": 1, "false": 0, "true": 1}

_WHOLE_NUMBER = re.compile(r"0*(\d+)(?:[.,]0+)?(?:[eE]\+?0+)?")


def read_rows(path: Path, labelled: bool) -> list[Row]:
    needed = ("question", "answer", "label") if labelled else ("question", "answer")
    return [
        Row(
            question=cells["question"],
            answer=cells["answer"],
            explanation=cells.get("explanation", ""),
            label=_label(path, line, cells["label"]) if labelled else None,
            analysis=cells.get("analysis", ""),
            complete_analysis=cells.get("complete analysis", ""),
            idx=cells.get("idx") or str(place),
            group=cells.get(GROUP, ""),
        )
        for place, (line, cells) in enumerate(_records(path, needed))
    ]


def has_labels(path: Path) -> bool:
    return any(cells.get("label") for _, cells in _records(path, ("question",)))


def read_labels(path: Path) -> dict[str, int]:
    """Each idx and its label."""
    labels = [
        (_plain(cells["idx"]), _label(path, line, cells["label"]))
        for line, cells in _records(path, ("idx", "label"))
    ]
    [(idx, count)] = Counter(idx for idx, _ in labels).most_common(1)
    if count > 1:
        raise UserError(f"{path.name} has idx {idx} on {count} rows. Give each row its own.")
    return dict(labels)


def write_rows(path: Path, rows: Sequence[Row]) -> None:
    table = io.StringIO()
    writer = csv.writer(table)
    writer.writerow((*COLUMNS, GROUP))
    for row in rows:
        texts = (row.analysis, row.complete_analysis, row.explanation)
        writer.writerow((row.question, row.answer, row.label, *texts, row.idx, row.group))
    save_whole(path, table.getvalue().encode())


def _records(path: Path, needed: Sequence[str]) -> list[tuple[int, dict[str, str]]]:
    """Each row's line and cells. Line breaks in a cell differ between programs, so they go."""
    records = []
    for row in read_sheet(path, needed):
        if row.overflows:
            raise UserError(
                f"{path.name}, line {row.line}, has more cells than the header. Put text in quotes."
            )
        if empty := [name for name in needed if not row.cells[name]]:
            raise UserError(
                f"{path.name}, line {row.line}, has no {empty[0]}. Fill or delete the row."
            )
        cells = {name: " ".join(cell.split()) for name, cell in row.cells.items()}
        records.append((row.line, cells))
    if not records:
        raise UserError(f"{path.name} has a header and no rows. Check that it is the right file.")
    return records


def _plain(cell: str) -> str:
    """A spreadsheet may turn 7 into 7.0, and 007 into 7."""
    number = _WHOLE_NUMBER.fullmatch(cell)
    return number[1] if number else cell


def _label(path: Path, line: int, cell: str) -> int:
    label = LABELS.get(_plain(cell).lower())
    if label is None:
        raise UserError(f"{path.name}, line {line}, has the label “{cell[:20]}”. Use 0 or 1.")
    return label
