"""Loads the vocabulary and the names of places into one table of phrases."""

import tomllib
from collections.abc import Iterator
from functools import cache
from importlib.resources import files

from tools.procedure.phrases import Phrase, vocabulary_of
from tools.procedure.places import CITIES, COUNTRIES, PEOPLE, UNITED_STATES
from tools.procedure.states import STATES

Meaning = tuple[str, str]  # a tag and its value

_TAKE_A_PLURAL = ("person", "business", "man", "woman")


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
    for tag, value, text in vocabulary_of(__package__):
        endings = ("", "s") if tag == "NOUN" and value in _TAKE_A_PLURAL else ("",)
        table.update({_phrase(text + ending): (tag, value) for ending in endings})
    return table


@cache
def codes() -> dict[str, str]:
    """Postal codes, some of which are words too: in, or, me."""
    return {state.code.lower(): state.name for state in STATES.values()}


def word_list(name: str) -> frozenset[str]:
    return _word_lists()[name]


@cache
def _word_lists() -> dict[str, frozenset[str]]:
    source = files(__package__).joinpath("word_lists.toml").read_text("utf-8")
    return {name: frozenset(words.split()) for name, words in tomllib.loads(source).items()}


def gender_of(first_name: str) -> str | None:
    return next((gender for gender in ("female", "male") if first_name in word_list(gender)), None)
