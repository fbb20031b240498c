"""Who removes, who has been served, and who will not go along."""

from tools.procedure.jurisdiction.facts import Facts, Party
from tools.procedure.jurisdiction.reader.claims.causes import names_statute
from tools.procedure.jurisdiction.reader.entities import Entity
from tools.procedure.jurisdiction.reader.parties.roster import Roster, parties_of
from tools.procedure.jurisdiction.reader.people.noun_phrases import MENTION
from tools.procedure.jurisdiction.reader.tokens import Token, every, first

_STANCES = ("CONSENT:agree", "SUE:add", "NOT:refuse", "RESPONSE:object")


def read_removers(facts: Facts, tokens: list[Token], roster: Roster) -> None:
    acts = (parties_of(_remover(cue), roster) for cue in every(tokens, "TOPIC:removal"))
    removers = next(filter(None, acts), [])
    entitled = [party for party in removers if party in facts.defendants]
    facts.removed_by = next((party.name for party in entitled or removers), None)
    others = [party for party in facts.defendants if party not in removers]
    if entitled and _others_are_silent(tokens):
        for party in others:
            party.joins_removal = None
    if len(facts.defendants) > 1:
        _mark_refusals(facts, others, tokens, roster)
    _mark_unserved(facts, tokens, roster)
    facts.removal_barred = names_statute(tokens, "bar_removal")
    if faith := first(tokens, "FAITH"):
        facts.bad_faith = not faith.negated


def _mark_refusals(facts: Facts, others: list[Party], tokens: list[Token], roster: Roster) -> None:
    for cue in filter(_withholds_consent, every(tokens, *_STANCES)):
        named = [party for party in parties_of(cue.subject, roster) if party in facts.defendants]
        of_the_others = first(cue.before(5), "NOT").key == "without"  # "without her consent"
        for party in others if of_the_others else named:
            party.joins_removal = False


def _mark_unserved(facts: Facts, tokens: list[Token], roster: Roster) -> None:
    for cue in every(tokens, "SERVE"):
        if cue.negated or cue.value == "unserved" or first(cue.before(4), "WHEN:before"):
            for party in served_at(cue, facts, roster):
                party.served = False


def _withholds_consent(cue: Token) -> bool:
    """As against refusing to pay, or objecting to something else."""
    refuses = cue.negated or cue.tag == "NOT" or cue.key.startswith("object")
    what = cue.next.next if cue.next.means("PREP:to") else cue.next
    on_removal = what.means(
        "EDGE", "COMMA", "JOIN", "CONSENT", "SUE:add", "TOPIC:removal", "DET:the"
    )
    return refuses and (on_removal or cue.tag != "NOT" or cue.sentence.has("TOPIC:removal"))


def _remover(cue: Token) -> list[Entity]:
    """Who acts in "Bob removed", "Bob filed a notice" or "was removed by Bob"."""
    if cue.next.key == "by":
        return first(cue.after(5), *MENTION).who
    is_noun = cue.key in ("removal", "removable")
    is_passive = cue.previous.means("VERB:be", "DET", "WHEN") and not cue.key.startswith("notice")
    return [] if is_noun or is_passive or cue.negated else cue.subject


def _others_are_silent(tokens: list[Token]) -> bool:
    """Some defendants have removed, or would do so alone, and no one is said to go along."""
    cues = every(tokens, "TOPIC:removal")
    done = any(cue.key != "remove" and _remover(cue) and not cue.asking for cue in cues)
    alone = any(cue.sentence.has("CONSENT:alone") for cue in cues)
    agreeing = [cue for cue in every(tokens, "CONSENT:agree", "SUE:add") if not cue.negated]
    return (done or alone) and not any(
        cue.start > cues[0].sentence.tokens[0].start for cue in agreeing
    )


def served_at(cue: Token, facts: Facts, roster: Roster) -> list[Party]:
    """The opponents whom this word for service concerns."""
    target = first(cue.after(4, stop=("PREP:in", "COMMA")), *MENTION).who
    for entities in (target, cue.focus, cue.subject):
        if named := [p for p in parties_of(entities, roster) if p in facts.opponents]:
            return named
    is_another = cue.previous.means("VERB:be") and not parties_of(cue.subject, roster)
    return facts.defendants if len(facts.defendants) == 1 and not is_another else []
