"""A deadline: the date, the facts as understood, the count and the summary."""

from datetime import date

from assistant.render.markdown import blocks, bullets, escape, numbered, section, table
from tools.compute_deadline import DeadlineResult
from tools.procedure.deadlines.facts import Event, Facts
from tools.procedure.deadlines.rules.count import METHODS, spell

BASIS = {
    "rules": "*Basis: rules. The facts were read and the days counted with no language model.*",
    "llm": "*Basis: a language model read the facts, so check them. The rules did the count.*",
}


def render(result: DeadlineResult) -> str:
    steps = [f"{escape(step.finding)} ({escape(step.rule)})" for step in result.steps]
    count = [
        (f"{mark.day:%a, %b} {mark.day.day}, {mark.day.year}", escape(mark.note))
        for mark in result.count
    ]
    return blocks(
        _headline(result),
        section("I need to know", bullets(map(escape, result.missing))),
        section("Facts as I understood them", bullets(map(escape, _facts(result.facts)))),
        section("Steps", numbered(steps)),
        section("The count", table(("Date", "What it is"), count) if count else ""),
        section("Summary", _summary(result)),
        section("Assumptions", bullets(map(escape, result.assumptions))),
        section("Take care", bullets(map(escape, result.cautions))),
        BASIS[result.basis],
    )


def _headline(result: DeadlineResult) -> str:
    verdict = {True: "Timely.", False: "Not timely.", None: ""}[result.timely]
    if result.due:
        return f"**{f'{verdict} {_conclusion(result)}'.strip()}**"
    if verdict:
        return f"**{verdict}** That holds in any year, but I cannot give the exact date yet."
    return "**I cannot give a date yet.**"


def _edge(facts: Facts) -> str:
    edge = "first" if facts.task == "file the sanctions motion" else "last"
    return f"{edge} day to {facts.task or 'act'}"


def _conclusion(result: DeadlineResult) -> str:
    return f"The {_edge(result.facts)} is {spell(result.due)}." if result.due else ""


def _summary(result: DeadlineResult) -> str:
    if not result.period:
        return ""
    period, facts = result.period, result.facts
    issue, conclusion = f"What is the {_edge(facts)}?", _conclusion(result)
    if facts.done_on:
        issue = f"Was {spell(facts.done_on)} in time to {facts.task or 'act'}?"
        conclusion = f"{'Yes' if result.timely else 'No'}. {conclusion}"
    moves = [
        mark.note.split(":")[0].lower().replace("passed over", "days off passed over")
        for mark in result.count[3:-1]
        if mark.note != "Last day"
    ]
    reason = (
        f"Under {period.rule} the period is {period.span} {period.direction} "
        f"{spell(result.count[0].day)}{''.join(f', with {move}' for move in dict.fromkeys(moves))}."
    )
    parts = {"Issue": issue, "Reason": reason, "Conclusion": conclusion}
    return bullets(f"*{name}:* {escape(text)}" for name, text in parts.items())


def _facts(facts: Facts) -> list[str]:
    lines = [_event(event, facts) for event in facts.events]
    if facts.task:
        lines.append(f"Asked: the {_edge(facts)}")
    if facts.done_on:
        lines.append(f"Done on: {_day(facts.done_on, facts)}")
    if facts.state:
        lines.append(f"The court sits in {facts.state}")
    lines += [each[0].upper() + each[1:] for each in facts.circumstances]
    return lines + [f"Left out, as having no bearing: “{words}”" for words in facts.set_aside]


def _event(event: Event, facts: Facts) -> str:
    when = _day(event.on, facts) if event.on else "no date given"
    how = f" {METHODS[event.method]}" if event.method else ""
    return f"{event.name[0].upper()}{event.name[1:]}{how}: {when}"


def _day(day: date, facts: Facts) -> str:
    return spell(day) if facts.year_known else f"{day:%B} {day.day}"
