"""Splits text into words, and holds the phrases of vocabulary.toml and the names of places."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache

from tools.procedure.phrases import NUMBER_WORDS, Phrase, vocabulary_of
from tools.procedure.places import CITIES, COUNTRIES, state_of
from tools.procedure.states import STATES

Tags = dict[str, str]  # kind -> meaning. A phrase may have several cues, so each is its own kind.

_KINDS_OF_WORD = {  # the first that fits is taken
    "12(b)(6)": r"\d{1,4}(?: ?\([a-zA-Z]\))(?:\(\w{1,3}\)){0,3}",
    "initials, as in U.S.": r"(?:[A-Za-z]\.){2,6}",
    "$80,000 or 4:30": r"\$?\d{1,12}(?:[,.:]\d{2,3}){1,4}",
    "a word, with any contraction": r"[^\W_]+(?:['’][a-zA-Z]{1,2})?",
    "a line break": r"\n",
    "a dash": r"(?<=\s)-+(?=\s)",
    "a mark, other than a quote or a hyphen": r"[^\s'’\"“”*_-]",
}
WORD = re.compile("|".join(_KINDS_OF_WORD.values()))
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
    for kind, meaning, text in vocabulary_of(__package__):
        is_flag = kind in ("cue", "circumstance")
        table[tuple(map(normal, text.split()))][meaning if is_flag else kind] = meaning
    for word, number in NUMBER_WORDS.items():
        table[(word,)]["number"] = str(number)
    table[(",",)] = {"link": "comma"}
    return {_words(name): tags for name, tags in _places()} | table
