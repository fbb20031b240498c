"""The search questions, and what counts as a right answer to one."""

import csv
from dataclasses import dataclass
from pathlib import Path

from tools.library.bank import Bank
from tools.library.citations import are_kin, parse_law

DECLINE = "decline"
# Tune on "dev" and "lay". "wide" reaches rarer provisions. Never read the misses of "held-out".
SPLITS = ("dev", "lay", "wide", "held-out")


@dataclass(frozen=True)
class Question:
    text: str
    authorities: tuple[str, ...]  # any of them is right; none means that it is out of scope

    def is_met_by(self, citation: str, to_subdivision: bool) -> bool:
        """A case is named by its first words. A dissent or a note is never the authority."""
        law = parse_law(citation)
        is_note = law and law.end < len(citation)
        if is_note or citation.endswith(("ing)", "opinion)", "syllabus)")):
            return False
        for authority in self.authorities:
            wanted = parse_law(authority)
            if not (law and wanted):
                met = citation.startswith(authority.partition(",")[0])
            elif to_subdivision:
                met = are_kin(authority, citation) and len(citation) >= len(authority)
            else:
                met = law.root == wanted.root
            if met:
                return True
        return False


def student_questions(split: str) -> list[Question]:
    with Path(__file__).with_name("questions.tsv").open(encoding="utf-8", newline="") as file:
        table = csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE)
        rows = [row for row in table if row["split"] == split]
    return [
        Question(row["question"], tuple(a for a in row["authorities"].split("; ") if a != DECLINE))
        for row in rows
    ]


def bank_questions(bank: Bank) -> list[Question]:
    """Exam fact patterns, without their options. Search does not index the bank."""
    return [Question(question.text, question.authorities) for question in bank.questions.values()]
