"""Loads the vocabulary and the names of places into one table of phrases."""

import re
import tomllib
from collections.abc import Iterator
from functools import cache
from importlib.resources import files
from typing import Any

from tools.procedure.places import CITIES, COUNTRIES, PEOPLE, UNITED_STATES
from tools.procedure.states import STATES

Phrase = tuple[str, ...]
Meaning = tuple[str, str]  # a tag and its value

_CHOICE = re.compile(r"\(([^()]*)\)")


@cache
def _load(name: str) -> dict[str, Any]:
    return tomllib.loads(files(__package__).joinpath(name).read_text("utf-8"))


def _expand(pattern: str) -> Iterator[str]:
    choice = _CHOICE.search(pattern)
    if choice is None:
        yield pattern
        return
    for option in choice[1].split("|"):
        yield from _expand(pattern[: choice.start()] + option + pattern[choice.end() :])


def _phrase(text: str) -> Phrase:
    return tuple(text.casefold().replace(".", "").split())


def _places() -> Iterator[tuple[str, Meaning]]:
    for table in (CITIES, COUNTRIES):
        for place, names in table.items():
            yield from ((name, ("PLACE", place)) for name in (place, *names))
    for place, names in PEOPLE.items():
        yield from ((name + end, ("NATIVE", place)) for name in names for end in ("", "s"))
    for name in ("United States", "U.S.", "USA", "America", "American", "United States of America"):
        yield name, ("PLACE", UNITED_STATES)
    for state in STATES.values():
        for name in (
            state.name,
            *(f"{unit} of {state.name}" for unit in ("State", "District", "Commonwealth")),
        ):
            yield name, ("PLACE", state.name)
        yield state.code, ("CODE", state.name)
        if state.abbreviation != state.name:
            yield state.abbreviation, ("CODE", state.name)
        for short in (state.name, state.abbreviation, state.code):
            yield f"dist {short}", ("PLACE", state.name)
            for district in state.districts:
                side = district.split()[0]
                for prefix in (f"{side} District of ", f"{side[0]}D "):
                    yield prefix + short, ("PLACE", district)
                if short == state.code:
                    yield f"{side[0]}D{short}", ("PLACE", district)


@cache
def phrases() -> dict[Phrase, Meaning]:
    table = {_phrase(name): meaning for name, meaning in _places()}
    for tag, meanings in _load("vocabulary.toml").items():
        for value, patterns in meanings.items():
            for pattern in patterns.split(","):
                if tag == "NOUN" and value in ("person", "business", "man", "woman"):
                    pattern += "(|s)"
                table.update({_phrase(text): (tag, value) for text in _expand(pattern)})
    return table


@cache
def codes() -> dict[str, str]:
    """Postal codes, some of which are words too: in, or, me."""
    return {state.code.lower(): state.name for state in STATES.values()}


@cache
def word_list(name: str) -> frozenset[str]:
    return frozenset(_load("word_lists.toml")[name].split())


def gender_of(first_name: str) -> str | None:
    return next((gender for gender in ("female", "male") if first_name in word_list(gender)), None)
