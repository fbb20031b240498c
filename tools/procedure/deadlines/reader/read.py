"""Runs the stages, and accounts for every date and cue: what fits nowhere is reported as unread."""

from dataclasses import dataclass
from datetime import date, timedelta

from tools.procedure.deadlines.facts import Event, Facts, StatedPeriod
from tools.procedure.deadlines.periods import PERIODS
from tools.procedure.deadlines.reader import setting
from tools.procedure.deadlines.reader.clauses import Clause, find_clauses
from tools.procedure.deadlines.reader.happenings import Happening, Story
from tools.procedure.deadlines.reader.mentions import Mention, find_mentions
from tools.procedure.deadlines.reader.question import Question, asking, find_question, topic
from tools.procedure.deadlines.reader.timeline import Timeline, referents

CHANGED = "the time was extended, shortened or stayed"
_PROCEDURAL = ("paper", "act", "method", "duty", "court", "authority", "suppose", "action")
_MAIL_DAYS = "3"
_GOVERNMENT_OR_WAIVER_DAYS = (45, 60, 90)
_REMOVAL_TASKS = ("remove", "remove within the outer limit", "move to remand")


@dataclass
class Reading:
    text: str
    clauses: list[Clause]
    told: list[Happening]
    timeline: Timeline
    question: Question


def parse(text: str, timeline: Timeline, about: Event | None = None) -> Reading:
    """`about` is the event under discussion, when the text follows an earlier message."""
    clauses = find_clauses(find_mentions(text))
    asks = asking(clauses)
    story = Story(topic=topic(asks, clauses))
    if about:
        story.happenings.append(Happening(Clause(sentence=-1), about.paper, about.act))
    for clause in clauses:
        story.read(clause)
    told = story.happenings[bool(about) :]
    timeline.place(clauses, told)
    return Reading(text, clauses, told, timeline, find_question(clauses, asks, told))


def facts_of(reading: Reading) -> Facts:
    clauses, question = reading.clauses, reading.question
    circumstances = setting.find_circumstances(clauses, reading.told)
    if question.clause and question.clause["party"]:
        circumstances.append(f"the deadline is the {question.clause['party']}'s")
    period, unread = _stated_period(reading)
    if not period and any(clause.affirmed("sets the time") for clause in clauses):
        circumstances.append(CHANGED)
    if question.task == "move to extend the time to appeal" and CHANGED in circumstances:
        circumstances.remove(CHANGED)
    holidays, closed, placed = _days_off(reading)
    set_aside, unplaced = _other_dates(reading, placed)
    state, possible_states = setting.find_states(clauses)
    return Facts.model_validate(
        {
            "task": question.task,
            "period": period,
            "events": _events(reading, circumstances),
            "done_on": _done_on(reading),
            "year_known": reading.timeline.year_known,
            "state": state,
            "possible_states": possible_states,
            "circumstances": circumstances,
            "holidays": holidays,
            "closed": closed,
            "set_aside": _quotes(set_aside, reading),
            "unread": _quotes(unread + unplaced + _doubts(reading, circumstances), reading),
        }
    )


def _quotes(clauses: list[Clause], reading: Reading) -> list[str]:
    return list(dict.fromkeys(clause.quote(reading.text) for clause in clauses))


def _done_on(reading: Reading) -> date | None:
    if reading.question.done:
        return reading.question.done.on
    if any(clause["ask"] in ("timely", "still") for clause in reading.clauses):
        days = reading.timeline.days
        return next((day for clause, day in days.items() if clause["from_today"] == "0"), None)
    return None


def _events(reading: Reading, circumstances: list[str]) -> list[Event]:
    question = reading.question
    told = [
        each
        for each in _for_the_party_asked_about(reading)
        if each.paper != "background" and each.act != "background"
        if each.timed or not each.clause.is_anchor
        if not _is_the_deed(each, question.done)
    ]
    has_consent = any(clause.affirmed("consent") for clause in reading.clauses)
    row = PERIODS.get(question.task or "")
    needs_judgment = row and row.paper in ("judgment", "notice of appeal", "time to appeal")
    has_judgment = any(each.paper == "judgment" for each in told)
    on_attorney = any(each.paper == "complaint on the U.S. attorney" for each in told)
    for each in told:
        if each.method == "carrier" and has_consent:
            each.method = "other agreed means"
        if needs_judgment and not has_judgment and _ends_the_case(each, told):
            each.paper, each.act = "judgment", each.act.removeprefix("order ")
        if (
            setting.IS_DEFENDANT in circumstances
            and not on_attorney
            and _is_on_government(each, reading)
        ):
            each.paper = "complaint on the U.S. attorney"
    return list(dict.fromkeys(each.event() for each in told))


def _is_the_deed(happening: Happening, done: Happening | None) -> bool:
    """What is being judged for timeliness is no part of the story that sets its deadline."""
    if done is None or happening.paper != done.paper:
        return False
    if done.paper in ("complaint", "sanctions motion", "waiver request"):
        return happening.act == done.act
    is_earlier = happening.on and done.on and happening.on < done.on
    return not (is_earlier and happening.act == done.act)


def _ends_the_case(happening: Happening, told: list[Happening]) -> bool:
    is_granted = any(each.paper == happening.paper and each.act == "granted" for each in told)
    is_dispositive = happening.paper in ("summary judgment motion", "Rule 12 motion") and is_granted
    return happening.paper == "order" or (
        is_dispositive and happening.act not in ("filed", "served")
    )


def _is_on_government(happening: Happening, reading: Reading) -> bool:
    """Serving "the United States" means serving its attorney; serving an agency does not."""
    kinds = {each["federal"] for clause in reading.clauses for each in clause.having("federal")}
    is_service = (happening.paper, happening.act) == ("complaint", "served")
    return is_service and happening.clause["federal"] == "government" and "unclear" not in kinds


def _for_the_party_asked_about(reading: Reading) -> list[Happening]:
    """Of several defendants served on different days, keeps the one that the question names."""
    clause = reading.question.clause
    asked = _names(clause) if clause else set()

    def concerns_another(happening: Happening) -> bool:
        rivals = [e for e in reading.told if (e.paper, e.act) == (happening.paper, happening.act)]
        names = _names(happening.clause)
        return bool(names and not names & asked) and any(_names(e.clause) & asked for e in rivals)

    return [each for each in reading.told if not concerns_another(each)]


def _names(clause: Clause) -> set[str]:
    return {
        each.word for each in clause.mentions if each["name"] or each.word in ("first", "second")
    }


def _stated_period(reading: Reading) -> tuple[StatedPeriod | None, list[Clause]]:
    """The period that the problem sets for itself, or the clauses whose period fits nowhere."""
    spans = [
        (clause, span)
        for clause in reading.clauses
        for span in clause.having("period")
        if not _restates_the_rule(span, clause, reading)
    ]
    if not spans:
        return None, []
    clause, span = spans[0]
    is_set = not reading.question.task or _has_authority(clause, reading)
    start = _start(clause, reading)
    lengths = {(each["span"], each["unit"]) for _, each in spans}
    is_plain = span["unit"] != "other" and not span["extra"] and 0 < int(span["span"]) < 1000
    if len(lengths) > 1 or not is_set or not is_plain or not start:
        return None, [each for each, _ in spans]
    fields = {"length": span["span"], "unit": span["unit"], "start": start}
    backward = any(each["direction"] == "before" for _, each in spans)
    return StatedPeriod.model_validate(fields | {"backward": backward}), []


def _has_authority(clause: Clause, reading: Reading) -> bool:
    sentence = [each for each in reading.clauses if each.sentence == clause.sentence]
    return any(each["authority"] or each["sets the time"] for each in sentence)


def _restates_the_rule(span: Mention, clause: Clause, reading: Reading) -> bool:
    if span["span"] == _MAIL_DAYS and span["unit"] == "day" and not span["direction"]:
        return not _has_authority(clause, reading)
    row = PERIODS.get(reading.question.task or "")
    if not row or span["extra"] or span["unit"] != row.unit:
        return False
    is_usual = int(span["span"]) == row.length or (
        row.name in ("appeal", "answer the complaint")
        and int(span["span"]) in _GOVERNMENT_OR_WAIVER_DAYS[1:]
    )
    return is_usual and not _has_authority(clause, reading)


def _start(clause: Clause, reading: Reading) -> Event | None:
    told = [each for each in reading.told if each.paper != "background"]
    told = [each for each in told if not _is_the_deed(each, reading.question.done)]
    dated = [each for each in told if each.on]
    if clause.anchor:
        candidates = referents(clause.anchor, told)
        if not candidates and (day := reading.timeline.days.get(clause.anchor)):
            return Event(paper="other", act="held", on=day)
        if not candidates and not clause.anchor["act"] and not clause.anchor["paper"]:
            candidates = dated
    else:
        candidates = [each for each in dated if each.clause.sentence == clause.sentence] or dated
    if len({each.on for each in candidates}) != 1:
        if not dated and (day := reading.timeline.days.get(clause)):
            return Event(paper="other", act="held", on=day)
        return None
    start = min(candidates, key=lambda each: each.act not in ("served", "sent", "order received"))
    methods = {each.method for each in told if each.paper == start.paper and each.method}
    if len(methods) > 1 or not start.on:
        return None
    event = start.event().model_copy(update={"method": min(methods, default=None)})
    is_service = (
        event.act == "order received" and clause.anchor and clause.anchor["act"] == "served"
    )
    return event.model_copy(update={"act": "served"}) if is_service else event


def _days_off(reading: Reading) -> tuple[list[date], list[date], set[Clause]]:
    """Holidays and closings that the problem declares, and the clauses that declare them."""
    holidays: list[date] = []
    closed: list[date] = []
    placed: set[Clause] = set()
    dated = {each.clause for each in reading.told if each.timed and each.clause["act"]}
    for clause in reading.clauses:
        day = reading.timeline.days.get(clause)
        sentence = [each for each in reading.clauses if each.sentence == clause.sentence]
        if not day or clause in dated:
            continue
        if clause["reopens"] and closed:
            closed += _days_between(closed[-1], day - timedelta(1))
        elif any(each.affirmed("holiday") for each in sentence):
            holidays.append(day)
        elif any(each.affirmed("closed") for each in sentence) and any(
            each["court"] or each.word == "clerk" for part in sentence for each in part.mentions
        ):
            is_range = closed and (clause["through"] or clause.mentions[0].word == "to")
            closed += _days_between(closed[-1], day) if is_range else [day]
        else:
            continue
        placed.add(clause)
    reading.told = [each for each in reading.told if each.clause not in placed]
    return holidays, closed, placed


def _days_between(after: date, last: date) -> list[date]:
    return [after + timedelta(days) for days in range(1, min((last - after).days, 366) + 1)]


def _other_dates(reading: Reading, placed: set[Clause]) -> tuple[list[Clause], list[Clause]]:
    """Dates that belong to no event: those that cannot matter, and those that might."""
    days = reading.timeline.days
    events = [each for each in reading.told if each.on and each.paper != "background"]
    used = placed | {each.clause for each in events}
    used |= {
        clause for clause in days if clause.is_anchor or clause["period"] or clause["from_today"]
    }
    background = {each.clause for each in reading.told if each.timed and each.paper == "background"}
    first = min((each.on for each in events if each.on), default=date.min)
    set_aside: list[Clause] = []
    unplaced: list[Clause] = []
    for clause in reading.clauses:
        if not clause.time or clause in used:
            continue
        is_procedural = any(clause[kind] for kind in _PROCEDURAL)
        is_a_limit = any(
            each.word in ("to", "until", "by") for each in clause.before(clause.time)[-1:]
        )
        is_other_business = sum(not each.tags for each in clause.mentions) > 1 and clause.is_dated
        is_prologue = not is_procedural and (
            is_other_business or days.get(clause, date.max) < first
        )
        is_guess = (
            (clause["guess"] or clause["ask"])
            and not _has_authority(clause, reading)
            and (clause["guess"] or clause.is_question)
        )
        is_background = (clause in background and clause["paper"] != "order") or (
            clause["day name"] and not clause["act"]
        )
        is_restated = any(
            each.on == days.get(clause) and each.clause.mentions[:2][-1].word == "when"
            for each in events
        )
        if is_restated or clause[CHANGED] or (clause.anchor and not is_procedural):
            continue
        (set_aside if is_background or is_prologue or is_guess else unplaced).append(clause)
    return set_aside, unplaced


def _doubts(reading: Reading, circumstances: list[str]) -> list[Clause]:
    """Clauses with a cue that the facts cannot hold."""
    task = reading.question.task or ""
    is_federal = task in _REMOVAL_TASKS or any(e.paper == "notice of removal" for e in reading.told)
    with_events = {each.clause for each in reading.told}
    government_matters = "appeal" in task or task == "answer the complaint"
    knows_government = (
        setting.IS_PARTY in circumstances
        or setting.IS_DEFENDANT in circumstances
        or any(clause["federal"] and not clause.affirmed("federal") for clause in reading.clauses)
    )

    def is_doubtful(clause: Clause) -> bool:
        by_post = any(
            each["method"] not in ("hand", "electronic") for each in clause.affirmed("method")
        )
        denies = [
            kind
            for kind in ("separate document", "consent")
            if clause[kind] and not clause.affirmed(kind)
        ]
        return bool(
            clause.affirmed("beyond")
            or (clause.affirmed("state court") and not is_federal)
            or (
                by_post
                and clause not in with_events
                and not clause["consent"]
                and not clause["span"]
                and not clause["ask"]
            )
            or (
                denies
                and (denies != ["consent"] or any(e.method == "electronic" for e in reading.told))
            )
            or (clause.affirmed("federal") and government_matters and not knows_government)
            or (
                clause.affirmed("closed")
                and clause["court"]
                and not any(c.time for c in reading.clauses if c.sentence == clause.sentence)
            )
        )

    rival = [reading.question.rival] if reading.question.rival else []
    return rival + [clause for clause in reading.clauses if is_doubtful(clause)]
