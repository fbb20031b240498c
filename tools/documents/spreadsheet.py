"""CSV files as spreadsheets save them: any usual separator, a title on top, empty rows."""

import csv
import io
import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from pathlib import Path

from models.errors import UserError
from tools.documents.decoding import decode

MAX_BYTES = 100_000_000
HEADER_WITHIN_ROWS = 20
SEPARATORS = ",;\t|"


@dataclass(frozen=True)
class SheetRow:
    line: int
    cells: dict[str, str]  # by column name, in lower case and with single spaces
    overflows: bool  # it has more cells than the header


def read_sheet(
    path: Path, required: Collection[str], aliases: Mapping[str, str] | None = None
) -> list[SheetRow]:
    """The header is the first row, under any separator, that has the required columns."""
    if path.stat().st_size > MAX_BYTES:
        raise UserError(f"{path.name} is over the limit of {MAX_BYTES:,} bytes. Split it.")
    text = decode(path.read_bytes()).replace("\xa0", " ")
    if "\0" in text[:100]:
        raise UserError(f"{path.name} is a workbook or another binary file. Save it as CSV.")
    csv.field_size_limit(MAX_BYTES)
    for separator in SEPARATORS:
        reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
        for cells, _ in zip(reader, range(HEADER_WITHIN_ROWS), strict=False):
            names = [" ".join(re.findall(r"[^\W_]+", cell.lower())) for cell in cells]
            header = [(aliases or {}).get(name, name) for name in names]
            if set(required) <= set(header):
                break
        else:
            continue
        if repeated := [name for name in header if name and header.count(name) > 1]:
            raise UserError(f"{path.name} has two columns for “{repeated[0]}”. Remove one.")
        rows, line = [], reader.line_num + 1
        for cells in reader:
            cells = [cell.strip() for cell in cells]
            if any(cells):
                named = dict.fromkeys(header, "") | dict(zip(header, cells, strict=False))
                rows.append(SheetRow(line, named, overflows=any(cells[len(header) :])))
            line = reader.line_num + 1
        return rows
    raise UserError(
        f"{path.name} has no header row with the columns {', '.join(required)}. "
        "Add one, and save the file as CSV."
    )
