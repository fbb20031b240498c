"""From a student's words for a subject to the guide's topics and points."""

import re
from dataclasses import dataclass
from itertools import chain

from rapidfuzz import fuzz, process

from models.errors import NotFoundError
from tools.library.guide import TOPICS, Point
from tools.services import Services

NEAR_ENOUGH = 0.55
NEARBY_POINTS = 6

_NAMES: dict[str, tuple[str, ...]] = {
    **{name: (topic,) for topic, title in TOPICS.items() for name in (topic, title)},
    **dict.fromkeys(("anything", "everything", "civ pro", "civil procedure"), tuple(TOPICS)),
    **dict.fromkeys(("my weak spots", "my mistakes", "what I missed"), tuple(TOPICS)),
    "jurisdiction": ("diversity", "federal-question", "personal-jurisdiction"),
    "smj": ("diversity", "federal-question"),
    "subject matter jurisdiction": ("diversity", "federal-question"),
    "federal question jurisdiction": ("federal-question",),
    "pj": ("personal-jurisdiction",),
    "removal and remand": ("removal",),
    "erie doctrine": ("erie",),
    "choice of law": ("erie",),
    "trial": ("trial-and-appeal",),
}
# The guide's examples mention these, so they would seem near to some point.
_OTHER_COURSES = re.compile(
    r"torts?|contracts?|(real )?property|evidence|(crim(inal)?|con(stitutional)?) (law|pro\w*)"
)


@dataclass(frozen=True)
class Subject:
    topics: tuple[str, ...]
    points: list[Point]


def find_subject(services: Services, words: str) -> Subject:
    """A topic by its name, or else the few points nearest to the words. No words mean anything."""
    points = list(services.guide.points.values())
    topics = _named(words) or _listed(words)
    if topics:
        return Subject(topics, [point for point in points if point.topic in topics])
    near = [point for point in points if _plain(point.heading) == _plain(words)]
    if not near and not _OTHER_COURSES.fullmatch(_plain(words)):
        near = _nearest(services, words)
    if not near:
        raise NotFoundError(
            f"I have no material on “{words}”. Choose from: {'; '.join(TOPICS.values())}."
        )
    return Subject((near[0].topic,), near)


def _named(words: str) -> tuple[str, ...]:
    named = process.extractOne(
        words or "anything", list(_NAMES), scorer=fuzz.ratio, processor=_plain, score_cutoff=88
    )
    return _NAMES[named[0]] if named else ()


def _listed(words: str) -> tuple[str, ...]:
    """The topics in "venue and PJ"."""
    each = [_named(name) for name in re.split(r",? (?:and|or|&) |, ", words)]
    return tuple(dict.fromkeys(chain(*each))) if all(each) else ()


def _nearest(services: Services, words: str) -> list[Point]:
    ranked = services.library.nearest_points(words, NEARBY_POINTS)
    best, best_score = ranked[0]
    least = max(NEAR_ENOUGH, 0.8 * best_score)
    return [point for point, score in ranked if score >= least and point.topic == best.topic]


def _plain(text: str) -> str:
    return " ".join(re.findall(r"\w+", text.lower()))
