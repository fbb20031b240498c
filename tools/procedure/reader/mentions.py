"""Stage 2: finds the words that name someone, with no list of names to go by.

A word is a name or a role if it stands, anywhere in the text, where only a party could stand:
before "sues" or "lives in", after "sued", before "(NY)". That holds for lower-case chat too.
"""

from collections.abc import Iterator

from tools.procedure.reader.lexicon import codes, genders
from tools.procedure.reader.text import EDGE, Sentence, Token, first

SUFFIXES = {"inc", "corp", "corporation", "co", "company", "ltd", "llc", "llp", "lp", "gmbh", "ag"}
SUFFIXES |= {"plc", "sa", "incorporated"}
_GRAMMAR = ("DET", "PREP", "AND", "JOIN", "WHO", "VERB", "NOT", "PRONOUN", "EACH", "WHEN", "THERE")
_NEVER_IN_A_NAME = (*_GRAMMAR, "DATE", "MONEY", "SPAN", "SUE", "TOPIC", "COURT", "AGAINST")
_NEVER_IN_A_NAME += ("NOUN:plaintiff", "NOUN:defendant", "NOUN:citizen", "NOUN:resident")
_CALENDAR = """monday tuesday wednesday thursday friday saturday sunday january february march july
september october november december christmas thanksgiving rule rules section district"""
_NOT_NAMES = set(_CALENDAR.split())


def mark_mentions(sentences: list[Sentence]) -> None:
    tokens = [token for sentence in sentences for token in sentence]
    for token in tokens:
        _tell_contractions_from_possessives(token)
    framed = {token.key for token in tokens if _could_name(token) and _in_party_frame(token)}
    capitalised = {t.key for t in tokens if t.tag == "WORD" and t.index and t.text[0].isupper()}
    for token in tokens:
        if token.tag == "WORD" and token.key not in _NOT_NAMES:
            _mark_unknown_word(token, token.key in framed, token.key in capitalised)
        elif token.key in framed and _could_name(token) and not _reads_as_usual(token):
            token.tag, token.value = "NAME", ""
    for sentence in sentences:
        sentence.replace(list(_with_whole_names(sentence)))
        for token in sentence:
            if token.tag == "NOUN" and _only_modifies(token):
                token.tag = "WORD"


def opening(mention: Token) -> Token:
    """The first token of a mention's phrase: the "a" of "a small Ohio company"."""
    start = mention
    if mention.tag != "NOUN":
        return start
    for token in mention.before(6):
        if token.means("DET", "OWNS", "PRONOUN:his", "PRONOUN:her", "PRONOUN:its", "PRONOUN:my"):
            return token
        if token.means("PRONOUN:their", "NUMBER", "WHO:whose"):
            return token
        if token.tag == "PLACE" and token.at(-1).tag in ("PREP", "TIE") and not token.at(-2).who:
            if token.at(1) is not mention:
                break
        if not _is_modifier(token):
            break
        if token.tag == "PLACE":
            start = token
    return start


def _is_modifier(token: Token) -> bool:
    if token.tag == "WORD":
        return not token.key.endswith("ed") or token.at(-1).means("DET", "PLACE", "FILLER", "WORD")
    modifiers = ("PLACE", "FILLER", "TIE", "STATUS", "SPAN", "EVENT", "SUM:loss", "ASK", "LAW")
    return token.means(*modifiers) or (token.tag == "NAME" and token.at(-1).tag == "DET")


def _only_modifies(noun: Token) -> bool:
    """The "hotel" of "a hotel guest", the "other" of "the other driver", the "one" of "one day"."""
    following = noun.at(1)
    if noun.value == "part":
        return following.means(
            "NOUN", "WORD", "PLACE", "ACTION", "TIE", "CONTACT", "EVENT", "CAUSE"
        )
    return following.tag == "NOUN" and noun.value not in ("plaintiff", "defendant")


def _tell_contractions_from_possessives(token: Token) -> None:
    if token.tag == "OWNS" and (
        token.at(-1).means("PRONOUN", "WHO", "THERE") or token.at(1).means("DET", "PREP", "SUE:sue")
    ):
        token.tag, token.value = "VERB", "be"
    elif token.key == "'":
        token.tag = "OWNS" if token.at(-1).key.endswith("s") else "FILLER"
    elif token.tag == "MOVE" and first(token.after(3), "ASK:dismiss", "TOPIC"):
        token.tag, token.value = "RESPONSE", "motion"


def _could_name(token: Token) -> bool:
    """Unknown words, and known ones that are also names: Sue, Will, Virginia, the letter A."""
    if token.tag == "WORD":
        return token.key[0].isalpha() and (token.text[0].isupper() or not _looks_like_verb(token))
    if token.tag == "PLACE":
        return " " not in token.key and token.key not in codes()
    return token.key == "a" or (token.text.istitle() and token.key in genders())


def _looks_like_verb(token: Token) -> bool:
    return token.key.endswith(("ed", "ing")) and token.key not in genders()


def _reads_as_usual(token: Token) -> bool:
    if token.tag == "PLACE":
        return token.at(-1).means("PREP:in", "PREP:from", "PREP:of", "PREP:to", "DET", "OPEN")
    if token.key == "a":
        return not token.at(1).means(
            *("EDGE", "COMMA", "OPEN", "OWNS", "SUE", "VERB", "DOES", "AND", "PREP", "FILE", "MOVE")
        )
    return not token.text.istitle() or (token.index == 0 and token.at(1).means("DET", "NAME"))


def _in_party_frame(token: Token) -> bool:
    before, after = token.at(-1), token.next
    if token.tag != "WORD" and _reads_as_usual(token):
        return False
    if after.means("SUE:sue", "SUE:versus", "SUE:counterclaim", "SUE:third-party", "DOES:lives"):
        return token.text[0].isupper() or not before.means("NOUN", "PRONOUN", "VERB", "PREP:to")
    if before.means("SUE:sue", "SUE:versus", "SUE:third-party", "AGAINST"):
        return token.tag != "PLACE" or after.tag not in ("NOUN", "WORD")
    if token.tag == "WORD" and token.key in genders():
        return not before.means("DET", "PRONOUN")
    if before.tag == "DET" and token.at(-2).means("SUE:sue", "AGAINST"):
        return token.tag == "WORD" and after.tag not in ("NOUN", "WORD", "PLACE")
    if token.tag == "PLACE" and before.means("COMMA", "AND") and token.at(-2).tag == "PLACE":
        return after.means("VERB:be")
    return _is_described(token)


def _is_described(token: Token) -> bool:
    """Followed by its place: "(NY)", "from Ohio", ", a citizen of", "is incorporated"."""
    ahead = [t for t in token.after(6) if not t.means("DET", "FILLER", "VERB:be", "COMMA", "WHO")]
    one, two = [*ahead, EDGE, EDGE][:2]
    linked = one is not token.at(1)
    if token.tag == "PLACE" and token.at(-1).tag in ("TIE", "PREP"):
        return False
    if one.tag == "OPEN":
        return two.means("PLACE", "NOUN:citizen", "TIE:incorporated", "TIE:head")
    if one.means("PREP:from") and two.tag == "PLACE":
        return linked or token.at(-1).means("EDGE", "DET", "AND", "COMMA", "JOIN", "FILLER")
    described = one.means(
        "NOUN:citizen", "NOUN:resident", "NOUN:corporation", "NOUN:unincorporated"
    )
    described |= one.means("TIE:incorporated", "TIE:domicile", "TIE:head", "DOES:lives")
    return linked and (described or (one.tag == "PLACE" and two.tag == "NOUN"))


def _mark_unknown_word(token: Token, framed: bool, capitalised: bool) -> None:
    if token.text[0].isupper():
        after = token.at(1)
        acts = after.means("OWNS", "VERB", "DOES", "MOVE", "FILE", "EVENT", "AND", "TOPIC:removal")
        if framed or capitalised or acts or after.text.istitle() or after.key in SUFFIXES:
            token.tag = "NAME"
    elif framed:
        token.tag, token.value = "NOUN", "role"
        if token.key in genders() or opening(token).tag not in ("DET", "PRONOUN", "OWNS"):
            token.tag = "NAME"


def _with_whole_names(sentence: Sentence) -> Iterator[Token]:
    """Joins "Dr. Ann Lee" and "Ohio Valley Steel, Inc." into one token each."""
    position = 0
    while position < len(sentence.tokens):
        run = _name_at(sentence.tokens[position])
        position += len(run) or 1
        if not run:
            yield sentence.tokens[position - 1]
            continue
        words = [token for token in run if token.tag != "COMMA"]
        text = " ".join(word.text for word in words).replace(" 's", "'s")
        name = Token(text, run[0].start, run[-1].end, "NAME", key=" ".join(w.key for w in words))
        name.value = _class_of(words)
        yield name


def _name_at(start: Token) -> list[Token]:
    if not (start.tag in ("NAME", "TITLE") or _continues_name(start)):
        return []
    if start.tag == "PLACE" and start.at(-1).means("DET:a", "PREP:in"):
        return []
    run = [start]
    for token in start.after(8):
        following = token.at(1)
        suffix = token.key in SUFFIXES and not _describes_instead(token)
        bridge = (token.key == "&" or token.tag == "OWNS") and following.text.istitle()
        bridge &= _continues_name(following) and len(run[-1].key) > 1
        comma = token.tag == "COMMA" and following.key in SUFFIXES and following.text[0].isupper()
        if not (suffix or bridge or (comma and not _describes_instead(following))):
            if not _continues_name(token) or run[-1].key in SUFFIXES or token.tag == "PLACE":
                break
        run.append(token)
    named = any(token.tag in ("NAME", "TITLE") for token in run)
    return run if named or (len(run) > 1 and run[-1].key in SUFFIXES) else []


def _continues_name(token: Token) -> bool:
    if token.key in codes() and token.tag == "PLACE":
        return False
    if token.index == 0 and token.tag not in ("NAME", "PLACE", "NOUN"):
        return token.at(1).key in SUFFIXES and not token.means(*_GRAMMAR)
    shouted = token.text.isupper() and token.tag != "NAME"
    return token.text[:1].isupper() and not shouted and not token.means(*_NEVER_IN_A_NAME)


def _describes_instead(suffix: Token) -> bool:
    """In "Acme inc in DE", inc is a verb."""
    place = suffix.at(2) if suffix.at(1).means("PREP:in") else suffix.at(1)
    return suffix.tag == "TIE" and suffix.text.islower() and place.tag == "PLACE"


def _class_of(words: list[Token]) -> str:
    last = words[-1]
    if words[0].tag == "TITLE":
        return {"male": "man", "female": "woman"}.get(words[0].value, "person")
    if last.means("TIE:incorporated"):
        return "corporation"
    if last.key == "partners":
        return "unincorporated"
    bodies = ("NOUN:corporation", "NOUN:unincorporated", "NOUN:business", "NOUN:insurer")
    return last.value if last.means(*bodies) else ""
