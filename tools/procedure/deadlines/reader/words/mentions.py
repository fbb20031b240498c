"""The text as a row of mentions, each a word or phrase with what it means."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from tools.procedure.dates import FoundDate, find_dates
from tools.procedure.deadlines.facts import FIRST_YEAR, LAST_YEAR
from tools.procedure.deadlines.reader.words.vocabulary import ARTICLES, WORD, Tags, normal, phrases
from tools.procedure.states import STATES

LONGEST_PHRASE = 8
_TITLES = frozenset(["mr", "mrs", "ms", "dr", "v", "vs", "fed", "r", "civ", "app", "prof", "st"])
_CODES = {
    state.code: state.name for state in STATES.values() if state.code not in ("IN", "OR", "OK")
}
_ORDINAL_ENDINGS = ("st", "nd", "rd", "th")


@dataclass(eq=False)
class Mention:
    """`mention["act"]` is its meaning of that kind, or "" if it has none."""

    word: str
    start: int
    end: int
    tags: Tags = field(default_factory=dict)
    date: FoundDate | None = None
    article: str = ""  # the one before it

    @property
    def is_plural(self) -> bool:
        return self.end - self.start == len(self.word) + len("s")

    def __getitem__(self, kind: str) -> str:
        return self.tags.get(kind, "")


def find_mentions(text: str) -> list[Mention]:
    mentions = _join_spans(list(_look_up(list(_words(text)), text)))
    for index, mention in enumerate(mentions):
        if _ends_sentence(mentions, index, text):
            mention.tags = {"stop": mention.word}
    return [each for each in mentions if each["stop"] or each.word not in (".", "\n")]


def _words(text: str) -> Iterator[Mention]:
    position, article = 0, ""
    for found in (*find_dates(text), None):
        for match in WORD.finditer(text, position, found.start if found else len(text)):
            word = normal(match[0])
            is_party_letter = match[0] == "A" and text[: match.start()][-2:-1].isalpha()
            if word in ARTICLES and not is_party_letter:
                article = word
                continue
            yield Mention(word, *match.span(), article=article)
            article = ""
        if found:
            if text[: found.start].rstrip().endswith(("'s", "’s", "s'")):
                article = "the"  # "the plaintiff's May 1 motion"
            yield Mention("<date>", found.start, found.end, {"time": "date"}, found, article)
            position, article = found.end, ""


def _look_up(words: list[Mention], text: str) -> Iterator[Mention]:
    index = 0
    while index < len(words):
        first = words[index]
        size, tags = _longest_phrase(tuple(each.word for each in words[index:][:LONGEST_PHRASE]))
        tags = first.tags | (tags or _unlisted(text[first.start : first.end], first.word))
        word = " ".join(each.word for each in words[index : index + size])
        end = words[index + size - 1].end
        yield Mention(word, first.start, end, tags, first.date, first.article)
        index += size


def _longest_phrase(words: tuple[str, ...]) -> tuple[int, Tags]:
    for size in range(len(words), 0, -1):
        if tags := phrases().get(words[:size]):
            return size, (_citation(words[0]) if size == 1 else {}) | tags
    return 1, _citation(words[0])


def _citation(word: str) -> Tags:
    """12(b)(6) means whatever 12(b) means."""
    if not word[0].isdigit() or "(" not in word:
        return {}
    parent = word.rpartition("(")[0]
    return (_citation(parent) or {"plain": "mask"}) | phrases().get((parent,), {})


def _unlisted(written: str, word: str) -> Tags:
    if word.isdecimal() and len(word) <= 4:
        return {"year": word} if FIRST_YEAR <= int(word) <= LAST_YEAR else {"number": word}
    if word[:-2].isdecimal() and word.endswith(_ORDINAL_ENDINGS) and len(word) <= 4:
        return {"ordinal": word[:-2]}
    if written == "ICE":  # in the vocabulary, which ignores case, it would be the weather's too
        return {"federal": "agency"}
    if state := _CODES.get(written.replace(".", "")):
        return {"state": state}
    return {"name": word} if written[0].isupper() and word != "<date>" else {}


def _join_spans(mentions: list[Mention]) -> list[Mention]:
    """Makes "twenty-one (21) days" and "a week" single mentions."""
    joined: list[Mention] = []
    for mention in mentions:
        numbers = _trailing_numbers(joined) if mention["unit"] else []
        if numbers or (mention.article == "a" and mention["unit"]):
            figures = [each for each in numbers if each.word.isdecimal()]
            length = sum(int(each["number"] or 0) for each in figures[-1:] or numbers)
            if numbers:
                del joined[-len(numbers) :]
                mention.start = numbers[0].start
            mention.tags = {"span": str(length or 1), "unit": mention["unit"]}
            if any(each["extra"] for each in (*numbers, *joined[-1:])):
                mention.tags["extra"] = "extra"
        joined.append(mention)
    return joined


def _trailing_numbers(mentions: list[Mention]) -> list[Mention]:
    run: list[Mention] = []
    for mention in reversed(mentions[-5:]):
        if not (mention["number"] or mention["extra"] or mention.word in ("(", ")")):
            break
        run.insert(0, mention)
    while run and not run[0]["number"]:
        del run[0]
    return run


def _ends_sentence(mentions: list[Mention], index: int, text: str) -> bool:
    mention = mentions[index]
    if mention.word in ("?", "!", ";", "|", "•"):
        return True
    if mention.word not in (".", "\n") or index == 0:
        return False
    before = mentions[index - 1]
    following = text[mention.end : mention.end + 3].strip()[:1]
    runs_on = following.islower()
    if mention.word == "\n":
        return not (before["plain"] or before["link"] or (runs_on and not before["time"]))
    if (
        following == ","
        or (before.word == "no" and following.isdecimal())
        or (following == ")" and before["state"])
    ):
        return False
    if before["weekday"] and len(before.word) < len("monday"):
        return False
    return before.word not in _TITLES and not (runs_on and before["name"])
