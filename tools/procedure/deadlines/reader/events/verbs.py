"""Which verbs of a clause tell of something that happened, and which of them its date is for."""

from tools.procedure.deadlines.reader.clauses.clause import Clause
from tools.procedure.deadlines.reader.words.mentions import Mention

RULINGS = ("denied", "granted")
SENDINGS = ("served", "sent")


def is_past(verb: Mention) -> bool:
    return verb.word.endswith(("ed", "sent", "got", "came", "set", "held", "service", "entry"))


def told_verbs(clause: Clause) -> list[Mention]:
    """Leaves out the verbs of "when must she serve it?" and "he wants to file"."""
    verbs = clause.having("act")
    if clause["ask"] in ("date", "past") or clause["period"]:
        return [verb for verb in verbs if clause.time and is_past(verb)]
    if (clause.has("ask", "wish")) and not clause.time:
        return [verb for verb in verbs if clause["ask"] == "timely" and verb.word.endswith("ed")]
    return [verb for verb in verbs if not _is_only_foreseen(verb, clause)]


def _is_only_foreseen(verb: Mention, clause: Clause) -> bool:
    """As in "consented to service" and "must be filed"."""
    before = clause.before(verb)
    is_required = any(each["must"] or each.word == "be" for each in before[-2:]) and not clause.time
    return is_required or any(each["consent"] for each in before)


def dated_verbs(verbs: list[Mention], clause: Clause) -> list[Mention]:
    """The date goes to the nearest verb before it, or to the first if the date leads."""
    if not verbs or not clause.time or _dates_the_topic(clause.before(clause.time)):
        return []
    # In "entered an order denying the motion on May 1", the date is that of the entry.
    main = [verb for verb in verbs if verb["act"] not in RULINGS or is_past(verb)] or verbs
    earlier = [verb for verb in main if verb.start < clause.time.start]
    owner = earlier[-1] if earlier else main[0]
    spoken = [verb for verb in verbs if verb["act"] == "signed"]
    if owner["act"] in RULINGS and spoken:
        return spoken
    return [verb for verb in verbs if _is_one_deed(verb, owner, clause)]


def _dates_the_topic(lead: list[Mention]) -> bool:
    """The date in "served interrogatories about a meeting on May 1" may be the meeting's."""
    return any(
        word["topic"] and noun.article and not any(each.has("act", "method") for each in rest)
        for word, noun, *rest in (lead[index:] for index in range(len(lead) - 1))
    )


def _is_one_deed(one: Mention, other: Mention, clause: Clause) -> bool:
    """As in "filed and served", or "served it by mailing a copy"."""
    first, last = sorted((one, other), key=clause.mentions.index)
    between = [each.word for each in clause.before(last) if each.start > first.start]
    return between in ([], ["and"]) or (one["act"] in SENDINGS and other["act"] in SENDINGS)
