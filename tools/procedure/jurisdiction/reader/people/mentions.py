"""Finds the words that name someone, with no full list of names or roles to go by.

A word is a name or a role if it stands, anywhere in the text, where only a party could stand:
before "sues" or "lives in", after "sued", before "(NY)". That holds for lower-case chat too.
"""

from tools.procedure.jurisdiction.reader.people.names import with_whole_names
from tools.procedure.jurisdiction.reader.people.noun_phrases import DETERMINERS, is_plural, opening
from tools.procedure.jurisdiction.reader.people.party_positions import (
    HOME_CUES,
    PARTY_ACTS,
    has_its_usual_sense,
    is_agent_noun,
    stands_as_a_party,
)
from tools.procedure.jurisdiction.reader.tokens import Sentence, Token, every
from tools.procedure.jurisdiction.reader.words.ambiguous_words import settle
from tools.procedure.jurisdiction.reader.words.vocabulary import codes, gender_of, word_list

_COUNTED = ("NOUN", "WORD", "PLACE", "ACTION", "TIE", "CONTACT", "EVENT", "CAUSE", "SPAN", "LAW")


def mark_mentions(sentences: list[Sentence]) -> None:
    tokens = [token for sentence in sentences for token in sentence]
    settle(tokens)
    _mark_names_and_roles(tokens)
    for sentence in sentences:
        sentence.replace(list(with_whole_names(sentence)))
    _unmark_modifiers(sentences)


def _mark_names_and_roles(tokens: list[Token]) -> None:
    casual = any(t.text[0].islower() and (t.index == 0 or t.tag == "PLACE") for t in tokens)
    framed = _words_that_stand_as_parties(tokens, casual)
    capitalised = {t.key for t in every(tokens, "WORD") if t.index and t.text[0].isupper()}
    names = framed | capitalised
    for token in tokens:
        if token.tag != "WORD":
            if token.key in framed and _could_name(token) and not has_its_usual_sense(token):
                token.tag, token.value = "NAME", ""
        elif token.text[0].isupper():
            token.tag = "NAME" if _is_proper_name(token, names) else "WORD"
        elif token.key in framed:
            _mark_lower_case(token, casual)


def _words_that_stand_as_parties(tokens: list[Token], casual: bool) -> set[str]:
    """`casual` text has no capitals to go by."""
    framed = {token.key for token in tokens if _could_name(token) and stands_as_a_party(token)}
    framed |= {key.removesuffix("s") for key in framed if is_agent_noun(key.removesuffix("s"))}
    if casual:
        framed |= {token.key for token in every(tokens, "WORD") if _is_casual_name(token, framed)}
    return framed


def _is_proper_name(word: Token, names: set[str]) -> bool:
    is_a_town = word.at(-1).key == "in" and word.at(-2).means(*HOME_CUES, "TIE:lives")
    if is_a_town or _is_calendar_or_rule(word):
        return False
    return word.key in names or _opens_with_a_name(word)


def _unmark_modifiers(sentences: list[Sentence]) -> None:
    after_plural = False  # "one" and "the other" pick from a plural
    for noun in (noun for sentence in sentences for noun in every(sentence, "NOUN")):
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
    acts = after.means("VERB", "MOVE", "DOES", *PARTY_ACTS) or link.means("WHO:who")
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
    elif not has_article and (token.previous.key == "sue" or not stands_as_a_party(token)):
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
