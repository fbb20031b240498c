"""Stage 6: every date and cue that no fact holds is either harmless or reported as unread."""

from datetime import date
from itertools import pairwise

from tools.procedure.deadlines.facts import CHANGED
from tools.procedure.deadlines.reader.clauses.clause import Clause
from tools.procedure.deadlines.reader.events.verbs import RULINGS
from tools.procedure.deadlines.reader.reading import Reading
from tools.procedure.deadlines.reader.setting.days_off import speaks_of_a_closing
from tools.procedure.deadlines.reader.setting.government import with_unlisted_agency
from tools.procedure.deadlines.reader.words.mentions import Mention

_PROCEDURAL = ("paper", "act", "method", "duty", "court", "authority", "suppose", "action")
_REMOVAL_TASKS = ("remove", "remove within the outer limit", "move to remand")


def other_dates(reading: Reading, placed: set[Clause]) -> tuple[list[Clause], list[Clause]]:
    """The dated clauses that hold no event: those that cannot matter, and those that might."""
    left = [
        clause
        for clause in reading.clauses
        if clause.time and clause not in placed and not _is_used(clause, reading)
    ]
    harmless = [clause for clause in left if _is_harmless(clause, reading)]
    return harmless, [clause for clause in left if clause not in harmless]


def doubts(reading: Reading, government_is_party: bool) -> list[Clause]:
    """The clauses with a cue that could change the date and that the facts cannot hold."""
    cues = _troubling_cues(reading, government_is_party)
    agencies = with_unlisted_agency(reading.clauses, reading.text) if "federal" in cues else []
    by_email = any(each.method == "electronic" for each in reading.told)
    has_a_motion = any("motion" in each.paper for each in reading.told)
    return [
        clause
        for clause in reading.clauses
        if clause is reading.question.rival
        or clause in agencies
        or (clause["undecided"] and not has_a_motion)
        or any(map(clause.affirmed, cues))
        or clause.denies("separate document")
        or (by_email and _denies_consent_to_service(clause))
        or (clause.affirmed("state rules") and not clause["act"])
        or _court_does_something_unknown(clause)
        or _has_unmeasured_time(clause)
        or _has_stray_mailing(clause, reading)
        or _has_undated_day_off(clause, reading)
    ]


def _troubling_cues(reading: Reading, government_is_party: bool) -> list[str]:
    """The kinds of word that would put this task's period in doubt."""
    task = reading.question.task or ""
    was_removed = any(each.paper == "notice of removal" for each in reading.told)
    government_is_settled = government_is_party or any(c.denies("federal") for c in reading.clauses)
    government_matters = "appeal" in task or (task.startswith("answer") and "interrog" not in task)
    troubles = {
        "beyond": True,
        "interlocutory": "class" not in task,
        "state court": not (task in _REMOVAL_TASKS or was_removed),
        "federal": government_matters and not government_is_settled,
    }
    return [kind for kind, does_trouble in troubles.items() if does_trouble]


def _is_used(clause: Clause, reading: Reading) -> bool:
    day = reading.timeline.days.get(clause)
    events = [each for each in reading.told if each.on and not each.is_background]
    if any(each.clause is clause for each in events):
        return True
    if day and (clause.is_anchor or clause.has("period", "from_today")):
        return True
    is_restated = any(
        e.on == day and e.clause.time and e.clause.time.word == "when" for e in events
    )
    # The rules deal with an extension, and a verbless "ten days after service" only comments.
    return bool(is_restated or clause[CHANGED] or (clause.anchor and not _is_procedural(clause)))


def _is_harmless(clause: Clause, reading: Reading) -> bool:
    own = [each for each in reading.told if each.clause is clause]
    dated = [each for each in own if each.timed] or own
    if dated and all(each.is_background for each in dated):
        return clause["paper"] != "order"  # learning of an order may be notice of it
    if clause["day name"] and not clause["act"]:
        return True
    if clause["guess"] or (clause["ask"] and clause.is_question and not clause["act"]):
        return not reading.has_authority(clause)
    return not _is_procedural(clause) and (
        _is_prologue(clause, reading) or _is_other_business(clause, reading)
    )


def _is_prologue(clause: Clause, reading: Reading) -> bool:
    first = min((e.on for e in reading.told if e.on and not e.is_background), default=date.min)
    is_told_first = all(each.clause.sentence > clause.sentence for each in reading.told)
    return is_told_first or reading.timeline.days.get(clause, date.max) < first


def _is_other_business(clause: Clause, reading: Reading) -> bool:
    if clause.is_dated:
        return not clause.is_bare
    # "It was moved | to May 1" changes a date, where "I am away until May 1" does not.
    return not any(_is_procedural(each) or each.says("it") for each in reading.sentence_of(clause))


def _is_procedural(clause: Clause) -> bool:
    return clause.has(*_PROCEDURAL)


def _denies_consent_to_service(clause: Clause) -> bool:
    is_of_service = clause["method"] or not clause["paper"]  # unlike "amended without consent"
    return clause.denies("consent") and bool(is_of_service) and not clause["ask"]


def _court_does_something_unknown(clause: Clause) -> bool:
    """ "The judge froze the case" may be a stay."""
    words = [each for each in clause.mentions if not each.has("plain", "link", "duty", "not")]
    if clause.is_question or clause.has("period", CHANGED) or clause["act"] in RULINGS:
        return False
    return any(
        actor.word in ("judge", "court") and actor.article == "the" and _is_unknown_verb(verb)
        for actor, verb in pairwise(words)
    )


def _is_unknown_verb(word: Mention) -> bool:
    return word.word.isalpha() and not word.article and set(word.tags) <= {"puts"}


def _has_unmeasured_time(clause: Clause) -> bool:
    """ "A couple more weeks", which no period can hold."""
    return not clause.is_question and any(
        one["extra"] and other["unit"] and not other["span"]
        for one, other in pairwise(clause.mentions)
    )


def _has_stray_mailing(clause: Clause, reading: Reading) -> bool:
    """A slow method of service that is tied to no paper, and is not merely being asked about."""
    is_slow = any(e["method"] not in ("hand", "electronic") for e in clause.affirmed("method"))
    is_tied = any(each.clause is clause for each in reading.told)
    return is_slow and not (is_tied or clause.has("consent", "span", "ask", "wish"))


def _has_undated_day_off(clause: Clause, reading: Reading) -> bool:
    sentence = reading.sentence_of(clause)
    is_undated = not any(each in reading.timeline.days for each in sentence)
    return bool(clause["closed"]) and speaks_of_a_closing(sentence) and is_undated
