"""Whom a pronoun means: the nearest subject that agrees with it."""

from dataclasses import dataclass, field

from tools.procedure.jurisdiction.reader.entities import Entity, distinct
from tools.procedure.jurisdiction.reader.people.clauses import Clause, is_finite
from tools.procedure.jurisdiction.reader.people.noun_phrases import is_possessor
from tools.procedure.jurisdiction.reader.tokens import Token, first

_GENDERS = dict.fromkeys(("he", "him", "his"), "male") | dict.fromkeys(("she", "her"), "female")


@dataclass
class Memory:
    """Whom the text has spoken of so far."""

    recent: list[Entity] = field(default_factory=list)  # the latest first
    actors: set[Entity] = field(default_factory=set)  # subjects, and those described or sued
    last_subject: list[Entity] = field(default_factory=list)
    last_group: list[Entity] = field(default_factory=list)  # "Ann and Bob"
    everyone: Entity = field(default_factory=lambda: Entity("everyone", plural=True))
    writer: Entity = field(default_factory=lambda: Entity("the client", classes={"person"}))


def antecedents(pronoun: Token, now: Clause, memory: Memory) -> list[Entity]:
    word = pronoun.value
    if word in ("i", "me", "my"):
        clients = [e for e in memory.recent if "client" in e.nouns and pronoun.key == "we"]
        return clients[:1] or [memory.writer]
    if word == "everyone":
        return [memory.everyone]
    if word == "both":
        return both(pronoun, memory)
    candidates = _candidates(pronoun, now, memory)
    if word in ("it", "its"):
        return _body(pronoun, candidates, now)
    if word in _GENDERS:
        return _person(pronoun, [e for e in candidates if e is not memory.writer], now, memory)
    if len(group := [entity for entity in memory.last_group if entity in candidates]) > 1:
        return group
    if several := [entity for entity in candidates if entity.plural or entity.is_body]:
        return several[:1]
    return candidates[:2] if word != "their" and len(candidates) > 1 else []


def both(word: Token, memory: Memory) -> list[Entity]:
    """Whom "both", "each" or "all" takes in."""
    recent, group = memory.recent, memory.last_group
    if word.previous.means("SUE", "AGAINST"):
        return [entity for entity in recent if entity not in word.subject][:2][::-1]
    if recent and recent[0].plural:
        return recent[:1]
    if word.key.startswith("all"):
        return recent[::-1]
    fits = len(group) == 2 or word.key.startswith("each")
    return group if fits and {*recent[:2]} & {*group} else recent[:2][::-1]


def _candidates(pronoun: Token, now: Clause, memory: Memory) -> list[Entity]:
    """The likeliest first."""
    near = now.focus if pronoun.previous.means("PREP:with", "AND") else []
    others = sorted(memory.recent, key=lambda entity: entity not in memory.actors)
    candidates = distinct([*near, *now.subject, *memory.last_subject, *others])
    if is_possessor(pronoun):
        return candidates
    if pronoun.sentence.tokens[0].key.endswith(" with") and not now.found_verb:
        return [e for e in candidates if e not in now.subject]  # "Together with Bob, she sues"
    if first(pronoun.after(3, stop=("NAME", "NOUN", "AND", "COMMA")), "SUE:sue"):
        sued = first(pronoun.after(6), "NAME", "NOUN").key  # nobody sues herself
        return [e for e in candidates if sued not in e.nouns and sued not in e.name]
    is_object = pronoun.value in ("him", "them", "her") or pronoun.previous.means("SUE", "AGAINST")
    if is_object and now.found_subject and not _is_the_mover(pronoun):
        return [entity for entity in candidates if entity not in now.subject]
    return candidates


def _is_the_mover(pronoun: Token) -> bool:
    """ "Bob moves to dismiss the claim against him"."""
    return pronoun.previous.tag == "AGAINST" and bool(first(pronoun.before(5), "RESPONSE:motion"))


def _person(pronoun: Token, candidates: list[Entity], now: Clause, memory: Memory) -> list[Entity]:
    gender = _GENDERS[pronoun.value]
    people = [
        entity
        for entity in candidates
        if entity.gender in (gender, None)
        and not (entity.is_body or entity.plural or "estate" in entity.classes)
    ]
    if not now.found_subject and len(memory.last_subject) > 1:  # one of a pair is named, not "she"
        people.sort(key=lambda entity: entity in memory.last_subject)
    own_clause = now.found_subject and people[:1] == now.subject[:1]
    known = [e for e in people[:3] if e.gender and (e.name or not e.possessor)]
    chosen = (people if own_clause else known or people)[:1]
    if chosen and (pronoun.value in ("he", "she") or len(people) == 1):
        chosen[0].gender = gender
    return chosen


def _body(pronoun: Token, candidates: list[Entity], now: Clause) -> list[Entity]:
    """ "It" is a party only where it does what parties do."""
    if pronoun.value == "it" and not (
        is_finite(pronoun.next) or pronoun.previous.means("SUE", "AGAINST")
    ):
        return []
    bodies = [entity for entity in candidates if entity.is_body]
    told = distinct(entity for word in pronoun.before() for entity in word.who)
    if pronoun.value == "its" and not bodies and len(told) == 1 and told == now.subject:
        return told  # "The developer was served at its office"
    unknown = [entity for entity in candidates if entity.kind is None and not entity.plural]
    is_nearest = unknown[:1] == candidates[:1] and any(entity.name for entity in unknown[:1])
    is_nearest = is_nearest and not unknown[0].classes & {"citizen", "resident"}
    return (unknown if is_nearest else bodies or unknown)[:1]
