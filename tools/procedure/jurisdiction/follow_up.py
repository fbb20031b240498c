"""Whether a message carries on a worked problem, and how to read it if it does."""

import re

from tools.procedure.jurisdiction.reader.people.noun_phrases import opening
from tools.procedure.jurisdiction.reader.reading import Reading
from tools.procedure.jurisdiction.reader.tokens import Token, every, first
from tools.procedure.jurisdiction.reader.words.sentences import split_sentences

_SUPPOSING = ("what if", "and if", "suppose", "assume", "what about", "how about", "now suppose")
_ASKED = {"question", "negated", "asked_party", "asked_place", "unread"}
# A question that was put to the student, and its bare answer made into a sentence.
_ANSWERS = (
    ("Where are the members of ", " citizens?", "The members of {name} are citizens of {places}."),
    ("Where are the other members of ", " citizens?", "{name}'s other members are from {places}."),
    ("In which state is ", " domiciled?", "{name} is domiciled in {places}."),
    ("In which district is ", " domiciled?", "{name} is domiciled in {places}."),
    ("Where is the principal place of business of ", "?", "{name} is headquartered in {places}."),
    ("Where is ", " incorporated?", "{name} is incorporated in {places}."),
    ("In which state's court was the action filed", "?", "The suit is in a court in {places}."),
    ("In which state is the court", "?", "The suit is in a court in {places}."),
    ("Which district do you want to test", "?", "Is venue proper in {places}?"),
    ("In which district did the events behind the claim", " occur?", "It happened in {places}."),
)
_IS_A_RESIDENT = re.compile(r"Is (.+) a lawful permanent resident\?")
_IS = {"yes": "is", "no": "is not"}
_RELATED = {"yes": "They arise from the same facts.", "no": "They are unrelated."}


def supposes(message: str) -> bool:
    return message.casefold().lstrip().startswith(_SUPPOSING)


def in_full(message: str, missing: list[str]) -> str:
    """Turns a bare answer to the first open question, such as "Ohio and Texas", into a sentence."""
    tokens = _tokens(message)
    question = next(iter(missing), "")
    if question.endswith("as the main claim?") and len(tokens) == 1:
        return _RELATED.get(tokens[0].key, message)
    if (resident := _IS_A_RESIDENT.fullmatch(question)) and message.casefold().strip(" .") in _IS:
        return f"{resident[1]} {_IS[tokens[0].key]} a lawful permanent resident."
    places = " and ".join(place.value for place in every(tokens, "PLACE"))
    nouns = [noun for noun in every(tokens, "NOUN") if noun.value not in ("citizen", "part")]
    says_more = nouns or first(tokens, "WORD", "TIE", "MOVE", "SUE", "TOPIC", "MONEY", "NOT")
    for start, end, sentence in (
        _ANSWERS if places and not says_more and not supposes(message) else ()
    ):
        if question.startswith(start) and question.endswith(end):
            return sentence.format(name=question[len(start) : -len(end)], places=places)
    return message


def carries_on(message: str, before: Reading, after: Reading) -> bool:
    """Whether it adds a fact or asks about these facts, as against something new or abstract."""
    tokens = _tokens(message)
    if first(tokens, "OTHER") or (first(tokens, "SUE:versus") and not first(tokens, "PLACE")):
        return False
    if supposes(message):
        return True
    asked = after.asked
    if asked.tokens and asked.tokens[0].start != next((t.start for t in before.asked.tokens), None):
        is_abstract = any(
            opening(noun).means("DET:a") and not noun.next.means("PREP:of")
            for noun in every(asked.tokens, "NOUN")
        )
        return asked.question is not None and not (is_abstract or asked.puzzling or asked.strange)
    return not message.rstrip().endswith("?") and changes_facts(before, after)


def changes_facts(before: Reading, after: Reading) -> bool:
    """A move that came too late changes no fact, but it does add to the assumptions."""
    old, new = (reading.facts.model_dump(exclude=_ASKED) for reading in (before, after))
    return old != new or before.assumptions != after.assumptions


def _tokens(message: str) -> list[Token]:
    return [token for sentence in split_sentences(message) for token in sentence]
