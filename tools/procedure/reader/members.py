"""Whose citizenship a party takes: its members', a decedent's or an insured's."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from tools.procedure.reader.moves import Story
from tools.procedure.reader.noun_phrases import count_of, lead_in, opening
from tools.procedure.reader.text import Entity, Token, distinct, every, first
from tools.procedure.reader.ties import HOME_RELATIONS

_MEMBERSHIP = ("NOUN:member", "NOUN:owner", "STATUS:owned")
_ENDS_LIST = ("SUE", "FILE", "AGAINST", "TOPIC", *_MEMBERSHIP)


@dataclass
class Membership:
    members: list[Entity] = field(default_factory=list)
    complete: bool = True


def memberships(story: Story) -> dict[Entity, Membership]:
    found: dict[Entity, Membership] = {}
    expected: dict[Entity, float] = {}
    for cue in every(story.tokens, *_MEMBERSHIP):
        body = _body_of(cue, story)
        if body is None or cue.negated:
            continue
        cue.used = True
        named = [entity for entity in _listed(cue, story) if entity is not body]
        own = [entity for entity in cue.who if _is_someone(entity, story)]
        entry = found.setdefault(body, Membership())
        if cue.sentence.revises and _is_whole_list(cue):
            entry.members = [m for m in entry.members if m in own]
        adds_nobody = not (own or named or _is_whole_list(cue))
        entry.members = distinct([*entry.members, *own, *named])
        if count_of(cue):
            expected[body] = count_of(cue)
        entry.complete = _is_whole_list(cue) or (entry.complete and len(entry.members) > 1)
        entry.complete &= not (adds_nobody or cue.sentence.has("HEDGE"))
    for body, entry in found.items():
        if body in expected and all(m.count for m in entry.members if m.plural):
            enough = sum(m.count or 1 for m in entry.members) >= expected[body]
            entry.complete = enough and (entry.complete or not any(m.plural for m in entry.members))
    return found


def _is_whole_list(cue: Token) -> bool:
    nearby = [*cue.before(4), *cue.after(2)]
    if first(nearby, "STATUS:some", "NOT") or cue.at(-1).key == "one":
        return False
    several = cue.key.endswith("s") or cue.tag == "STATUS"
    return several or bool(first(nearby, "FILLER:only")) or cue.at(-1).key == "other"


def _is_someone(entity: Entity, story: Story) -> bool:
    """As against a bare label for the list that follows: "its members are…"."""
    placed = any(tie.relation in HOME_RELATIONS for tie in story.ties_of(entity))
    return bool(entity.name) or entity.is_body or placed


def _body_of(cue: Token, story: Story) -> Entity | None:
    """Whose member this is: its owner in the grammar, or else the nearest LLC or partnership."""
    owners = [entity.possessor for entity in cue.who if entity.possessor]
    if cue.next.means("PREP:of", "PREP:in") and cue.next.next.tag != "PLACE":
        owners = [*first(cue.after(5, stop=("VERB", "COMMA")), "NAME", "NOUN").who, *owners]
    earlier = [e for token in reversed(story.tokens) if token.start < cue.start for e in token.who]
    is_aside = opening(cue).means("WHO:whose") or cue.previous.tag == "OPEN"
    later = [e for token in story.tokens if cue.describes for e in token.who]
    for entity in (*owners, *([] if is_aside else cue.subject), *earlier, *later):
        if entity in owners and cue.value == "member" and _could_have_members(entity, story):
            entity.classes.add("unincorporated")
        if entity.kind == "unincorporated" and entity not in cue.who:
            return entity
    return None


def _could_have_members(entity: Entity, story: Story) -> bool:
    chartered = any(tie.relation == "incorporated" for tie in story.ties_of(entity))
    is_person = entity.kind == "individual" or (entity.kind is None and not entity.name)
    return not (is_person or chartered or "corporation" in entity.classes)


def _listed(cue: Token, story: Story) -> Iterator[Entity]:
    """The mentions that follow "members" as a list, and "one… the other" in the next sentence."""
    if cue.describes:
        return
    tokens = list(cue.after(stop=_ENDS_LIST))
    position = story.sentences.index(cue.sentence)
    for sentence in story.sentences[position + 1 : position + 2]:
        tokens += every(sentence, "NOUN:part")
    for token in tokens:
        link = opening(token).previous
        in_list = (
            link.means("VERB:be", "COMMA", "AND", "JOIN", "OPEN", "EDGE", "STATUS") or link is cue
        )
        is_new = token.means("NAME", "NOUN") and not token.describes
        if is_new and in_list and token.next.tag != "SUE" and opening(token).tag != "OWNS":
            yield from token.who


def represented(entity: Entity, story: Story) -> Entity | None:
    """The decedent, minor or ward for whom this party acts."""
    cues = [t for t in every(story.tokens, "NOUN:representative", "NOUN:estate") if entity in t.who]
    if entity in story.filing.subject:  # "As executor of the will, Ann sues"
        opening_words = every(story.filing.before(), "NOUN:representative")
        cues += [word for word in opening_words if lead_in(word).key == "as"]
    for cue in every(story.tokens, "STATUS:behalf"):
        acting = cue.subject if first(cue.before(), "SUE", "AGAINST") else cue.subject + cue.focus
        if entity in acting and not first(story.tokens, "CLASS"):
            cues.append(cue)
    if not cues:
        return None
    candidates = [person for cue in cues for person in _acted_for(cue)]
    candidates += [entity.possessor] if entity.possessor else []
    candidates += [e for token in every(story.tokens, "NOUN:decedent") for e in token.who]
    candidates += [e for token in every(story.tokens, "STATUS:dead") for e in token.subject]
    others = [e for e in candidates if e is not entity and "estate" not in e.classes]
    return others[0] if others else Entity(f"the person for whom {entity.label} acts")


def _acted_for(cue: Token) -> Iterator[Entity]:
    """The Walt of "executor of the estate of Walt", "of Walt's estate" or "on behalf of Walt"."""
    cue.used = True
    if cue.tag == "STATUS" or cue.next.means("PREP:of", "PREP:for"):
        for token in every(cue.after(7, stop=("COMMA", "SUE", "FILE", "VERB")), "NAME", "NOUN"):
            if token.value == "estate":
                yield from (estate.possessor for estate in token.who if estate.possessor)
            elif token.at(1).tag != "OWNS":
                yield from token.who


def insured_by(entity: Entity, story: Story) -> Entity | None:
    """The tortfeasor, where the party is someone else's liability insurer."""
    for cue in every(story.tokens, "STATUS:insures"):
        other = first(cue.after(4), "NAME", "NOUN", "PRONOUN").who
        insurer, insured = (other, cue.focus) if cue.key.endswith("by") else (cue.subject, other)
        if entity in insurer and insured:
            return insured[0]
    if "insurer" not in entity.classes:
        return None
    if entity.possessor is None and first(story.tokens, "STATUS:direct"):
        named = first(story.tokens, "NOUN:insurer").next
        insured = (
            first(named.after(3), "NAME", "NOUN").who if named.means("PREP:of", "PREP:for") else []
        )
        return next(iter(insured), Entity(f"the insured of {entity.label}"))
    return entity.possessor
