"""The points that a student has missed, as an Anki deck."""

import sqlite3
import time
from contextlib import closing
from html import escape
from io import BytesIO
from itertools import count
from zipfile import ZipFile

import genanki

from models.errors import UserError
from tools.context import Context
from tools.library.guide import Point
from tools.study.progress import Progress, schedule

# Fixed, so that importing a later deck updates the same cards.
_DECK_ID, _MODEL_ID = 1_877_950_714, 1_877_950_715

_CARD = genanki.Model(
    _MODEL_ID,
    "Pennoyer point",
    fields=[{"name": "Front"}, {"name": "Back"}],
    templates=[
        {"name": "Point", "qfmt": "{{Front}}", "afmt": "{{FrontSide}}<hr id=answer>{{Back}}"}
    ],
)


def anki_deck(context: Context) -> bytes:
    points = context.services.guide.points
    missed = schedule(Progress(context.services.database, context.student).attempts())
    if not missed:
        raise UserError("You have missed no point yet, so the deck is empty. Try a quiz first.")
    deck = genanki.Deck(_DECK_ID, "Pennoyer: missed points")
    for point in filter(None, map(points.get, missed)):
        deck.add_note(
            genanki.Note(_CARD, _sides(point), tags=[point.topic], guid=genanki.guid_for(point.id))
        )
    return _packaged(deck)


def _packaged(deck: genanki.Deck) -> bytes:
    """Made in memory: genanki's own writer needs the disk, and leaves the deck lying on it."""
    package, now = BytesIO(), time.time()
    with closing(sqlite3.connect(":memory:")) as collection, ZipFile(package, "w") as archive:
        genanki.Package(deck).write_to_db(collection.cursor(), now, count(int(now * 1000)))
        collection.commit()
        archive.writestr("collection.anki2", collection.serialize())
        archive.writestr("media", "{}")
    return package.getvalue()


def _sides(point: Point) -> list[str]:
    front = point.asked_as[0] if point.asked_as else f"State the rule: {point.heading}"
    back = (point.rule, point.example, "; ".join(point.authorities), point.credit)
    return [escape(front), "".join(f"<p>{escape(line)}</p>" for line in back)]
