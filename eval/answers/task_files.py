"""CSV files in the layout of SemEval-2024 Task 5, as released or as a spreadsheet re-saves them."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path

from charset_normalizer import from_bytes

from models.answers.rows import Row
from models.errors import UserError

COLUMNS = ("question", "answer", "label", "analysis", "complete analysis", "explanation", "idx")
GROUP = "group"  # ours, and optional
LABELS = {"0": 0, "1": 1, "false": 0, "true": 1}
DELIMITERS = ",;\t|"
TITLE_LINES = 20
MOST_BYTES = 500_000_000

_WHOLE_NUMBER = re.compile(r"0*(\d+)(?:[.,]0+)?")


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
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.writer(file)
        writer.writerow((*COLUMNS, GROUP))
        for row in rows:
            texts = (row.analysis, row.complete_analysis, row.explanation)
            writer.writerow((row.question, row.answer, row.label, *texts, row.idx, row.group))


def _records(path: Path, needed: Sequence[str]) -> list[tuple[int, dict[str, str]]]:
    records = []
    lines, header = _from_header(path, needed)
    for line, cells in lines:
        if not any(cells) or list(map(_name, cells[: len(header)])) == header:
            continue
        if any(cells[len(header) :]):
            raise UserError(
                f"{path.name}, line {line}, has more cells than the header. Put text in quotes."
            )
        record = dict(zip(header, cells, strict=False))
        if empty := [name for name in needed if not record.get(name)]:
            raise UserError(f"{path.name}, line {line}, has no {empty[0]}. Fill or delete the row.")
        records.append((line, record))
    if not records:
        raise UserError(f"{path.name} has a header and no rows. Check that it is the right file.")
    return records


def _from_header(
    path: Path, needed: Sequence[str]
) -> tuple[Iterator[tuple[int, list[str]]], list[str]]:
    """The header is the first line that names every needed column, with any separator."""
    if path.stat().st_size > MOST_BYTES:
        raise UserError(f"{path.name} is over {MOST_BYTES // 10**6} MB. Split it.")
    text = str(from_bytes(path.read_bytes()).best() or "")
    csv.field_size_limit(MOST_BYTES)
    for delimiter in DELIMITERS:
        lines = _lines(text, delimiter)
        for _, cells in islice(lines, TITLE_LINES):
            header = list(map(_name, cells))
            if all(header.count(name) == 1 for name in needed):
                return lines, header
    raise UserError(
        f"{path.name} needs a header with the columns {', '.join(needed)}, once each. "
        "Save it as CSV with those names."
    )


def _lines(text: str, delimiter: str) -> Iterator[tuple[int, list[str]]]:
    reader = csv.reader(io.StringIO(text, newline=None), delimiter=delimiter, skipinitialspace=True)
    for cells in reader:
        yield reader.line_num, [" ".join(cell.split()) for cell in cells]


def _name(cell: str) -> str:
    return cell.lower().replace("_", " ").lstrip("\ufeff")


def _plain(cell: str) -> str:
    """A spreadsheet may turn 7 into 7.0, and 007 into 7."""
    number = _WHOLE_NUMBER.fullmatch(cell)
    return number[1] if number else cell


def _label(path: Path, line: int, cell: str) -> int:
    label = LABELS.get(_plain(cell).lower())
    if label is None:
        raise UserError(f"{path.name}, line {line}, has the label “{cell[:20]}”. Use 0 or 1.")
    return label
