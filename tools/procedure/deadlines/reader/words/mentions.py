"""The text as a row of mentions, each a word or phrase with what it means."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from tools.procedure.dates import FoundDate, words_and_dates
from tools.procedure.deadlines.facts import FIRST_YEAR, LAST_YEAR
from tools.procedure.deadlines.reader.words.vocabulary import ARTICLES, WORD, Tags, normal, phrases
from tools.procedure.phrases import LONGEST_PHRASE, longest_phrase
from tools.procedure.states import STATES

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

    def has(self, *kinds: str) -> bool:
        return any(kind in self.tags for kind in kinds)


def find_mentions(text: str) -> list[Mention]:
    mentions = _join_spans(list(_look_up(list(_words(text)), text)))
    for index, mention in enumerate(mentions):
        if _ends_sentence(mentions, index, text):
            mention.tags = {"stop": mention.word}
    return [each for each in mentions if each["stop"] or each.word not in (".", "\n")]


def neighbours(sentence: list[Mention], index: int) -> tuple[Mention, Mention]:
    """The mentions on either side. At an end, the mention stands in for its own neighbour."""
    return sentence[max(index - 1, 0)], sentence[min(index + 1, len(sentence) - 1)]


def _words(text: str) -> Iterator[Mention]:
    """An article is no mention: it is noted on the next one."""
    article = ""
    for found in words_and_dates(text, WORD):
        if isinstance(found, FoundDate):
            is_owned = text[: found.start].rstrip().endswith(("'s", "’s", "s'"))
            article = "the" if is_owned else article  # "the plaintiff's May 1 motion"
            yield Mention("<date>", found.start, found.end, {"time": "date"}, found, article)
        elif _is_article(found):
            article = normal(found[0])
            continue
        else:
            yield Mention(normal(found[0]), *found.span(), article=article)
        article = ""


def _is_article(word: re.Match[str]) -> bool:
    is_party_letter = word[0] == "A" and word.string[: word.start()][-2:-1].isalpha()
    return normal(word[0]) in ARTICLES and not is_party_letter


def _look_up(words: list[Mention], text: str) -> Iterator[Mention]:
    index = 0
    while index < len(words):
        first = words[index]
        size, tags = _meaning([each.word for each in words[index : index + LONGEST_PHRASE]])
        tags = first.tags | (tags or _unlisted(text[first.start : first.end], first.word))
        word = " ".join(each.word for each in words[index : index + size])
        end = words[index + size - 1].end
        yield Mention(word, first.start, end, tags, first.date, first.article)
        index += size


def _meaning(words: list[str]) -> tuple[int, Tags]:
    """How many of these words are taken together, and what they mean."""
    size, tags = longest_phrase(words, phrases())
    return max(size, 1), (_citation(words[0]) if size <= 1 else {}) | (tags or {})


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
            length = (
                sum(int(each["number"] or 0) for each in figures[-1:] or numbers) if numbers else 1
            )
            if numbers:
                del joined[-len(numbers) :]
                mention.start = numbers[0].start
            mention.tags = {"span": str(length), "unit": mention["unit"]}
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
