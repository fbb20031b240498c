"""Splits text into words, and holds the phrases of vocabulary.toml and the names of places."""

import re
import tomllib
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from importlib.resources import files
from itertools import product

from tools.procedure.places import CITIES, COUNTRIES, state_of
from tools.procedure.states import STATES

Phrase = tuple[str, ...]
Tags = dict[str, str]  # kind -> meaning. A phrase may have several cues, so each is its own kind.

WORD = re.compile(
    r"\d{1,4}(?: ?\([a-zA-Z]\))(?:\(\w{1,3}\)){0,3}"  # 12(b)(6)
    r"|(?:[A-Za-z]\.){2,6}"  # U.S.
    r"|\$?\d{1,12}(?:[,.:]\d{2,3}){1,4}"  # $80,000
    r"|[^\W_]+(?:['’][a-zA-Z]{1,2})?"
    r"|\n|(?<=\s)-+(?=\s)|[^\s'’\"“”*_-]"
)
ARTICLES = frozenset(["the", "a", "an", "his", "her", "its", "their", "my", "our", "your"])
_TERSE_CITATION = re.compile(r"(\d\d?)([a-cefm])\d?")  # 12b6, 26f
_KEEP_S = frozenset(["was", "has", "does", "this", "mails", "whens", "says", "claims", "feds"])


def normal(word: str) -> str:
    """The form in which a word is looked up."""
    if word in ("US", "U.S.", "u.s.", "u.s"):
        return "u.s"
    word = word.lower().replace("’", "'").replace(" ", "")
    if word.endswith("n't") or word in ("didnt", "hasnt", "wasnt", "havent", "isnt"):
        return "not"
    if terse := _TERSE_CITATION.fullmatch(word):
        return f"{terse[1]}({terse[2]})"
    if word.startswith("-"):
        return "—"
    if word not in ("when's", "what's"):
        word = word.partition("'")[0]
    if len(word) > 2 and word.endswith("."):
        word = word.replace(".", "")
    if len(word) <= 3 or word in _KEEP_S or word.endswith("ss"):
        return word
    if word.endswith("ies") and len(word) > len("dies"):
        return word.removesuffix("ies") + "y"
    return word.removesuffix("es" if word.endswith(("shes", "ches", "sses", "xes")) else "s")


def _spellings(pattern: str) -> Iterator[Phrase]:
    choices = [
        [normal(word) for word in slot.removesuffix("?").split("|")] + [""] * slot.endswith("?")
        for slot in pattern.split()
    ]
    for words in product(*choices):
        yield tuple(filter(None, words))


def _words(name: str) -> Phrase:
    words = [normal(word) for word in WORD.findall(name)]
    return tuple(words[:-1] if words[-1] == "." else words)


def _places() -> Iterator[tuple[str, Tags]]:
    for country, (adjective, *others) in COUNTRIES.items():
        yield adjective, {"nationality": country}
        yield from ((name, {"country": country}) for name in (country, *others))
    for place, cities in CITIES.items():
        yield from ((city, {"state": state_of(place)}) for city in cities)
    for state in STATES.values():
        yield state.name, {"state": state.name}
        forum = {"state": state.name, "forum": state.name}
        yield f"District of {state.name}", forum
        for prefix in [f"{district[0]}.D." for district in state.districts] or ["D."]:
            yield f"{prefix} {state.abbreviation}", forum
            yield f"{prefix}{state.abbreviation}", forum
            if prefix != "D." or state.abbreviation.count(".") > 1:
                yield f"{prefix}{state.code}".replace(".", ""), forum


@cache
def phrases() -> dict[Phrase, Tags]:
    table: dict[Phrase, Tags] = defaultdict(dict)
    source = files(__package__).joinpath("vocabulary.toml").read_text("utf-8")
    for kind, meanings in tomllib.loads(source).items():
        for meaning, patterns in meanings.items():
            for pattern in patterns.split(","):
                for phrase in _spellings(pattern):
                    is_flag = kind in ("cue", "circumstance")
                    table[phrase][meaning if is_flag else kind] = meaning
    table[(",",)] = {"link": "comma"}
    return {_words(name): tags for name, tags in _places()} | table
