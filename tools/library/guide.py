"""The study guide: topics, their narrow points, and notes on the leading cases."""

import re
from dataclasses import dataclass
from pathlib import Path

from tools.library.records import MATERIAL, Record, read_records

LAW_AS_OF = "1 December 2025"
MODEL_WRITTEN = "Model-written"
ORDER_OF_ANALYSIS = "Order of analysis"

TOPICS = {
    "diversity": "Diversity jurisdiction",
    "federal-question": "Federal question and supplemental jurisdiction",
    "removal": "Removal",
    "personal-jurisdiction": "Personal jurisdiction",
    "venue": "Venue, transfer and service",
    "erie": "The Erie doctrine",
    "pleadings": "Pleadings, Rules 11 and 12, and amendment",
    "joinder": "Joinder and class actions",
    "discovery": "Discovery",
    "summary-judgment": "Summary judgment, default, dismissal and injunctions",
    "trial-and-appeal": "Trial, post-trial motions and appeal",
    "preclusion": "Preclusion",
}


@dataclass(frozen=True)
class Mistake:
    belief: str
    correction: str


@dataclass(frozen=True)
class Point:
    id: str
    topic: str
    heading: str
    rule: str
    explanation: str
    example: str
    mistakes: tuple[Mistake, ...]
    asked_as: tuple[str, ...]
    authorities: tuple[str, ...]  # the governing one first
    credit: str = MODEL_WRITTEN


@dataclass(frozen=True)
class CaseNote:
    citation: str
    topic: str
    facts: str
    issue: str
    reason: str
    conclusion: str
    checked: bool  # against the opinion's text
    credit: str = MODEL_WRITTEN


@dataclass(frozen=True)
class Guide:
    points: dict[str, Point]  # by id
    cases: dict[str, CaseNote]  # by citation
    steps: dict[str, tuple[str, ...]]  # each topic's order of analysis

    def __or__(self, other: "Guide") -> "Guide":
        return Guide(self.points | other.points, self.cases | other.cases, self.steps | other.steps)

    def points_on(self, topic: str) -> list[Point]:
        return [point for point in self.points.values() if point.topic == topic]


def topic_of(path: Path) -> str:
    """The folder of a file of material, whether named "federal-question" or "Federal Question"."""
    return re.sub("[ _]", "-", path.parent.name.lower())


def topic_records(folder: Path, filename: str) -> list[tuple[str, Record]]:
    paths = sorted(path for path in folder.glob("*/*") if path.name.lower() == filename)
    return [
        (topic, record)
        for topic in TOPICS
        for path in paths
        if topic_of(path) == topic
        for record in read_records(path)
    ]


def load_guide(folder: Path = MATERIAL, credit: str = MODEL_WRITTEN) -> Guide:
    guide = Guide({}, {}, {})
    for topic, record in topic_records(folder, "points.md"):
        if record.heading == ORDER_OF_ANALYSIS:
            guide.steps[topic] = record.all("Step")
        elif record.one("Id") in guide.points:
            raise record.error("has the Id of an earlier point")
        else:
            guide.points[record.one("Id")] = _point(record, topic, credit)
    for topic, record in topic_records(folder, "cases.md"):
        guide.cases[record.heading] = _case_note(record, topic, credit)
    return guide


def _point(record: Record, topic: str, credit: str) -> Point:
    return Point(
        id=record.one("Id"),
        topic=topic,
        heading=record.heading,
        rule=record.one("Rule"),
        explanation=" ".join(record.all("Explanation")),
        example=" ".join(record.all("Example")),
        mistakes=tuple(Mistake(*row) for row in record.rows("Mistake", "Correction")),
        asked_as=record.all("Asked as"),
        authorities=record.citations(),
        credit=credit,
    )


def _case_note(record: Record, topic: str, credit: str) -> CaseNote:
    return CaseNote(
        citation=record.heading,
        topic=topic,
        facts=record.one("Facts"),
        issue=record.one("Issue"),
        reason=record.one("Reason"),
        conclusion=record.one("Conclusion"),
        checked=record.one("Checked").lower() == "yes",
        credit=credit,
    )
