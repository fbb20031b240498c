"""Stage 1: text becomes sentences of tagged tokens."""

import re
from collections.abc import Iterator
from itertools import takewhile

from tools.procedure.dates import find_dates
from tools.procedure.places import UNITED_STATES, is_foreign, state_of
from tools.procedure.reader.lexicon import codes, gender_of, phrases, word_list
from tools.procedure.reader.quantities import quantity
from tools.procedure.reader.text import EDGE, Sentence, Token

LONGEST_PHRASE = 9
_WORD = re.compile(
    r"""(?:[A-Za-z]\.){2,}(?:[A-Z]\b)?      # U.S., S.D.N.Y.
    | (?:(?<=in\ )|(?<=the\ ))D\.(?=\ ?[A-Z])  # D. Mass.
    | (?<=\w)\((?:[a-z]|\d)\)               # the (b) of 12(b)
    | (?<=\))\(\w\)
    | \d{1,3}(?:,\d{3})+(?:\.\d+)? | \d+\.\d+ | \d+(?=(?:k|m|mm|mil)\b)
    | w/ | \w+(?=n't) | n't | \w+'d\b | '(?:s|re|m|ve|ll)\b | \w+
    | \ -+\ | -- | \n\s*\n | \n(?=\s*(?:[-*•]|\d[.)]|\w+:))
    | [$§&+/=<>;:—–,.?!()\[\]'%∆]""",
    re.VERBOSE | re.IGNORECASE,
)
_WEEKDAY = re.compile(r"\b(?:mon|tues|wednes|thurs|fri|satur|sun)day,(?= \w+\.? \d)", re.IGNORECASE)
_SPELLED_OUT = {
    **{"n't": "not", "'re": "are", "'m": "am", "'ve": "have", "'ll": "will", "d.": "dist"},
    **{"-": "—", "--": "—", "–": "—", "[": "(", "]": ")", "": ".", "!": "."},
}
_RUN_TOGETHER = {
    **{f"{verb}nt": (verb, "not") for verb in ("does", "did", "do", "is", "was", "are", "has")},
    **{f"{word}s": (word, "is") for word in ("he", "she", "that", "who", "there")},
    **{"wont": ("will", "not"), "cant": ("can", "not"), "im": ("i", "am")},
    **{"theyre": ("they", "are"), "ive": ("i", "have")},
}
_PUNCTUATION = {",": "COMMA", "(": "OPEN", ")": "CLOSE", ".": "STOP", "?": "STOP", "'s": "OWNS"}


def split_sentences(text: str) -> list[Sentence]:
    text = text.lower() if text.isupper() else text
    text = text.replace("’", "'").replace("\xa0", " ")
    found: list[Sentence] = []
    pending: list[Token] = []
    words = list(_words(_WEEKDAY.sub(lambda day: " " * len(day[0]), text)))
    for token in (*_tagged(_without_abbreviation_dots(words)), None):
        if token and token.tag != "STOP":
            pending.append(token)
        elif pending:
            end = token.end if token else len(text)
            found.append(Sentence(" ".join(text[pending[0].start : end].split()), pending))
            pending = []
    for sentence in found:
        sentence.replace(list(_with_whole_places(sentence)))
    return found


def _words(text: str) -> Iterator[Token]:
    position = 0
    for date in (*find_dates(text), None):
        for match in _WORD.finditer(text, position, date.start if date else len(text)):
            key = match[0].strip().casefold()
            key = _SPELLED_OUT.get(key, key)
            if key in _RUN_TOGETHER:
                opening, key = _RUN_TOGETHER[key]
                yield Token(match[0], *match.span(), key=opening)
            if len(key) > 1 and not key[0].isdigit():
                key = key.strip("()").replace(".", "")
            yield Token(match[0], *match.span(), key=key)
        if date:
            yield Token(text[date.start : date.end], date.start, date.end, "DATE", date=date)
            position = date.end


def _without_abbreviation_dots(words: list[Token]) -> list[Token]:
    kept: list[Token] = []
    for word, following in zip(words, [*words[1:], EDGE], strict=False):
        if not (word.text == "." and following and _abbreviates(kept[-2:], following)):
            kept.append(word)
        is_dotted = len(word.text) > 2 and word.text.endswith(".") and word.key != "us"
        if is_dotted and _opens_sentence(following) and (word.key, following.key) not in phrases():
            kept.append(Token(".", word.end, word.end, key="."))
    return kept


def _abbreviates(before: list[Token], following: Token) -> bool:
    """Whether a dot belongs to the word before it."""
    *_, opener, word = EDGE, EDGE, *before
    if word.key in word_list("never_end_a_sentence"):
        return word.text not in ("V", "MS")
    is_state = (
        phrases().get((word.key,), ("",))[0] == "CODE"
        and len(word.key) > 1
        and not word.text.isupper()
    )
    may_end = is_state or word.key in word_list("may_end_a_sentence")
    # In lower-case chat no capital shows that "corp." also ends the sentence.
    ends = _opens_sentence(following) or following.key in word_list("open_a_sentence")
    ends &= not (word.text == "inc" and phrases().get((following.key,), ("",))[0] == "PLACE")
    ends |= word.text.islower() and is_state and following.key not in word_list("after_a_place")
    return may_end and (opener.key == "(" or not ends)


def _opens_sentence(word: Token) -> bool:
    return word.text[:1].isupper() and not (word.text.isupper() and word.key in codes())


def _tagged(words: list[Token]) -> Iterator[Token]:
    keys = [word.key for word in words]
    position = 0
    while position < len(words):
        length, tag, value, number = _longest_meaning(words, keys, position)
        span = words[position : position + length]
        text, key = (
            " ".join(word.text for word in span),
            " ".join(keys[position : position + length]),
        )
        yield Token(text, span[0].start, span[-1].end, tag, value, key, number, span[0].date)
        position += length


def _longest_meaning(words: list[Token], keys: list[str], at: int) -> tuple[int, str, str, float]:
    word, ahead = words[at], keys[at : at + LONGEST_PHRASE]
    if word.date:
        return 1, "DATE", "", 0
    if lettered := _lettered_place(words[at : at + 5]):
        return lettered[0], "PLACE", lettered[1], 0
    length = next((n for n in range(len(ahead), 0, -1) if tuple(ahead[:n]) in phrases()), 0)
    tag, value = phrases()[tuple(ahead[:length])] if length else ("WORD", "")
    amount = quantity(ahead)
    if amount and amount.length > length:
        return amount.length, amount.tag, "", amount.number
    if length <= 1 and (tag == "CODE" or word.key in codes()):
        around = keys[at - 1] if at else "", "".join(ahead[1:2])
        if _is_code(word, *around):
            return 1, "PLACE", codes().get(word.key, value), 0
    if tag == "CODE":
        return length, *(("PLACE", value) if length > 1 else ("WORD", "")), 0
    if word.key == "us" and word.text == "us" and length == 1 and ahead[1:2] != ["citizen"]:
        return 1, "PRONOUN", "me", 0
    if not length and word.text.endswith("ly") and word.text.islower() and not gender_of(word.key):
        return 1, "FILLER", "other", 0
    return length or 1, _PUNCTUATION.get(word.key, tag), value, 0


def _is_code(word: Token, before: str, after: str) -> bool:
    if word.key not in word_list("codes_that_are_words") and not word.text.istitle():
        return True
    if word.text.isupper() and word.key != "ok":
        return True
    if word.key in ("in", "or", "me"):
        return (before, after) == ("(", ")")
    if word.text.istitle() and gender_of(word.key):
        return before in ("in", "(") or after in word_list("after_a_place")
    return (
        before in word_list("before_a_place")
        or (before == "," and after == ")")
        or (after in word_list("after_a_place") and word.key != "co")
    )


def _lettered_place(words: list[Token]) -> tuple[int, str] | None:
    """An examiner's "State A", "Country X" or "Northern District of State B"."""
    keys = [word.key for word in words] + [""] * 4
    if keys[1:3] == ["district", "of"] and keys[0].endswith("ern"):
        state = _lettered_place(words[3:])
        return state and (5, f"{keys[0].title()} District of {state[1]}")
    if keys[0] in ("state", "states", "country") and len(keys[1]) == 1 and keys[1].isalpha():
        if words[1].text == "a" and keys[2] in ("claim", "cause", "valid", "plausible"):
            return None
        return 2, f"{keys[0].title().removesuffix('s')} {keys[1].upper()}"
    return None


def _with_whole_places(sentence: Sentence) -> Iterator[Token]:
    """Joins "Salem, Oregon" into one place, and splits "Texan" into a place and a person."""
    for token in sentence:
        for word in _address_before(token):
            word.tag = "SKIP"
    listing_states = False
    for token in sentence:
        state = token.at(2)
        if listing_states and len(token.text) == 1 and token.text.isupper():
            token.tag, token.value = "PLACE", f"State {token.text}"
        listing_states = token.key.startswith("states ") or (
            listing_states and token.means("PLACE", "COMMA", "AND")
        )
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
