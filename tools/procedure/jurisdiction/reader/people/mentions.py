"""Finds the words that name someone, with no full list of names or roles to go by.

A word is a name or a role if it stands, anywhere in the text, where only a party could stand:
before "sues" or "lives in", after "sued", before "(NY)". That holds for lower-case chat too.
"""

from tools.procedure.jurisdiction.reader.people.names import with_whole_names
from tools.procedure.jurisdiction.reader.people.noun_phrases import DETERMINERS, is_plural, opening
from tools.procedure.jurisdiction.reader.tokens import EDGE, Sentence, Token, every, first
from tools.procedure.jurisdiction.reader.words.ambiguous_words import settle
from tools.procedure.jurisdiction.reader.words.vocabulary import codes, gender_of, word_list

_SUES = ("SUE:sue", "SUE:versus", "SUE:counterclaim", "SUE:third-party")
_ACTS = ("SUM:seek", "FILE", "TOPIC:removal")
_DESCRIBES = ("NOUN:citizen", "NOUN:resident", "NOUN:corporation", "NOUN:unincorporated")
_HOMES = ("TIE:incorporated", "TIE:domicile", "TIE:head", "DOES:lives")
_AFTER_A_NAME = ("EDGE", "COMMA", "OPEN", "OWNS", "VERB", "DOES", "AND", "PREP", "FILE", "MOVE")
_COUNTED = ("NOUN", "WORD", "PLACE", "ACTION", "TIE", "CONTACT", "EVENT", "CAUSE", "SPAN", "LAW")
_AGENT_ENDINGS = ("er", "or", "ist", "ian", "ee", "ant", "man")


def mark_mentions(sentences: list[Sentence]) -> None:
    tokens = [token for sentence in sentences for token in sentence]
    settle(tokens)
    framed = {token.key for token in tokens if _could_name(token) and _in_party_frame(token)}
    framed |= {key.removesuffix("s") for key in framed if _is_agent_noun(key.removesuffix("s"))}
    capitalised = {t.key for t in every(tokens, "WORD") if t.index and t.text[0].isupper()}
    casual = any(t.text[0].islower() and (t.index == 0 or t.tag == "PLACE") for t in tokens)
    if casual:
        framed |= {token.key for token in every(tokens, "WORD") if _is_casual_name(token, framed)}
    for token in tokens:
        if token.tag != "WORD":
            if token.key in framed and _could_name(token) and not _reads_as_usual(token):
                token.tag, token.value = "NAME", ""
        elif token.text[0].isupper():
            named = token.key in framed or token.key in capitalised or _opens_with_a_name(token)
            is_a_town = token.at(-1).key == "in" and token.at(-2).means(*_HOMES, "TIE:lives")
            token.tag = (
                "NAME" if named and not (is_a_town or _is_calendar_or_rule(token)) else "WORD"
            )
        elif token.key in framed:
            _mark_lower_case(token, casual)
    after_plural = False  # "one" and "the other" pick from a plural
    for sentence in sentences:
        sentence.replace(list(with_whole_names(sentence)))
        for noun in every(sentence, "NOUN"):
            if _only_modifies(noun) or (noun.value == "part" and not after_plural):
                noun.tag = "WORD"
            after_plural |= noun.tag == "NOUN" and (is_plural(noun) or noun.at(-1).key == "one")


def _is_casual_name(word: Token, framed: set[str]) -> bool:
    """With no capitals to go by: a bare word that acts, has a home, or is paired with a name."""
    before, after = word.at(-1), word.at(1)
    if not _could_name(word) or before.means(*DETERMINERS, "WORD", "PLACE", "NUMBER"):
        return False
    link = after.at(1) if after.tag == "COMMA" else after
    is_paired = (after.key == "and" and after.at(1).key in framed) or (
        before.key == "and"
        and before.at(-1).key in framed
        and not after.means("DET", "NOUN", "WORD", "PRONOUN")
    )
    opens = before.means("EDGE", "COMMA", "JOIN", "AND")
    is_placed = link.means("PREP:of", "PREP:from") and link.next.tag == "PLACE"
    acts = after.means("VERB", "MOVE", "DOES", *_ACTS) or link.means("WHO:who")
    is_firm = after.key in ("inc", "corp", "llc", "ltd", "co")
    return is_paired or is_firm or (opens and (is_placed or acts))


def _mark_lower_case(token: Token, casual: bool) -> None:
    """A role if it has an article. Without one it is a name, where the writer uses no capitals."""
    token.tag, token.value = "NOUN", "role"
    has_article = opening(token).means(*DETERMINERS, "NUMBER", "PLACE")
    if casual and (
        gender_of(token.key) or not has_article or token.at(1).key in word_list("suffixes")
    ):
        token.tag, token.value = "NAME", ""
    elif not has_article and (token.previous.key == "sue" or not _in_party_frame(token)):
        token.tag, token.value = "WORD", ""


def _is_calendar_or_rule(token: Token) -> bool:
    also_a_name = bool(gender_of(token.key)) and token.previous.tag != "PREP"  # June
    return token.key in word_list("not_names") and not also_a_name


def _could_name(token: Token) -> bool:
    """Unknown words, and known ones that are also names: Sue, Will, Virginia, the letter A."""
    if token.tag == "WORD":
        return token.key[0].isalpha() and (token.text[0].isupper() or not _looks_like_verb(token))
    if token.tag == "PLACE":
        return " " not in token.key and token.key not in codes()
    return token.key == "a" or (token.text.istitle() and bool(gender_of(token.key)))


def _looks_like_verb(token: Token) -> bool:
    return token.key.endswith(("ed", "ing")) and len(token.key) > 4 and not gender_of(token.key)


def _reads_as_usual(token: Token) -> bool:
    after = token.at(1)
    if token.tag == "PLACE":
        return token.at(-1).means("PREP:in", "PREP:from", "PREP:of", "PREP:to", "DET", "OPEN")
    if token.key == "a":
        sues = after.tag == "SUE" and after.key.endswith(("s", "ed", "v", "sue"))
        return not (sues or after.means(*_AFTER_A_NAME))
    return not token.text.istitle() or (token.index == 0 and after.means("DET", "NAME"))


def _opens_with_a_name(word: Token) -> bool:
    """The first word of a sentence has a capital whether it is a name or not."""
    after = word.at(1)
    if word.key.endswith("ly") or _looks_like_verb(word):
        has_surname = after.text.istitle() and after.means("WORD", "NOUN")
        return has_surname or after.means("MOVE", "DOES", "FILE", "VERB")
    if after.tag == "COMMA":  # "Odile, a nurse," but not "Furious, she sued"
        return not (after.next.means("PRONOUN", "DET:the") or after.next.text.istitle())
    if after.tag == "PREP":
        return after.next.tag == "PLACE"
    return after.key == ":" or not after.means("EDGE", "DET", "PRONOUN", "JOIN", "ACTION:case")


def _in_party_frame(token: Token) -> bool:
    before, after = token.at(-1), token.next
    if token.tag != "WORD" and _reads_as_usual(token):
        return False
    if after.means(*_SUES, "DOES:lives"):
        return token.text[0].isupper() or not before.means("NOUN", "PRONOUN", "VERB", "PREP:to")
    if before.means("SUE:sue", "SUE:versus", "SUE:third-party", "AGAINST"):
        return token.tag != "PLACE" or not after.means("NOUN", "WORD")
    is_listed = before.tag == "AND" and token.at(-3).means("SUE:sue", "AGAINST")
    if is_listed and token.text.istitle() and after.means("PREP", "EDGE", "COMMA"):
        return True  # "sues Bob and Virginia"
    if token.tag == "PLACE":
        listed = before.means("COMMA", "AND") and token.at(-2).tag == "PLACE"
        return after.means("VERB:be") if listed else before.tag != "TIE" and _is_described(token)
    if token.tag == "WORD" and gender_of(token.key):
        return not before.means("DET", "PRONOUN")
    return _is_described(token) or (token.tag == "WORD" and _is_role(token))


def _is_role(word: Token) -> bool:
    """ "Sued the band", "the jogger seeks", "a State A jogger", "an Ohio boatyard, Acme,"."""
    before, after = word.at(-1), word.next
    is_agent = _is_agent_noun(word.key.removesuffix("s"))
    if is_agent and before.tag == "DET" and not before.previous:  # "A protester arrested by…"
        return after.tag != "NOUN" and (after.tag != "WORD" or after.key.endswith(("ed", "s")))
    if after.means("NOUN", "WORD", "PLACE"):
        return False
    if before.tag == "NUMBER":  # "sued two hunters"
        return before.at(-1).means("SUE:sue", "AGAINST")
    if before.tag == "DET" or (before.means("WORD", "TIE") and word.at(-2).tag == "DET"):
        acts = after.means(*_ACTS) and after.key.endswith(("s", "ed"))
        return (
            acts
            or (
                after.means(*_HOMES, "TIE:lives")
                and after.next.tag == "PREP"
                and after.key.endswith(("ed", "ing"))
            )
            or first(word.before(3), "DET").at(-1).means("SUE:sue", "AGAINST")
        )
    is_named = after.tag == "COMMA" and after.next.text.istitle()
    article = first(word.before(3, stop=("PREP", "COMMA", "NOUN")), "DET")
    acts = after.means("FILE", "VERB:other") or article.at(-1).means("SUE:sue", "AGAINST")
    return article.at(1).tag == "PLACE" and (is_agent or is_named or acts)


def _is_agent_noun(word: str) -> bool:
    return word.endswith(_AGENT_ENDINGS) and word not in word_list("things_like_agents")


def _is_described(token: Token) -> bool:
    """Followed by its place: "(NY)", "from Ohio", ", a citizen of", "is incorporated"."""
    ahead = [t for t in token.after(6) if not t.means("DET", "FILLER", "VERB:be", "COMMA", "WHO")]
    one, two = [*ahead, EDGE, EDGE][:2]
    linked = one is not token.at(1)
    if token.tag == "PLACE" and token.at(-1).tag == "PREP":
        return False
    if one.tag == "OPEN":
        return two.means("PLACE", "NOUN:citizen", *_HOMES)
    if one.means("PREP:from") and two.tag == "PLACE":
        opens = token.at(-1).means("EDGE", "DET", "AND", "COMMA", "JOIN", "FILLER", "NUMBER")
        return linked or opens
    return linked and (one.means(*_DESCRIBES, *_HOMES) or (one.tag, two.tag) == ("PLACE", "NOUN"))


def _only_modifies(noun: Token) -> bool:
    """The "hotel" of "a hotel guest", the "other" of "the other driver", the "one" of "one day"."""
    following = noun.at(1)
    if noun.value == "part":
        is_adverb = noun.key in ("first", "second", "third", "fourth") and noun.at(-1).tag != "DET"
        return is_adverb or following.means(*_COUNTED)
    if noun.key in ("men", "women"):
        return noun.previous.means("PRONOUN:both")
    if noun.previous.tag == "PREP" and following.tag == "WORD" and not is_plural(noun):
        return noun.value == "person"  # "with customer lists"
    return following.tag == "NOUN" and noun.value not in ("plaintiff", "defendant")
