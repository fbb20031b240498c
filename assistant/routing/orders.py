"""Short requests for a thing on a subject: "give me five MCQs about Erie", "Twombly case brief"."""

import re

from assistant.calls import Call, call
from assistant.routing import intents
from assistant.routing.intents import OPENING, wording
from assistant.routing.remarks import names_nothing

MOST_WORDS = 25

_GIVE = r"""(?:give|show|get|write|make|send|do|try|start|take|have|got|create|generate
    |(?:i\ |i'd\ )?(?:want|need|like|love)|gimme|throw|ask\ me|hit\ me\ with)\ (?:me\ )?"""
_COUNT = r"(?:(?:an?|the|some|any|another|one|two|three|five|ten|few|couple|more|of|\d+)\ )*"
# The words before the thing: "a hard Erie question".
_KIND = r"""(?P<kind>(?:(?!(?:wh\w+|how|is|are|was|does|can|of|on|in|for|to|an?|the|my|i)\b)
    [\w.()-]+\ ){0,5}?)"""
_ON = r"(?:(?:\ at\ me)?\ (?:on|about|for|of|in|over|with|regarding|re|covering)\b:?|:)"
_END = r"(?:,?\ (?:for\ me|please|pls|thanks))*\W*$"
_STYLE = wording(
    r"""\b(?:hard(?:er)?|easy|tough|quick|short|new|random|practi[sc]e|exam|bar|mbe|style|attack
    |multiple[- ]choice)\b-?"""
)


def _forms(things: str, verbs: str, if_asked_for: str = "(?!)") -> list[re.Pattern[str]]:
    """As a noun, as a noun that needs "give me" ("a federal question" does not), and as a verb."""
    start = rf"(?:^|(?<=[,.;!]\ )){OPENING}"
    rest = rf"(?:{_ON}\ (?P<subject>.+?))?{_END}"
    return [
        wording(rf"{start}{_GIVE}{_COUNT}{_KIND}(?:{things}|{if_asked_for}){rest}"),
        wording(rf"{start}{_COUNT}{_KIND}(?:{things}){rest}"),
        wording(rf"{start}(?P<kind>)(?:{verbs}){_ON}?(?:\ (?P<subject>.+?))?{_END}"),
    ]


_ORDERS = {
    "assign_essay": _forms(
        r"essays?(?:\ (?:question|prompt|practice)s?)?|issue[- ]spotters?",
        verbs=r"essay(?!\ (?:tips|advice|structure))",
        if_asked_for=r"fact\ patterns?|hypo(?:thetical)?s?",
    ),
    "practice": _forms(
        r"""quiz|mcqs?|flash\ ?cards|multiple[- ]choice(?:\ questions?)?
        |(?:practice|mbe)\ (?:question|problem)s?|(?<=\d\ )questions""",
        verbs=r"""(?:quiz|test|drill|grill)\ (?:me|my\ \w+)|ask\ me(?:\ something)?
        |quiz(?!.*\?)|practi[sc]e(?!\ (?:under|pointers|tips))""",
        if_asked_for=r"(?<!federal\ )questions?|practi[sc]e|drills?",
    ),
    "outline_topic": _forms(
        r"outline|order\ of\ analysis|checklist|flow\ ?chart",
        verbs=r"(?:attack\ )?outline(?!\ the\ (?:elements|steps|factors|test))",
    ),
    "brief_case": _forms(
        r"case\ brief|irac",
        verbs=rf"""(?:brief|irac)(?:\ me)?(?:\ the\ case)?
        |(?:what\ (?:are|is)|identify|extract)\ the\ {intents.ISSUE_TO_CONCLUSION}""",
        if_asked_for=r"(?<=\ba\ )brief",
    ),
}
# "A brief must be filed…" and "Brief history of Erie" name no case.
_NOT_A_CASE = wording(
    r"""^(?:history|overview|explanation|summary|description|answer|intro\w*|question)\b
    |^(?!.*\bvs?\b).*\b(?:must|is|are|was|due|should|may|can|deadline|limits?|length)\b"""
)
_HAS_A_QUESTION = wording(r"\bi\ (?:have|got)\ (?:\w+\ ){1,2}questions?\b")


def read_order(text: str) -> Call | None:
    """The subject is empty where the student names none, or says "this"."""
    words = text.split(maxsplit=MOST_WORDS)
    if len(words) > MOST_WORDS or len(text) > 20 * MOST_WORDS or _HAS_A_QUESTION.search(text):
        return None
    text = " ".join(words).replace("’", "'")
    if intents.STUDY_PLAN.search(text):
        return call("plan_study")
    for tool, forms in _ORDERS.items():
        if asked := next(filter(None, (form.search(text) for form in forms)), None):
            subject = asked["subject"] or _STYLE.sub("", asked["kind"]).strip()
            subject = "" if names_nothing(subject) else subject
            if tool != "brief_case":
                return call(tool, topic=subject)
            return None if _NOT_A_CASE.search(subject) else call(tool, case=subject)
    return None
