"""A place is a state, a judicial district or a country, held as its full name.

An examiner's "State A" and "Country X" are places too.
"""

import re
import tomllib
from importlib.resources import files

from tools.procedure.states import STATES

UNITED_STATES = "United States"

_TABLES = tomllib.loads(files("tools.procedure").joinpath("places.toml").read_text("utf-8"))
COUNTRIES, PEOPLE, CITIES = (
    {place: names.split(", ") for place, names in _TABLES[table].items()}
    for table in ("countries", "people", "cities")
)
_LETTERED = re.compile(r"((north|south|east|west)ern district of )?(state|country) \w{1,12}")
_DISTRICT_PREFIX = re.compile(r"^\w+ District of ")


def _key(name: str) -> str:
    return " ".join(name.casefold().replace(".", "").split())


_SPELLINGS: tuple[dict[str, list[str]], ...] = (
    COUNTRIES,
    CITIES,
    {district: [] for state in STATES.values() for district in state.districts},
    {s.name: [s.code, s.abbreviation, f"District of {s.name}"] for s in STATES.values()},
    {UNITED_STATES: ["US", "USA", "American", "United States of America"]},
)
_NAMES = {
    _key(name): place
    for table in _SPELLINGS
    for place, names in table.items()
    for name in (place, *names)
}


def place_named(name: str) -> str:
    """The full name of "ny", "Chicago" or "French". A typing slip must not pass for a country."""
    key = _key(name)
    if key in _NAMES:
        return _NAMES[key]
    if _LETTERED.fullmatch(key):
        return key.title().replace(" Of ", " of ")
    raise ValueError(
        f"'{name}' is not a place that I know. Give a state, a district, a country or 'Country X'."
    )


def state_of(place: str) -> str:
    """The state that a district lies in. A state or a country is returned as it is."""
    return _DISTRICT_PREFIX.sub("", place)


def is_foreign(place: str) -> bool:
    return place in COUNTRIES or place.startswith("Country ")


def in_district(place: str, forum: str) -> bool | None:
    """None if the forum is one of several districts and the place names only the state."""
    if state_of(place) != state_of(forum):
        return False
    if forum in (place, state_of(place)):
        return True
    return None if place == state_of(place) else False
