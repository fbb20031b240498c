"""Makes each place one token: "Salem, Oregon", "Travis County, Texas", "a Texan"."""

from collections.abc import Iterator
from itertools import takewhile

from tools.procedure.jurisdiction.reader.tokens import EDGE, Sentence, Token
from tools.procedure.jurisdiction.reader.words.vocabulary import (
    codes,
)
from tools.procedure.places import UNITED_STATES, is_foreign, state_of


def with_whole_places(sentence: Sentence) -> Iterator[Token]:
    """Joins "Salem, Oregon" into one place, and splits "Texan" into a place and a person."""
    for token in sentence:
        for word in _address_before(token):
            word.tag = "SKIP"
    _mark_listed_letters(sentence)
    for token in sentence:
        state = token.at(2)
        if token.tag == "NATIVE" or _is_a_national(token):
            yield Token(token.text, token.start, token.start, "PLACE", token.value, token.key)
            if token.at(1).tag != "NOUN":
                status = "resident" if token.tag == "NATIVE" else "citizen"
                yield Token(token.text.lower(), token.end, token.end, "NOUN", status, token.key)
        elif token.at(1).tag == "COMMA" and state.tag == "PLACE" and _is_city(token, state):
            if state_of(token.value) == state.value:
                state.value = token.value  # the city tells the district
            token.at(1).tag = "SKIP"
        elif token.tag != "SKIP":
            yield token


def _mark_listed_letters(sentence: Sentence) -> None:
    """The B of "States A and B"."""
    in_list = False
    for token in sentence:
        if in_list and len(token.text) == 1 and token.text.isupper():
            token.tag, token.value = "PLACE", f"State {token.text}"
        in_list = token.key.startswith("states ") or (
            in_list and token.means("PLACE", "COMMA", "AND")
        )


def _is_a_national(token: Token) -> bool:
    """ "An Australian" with no noun after it."""
    is_country = token.tag == "PLACE" and (is_foreign(token.value) or token.value == UNITED_STATES)
    alone = token.at(1).means(
        "COMMA", "EDGE", "WHO", "TIE:lives", "TIE:domicile", "SUE", "PREP", "CLOSE"
    )
    return is_country and token.at(-1).means("DET:a") and alone


def _is_city(token: Token, state: Token) -> bool:
    if token.tag != "PLACE":
        return False
    is_city = token.key not in (token.value.casefold(), *codes()) and token.key[:5] != "state"
    listed = state.at(1).tag == "AND" and state.at(2).tag == "PLACE"
    named_in_full = state.key in (state.value.casefold(), *codes())
    same = state_of(token.value) == state.value
    return same or (is_city and named_in_full and not listed and not is_foreign(state.value))


def _address_before(place: Token) -> list[Token]:
    """The unknown town, county or street in "in Travis County, Texas", with its comma."""
    comma = place.at(-1)
    if place.tag != "PLACE" or comma.tag != "COMMA":
        return []
    words = list(takewhile(_fits_in_an_address, comma.before(4)))
    opener = words[-1].at(-1) if words else EDGE
    leads_to_a_place = opener.means("PREP:in", "PREP:at", "PREP:of", "PREP:from", "DOES", "MOVE")
    is_a_town = len(words) == 1 and opener.means("PREP", "DET:a", "OPEN")
    return [*words, comma] if leads_to_a_place or is_a_town else []


def _fits_in_an_address(word: Token) -> bool:
    return word.tag == "NUMBER" or (word.tag == "WORD" and word.text[0].isupper())
