"""A run of mentions that tells of one thing at one time."""

from dataclasses import dataclass, field

from tools.procedure.deadlines.reader.words.mentions import Mention

SCHEDULED = (
    "trial",
    "hearing",
    "Rule 26(f) conference",
    "scheduling conference",
    "close of discovery",
    "discharge of the jury",
)
_NEGATION_REACH = 3


@dataclass(eq=False)
class Clause:
    mentions: list[Mention] = field(default_factory=list)
    sentence: int = 0
    is_question: bool = False  # its sentence ends with a question mark
    anchor: "Clause | None" = None  # what its span is measured from: "ten days after <anchor>"
    is_anchor: bool = False

    def __getitem__(self, kind: str) -> str:
        """The first meaning of that kind, or ""."""
        return next((each[kind] for each in self.mentions if each[kind]), "")

    def has(self, *kinds: str) -> bool:
        return any(each.has(*kinds) for each in self.mentions)

    def says(self, *words: str) -> bool:
        return any(each.word in words for each in self.mentions)

    def having(self, kind: str) -> list[Mention]:
        return [each for each in self.mentions if each[kind]]

    def affirmed(self, kind: str) -> list[Mention]:
        """Leaves out "no extension" and "the United States is not a party"."""
        return [
            each
            for each in self.having(kind)
            if (self["until"] or not any(other["not"] for other in self.before(each)))
            and [other["passive"] or other["not"] for other in self.after(each)[:2]]
            != ["passive", "not"]
        ]

    def denies(self, kind: str) -> bool:
        return self.has(kind) and not self.affirmed(kind)

    def before(self, mention: Mention) -> list[Mention]:
        return self.mentions[: self.mentions.index(mention)]

    def after(self, mention: Mention) -> list[Mention]:
        return self.mentions[self.mentions.index(mention) + 1 :]

    def negates(self, mention: Mention) -> bool:
        near = self.before(mention)[-_NEGATION_REACH:]
        return any(each["not"] for each in near) and not self["until"]

    @property
    def time(self) -> Mention | None:
        return next(iter(self.having("time")), None)

    @property
    def is_dated(self) -> bool:
        """False for "before May 1" or "moved to May 1", which do not say when a thing happened."""
        if not self.time:
            return False
        is_bound = any(each["bound"] for each in self.before(self.time)[-1:])
        is_bound &= not self.time.article  # "after the May 1 conference"
        return not is_bound or bool(self["not"] and self["until"])

    @property
    def is_bare(self) -> bool:
        """Every word is known, so no unknown verb can be the one that its date belongs to."""
        return all(each.tags or not each.word.isalpha() for each in self.mentions)

    @property
    def speaks_in_general(self) -> bool:
        """Of "a defendant", and so of the rule and not of this case."""
        return any(each.article == "a" and each["party"] for each in self.mentions)

    def quote(self, text: str) -> str:
        words = [each for each in self.mentions if not each["link"]] or self.mentions
        return " ".join(text[words[0].start : words[-1].end].split())
