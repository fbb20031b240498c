"""The shape of the phrase around a mention: where it opens, what leads into it, its number."""

from tools.procedure.jurisdiction.reader.tokens import Token, first

MENTION = ("NAME", "NOUN", "PRONOUN")
POSSESSIVES = ("PRONOUN:his", "PRONOUN:her", "PRONOUN:its", "PRONOUN:their", "PRONOUN:my")
DETERMINERS = ("DET", "OWNS", "WHO:whose", *POSSESSIVES)
_MODIFIERS = ("PLACE", "FILLER", "TIE", "STATUS", "SPAN", "EVENT", "SUM:loss", "ASK", "LAW")
_OWNED = ("NOUN", "WORD", "TIE", "STATUS", "NUMBER", "PLACE", "ACTION", "CAUSE")
_IRREGULAR_PLURALS = ("people", "children", "couple", "rest", "men", "women", "salesmen")


def opening(mention: Token) -> Token:
    """The first token of a mention's phrase: the "a" of "a small Ohio company"."""
    start = mention
    for token in mention.before(6) if mention.tag == "NOUN" else ():
        if token.means(*DETERMINERS):
            return token
        if token.tag == "NUMBER":
            return token.previous if token.previous.means(*DETERMINERS) else token
        ends_earlier_phrase = token.tag == "PLACE" and token.at(-1).means("PREP", "TIE")
        if not _is_modifier(token) or (ends_earlier_phrase and token.at(1) is not mention):
            break
        if token.tag == "PLACE":
            start = token
    return start


def words_before(noun: Token) -> list[Token]:
    """Its determiner and modifiers, in the order written."""
    return noun.sentence.tokens[opening(noun).index : noun.index]


def lead_in(mention: Token) -> Token:
    """The word before a mention's phrase, passing over "Ann's", "one of" and "a class of"."""
    start = opening(mention)
    while start.tag == "OWNS":
        owner = start.at(-1)  # which may be a thing: "the ladder's maker"
        start = owner.at(-1) if owner.at(-1).tag == "DET" else opening(owner)
    is_passed = start.previous.key == "about" or (start.tag, start.previous.key) == ("NAME", "the")
    link = start.previous.previous if is_passed else start.previous
    if link.means("PREP:of") and link.previous.key in ("class", "group", "pair"):
        return link.previous.previous.previous
    if link.means("PREP:of") and link.previous.means("EACH", "NUMBER", "NOT"):
        return link.previous.previous
    return link.previous if link.means("STATUS:some") and link.key.endswith(" of") else link


def count_of(noun: Token) -> int:
    """The two of "its two members", or 0."""
    return int(noun.number or first(words_before(noun), "NUMBER").number)


def is_plural(noun: Token) -> bool:
    word = noun.key.removesuffix(" of")
    return (
        noun.number > 1
        or (word.endswith("s") and not word.endswith("ss"))
        or word in _IRREGULAR_PLURALS
    )


def is_possessor(mention: Token) -> bool:
    if mention.means("PRONOUN:her"):
        return mention.next.means(*_OWNED) or mention.at(1).key == "own"
    return mention.at(1).tag == "OWNS" or mention.means(*POSSESSIVES)


def _is_modifier(token: Token) -> bool:
    if token.tag == "WORD":
        return not token.key.endswith("ed") or token.at(-1).means("DET", "PLACE", "FILLER", "WORD")
    return token.means(*_MODIFIERS) or (token.tag == "NAME" and token.at(-1).tag == "DET")
