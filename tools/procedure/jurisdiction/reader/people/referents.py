"""Decides whom each name, role and pronoun refers to."""

from tools.procedure.jurisdiction.reader.entities import Entity, distinct
from tools.procedure.jurisdiction.reader.people.clauses import Clause, Clauses
from tools.procedure.jurisdiction.reader.people.descriptions import SIDES, described_by, name_after
from tools.procedure.jurisdiction.reader.people.noun_phrases import (
    MENTION,
    POSSESSIVES,
    count_of,
    is_plural,
    lead_in,
    opening,
    words_before,
)
from tools.procedure.jurisdiction.reader.people.pronouns import Memory, antecedents, both
from tools.procedure.jurisdiction.reader.tokens import Sentence, Token, every
from tools.procedure.jurisdiction.reader.words.vocabulary import gender_of, word_list

_GENERAL_WORDS = ("company", "corporation", "corp", "business", "firm", "entity")
_GENDERS = {"man": "male", "woman": "female"}
_ORDINALS = {"other", "second", "third", "another", "new"}


def resolve(sentences: list[Sentence]) -> None:
    memory = Memory()
    for sentence in sentences:
        clauses = Clauses(memory.last_subject)
        for token in sentence:
            if token.means(*MENTION):
                token.who = token.who or _referents(token, clauses.now, memory)
                memory.recent = distinct([*token.who, *memory.recent])
            if _owns_a_role(token):  # in "Ann's doctor sued", Ann is not the subject
                token.subject, token.focus = clauses.now.subject, token.who
            else:
                clauses.step(token)
            _learn(token, clauses.now, memory)
        memory.last_subject = clauses.main_subject


def _referents(mention: Token, now: Clause, memory: Memory) -> list[Entity]:
    if mention.tag == "PRONOUN":
        return antecedents(mention, now, memory)
    return [_named(mention, memory)] if mention.tag == "NAME" else _role(mention, now, memory)


def _learn(token: Token, now: Clause, memory: Memory) -> None:
    memory.actors.update(now.subject)
    if token.describes or token.previous.tag == "SUE":
        memory.actors.update(token.who)
    for owner in token.who if lead_in(token).key.endswith("owned by") else []:
        owner.nouns.add("owner")
    if len(now.group) > 1:
        memory.last_group = now.group
    if token.means("TIE:incorporated", "TIE:head") and token.key != "based":
        for entity in now.focus:
            said_of_it = token.previous.means("VERB:be", "NOUN") and not entity.gender
            if (entity.kind is None or said_of_it) and not entity.plural:
                entity.classes.add("business")  # so that "it" and "the company" can find it


def _owns_a_role(token: Token) -> bool:
    marker = token if token.means(*POSSESSIVES) else token.at(1)
    owned = [noun for noun in every(marker.after(4), "NOUN") if opening(noun) is marker]
    return bool(token.who and owned) and marker.means("OWNS", *POSSESSIVES)


def _named(name: Token, memory: Memory) -> Entity:
    words = name.key.split()
    known = [e for e in memory.recent if e.name == {*words} or name.key in e.nouns]
    known = known or [e for e in memory.recent if e.name and _same_name({*words}, {*e.name})]
    label = name.text if name.text[0].isupper() else name.text.title()
    entity = known[0] if known else Entity(label, frozenset(words))
    entity.classes |= {name.value} - {""}
    if not entity.is_body and len(words) < 4:
        entity.gender = entity.gender or _GENDERS.get(name.value) or gender_of(words[0])
    return entity


def _same_name(words: set[str], known: set[str]) -> bool:
    """ "Acme" is Acme Tools, Inc., and "Ms. Lee" is Ann Lee."""
    bare = words if known & {"mr", "mrs", "ms"} else words - {"mr", "ms", "dr", "prof"}
    return bare <= known or (known <= words and words - known <= word_list("suffixes"))


def _role(noun: Token, now: Clause, memory: Memory) -> list[Entity]:
    start = opening(noun)
    modifiers = {t.value if t.tag == "PLACE" else t.key for t in words_before(noun)}
    modifiers -= {"a", "an", "the", "'s"}
    owners = {"OWNS": start.at(-1).who, "WHO": start.focus}.get(start.tag, start.who)
    who = described_by(noun, now)
    noun.describes = bool(who)
    if not who and (name := name_after(noun)):
        who = name.who = [_named(name, memory)]
        name.describes = True
    if not who and not start.means("DET:a", "NUMBER") and noun.value != "part":
        who = _several(noun, memory) or _earlier(noun, modifiers, owners, memory.recent)
    who = who or [Entity(_label(noun), plural=is_plural(noun), count=count_of(noun))]
    for entity in who:
        entity.nouns.add(noun.key)
        entity.classes.add(noun.value)
        entity.modifiers |= modifiers
        entity.gender = entity.gender or _GENDERS.get(noun.value)
        entity.possessor = entity.possessor or next(iter(owners), None)
    return who


def _several(noun: Token, memory: Memory) -> list[Entity]:
    """Whom "the drivers", "each defendant" or "both companies" points back to."""
    each = noun.previous.key == "each"
    if not (each or is_plural(noun)):
        return []
    singular, told = noun.key.removesuffix("s"), memory.recent[::-1]
    if noun.value in SIDES:
        return [entity for entity in told if noun.value in entity.classes]
    if whole := [e for e in memory.recent if e.plural and e.nouns & {noun.key, f"{singular}s"}]:
        return whole[:1] if each else []
    if len(alike := [entity for entity in told if singular in entity.nouns]) > 1:
        return alike
    if each:
        return memory.last_group
    return both(noun.previous, memory) if noun.previous.key == "both" else alike


def _earlier(
    noun: Token, modifiers: set[str], owners: list[Entity], recent: list[Entity]
) -> list[Entity]:
    """Whom "the driver" points back to."""
    same = _called_the_same(noun, owners, recent)
    if ordinal := modifiers & _ORDINALS:
        return [entity for entity in same if entity.modifiers & ordinal][:1] or same[-2:-1]
    if "first" in modifiers:
        return [entity for entity in same if not entity.modifiers & _ORDINALS][-1:]
    same = [entity for entity in same if _agrees(entity, noun, modifiers)]
    same = same or [entity for entity in recent if _could_be_called(entity, noun)]
    return sorted(same, key=lambda entity: -len(modifiers & entity.modifiers))[:1]


def _called_the_same(noun: Token, owners: list[Entity], recent: list[Entity]) -> list[Entity]:
    same = [e for e in recent if noun.key in e.nouns or e.name == {noun.key}]
    if noun.previous.means("SUE:sue"):  # "neighbor sues neighbor"
        same = [entity for entity in same if entity not in noun.previous.subject]
    if owners:
        same = [e for e in same if e.possessor in (None, *owners) and e not in owners]
    return same


def _agrees(entity: Entity, noun: Token, modifiers: set[str]) -> bool:
    """So the Texas man is not the Ohio man."""
    places = {word.value for word in every(words_before(noun), "PLACE")}
    has_a_place = any(word[:1].isupper() for word in entity.modifiers)  # only places have capitals
    if places and has_a_place and not (entity.is_body or places & entity.modifiers):
        return False
    is_vague = noun.value in ("citizen", "resident", "member")
    return not (is_vague and modifiers) or bool(modifiers & entity.modifiers)


def _could_be_called(entity: Entity, noun: Token) -> bool:
    if noun.value in ("unincorporated", "insurer", "decedent"):
        return noun.value in entity.classes
    return (
        entity.is_body
        and not is_plural(noun)
        and (noun.key in _GENERAL_WORDS or noun.key in entity.name)
    )


def _label(noun: Token) -> str:
    if noun.value in SIDES and len(noun.key) <= 3:
        return noun.text.upper() if noun.key.isascii() else noun.text
    if noun.start == noun.end:  # the person in "a Texan"
        return f"the {noun.text.title()}"
    if noun.text.istitle() and noun.index:
        return noun.text
    before = [word.text for word in every(words_before(noun), "WORD", "PLACE")]
    after = ["of", noun.at(2).text] if noun.at(1).key == "of" and noun.at(2).tag == "PLACE" else []
    own = noun.text.upper() if noun.key in ("llc", "llp", "lp") else noun.text.lower()
    return " ".join(["the", *before, own, *after])
