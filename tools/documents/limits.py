"""How much we read, and the ways in which a file can be beyond reading."""

MAX_BYTES = 100_000_000
MAX_UNPACKED_BYTES = 200_000_000
MAX_XML_BYTES = 50_000_000  # of the text inside a Word file, which takes ten times that to hold
MAX_CHARACTERS = 20_000_000
MAX_LINES = 500_000
MAX_PAGES = 3_000
MAX_SCANNED_PAGES = 200

DAMAGED = "is damaged or cut short. Download or save it again."
LOCKED = "is password-protected. Open it, save a copy with no password, and use that."


class UnreadableError(Exception):
    """The cause and the remedy, worded to follow the name of the file."""


def check(amount: int, limit: int, unit: str) -> None:
    if amount > limit:
        raise UnreadableError(
            f"has {amount:,} {unit}, and the limit is {limit:,}. Split it into smaller files."
        )
