"""The study material's Markdown: records under `## headings`, with `**Field:** value` lines."""

import re
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

from models.errors import UserError

MATERIAL = Path(__file__).parent / "material"

_HEADING = re.compile(r"^## +(.+)$", re.MULTILINE)
_FIELD = re.compile(r"^\*\*([A-Za-z ]+)(?::\*\*|\*\*:)", re.MULTILINE)


@dataclass(frozen=True)
class Record:
    heading: str
    fields: dict[str, list[str]]
    place: str

    def all(self, name: str) -> tuple[str, ...]:
        return tuple(self.fields.get(name.lower(), ()))

    def one(self, name: str) -> str:
        values = self.all(name)
        if len(values) != 1:
            raise self.error(f"needs one **{name}:** line and has {len(values)}")
        return values[0]

    def rows(self, *names: str) -> list[tuple[str, ...]]:
        """Fields that repeat together, such as each Mistake with its Correction."""
        columns = [self.all(name) for name in names]
        if len(set(map(len, columns))) > 1:
            raise self.error(f"needs as many of each: {', '.join(names)}")
        return list(zip(*columns, strict=True))

    def citations(self) -> tuple[str, ...]:
        return tuple(citation.strip() for citation in self.one("Authority").split(";"))

    def error(self, problem: str) -> UserError:
        return UserError(f"{self.place}: “{self.heading}” {problem}.")


def read_records(path: Path) -> list[Record]:
    name = f"{path.parent.name}/{path.name}"
    try:
        preamble, *pieces = _HEADING.split(path.read_text("utf-8-sig").replace("\xa0", " "))
    except UnicodeError as error:
        raise UserError(f"{name} is not in UTF-8. Save it again as UTF-8.") from error
    if _FIELD.search(preamble):
        raise UserError(f"{name} has fields under no heading. Start each record with “## ”.")
    line = preamble.count("\n") + 1
    records = []
    for heading, body in zip(pieces[::2], pieces[1::2], strict=True):
        _, *cells = _FIELD.split(body)
        fields = defaultdict(list)
        for field, value in zip(cells[::2], cells[1::2], strict=True):
            fields[field.lower()].append(value.strip())
        records.append(Record(heading.strip(), fields, f"{name}, line {line}"))
        line += body.count("\n")
    return records
