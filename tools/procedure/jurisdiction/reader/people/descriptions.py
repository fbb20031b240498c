"""Whether a noun brings in someone new, or only says more of someone: "Ann, a nurse"."""

from tools.procedure.jurisdiction.reader.entities import Entity
from tools.procedure.jurisdiction.reader.people.clauses import Clause, heads_clause, is_finite
from tools.procedure.jurisdiction.reader.people.noun_phrases import is_plural, lead_in, opening
from tools.procedure.jurisdiction.reader.tokens import EDGE, Token, first

SIDES = ("plaintiff", "defendant", "impleaded")
_OF_A_PLACE = ("citizen", "resident")
_STATUSES = (*_OF_A_PLACE, "corporation", "unincorporated")


def described_by(noun: Token, now: Clause) -> list[Entity]:
    link = lead_in(noun)
    several = link.tag == "EACH" or is_plural(noun)
    while link.means("EACH", "WHEN:now", "NOT", "TIE:former"):
        link = link.previous
    if noun.value == "part":
        return []
    if link.means("VERB:be", "STATUS:dead") or link.key in ("became", "becomes"):
        return _as_predicate(noun, link, several, now)
    if noun.value == "representative" and link.key in ("as", "appointed", "named"):
        return now.subject
    if link.key == "as":
        return now.focus
    if noun.value in SIDES:  # only "Ann (the plaintiff)"
        return link.previous.who if link.tag == "OPEN" and link.previous.tag == "NAME" else []
    if link.means("AND:and"):
        return _as_second_status(noun, link)
    if link.tag == "COMMA" and _starts_new_clause(noun, link.previous, now):
        return []
    if _is_a_tag(noun, link):
        return now.group if several and len(now.group) > 1 else now.focus
    return _in_apposition(noun, link, several, now)


def _as_second_status(noun: Token, link: Token) -> list[Entity]:
    """ "A citizen of France and a resident of Ohio"."""
    last = first(link.before(5, stop=("COMMA",)), "NOUN")
    return last.who if last.describes and noun.value in _OF_A_PLACE and last.key != noun.key else []


def _is_a_tag(noun: Token, link: Token) -> bool:
    """ "D (DE corp)", "Ann, Ohio citizen"."""
    if link.tag == "OPEN":
        return noun.value not in ("member", "owner")
    return link.tag == "COMMA" and opening(noun).tag != "DET" and noun.value in _STATUSES


def _as_predicate(noun: Token, verb: Token, several: bool, now: Clause) -> list[Entity]:
    """ "Ann is a nurse", but not "its members are a nurse and…" or "so is the nurse"."""
    if verb.previous.means("THERE", "EDGE") or verb.previous.key in ("as", "so"):
        return []
    if not now.found_subject and (verb.previous.tag == "WORD" or first(verb.before(3), "DET:the")):
        return []  # the subject is a word that was not taken for a party
    if any(entity.plural for entity in now.subject):
        return now.subject if several or noun.value in _OF_A_PLACE else []
    one_of_many = opening(noun).previous.means("STATUS:some")
    return [] if is_plural(noun) and len(now.subject) == 1 and not one_of_many else now.subject


def _in_apposition(noun: Token, link: Token, several: bool, now: Clause) -> list[Entity]:
    is_status = noun.value in _STATUSES
    if link.who:  # shorthand: "D Texas corp"
        return link.who if is_status and link.tag != "PRONOUN" else []
    anchor = link.previous if link.means("COMMA", "OPEN", "JOIN:but") else EDGE
    if is_status and _ends_a_named_phrase(anchor):
        anchor = first(anchor.before(8), "NAME")
    if not anchor.who or anchor.tag == "PRONOUN":
        return []
    if several:
        fits = len(now.group) > 1 or anchor.who[0].plural
        return now.group if fits and (is_status or anchor.tag == "NAME") else []
    is_label = anchor.tag == "NAME" or anchor.value in (*SIDES, "representative", "member")
    fits = is_label or (is_status and anchor.key != noun.key)
    return anchor.who if fits and not anchor.who[0].plural else []


def _ends_a_named_phrase(word: Token) -> bool:
    """ "Acme of Ohio, a corporation", "Acme (Ohio), a corporation"."""
    return word.tag == "CLOSE" or (word.tag == "PLACE" and word.at(-2).tag == "NAME")


def _starts_new_clause(noun: Token, anchor: Token, now: Clause) -> bool:
    """In "After hitting Bob, the driver fled", the driver is not Bob."""
    end = noun.at(3) if noun.next.tag == "PREP" else noun.next
    if not now.found_subject and heads_clause(noun) and end.tag != "COMMA":
        return True
    return opening(noun).means("DET:the") and is_finite(noun.next) and not anchor.describes


def name_after(noun: Token) -> Token:
    """The name in "plaintiff Ann", "her employer, Acme," or "a rancher in Utah named Al"."""
    link = noun.next
    is_initial = noun.value in SIDES and len(noun.key) <= 2 and link.key != ":"
    if is_plural(noun) or noun.key == "one" or is_initial:
        return EDGE
    if link.tag == "NAME":
        return link if noun.at(1) is not link or not link.next.means("VERB:other") else EDGE
    if link.tag == "PREP" and link.at(1).tag == "PLACE":
        link = link.at(2)
    name = link.next
    closed = name.next.means("COMMA", "EDGE", "OPEN", "CLOSE", "PREP")
    set_off = link is noun.next and link.means("COMMA", "OPEN") and closed
    heading = link.key == ":" and noun.index == 0
    return (
        name if name.tag == "NAME" and (set_off or heading or link.means("FILLER:named")) else EDGE
    )
