"""The members of an LLC or a partnership, whose citizenship it takes."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from tools.procedure.jurisdiction.reader.entities import Entity, distinct
from tools.procedure.jurisdiction.reader.people.noun_phrases import count_of, opening
from tools.procedure.jurisdiction.reader.places.place_tie import HOME_RELATIONS
from tools.procedure.jurisdiction.reader.story import Story
from tools.procedure.jurisdiction.reader.tokens import Token, every, first

_MEMBERSHIP = ("NOUN:member", "NOUN:owner", "STATUS:owned")
_ENDS_LIST = ("SUE", "FILE", "AGAINST", "TOPIC", *_MEMBERSHIP)


@dataclass
class Membership:
    members: list[Entity] = field(default_factory=list)
    complete: bool = True
    expected: int = 0  # the three of "has three members"

    def add(self, cue: Token, own: list[Entity], named: list[Entity]) -> None:
        """`own` are those whom the cue itself mentions, and `named` those listed after it."""
        is_whole = _is_whole_list(cue)
        if cue.sentence.revises and is_whole:
            self.members = [member for member in self.members if member in own]
        self.members = distinct([*self.members, *own, *named])
        self.expected = count_of(cue) or self.expected
        is_one_more = self.complete and len(self.members) > 1 and bool(own or named)
        self.complete = (is_whole or is_one_more) and not cue.sentence.has("HEDGE")

    def check_the_count(self) -> None:
        plurals = [member for member in self.members if member.plural]
        if self.expected and all(plural.count for plural in plurals):
            enough = sum(member.count or 1 for member in self.members) >= self.expected
            self.complete = enough and (self.complete or not plurals)


def memberships(story: Story) -> dict[Entity, Membership]:
    found: dict[Entity, Membership] = {}
    for cue in every(story.tokens, *_MEMBERSHIP):
        body = _body_of(cue, story)
        if body is None or cue.negated:
            continue
        cue.used = True
        own = [entity for entity in cue.who if _is_someone(entity, story)]
        named = [entity for entity in _listed(cue, story) if entity is not body]
        found.setdefault(body, Membership()).add(cue, own, named)
    for membership in found.values():
        membership.check_the_count()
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
