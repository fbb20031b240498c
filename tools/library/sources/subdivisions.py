"""The subdivisions of a rule or statute, rebuilt from flat paragraphs."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import chain

from tools.library.citations import roman
from tools.library.passages import Passage
from tools.source import SourceKind

_NUMERALS = [roman(number) for number in range(1, 40)]
_LETTERS = list("abcdefghijklmnopqrstuvwxyz")
_SERIES = (
    _LETTERS,
    [str(number) for number in range(1, 100)],
    [letter.upper() for letter in _LETTERS],
    [numeral.lower() for numeral in _NUMERALS],
    _NUMERALS,
)
_LABEL = re.compile(r"\[?\((\w{1,5})\)\s*")
_CAPITALISED = r"[^\sa-z.][^\s.]*"
_SMALL = r"(?:an?|and|as|at|by|for|from|in|into|of|on|or|over|the|to|under|upon|with|without|its),?"
_HEADING = re.compile(
    r"\*(?P<italic>[^*]{1,200})\*\.?"
    r"|(?P<dashed>[A-Z][^.—]{1,100})\.—"
    rf'|(?P<plain>(?=["A-Z])(?:(?:{_CAPITALISED}|{_SMALL}) ){{0,30}}{_CAPITALISED})\."?(?: |$)'
)
_GIST_WORDS = 90


@dataclass
class Subdivision:
    label: str = ""
    heading: str = ""
    text: str = ""
    closing: str = ""  # words that follow its list
    children: list["Subdivision"] = field(default_factory=list)
    series: int = -1

    def adopt(self, child: "Subdivision") -> None:
        if self.closing:  # the list goes on, so those words closed only its last item
            self.children[-1].closing += f"\n{self.closing}"
            self.closing = ""
        self.children.append(child)

    def line(self) -> str:
        parts = (self.label and f"({self.label})", self.heading and f"{self.heading}.", self.text)
        return " ".join(filter(None, parts))

    def lines(self) -> list[str]:
        below = chain.from_iterable(child.lines() for child in self.children)
        return [line.strip() for line in (self.line(), *below, self.closing) if line]


def read_outline(paragraphs: list[str]) -> Subdivision:
    """A blank paragraph marks the end of a list, so that what follows belongs further up."""
    root = Subdivision()
    path = [root]
    pieces = list(chain.from_iterable(map(_split_labels, paragraphs)))
    ended = False
    for number, (label, heading, text) in enumerate(pieces):
        following = next((later for later, _, _ in pieces[number + 1 : number + 4] if later), "")
        if label and (place := _place(path, label, following)):
            depth, series = place
            path[depth + 1 :] = [Subdivision(label, heading, text, series=series)]
            path[depth].adopt(path[-1])
        elif line := Subdivision(label, heading, text).line():
            if ended and len(path) > 1 and "\n•" not in path[-1].text and not path[-1].closing:
                path.pop()
            part = "closing" if path[-1].children else "text"
            setattr(path[-1], part, f"{getattr(path[-1], part)}\n{line}".strip())
        ended = not (label or text)
    return root


def provisions(
    root: Subdivision, citation: str, title: str, kind: SourceKind, credit: str
) -> Iterator[Passage]:
    """A passage for the whole and for each subdivision, which keeps its parents' lead-in."""

    def walk(parents: list[Subdivision], node: Subdivision, citation: str) -> Iterator[Passage]:
        headings = [each.heading for each in (*parents, node) if each.heading]
        lead_in = [parent.line() for parent in parents]
        closing = [parent.closing for parent in reversed(parents)]
        # An item with no heading of its own finishes its parent's sentence.
        stem = parents[-1].text.split()[-30:] if parents and not node.heading else []
        body = " ".join([node.text, *node.lines()[bool(node.line()) :]]).split()[:_GIST_WORDS]
        yield Passage(
            citation=citation,
            title=" — ".join([title, *headings]),
            text="\n".join(filter(None, (*lead_in, *node.lines(), *closing))),
            kind=kind,
            credit=credit,
            authority=citation,
            gist=f"{'. '.join([re.split('[;:]', title)[0] if headings else title, *headings])}. "
            + " ".join(stem + body),
        )
        for child in node.children:
            yield from walk([*parents, node], child, f"{citation}({child.label})")

    return walk([], root, citation)


def _split_labels(paragraph: str) -> Iterator[tuple[str, str, str]]:
    """One paragraph may open several levels: "(b) Requirements.—(1) The notice"."""
    while label := _LABEL.match(paragraph):
        paragraph = paragraph[label.end() :]
        heading = ""
        if match := _HEADING.match(paragraph):
            heading = (match["italic"] or match["dashed"] or match["plain"]).strip(" .")
            heading += '"' * (heading.count('"') % 2)
            paragraph = paragraph[match.end() :].lstrip(" —")
        if not _LABEL.match(paragraph):
            yield label[1], heading, paragraph.replace("*", "")
            return
        yield label[1], heading, ""
    yield "", "", paragraph.replace("*", "")


def _place(path: list[Subdivision], label: str, following: str) -> tuple[int, int] | None:
    """The depth of the label's parent, and its series. "(i)" is a numeral if "(ii)" follows."""
    open_series = [node.series for node in path]
    opens = [
        (len(path) - 1, number)
        for number, series in enumerate(_SERIES)
        if series[0] == label and number not in open_series
    ]
    continues = [
        (depth - 1, node.series)
        for depth, node in reversed(list(enumerate(path)))
        if depth and label in _after(_SERIES[node.series], node.label)
    ]
    choices = opens + continues if following == label * 2 else continues + opens
    return choices[0] if choices else None


def _after(series: list[str], label: str) -> list[str]:
    """The next label, or the one after it, where a subdivision was repealed."""
    return series[series.index(label) + 1 :][:2]
