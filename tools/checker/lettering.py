"""Finds a list of lettered or numbered items in pasted text."""

import re
from dataclasses import dataclass
from string import ascii_uppercase

ROMAN = ("I", "II", "III", "IV", "V", "VI", "VII")
_SEQUENCES = (ROMAN, tuple(ascii_uppercase), tuple("123456789"))

_LABEL = r"(?P<label>[ivx]{2,3}|[IVX]{2,3}|[A-Za-z1-9])"
_AT_LINE_START = re.compile(
    rf"""^(?!(?<=State\n)[A-Z]\.$)  # where "State A." was wrapped
    [ \t>*_•○◯☐-]{{0,12}}(?:(?i:option|choice|answer)\ )?(?P<open>[(\[]?){_LABEL}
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
    is_lettered: bool  # and not numbered or bulleted, as lists of facts often are


def find_list(text: str) -> list[Marker]:
    """The last list in the text, since numbered facts and statements come before the options."""
    own_lines, inline = (_last_run(pattern, text) for pattern in (_AT_LINE_START, _IN_A_LINE))
    if not (listed := own_lines or _bullets(text)) or not inline:
        return listed or inline
    # Options may share lines: in two columns, or after statements on lines of their own.
    if listed[0].label == "A":
        is_same_list = abs(inline[0].end - listed[0].end) <= 2
        return inline if is_same_list and len(inline) > len(listed) else listed
    return inline if inline[0].label == "A" and inline[0].start > listed[-1].end else listed


def items(text: str, markers: list[Marker]) -> list[str]:
    """What follows each marker. The last item runs to the end of the text."""
    ends = [marker.start for marker in markers[1:]] + [len(text)]
    return [text[marker.end : end].strip() for marker, end in zip(markers, ends, strict=True)]


def _last_run(pattern: re.Pattern[str], text: str) -> list[Marker]:
    """Markers of one style that count upwards. Only a list on its own lines may start past A."""
    runs: dict[tuple[object, ...], list[Marker]] = {}
    for match in pattern.finditer(text):
        label = match["label"].upper()
        marker = Marker(label, *match.span(), is_lettered=label.isalpha() and label not in ROMAN)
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
    # Letters come first, since an option or a remark may hold numbered clauses of its own.
    return max(lists, key=lambda run: (run[0].label == "A", run[-1].start, len(run)), default=[])


def _bullets(text: str) -> list[Marker]:
    """Unlettered options under a question get letters."""
    found = _BULLET.finditer(text, text.find("?") + 1) if "?" in text else ()
    lettered = zip(ascii_uppercase, found, strict=False)
    markers = [Marker(label, *match.span(), is_lettered=False) for label, match in lettered]
    return markers if len(markers) > 1 else []
