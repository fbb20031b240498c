"""The circumstances that select a period, such as a defendant's being abroad."""

from typing import get_args

from tools.procedure.deadlines.facts import SUED_INDIVIDUALLY, Circumstance
from tools.procedure.deadlines.reader.clauses.clause import Clause
from tools.procedure.deadlines.reader.events.happening import Happening
from tools.procedure.deadlines.reader.setting.forum import is_forum
from tools.procedure.deadlines.reader.setting.government import government_as_party

_SELF_NEGATING = ("no state holiday applies", "case became removable later")


def find_circumstances(clauses: list[Clause], told: list[Happening]) -> list[str]:
    found = [
        name
        for name in get_args(Circumstance)
        for clause in clauses
        if (clause.having(name) if name in _SELF_NEGATING else clause.affirmed(name))
    ]
    government = government_as_party(clauses, told)
    if not government:
        found = [name for name in found if name != SUED_INDIVIDUALLY]
    return list(dict.fromkeys(found + government + _whereabouts(clauses, told)))


def _whereabouts(clauses: list[Clause], told: list[Happening]) -> list[str]:
    """Where the waiver request went decides; a defendant's nationality alone does not."""
    foreign = [c for c in clauses if c["country"] or c["nationality"] or c.affirmed("abroad")]
    if not foreign:
        return []
    sendings = [
        each.clause for each in told if (each.paper, each.act) == ("waiver request", "sent")
    ]
    for scope in (sendings, clauses):
        abroad = any(c.affirmed("abroad") or _located(c, "country") for c in scope)
        at_home = any(c["home"] or _located(c, "state") for c in scope)
        is_plaintiff = scope is clauses and any(
            c["party"] == "plaintiff" and len(c.having("party")) == 1 for c in foreign
        )
        if abroad != at_home and not is_plaintiff and (abroad or scope is sendings):
            return ["defendant is outside the United States"] * abroad
    return ["unclear whether the defendant is outside the United States"]


def _located(clause: Clause, kind: str) -> bool:
    return any(
        word.word in ("in", "to", "at") and (kind == "country" or not is_forum(each, clause))
        for each in clause.having(kind)
        for word in clause.before(each)[-1:]
    )
