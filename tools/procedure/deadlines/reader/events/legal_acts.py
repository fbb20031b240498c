"""Which act a verb is in law: a waiver's return and not its sending, an order and not a motion."""

from dataclasses import replace

from tools.procedure.deadlines.reader.clauses.clause import SCHEDULED
from tools.procedure.deadlines.reader.events.happening import Happening
from tools.procedure.deadlines.reader.events.verbs import RULINGS

_ON_THE_ORDER = {
    "signed": "order signed",
    "entered": "order entered",
    "filed": "order entered",
    "served": "order received",
    "sent": "order received",
    "received": "order received",
}


def as_the_law_sees(
    happening: Happening, together: list[Happening], earlier: list[Happening]
) -> Happening:
    """`together` are the happenings of its own clause."""
    paper, act = happening.paper, happening.act
    acts = {each.act for each in together}
    history = [each for each in earlier if each.paper == paper]
    if paper in SCHEDULED:
        return replace(happening, act="held")
    if paper == "waiver request" and _is_agreed_to(happening, acts):
        return happening if _is_described_as_sent(happening) else replace(happening, act="returned")
    if _is_delivery_by_post(happening, history):
        return replace(happening, act="received")
    if "motion" not in paper:
        return happening
    is_order = _is_of_the_order(happening, acts, history)
    if act == "entered" and not is_order and paper.startswith(("summary", "Rule 50")):
        return replace(happening, paper="judgment")
    if is_order or act == "entered":
        return replace(happening, act=_ON_THE_ORDER.get(act, act))
    return happening


def _is_agreed_to(waiver: Happening, acts: set[str]) -> bool:
    is_signed = any(e["act"] == "signed" and e.word != "dated" for e in waiver.clause.mentions)
    return waiver.act != "refused" and ("returned" in acts or is_signed)


def _is_described_as_sent(waiver: Happening) -> bool:
    """As in "returned a waiver sent on May 1"."""
    clause = waiver.clause
    verbs = [verb for verb in clause.having("act") if verb["act"] == waiver.act == "sent"]
    return any(word["paper"] for verb in verbs for word in clause.before(verb)[-1:])


def _is_delivery_by_post(happening: Happening, history: list[Happening]) -> bool:
    """What was mailed is served already, so its delivery is only its receipt."""
    clause = happening.clause
    is_delivery = happening.act == "served" and clause.says("delivered") and not clause["method"]
    return is_delivery and any(each.method == "mail" for each in history)


def _is_of_the_order(motion: Happening, acts: set[str], history: list[Happening]) -> bool:
    """After a ruling, what is sent or received is the order, but what is filed is the motion."""
    named = {each["paper"] for each in motion.clause.having("paper")}
    was_decided = any(each.act in RULINGS or each.act.startswith("order") for each in history)
    is_ruled_on = (was_decided and "motion" not in named) or bool(acts & set(RULINGS))
    is_of_the_motion = motion.act == "filed" or (motion.act == "served" and "notice" not in named)
    return "order" in named or (is_ruled_on and not is_of_the_motion)
