"""What a question is about, and which way round it is put."""

from dataclasses import dataclass, field

from tools.procedure.jurisdiction.facts import Question
from tools.procedure.jurisdiction.reader.people.noun_phrases import MENTION
from tools.procedure.jurisdiction.reader.question.unnamed_topics import unnamed_topic
from tools.procedure.jurisdiction.reader.tokens import EDGE, Sentence, Token, every, first, says
from tools.procedure.jurisdiction.reader.words.vocabulary import word_list

_AGAINST_THE_COURT = ("ASK:fails", "ASK:dismiss", "ASK:late", "TOPIC:remand")
_RULING = ("ASK:grant", "ASK:deny", "ASK:right", "ASK:err")
_POINTS_BACK = ("ASK:dismiss", "ASK:timely", "ASK:late", "ASK:waive", "DEFENSE")
_URGES = ("RESPONSE", "ASK:dismiss", "TOPIC:remand", "TOPIC:removal", "VERB:other", "SUM:seek")
_OF_POWER = ("TOPIC", "ASK:hear", "ASK:fails", "ASK:dismiss", "ASK:proper", "SUE", "MONEY")
_ELEMENTS: tuple[Question, ...] = ("amount in controversy", "diverse parties")
_GROUNDS: tuple[Question, ...] = ("federal question", "diversity")
# Topics that one question can name together, the more exact first.
_FAMILIES: tuple[tuple[Question, ...], ...] = (
    ("remand", "removal", "supplemental", "class action", *_ELEMENTS, *_GROUNDS, "subject matter"),
    ("venue",),
    ("general jurisdiction", "personal jurisdiction"),
    ("citizenship",),
)
_WAIVERS: dict[Question, Question] = {
    "venue": "venue waiver",
    "personal jurisdiction": "personal jurisdiction waiver",
}
MOST_STRANGE_WORDS = 1
LONGEST_ECHO = 6  # "Can she?" and "May he do so?" ask about the sentence before


@dataclass
class Asked:
    tokens: list[Token] = field(default_factory=list)
    about: list[Token] = field(default_factory=list)  # the question, and any motion it points to
    question: Question | None = None
    negated: bool = False
    is_open: bool = False  # it has no yes or no
    puzzling: Token = EDGE  # a word that leaves the question in doubt
    strange: list[Token] = field(default_factory=list)  # words that the story does not explain

    @property
    def place(self) -> Token:
        """The Ohio of "Is she a citizen of Ohio?", which does not make her one."""
        return first(reversed(self.tokens), "PLACE") if self.question == "citizenship" else EDGE


def read_question(questions: list[list[Token]], sentences: list[Sentence]) -> Asked:
    readings = [_read(tokens, sentences) for tokens in questions]
    revised = [r for r in readings if r.question and r.tokens[0].sentence.revises]
    readings = revised[-1:] or [r for r in readings if r.question or r.puzzling]
    if len({(r.question, r.negated) for r in readings}) > 1:  # one answer cannot serve for both
        readings[-1].puzzling = readings[0].tokens[0]
    return readings[-1] if readings else Asked()


def _read(tokens: list[Token], sentences: list[Sentence]) -> Asked:
    earlier = sentences[: sentences.index(tokens[0].sentence) + 1]
    if other := _other_subject(tokens):
        return Asked(tokens, puzzling=other)
    if _is_echo(tokens) and len(earlier) > 1:
        tokens = [*tokens, *earlier[-2]]
    told = [token for sentence in earlier for token in sentence]
    asked = Asked(tokens, tokens)
    topics = ["citizenship"] if _asks_citizenship(tokens) else _topics(tokens)
    on_motion = bool(first(tokens, *_RULING, "RESPONSE:motion")) or tokens[-1].key == "result"
    if not topics and (on_motion or first(tokens, *_POINTS_BACK)):
        motion = _last_motion(earlier, _asks_who_is_right(tokens))
        topics, asked.about = _topics(motion), [*tokens, *motion]
        asked.negated = _is_negated(tokens, motion if on_motion else [], told)
    else:
        is_objection = on_motion and bool(first(tokens, "RESPONSE")) and topics != ["removal"]
        asked.negated = _is_negated(tokens, [], told, is_objection)
    asked.question = _choose(topics or unnamed_topic(asked.about, told), asked)
    asked.strange = _strange_words(tokens, told)
    asked.is_open = _is_open(tokens, on_motion)
    if asked.question:
        asked.puzzling = asked.puzzling or _puzzling_word(asked)
    return asked


def _is_negated(
    question: list[Token], motion: list[Token], told: list[Token], names_objection: bool = False
) -> bool:
    """Whether yes means that the court cannot act, as in "Will the venue motion succeed?"."""
    if motion:
        against = _is_objection(motion) != _asks_about_its_denial(question, motion, told)
    else:
        against = names_objection or bool(first(question, *_AGAINST_THE_COURT))
    return against ^ bool(first(question, "ASK:deny")) ^ bool(first(question, "ASK:err"))


def _strange_words(question: list[Token], told: list[Token]) -> list[Token]:
    familiar = word_list("instructions") | {token.key for token in told if not token.asking}
    return [t for t in every(question, "WORD") if t.key not in familiar and t.key.isalpha()]


def _other_subject(tokens: list[Token]) -> Token:
    """Erie, discovery, a deadline. "Dismiss or transfer for improper venue" is still ours."""
    on_venue = first(tokens, "TOPIC:venue") and first(tokens, "ASK:dismiss")
    others = [t for t in every(tokens, "OTHER") if not (on_venue and t.key.startswith("transfer"))]
    return tokens[0] if tokens[0].key == "when" else first(others, "OTHER")


def _is_echo(tokens: list[Token]) -> bool:
    has_content = first(tokens, "TOPIC", "COURT", "ASK:hear", *_RULING, *_POINTS_BACK)
    return (
        len(tokens) <= LONGEST_ECHO
        and tokens[0].means("VERB", "ASK:proper")
        and not has_content
        and (not every(tokens, "WORD", "NAME", "NOUN", "SERVE"))
    )


def _asks_citizenship(tokens: list[Token]) -> bool:
    """ "Is she a citizen of Ohio for diversity purposes?" """
    about_one = not first(tokens, "SUE", "THERE", "AGAINST", "TOPIC:diverse parties")
    is_citizen = first(tokens, "NOUN:citizen", "TIE:domicile") and first(tokens, "PLACE")
    return tokens[0].means("VERB:be") and bool(is_citizen) and about_one


def _topics(tokens: list[Token]) -> list[str]:
    return [token.value for token in every(tokens, "TOPIC") if token.value != "jurisdiction"]


def _asks_who_is_right(question: list[Token]) -> bool:
    return bool(first(question, "ASK:right", "ASK:err") and first(question, *MENTION))


def _last_motion(sentences: list[Sentence], or_argument: bool) -> list[Token]:
    """The last thing that a party asked for or argued, if it is on one of our topics."""
    for sentence in reversed(sentences):
        told = [token for token in sentence if not token.asking]
        argues = first(told, "RESPONSE:object")
        if or_argument and argues and not first(argues.after(stop=("JOIN:but",)), *_OF_POWER):
            return []
        if first(told, "TOPIC", "ASK:hear") and first(told, *_URGES):
            motions = every(told, "RESPONSE:motion", "TOPIC:remand")
            latest = told[told.index(motions[-1]) :] if motions else told
            return latest if _topics(latest) else told
        moves = any(word.key.startswith("mov") for word in every(told, "RESPONSE:motion"))
        if moves and not any(word.key == "ground" and word.at(-1).key == "that" for word in told):
            return []
    return []


def _is_objection(motion: list[Token]) -> bool:
    objects = any(token.key.startswith(("object", "challeng", "contest")) for token in motion)
    return objects or bool(first(motion, *_AGAINST_THE_COURT, "NOT", "RESPONSE:motion"))


def _asks_about_its_denial(question: list[Token], motion: list[Token], told: list[Token]) -> bool:
    """ "Was the court right?" asks about the ruling, which may have gone against the motion."""
    since = [token for token in told if motion and token.start > motion[0].start]
    denied = first((token for token in since if not token.asking), "ASK:deny")
    of_the_ruling = first(question, "ASK:right", "ASK:err") and not first(question, *MENTION).who
    return bool(denied and of_the_ruling and not first(question, "ASK:deny"))


def _choose(topics: list[str], asked: Asked) -> Question | None:
    named = [found for family in _FAMILIES if (found := [t for t in family if t in topics])]
    if not named:
        return None
    if len(named) > 1:
        asked.puzzling = asked.tokens[0]
    topic = named[0][0]
    is_ground = asked.about is not asked.tokens or first(asked.tokens, "ASK:dismiss")  # of a motion
    both = {*_GROUNDS} <= {*topics} or {*_ELEMENTS} <= {*topics}
    # A dismissal needs every ground of jurisdiction to fail, whichever one the motion attacks.
    is_partial = topic != "federal question" or "subject matter" in topics
    if topic in (*_ELEMENTS, *_GROUNDS) and (both or (is_ground and is_partial)):
        return "subject matter"
    return _narrowed(topic, asked)


def _narrowed(topic: Question, asked: Asked) -> Question:
    """The question may be only whether the point is waived, or was made in time."""
    tokens = asked.tokens
    still_open = first(tokens, "RESPONSE:object", "DEFENSE") and not first(tokens, *_RULING)
    if first(tokens, "ASK:waive") or still_open:
        asked.negated = not first(tokens, "ASK:waive")
        if topic in _WAIVERS:
            return _WAIVERS[topic]
        asked.puzzling = tokens[0]
    if first(tokens, "ASK:timely", "ASK:late"):
        if topic == "removal":
            return "removal timing"
        asked.puzzling = tokens[0]
    bare = not first(tokens, "TOPIC:diversity").key.endswith("jurisdiction")
    return "diverse parties" if topic == "diversity" and bare and destroys(tokens) else topic


def destroys(tokens: list[Token]) -> bool:
    return any(token.key.startswith(("destroy", "defeat")) for token in tokens)


def _puzzling_word(asked: Asked) -> Token:
    """A word that makes it some other question than the plain yes or no."""
    tokens = asked.tokens
    if asked.is_open and asked.question not in ("venue", "citizenship"):
        return tokens[0]
    if asked.question == "removal" and first(tokens, "COURT:state").preposition.key == "to":
        return tokens[0]  # removal runs the other way
    allowed = MOST_STRANGE_WORDS if first(asked.about, "TOPIC", "ASK:hear") else 0
    if len(asked.strange) > allowed and not first(tokens, "SUE"):
        return asked.strange[0]
    # As against "may": one could sue elsewhere, and a court could transfer.
    acts = ("FILE", "SUE:sue", *["ASK:dismiss"] * (asked.question == "venue"))
    if tokens[0].key == "must" and first(tokens, *acts):
        return tokens[0]
    twists = [t for t in tokens if t.tag == "NOT" or t.key in word_list("twists")]
    twists = [t for t in twists if not t.previous.means("TOPIC:remand", "ASK:dismiss")]
    return next(iter(twists + list(filter(_may_turn_it_round, asked.strange))), EDGE)


def _is_open(question: list[Token], on_motion: bool) -> bool:
    """ "Over which claims…?" has no yes or no, though "How should the court rule?" has."""
    lead = next((word for word in question[0].sentence if word.tag != "PREP"), EDGE)
    is_open = lead.means("WHO") or question[0].key in word_list("open_words")
    for_a_ruling = question[0].key == "how" or says(question, "ask_for_a_ruling")
    return is_open and not (on_motion and for_a_ruling)


def _may_turn_it_round(word: Token) -> bool:
    """An unknown verdict, as in "Is removal futile?", may mean either yes or no."""
    return not word.next and word.previous.means("TOPIC", "VERB:be", "ACTION", "RESPONSE")
