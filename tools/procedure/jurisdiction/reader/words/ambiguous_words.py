"""Settles the words whose sense depends on their neighbours. Each rule gives a new tag, or None."""

from tools.procedure.jurisdiction.reader.tokens import EDGE, Token, first
from tools.procedure.jurisdiction.reader.words.vocabulary import Meaning, gender_of

_PLAIN = ("WORD", "")
_PREMISES = ("TIE:study", "TIE:operations", "TIE:property")
_A_PARTY = ("WORD", "NOUN", "DET:a")
_A_BODY = ("NOUN:corporation", "NOUN:unincorporated", "TIE:incorporated")


def settle(tokens: list[Token]) -> None:
    parties = {token.key for token in tokens if _is_premises_as_party(token)}
    of_removal = any(t.means("TOPIC:removal", "TOPIC:remand") and t.key != "notice" for t in tokens)
    for token in tokens:
        if token.key == "notice" and not of_removal:
            token.tag, token.value = _PLAIN
        elif token.key in parties and not first(token.before(2), "PRONOUN:its"):
            token.tag, token.value = "NOUN", "business"
        elif meaning := next(filter(None, (rule(token) for rule in _RULES)), None):
            token.tag, token.value = meaning


def _apostrophe(token: Token) -> Meaning | None:
    """ "Ann's a Texan" has a verb, and "the members' homes" an owner."""
    if token.key == "'":
        return ("OWNS", "") if token.at(-1).key.endswith("s") else ("FILLER", "other")
    after_pronoun = token.at(-1).means("PRONOUN", "WHO", "THERE")
    before_predicate = token.at(1).means("DET", "PREP", "SUE:sue", "VERB:be")
    return ("VERB", "be") if token.tag == "OWNS" and (after_pronoun or before_predicate) else None


def _both(token: Token) -> Meaning | None:
    """A pronoun in "Both are from Ohio" and "sues both of them"."""
    if not token.means("EACH") or not token.key.startswith(("both", "all", "each")):
        return None
    before, after = token.previous, token.next
    if before.means("SUE", "AGAINST"):
        alone = token.key.endswith("them") or after.means("EDGE", "PREP")
        return ("PRONOUN", "them") if alone else None
    opens = before.means("EDGE", "JOIN", "WHEN", "AND", "COMMA") and "wh" not in token.key
    verb = after.means("VERB", "DOES", "SUE:sue", "SUM:seek") and not after.key.endswith("ing")
    verbless = not before and after.means("PREP:from", "PLACE", "NOUN:citizen")
    stands_alone = verb or verbless or after.key in ("men", "women")
    return ("PRONOUN", "both") if opens and stands_alone else None


def _some_of_them(token: Token) -> Meaning | None:
    """The "two" of "It has three members. Two live in Ohio"."""
    opens = token.tag == "NUMBER" and token.previous.means("EDGE", "COMMA", "AND", "JOIN")
    acts = token.next.means("VERB:be", "DOES:lives", "PREP:from", "TIE:domicile")
    return ("NOUN", "part") if opens and acts else None


def _movement(token: Token) -> Meaning | None:
    """One moves to dismiss, and leaves other things than states."""
    if token.key == "left":
        return None if token.at(1).tag == "PLACE" else _PLAIN
    in_court = token.next.tag == "PREP" and first(token.after(3), "ASK", "TOPIC")
    return ("RESPONSE", "motion") if token.tag == "MOVE" and in_court else None


def _suing(token: Token) -> Meaning | None:
    """ "Takes Bob to court", "brought in Ohio", "wants $9"."""
    if token.key in ("take", "takes", "took", "haul", "drag") and token.at(1).key != "it":
        return ("SUE", "sue") if token.at(2).key == "to" and token.at(3).tag == "COURT" else None
    if token.tag == "SUE" and token.key.endswith(" in"):
        forum = first(token.after(3, stop=_A_PARTY), "PLACE", "COURT")
        return ("FILE", "file") if forum and forum.at(1).tag != "NOUN" else None
    if token.key in ("wants", "want") and first(token.after(2), "MONEY", "NUMBER"):
        return "SUM", "seek"
    if (
        token.key == "named"
        and token.previous.tag != "DET"
        and first(token.after(), "NOUN:defendant")
    ):
        return ("SUE", "add") if any(word.key == "as" for word in token.after()) else None
    return None


def _is_premises_as_party(token: Token) -> bool:
    """ "Sues her school", "the mill sued", "the mill is a corporation"."""
    is_premises = token.means(*_PREMISES) or token.key in ("venue", "service")
    if not is_premises or token.next.means("WORD", "NOUN"):
        return False
    article = next((word for word in token.before(3) if not word.means("WORD", "PLACE")), EDGE)
    is_sued = article.at(-1).means("SUE", "AGAINST")
    said = token.after(5, stop=("PREP", "AND")) if token.next.means("VERB:be", "COMMA") else ()
    acts = token.next.means("SUE", "FILE") or first(said, *_A_BODY)
    return article.means("DET", "PRONOUN") and bool(is_sued or acts)


def _unknown_statute(token: Token) -> Meaning | None:
    """ "Under the NLRA" names a cause of action, though not one that the vocabulary has."""
    statute = token.key in ("§", "section") or (token.text.isupper() and len(token.key) > 2)
    is_cause = token.tag == "WORD" and statute and first(token.before(2), "PREP:under")
    return ("CAUSE", "either") if is_cause else None


def _first_name(token: Token) -> Meaning | None:
    """Ada is no statute, and "Sue Park sues" and "bob sues sue" have only one verb."""
    if token.tag == "CAUSE" and token.text.istitle() and gender_of(token.key):
        return _PLAIN
    if token.key != "sue" or token.next.next.tag == "THERE":
        return None
    beside_a_suit = first([token.previous, *token.after(2)], "SUE:sue")
    return ("NAME", "") if beside_a_suit or token.next.means("VERB:be") else None


def _person(token: Token) -> Meaning | None:
    """ "A British subject", "a ten-year-old"."""
    if token.key == "subject" and token.at(-1).tag == "PLACE":
        return "NOUN", "citizen"
    return ("NOUN", "person") if token.key == "old" and token.at(-1).tag == "SPAN" else None


def _removal(token: Token) -> Meaning | None:
    """One may "remove the lien", and one who "did not remove" leaves nothing to remand."""
    if token.key not in ("remove", "removes", "removed", "removing"):
        return None
    of_a_thing = (
        token.at(1).means("DET") and token.at(2).tag == "WORD" and not token.at(3).means("ACTION")
    )
    is_not_made = token.at(-2).key == "did" and token.negated and not token.next
    return _PLAIN if is_not_made or (of_a_thing and not token.sentence.has("COURT")) else None


def _idiom(token: Token) -> Meaning | None:
    if token.key in ("ok", "okay") and token.sentence.text.endswith(f"{token.text}?"):
        return "ASK", "proper"
    if token.key == "state" and token.at(2).means("LAW:law"):  # "a state leave statute"
        return ("LAW", "state") if token.at(-1).means("DET", "PREP:under") else None
    if token.key == "no connection" and first(token.after(3), "PLACE", "THERE"):
        return "CONTACT", "absent"
    if token.key.startswith("drop") and token.at(1).means("DET:a", "PRONOUN"):  # "dropped a piano"
        return _PLAIN
    if token.key == "at home in" and not token.sentence.text.endswith("?"):  # "served at home in"
        return "PREP", "in"
    return None


_RULES = (
    _apostrophe,
    _both,
    _some_of_them,
    _movement,
    _suing,
    _unknown_statute,
    _first_name,
    _person,
    _removal,
    _idiom,
)
