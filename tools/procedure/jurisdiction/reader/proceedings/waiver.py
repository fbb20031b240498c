"""What the defendant's first motion or answer raised, for Rule 12(h)."""

from tools.procedure.jurisdiction.facts import Facts
from tools.procedure.jurisdiction.reader.notes import Notes
from tools.procedure.jurisdiction.reader.tokens import Token, every, first


def read_waiver(facts: Facts, tokens: list[Token], notes: Notes) -> None:
    question = facts.question or ""
    topic = "venue" if "venue" in question else "personal jurisdiction"
    if topic not in question:
        return
    told = [token for token in tokens if not token.asking]
    response = first(told, "RESPONSE:answer", "RESPONSE:motion")
    omitted = _omits(response, topic, told) if response else None
    is_vague = response.sentence.has("TOPIC:jurisdiction")  # which kind of jurisdiction?
    if omitted is None and ("waiver" in question or is_vague):
        notes.doubt("personal", response or tokens[-1])
    amendment = first(told, "CHANGE:amend")
    if omitted and amendment and not amendment.negated:  # Rule 15(a)(1) may cure it
        notes.doubt("personal", amendment)
    facts.omitted_venue = bool(omitted) and topic == "venue"
    facts.omitted_personal = bool(omitted) and topic != "venue"


def _omits(response: Token, topic: str, told: list[Token]) -> bool | None:
    """None where the problem does not say what the response held."""
    if any("extension" in token.key for token in response.sentence):
        return None
    clause = [*response.before(), *response.after(stop=("WHEN:later", "WHEN:after"))]
    mentions = every(told, f"TOPIC:{topic}")
    if any(word in clause and not _is_left_out(word) for word in mentions):
        return False
    if any(_is_left_out(word) for word in mentions or every(clause, "TOPIC:jurisdiction")):
        return True
    grounds = first((t for t in clause if not t.asking), "TOPIC", "RESPONSE:merits", "FILLER:only")
    return True if grounds and not first(clause, "TOPIC:jurisdiction") else None


def _is_left_out(topic: Token) -> bool:
    """ "Did not raise personal jurisdiction", as against "argued that there is no…"."""
    denial = first(topic.before(8, stop=("JOIN", "COMMA")), "NOT")
    on_its_merits = denial.next.key in ("have", "subject to", "exercise", "proper")
    argued = first(denial.before(6, stop=("JOIN:but", "AND")), "JOIN:that", "THERE")
    return bool(denial) and not on_its_merits and not (argued and denial.next is topic)
