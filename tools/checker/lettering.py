"""Finds a list of lettered or numbered items in pasted text."""

import re
from dataclasses import dataclass
from string import ascii_uppercase

ROMAN = ("I", "II", "III", "IV", "V", "VI", "VII")
_SEQUENCES = (ROMAN, tuple(ascii_uppercase), tuple("123456789"))

_LABEL = r"(?P<label>[ivx]{2,3}|[IVX]{2,3}|[A-Za-z1-9])"
_AT_LINE_START = re.compile(
    rf"""^[ \t>*_•○◯☐-]{{0,12}}(?:(?i:option|choice|answer)\ )?(?P<open>[(\[]?){_LABEL}
    (?P<close>[)\]]\.?|\.\)?(?![\d.]|[A-Z]\.)|:|\ ?[-–—](?=\s)|\t)[*_]{{0,2}}""",
    re.MULTILINE | re.VERBOSE,
)
# "State A." and "Rule 12 (b)" end or continue a sentence; they start no item.
_IN_A_LINE = re.compile(
    rf"""(?<!\S)(?<![Ss]tate\ )(?<!\d\ (?=\([a-z]))(?P<open>[(\[]?){_LABEL}
    (?P<close>[)\]]|[.:])(?=\s)""",
    re.VERBOSE,
)
_BULLET = re.compile(r"^[ \t]{0,8}[-*•○◯☐][ \t]", re.MULTILINE)


@dataclass(frozen=True)
class Marker:
    label: str
    start: int
    end: int


def find_list(text: str) -> list[Marker]:
    """The last list in the text, since numbered facts and statements come before the options."""
    own_lines, inline = (_last_run(pattern, text) for pattern in (_AT_LINE_START, _IN_A_LINE))
    if own_lines and inline:
        # Options may share lines, in two columns or after statements on lines of their own.
        same_start = abs(inline[0].end - own_lines[0].end) <= 2
        follows = inline[0].start > own_lines[-1].end and inline[0].label == "A"
        is_better = len(inline) > len(own_lines) if same_start else follows
        return inline if is_better and (same_start or own_lines[0].label != "A") else own_lines
    return own_lines or inline or _bullets(text)


def items(text: str, markers: list[Marker]) -> list[str]:
    """What follows each marker. The last item runs to the end of the text."""
    ends = [marker.start for marker in markers[1:]] + [len(text)]
    return [text[marker.end : end].strip() for marker, end in zip(markers, ends, strict=True)]


def _last_run(pattern: re.Pattern[str], text: str) -> list[Marker]:
    """Markers of one style that count upwards. Only a list on its own lines may start past A."""
    runs: dict[tuple[object, ...], list[Marker]] = {}
    for match in pattern.finditer(text):
        label = match["label"].upper()
        marker = Marker(label, match.start(), match.end())
        style = (match["open"], match["close"].strip()[:1], match["label"].islower())
        for sequence in _SEQUENCES:
            if label not in sequence:
                continue
            place = sequence.index(label)
            before = runs.get((style, sequence, place - 1), [])
            known = runs.get((style, sequence, place), [])
            is_repeat = len(known) > 1 and known[:-1] == before
            if (before or not place or pattern is _AT_LINE_START) and not is_repeat:
                runs[style, sequence, place] = [*before, marker]
    lists = [
        run for run in runs.values() if len(run) >= (2 if run[0].label in ("A", "I", "1") else 3)
    ]
    last = max(lists, key=lambda run: (run[-1].start, len(run)), default=[])
    # Two numbered clauses inside the last option are not the list.
    around = [run for run in lists if run[0].label == "A" and len(run) > len(last)]
    return max(around, key=lambda run: run[-1].start, default=last) if last else []


def _bullets(text: str) -> list[Marker]:
    """Unlettered options under a question get letters."""
    found = _BULLET.finditer(text, text.find("?") + 1) if "?" in text else ()
    markers = [Marker(a, m.start(), m.end()) for a, m in zip(ascii_uppercase, found, strict=False)]
    return markers if len(markers) > 1 else []
