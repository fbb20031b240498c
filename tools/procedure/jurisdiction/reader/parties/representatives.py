"""The decedent, ward or insured whose citizenship a party takes."""

from collections.abc import Iterator

from tools.procedure.jurisdiction.reader.entities import Entity
from tools.procedure.jurisdiction.reader.people.noun_phrases import lead_in
from tools.procedure.jurisdiction.reader.story import Story
from tools.procedure.jurisdiction.reader.tokens import Token, every, first


def represented(entity: Entity, story: Story) -> Entity | None:
    """The decedent, minor or ward for whom this party acts."""
    cues = _signs_of_acting(entity, story)
    if not cues:
        return None
    candidates = [person for cue in cues for person in _acted_for(cue)]
    candidates += [entity.possessor] if entity.possessor else []
    candidates += [e for token in every(story.tokens, "NOUN:decedent") for e in token.who]
    candidates += [e for token in every(story.tokens, "STATUS:dead") for e in token.subject]
    others = [e for e in candidates if e is not entity and "estate" not in e.classes]
    return others[0] if others else Entity(f"the person for whom {entity.label} acts")


def _signs_of_acting(entity: Entity, story: Story) -> list[Token]:
    cues = [t for t in every(story.tokens, "NOUN:representative", "NOUN:estate") if entity in t.who]
    if entity in story.filing.subject:  # "As executor of the will, Ann sues"
        opening_words = every(story.filing.before(), "NOUN:representative")
        cues += [word for word in opening_words if lead_in(word).key == "as"]
    for cue in every(story.tokens, "STATUS:behalf"):
        acting = cue.subject if first(cue.before(), "SUE", "AGAINST") else cue.subject + cue.focus
        if entity in acting and not first(story.tokens, "CLASS"):
            cues.append(cue)
    return cues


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
