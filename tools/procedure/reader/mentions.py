"""Stage 2: finds the words that name someone, with no list of names to go by.

A word is a name or a role if it stands, anywhere in the text, where only a party could stand:
before "sues" or "lives in", after "sued", before "(NY)". That holds for lower-case chat too.
"""

from collections.abc import Iterator

from tools.procedure.reader.lexicon import codes, genders
from tools.procedure.reader.text import EDGE, Sentence, Token, every, first

SUFFIXES = {"inc", "corp", "corporation", "co", "company", "ltd", "llc", "llp", "lp", "gmbh", "ag"}
SUFFIXES |= {"plc", "sa", "incorporated"}
POSSESSIVES = ("PRONOUN:his", "PRONOUN:her", "PRONOUN:its", "PRONOUN:their", "PRONOUN:my")
_DETERMINERS = ("DET", "OWNS", "WHO:whose", *POSSESSIVES)
_GRAMMAR = ("DET", "PREP", "AND", "JOIN", "WHO", "VERB", "NOT", "PRONOUN", "EACH", "WHEN", "THERE")
_NEVER_IN_A_NAME = (*_GRAMMAR, "DATE", "MONEY", "SPAN", "SUE", "TOPIC", "COURT", "AGAINST")
_NEVER_IN_A_NAME += ("NOUN:plaintiff", "NOUN:defendant", "NOUN:citizen", "NOUN:resident")
_AGENT_ENDINGS = ("er", "or", "ist", "ian", "ee", "ant", "man")
_CALENDAR = """monday tuesday wednesday thursday friday saturday sunday january february march july
september october november december christmas thanksgiving rule rules section district"""
_NOT_NAMES = set(_CALENDAR.split())


def mark_mentions(sentences: list[Sentence]) -> None:
    tokens = [token for sentence in sentences for token in sentence]
    for token in tokens:
        _disambiguate(token)
    framed = {token.key for token in tokens if _could_name(token) and _in_party_frame(token)}
    capitalised = {t.key for t in tokens if t.tag == "WORD" and t.index and t.text[0].isupper()}
    casual = (
        any(sentence.text[0].islower() for sentence in sentences)
        or not capitalised
        and any(t.tag == "PLACE" and t.text.islower() for t in tokens)
    )
    for token in tokens:
        if token.tag == "WORD" and token.key not in _NOT_NAMES:
            _mark_unknown_word(token, token.key in framed, token.key in capitalised, casual)
        elif token.key in framed and _could_name(token) and not _reads_as_usual(token):
            token.tag, token.value = "NAME", ""
    after_plural = False  # "one" and "the other" pick from a plural
    for sentence in sentences:
        sentence.replace(list(_with_whole_names(sentence)))
        for noun in every(sentence, "NOUN"):
            if _only_modifies(noun) or (noun.value == "part" and not after_plural):
                noun.tag = "WORD"
            after_plural |= noun.tag == "NOUN" and is_plural(noun)


def is_plural(noun: Token) -> bool:
    word = noun.key.removesuffix(" of")
    regular = word.endswith("s") and not word.endswith("ss")
    return regular or word in ("people", "children", "couple", "rest", "men", "women", "salesmen")


def opening(mention: Token) -> Token:
    """The first token of a mention's phrase: the "a" of "a small Ohio company"."""
    start = mention
    if mention.tag != "NOUN":
        return start
    for token in mention.before(6):
        if token.means(*_DETERMINERS):
            return token
        if token.tag == "NUMBER":
            return token.previous if token.previous.means(*_DETERMINERS) else token
        if token.tag == "PLACE" and token.at(-1).tag in ("PREP", "TIE") and not token.at(-2).who:
            if token.at(1) is not mention:
                break
        if not _is_modifier(token):
            break
        if token.tag == "PLACE":
            start = token
    return start


def lead_in(mention: Token) -> Token:
    """The word before a mention's phrase, and before its owner in "Ann's doctor"."""
    start = opening(mention)
    while start.tag == "OWNS":
        start = opening(start.at(-1))
    link = start.previous
    if link.means("PREP:on") and link.key == "about":
        link = link.previous
    if link.means("PREP:of") and link.previous.key in ("class", "group", "pair"):
        return link.previous.previous.previous
    if link.means("PREP:of") and link.previous.means("EACH", "NUMBER", "NOT"):
        return link.previous.previous  # "all of its members"
    return link.previous if link.means("STATUS:some") and link.key.endswith(" of") else link


def count_of(noun: Token) -> int:
    """The two of "its two members", or 0."""
    return int(first(noun.before(noun.index - opening(noun).index), "NUMBER").number)


def _is_modifier(token: Token) -> bool:
    if token.tag == "WORD":
        return not token.key.endswith("ed") or token.at(-1).means("DET", "PLACE", "FILLER", "WORD")
    modifiers = ("PLACE", "FILLER", "TIE", "STATUS", "SPAN", "EVENT", "SUM:loss", "ASK", "LAW")
    return token.means(*modifiers) or (token.tag == "NAME" and token.at(-1).tag == "DET")


def _only_modifies(noun: Token) -> bool:
    """The "hotel" of "a hotel guest", the "other" of "the other driver", the "one" of "one day"."""
    following = noun.at(1)
    if noun.value == "part":
        ordinal = noun.key in ("first", "second", "third", "fourth")
        return (
            (ordinal and noun.at(-1).tag != "DET")
            or following.tag == "SPAN"
            or following.means(
                "NOUN", "WORD", "PLACE", "ACTION", "TIE", "CONTACT", "EVENT", "CAUSE"
            )
        )
    if noun.previous.tag == "PREP" and following.tag == "WORD" and not noun.key.endswith("s"):
        return noun.value == "person"
    if noun.key in ("men", "women"):
        return noun.previous.means("PRONOUN:both")
    return following.tag == "NOUN" and noun.value not in ("plaintiff", "defendant")


def _stands_alone(each: Token) -> bool:
    """The "both" of "Both are from Ohio"."""
    opens = (
        each.previous.means("EDGE", "JOIN", "WHEN", "AND", "COMMA")
        and "wh" not in each.key
        and not each.next.key.endswith("ing")
    )
    verb = each.next.means("VERB", "DOES", "SUE:sue", "SUM:seek") or each.next.key in (
        "men",
        "women",
    )
    verb |= not each.previous and each.next.means("PREP:from", "PLACE", "NOUN:citizen")
    return opens and verb and each.key.startswith(("both", "all", "each"))


def _disambiguate(token: Token) -> None:
    """Settles the words whose part of speech depends on their neighbours."""
    if token.tag == "OWNS" and (
        token.at(-1).means("PRONOUN", "WHO", "THERE")
        or token.at(1).means("DET", "PREP", "SUE:sue", "VERB:be")
    ):
        token.tag, token.value = "VERB", "be"
    elif token.tag == "EACH" and _stands_alone(token):
        token.tag, token.value = "PRONOUN", "both"
    elif token.key == "'":
        token.tag = "OWNS" if token.at(-1).key.endswith("s") else "FILLER"
    elif token.tag == "MOVE" and token.next.tag == "PREP" and first(token.after(3), "ASK", "TOPIC"):
        token.tag, token.value = "RESPONSE", "motion"
    elif (
        token.tag == "SUE" and token.key.endswith(" in") and first(token.after(3), "PLACE", "COURT")
    ):
        token.tag, token.value = "FILE", "file"  # "brought in Ohio"
    elif token.key == "no connection" and first(token.after(3), "PLACE", "THERE"):
        token.tag, token.value = "CONTACT", "absent"
    elif (
        token.key in ("take", "takes", "took", "haul", "drag")
        and first(token.after(4), "COURT")
        and token.at(2).key == "to"
        and token.at(1).key not in ("it", "this", "case")
    ):
        token.tag, token.value = "SUE", "sue"
    elif (
        token.tag == "EACH"
        and token.previous.means("SUE", "AGAINST")
        and (token.key.endswith("them") or token.next.means("EDGE", "PREP"))
    ):
        token.tag, token.value = "PRONOUN", "them"
    elif token.key in ("wants", "want") and first(token.after(2), "MONEY", "NUMBER"):
        token.tag, token.value = "SUM", "seek"
    elif (
        token.tag == "WORD"
        and (token.key in ("§", "section") or token.text.isupper() and len(token.key) > 2)
        and first(token.before(2), "PREP:under")
    ):
        token.tag, token.value = "CAUSE", "either"  # a statute that the vocabulary lacks
    elif (
        token.tag == "TIE"
        and token.value in ("study", "visit")
        and first(token.before(2), "SUE", "AGAINST")
        and token.at(-1).means("DET", "PRONOUN")
    ):
        token.tag, token.value = "NOUN", "business"  # "sues her school"
    elif token.key == "left" and token.at(1).tag != "PLACE":
        token.tag = "WORD"
    elif (
        token.tag == "CHANGE"
        and token.key.startswith("drop")
        and token.at(1).means("DET:a", "PRONOUN")
    ):
        token.tag = "WORD"
    elif token.key == "at home in" and not token.sentence.text.endswith("?"):
        token.tag, token.value = "PREP", "in"


def _could_name(token: Token) -> bool:
    """Unknown words, and known ones that are also names: Sue, Will, Virginia, the letter A."""
    if token.tag == "WORD":
        return token.key[0].isalpha() and (token.text[0].isupper() or not _looks_like_verb(token))
    if token.tag == "PLACE":
        return " " not in token.key and token.key not in codes()
    return token.key == "a" or (token.text.istitle() and token.key in genders())


def _looks_like_verb(token: Token) -> bool:
    return token.key.endswith(("ed", "ing")) and token.key not in genders() and len(token.key) > 3


def _reads_as_usual(token: Token) -> bool:
    if token.tag == "PLACE":
        return token.at(-1).means("PREP:in", "PREP:from", "PREP:of", "PREP:to", "DET", "OPEN")
    if token.key == "a":
        acts = token.at(1).tag == "SUE" and token.at(1).key.endswith(("s", "ed"))
        return not acts and not token.at(1).means(
            *(
                "EDGE",
                "COMMA",
                "OPEN",
                "OWNS",
                "SUE:sue",
                "SUE:versus",
                "VERB",
                "DOES",
                "AND",
                "PREP",
                "FILE",
                "MOVE",
            )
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
    if (
        token.tag == "WORD"
        and before.tag == "DET"
        and after.means("SUM:seek", "ACTION:claim", "FILE", "TOPIC:removal")
        and after.key.endswith(("s", "ed"))
        and after.key != "claims"
    ):
        return True
    if before.tag == "DET" and token.at(-2).means("SUE:sue", "AGAINST"):
        return token.tag == "WORD" and after.tag not in ("NOUN", "WORD", "PLACE")
    if token.tag == "WORD" and before.tag == "PLACE" and token.at(-2).means("DET:a"):
        return (
            after.tag == "COMMA"
            and after.next.text.istitle()
            or _is_described(token)
            or after.means("FILE", "VERB:other")
            or (
                token.key.removesuffix("s").endswith(_AGENT_ENDINGS)
                and after.tag not in ("WORD", "NOUN")
            )
        )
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
        return linked or token.at(-1).means(
            "EDGE", "DET", "AND", "COMMA", "JOIN", "FILLER", "NUMBER"
        )
    described = one.means(
        "NOUN:citizen", "NOUN:resident", "NOUN:corporation", "NOUN:unincorporated"
    )
    described |= one.means("TIE:incorporated", "TIE:domicile", "TIE:head", "DOES:lives")
    return linked and (described or (one.tag == "PLACE" and two.tag == "NOUN"))


def _mark_unknown_word(token: Token, framed: bool, capitalised: bool, casual: bool) -> None:
    if token.text[0].isupper():
        month = token.key in ("april", "june", "august") and token.previous.tag == "PREP"
        if (framed or capitalised or _opens_with_a_name(token)) and not month:
            token.tag = "NAME"
    elif framed:
        token.tag, token.value = "NOUN", "role"
        if not opening(token).means(*_DETERMINERS, "NUMBER", "PLACE"):
            token.tag = (
                "NAME"
                if casual
                else "NOUN"
                if _in_party_frame(token) and token.previous.key != "sue"
                else "WORD"
            )
        elif token.key in genders() and casual:
            token.tag = "NAME"


def _opens_with_a_name(word: Token) -> bool:
    """The first word of a sentence has a capital whether it is a name or not."""
    after = word.at(1)
    is_verb = after.means("MOVE", "DOES", "FILE", "VERB") and not word.key.endswith("ly")
    if _looks_like_verb(word) or word.key.endswith("ly"):
        return is_verb or after.text.istitle() and after.tag in ("WORD", "NOUN")
    if after.tag == "COMMA":  # "Odile, a nurse," but not "Furious, she sued"
        return not (after.next.means("PRONOUN", "DET:the") or after.next.text.istitle())
    if after.tag == "PREP":
        return after.next.tag == "PLACE"
    return not after.means("EDGE", "DET", "PRONOUN", "JOIN", "ACTION:case") or after.key == ":"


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
    if start.tag == "PLACE" and start.at(-1).means("DET:a", "PREP:in", "OPEN"):
        return []
    run = [start]
    for token in start.after(8):
        following = token.at(1)
        suffix = token.key in SUFFIXES and not _describes_instead(token)
        bridge = (token.key == "&" or token.tag == "OWNS") and following.text.istitle()
        bridge &= following.tag != "PLACE" and _continues_name(following) and len(run[-1].key) > 1
        comma = token.tag == "COMMA" and following.key in SUFFIXES and following.text[0].isupper()
        if not (suffix or bridge or (comma and not _describes_instead(following))):
            if not _continues_name(token) or run[-1].key in SUFFIXES or token.tag == "PLACE":
                break
        run.append(token)
    named = any(token.tag in ("NAME", "TITLE") for token in run)
    return (
        run
        if named or (len(run) > 1 and run[-1].key in SUFFIXES and not run[-1].text.islower())
        else []
    )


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


def is_possessor(mention: Token) -> bool:
    if mention.means("PRONOUN:her"):
        return mention.next.means("NOUN", "WORD", "TIE", "STATUS", "NUMBER", "PLACE")
    return mention.at(1).tag == "OWNS" or mention.means(*POSSESSIVES)
