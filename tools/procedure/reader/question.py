"""Finds the question, what it is about, and which way round it is put."""

from dataclasses import dataclass, field
from typing import cast

from tools.procedure.facts import Question
from tools.procedure.reader.text import EDGE, Sentence, Token, every, first

_OPEN_WORDS = {"how", "what", "where", "which", "when", "why", "who"}
_INSTRUCTIONS = {
    "discuss",
    "analyze",
    "analyse",
    "determine",
    "decide",
    "evaluate",
    "assess",
    "whether",
}
_AGAINST_THE_COURT = ("ASK:fails", "ASK:dismiss", "ASK:late", "TOPIC:remand")
# Topics that one question can name together, the more exact first.
_FAMILIES = (
    (
        "remand",
        "removal",
        "supplemental",
        "class action",
        "amount in controversy",
        "diverse parties",
    )
    + ("federal question", "diversity", "subject matter"),
    ("venue",),
    ("general jurisdiction", "personal jurisdiction"),
)
MOST_STRANGE_WORDS = 2


@dataclass
class Asked:
    tokens: list[Token] = field(default_factory=list)
    question: Question | None = None
    negated: bool = False
    puzzling: Token = EDGE  # a word that leaves the question in doubt
    about: list[Token] = field(default_factory=list)  # the words that say which claim or party


def mark_questions(sentences: list[Sentence]) -> list[list[Token]]:
    """The tokens of each question, without any facts that lead up to it."""
    questions = []
    for sentence in sentences:
        start = next((token for token in sentence if _opens_question(token)), EDGE)
        if not start and (
            sentence.text.endswith("?")
            or sentence is sentences[-1]
            and len(sentence.tokens) < 4
            and sentence.has("TOPIC")
        ):
            topic = every(sentence, "TOPIC", "ASK") or every(sentence, "COURT:federal")
            start = (
                [topic[-1], *topic[-1].before(stop=("COMMA", "JOIN", "MONEY", "CLOSE"))][-1]
                if topic
                else EDGE
            )
        if start:
            questions.append(
                [start, *start.after(stop=("JOIN:but",) if _has_condition(start) else ())]
            )
            for token in questions[-1]:
                token.asking = True
    return questions


def _has_condition(start: Token) -> bool:
    return any(token.key in ("if", "assuming", "though", "because") for token in start.after())


def _opens_question(token: Token) -> bool:
    before = token.previous
    fresh = before.means("EDGE", "COMMA", "JOIN:but", "CLOSE", "MONEY")
    if token.key in _INSTRUCTIONS:
        return (
            bool(first(token.after(), "TOPIC", "COURT", "RESPONSE"))
            and not first(token.before(), "HEDGE")
            or before.means("HEDGE")
            and bool(first(token.after(), "TOPIC"))
        )
    if token.key in _OPEN_WORDS:
        return (
            token.sentence.text.endswith("?")
            and not token.at(-1)
            or fresh
            and token.at(1).means("VERB:aux")
            and token.tag == "FILLER"
        )
    if (
        not token.means("VERB:be", "VERB:aux")
        or token.key in ("been", "being", "be", "=", "had")
        or token.key.startswith("remain")
    ):
        return False
    if token.next.tag == "THERE" or (
        token.next.tag == "TOPIC"
        and token.next.value != "removal"
        and token.tag == "VERB"
        and token.value == "be"
        and not before.who
        and not before.means("NOT", "THERE", "EACH")
    ):
        return not before.who or token.next.tag == "THERE" and bool(first(token.after(4), "TOPIC"))
    if token.value == "aux" and token.next.means(
        "PRONOUN:i", "PRONOUN:he", "PRONOUN:she", "PRONOUN:they"
    ):
        return True
    if not before:
        return token.sentence.text.endswith("?") or bool(
            first(token.after(), "TOPIC", "COURT", "ASK")
        )
    inverted = (
        token.next.means("PRONOUN", "NAME", "NOUN", "DET:the", "TOPIC", "COURT")
        or token.next.key == "a"
    )
    return (
        fresh
        and inverted
        and bool(
            first(token.after(stop=("VERB:be",) * (token.value == "be")), "TOPIC", "COURT", "ASK")
        )
        and (token.sentence.text.endswith("?") or token.value == "aux")
        and not any(_opens_question(t) for t in token.after() if t.previous.tag == "COMMA")
    )


def read_question(questions: list[list[Token]], sentences: list[Sentence]) -> Asked:
    readings = [_read(tokens, sentences) for tokens in questions]
    revised = [r for r in readings if r.question and r.tokens[0].sentence.revises]
    readings = revised[-1:] or [r for r in readings if r.question or r.puzzling]
    if not readings:
        return Asked()
    last = readings[-1]
    if len({(r.question, r.negated) for r in readings}) > 1:
        last.puzzling = readings[0].tokens[0]
    return last


def _read(tokens: list[Token], sentences: list[Sentence]) -> Asked:
    asked = Asked(tokens, about=tokens)
    if other := first(tokens, "OTHER"):
        if not (
            other.key.startswith("transfer")
            and first(tokens, "TOPIC:venue")
            and first(tokens, "ASK:dismiss")
        ):
            asked.puzzling = other
            return asked
    if tokens[0].key == "when":
        return asked
    earlier = [s for s in sentences if s.tokens[0].start <= tokens[0].start]
    on_motion = (
        bool(first(tokens, "ASK:grant", "ASK:deny", "ASK:right", "RESPONSE:motion"))
        or tokens[-1].key == "result"
    )
    if (
        len(tokens) <= 4
        and not first(
            tokens,
            "TOPIC",
            "COURT",
            "ASK:right",
            "ASK:grant",
            "ASK:deny",
            "ASK:hear",
            "ASK:dismiss",
            "ASK:timely",
            "ASK:late",
            "ASK:waive",
        )
        and len(earlier) > 1
        and tokens[0].tag == "VERB"
    ):
        tokens = asked.tokens = asked.about = [
            *tokens,
            *earlier[-2],
        ]  # "She wants to remove. Can she?"
    topics = _topics(tokens)
    if (
        tokens[0].means("VERB:be")
        and first(tokens, "NOUN:citizen", "TIE:domicile")
        and len(every(tokens, "PLACE")) == 1
        and not first(tokens, "SUE", "THERE")
    ):
        topics = ["citizenship"]
    flips = len(every(tokens, "ASK:deny")) + bool(first(tokens, *_AGAINST_THE_COURT))
    if not topics and (
        on_motion or first(tokens, "ASK:dismiss", "ASK:timely", "ASK:late", "ASK:waive", "DEFENSE")
    ):
        motion = _last_motion(earlier)
        topics, asked.about = _topics(motion), [*tokens, *motion]
        if on_motion:
            flips = (
                len(every(tokens, "ASK:deny"))
                + _is_objection(motion)
                + _was_denied(tokens, motion, earlier)
            )
    elif (
        on_motion
        and first(tokens, "RESPONSE")
        and not first(tokens, *_AGAINST_THE_COURT)
        and topics != ["removal"]
    ):
        flips += 1
    asked.negated = flips % 2 == 1
    topics = topics or _unnamed_topic(asked.about, earlier)
    asked.question = _choose(topics, asked)
    familiar = _INSTRUCTIONS | {t.key for s in earlier for t in s if not t.asking}
    strange = [t for t in every(tokens, "WORD") if t.key not in familiar and t.key.isalpha()]
    if not first(tokens, "SUE") and len(strange) > MOST_STRANGE_WORDS * bool(
        first(asked.about, "TOPIC", "ASK:hear")
    ):
        asked.puzzling = strange[0]
    asked.puzzling = (
        asked.puzzling
        or first(tokens, "NOT")
        or next(
            (
                t
                for t in tokens
                if t.key in ("matter", "affect", "change", "need", "required", "necessary")
            ),
            EDGE,
        )
    )
    if (
        tokens[0].key in _OPEN_WORDS
        and not on_motion
        and asked.question not in ("venue", "citizenship")
    ):
        asked.puzzling = tokens[0]
    return asked


def _topics(tokens: list[Token]) -> list[str]:
    return [token.value for token in every(tokens, "TOPIC") if token.value != "jurisdiction"]


def _last_motion(sentences: list[Sentence]) -> list[Token]:
    """The last thing that a party asked for or argued."""
    for sentence in reversed(sentences):
        told = [token for token in sentence if not token.asking]
        if first(told, "TOPIC") and first(
            told,
            "RESPONSE",
            "ASK:dismiss",
            "TOPIC:remand",
            "TOPIC:removal",
            "VERB:other",
            "SUM:seek",
        ):
            start = [*every(told, "RESPONSE:motion", "TOPIC:remand")][-1:] or told[:1]
            from_there = told[told.index(start[0]) :]
            return from_there if _topics(from_there) else told
    return []


def _is_objection(motion: list[Token]) -> bool:
    return bool(
        first(motion, *_AGAINST_THE_COURT, "NOT", "RESPONSE:motion")
        or any(t.key.startswith(("object", "challeng", "contest")) for t in motion)
    )


def _was_denied(question: list[Token], motion: list[Token], sentences: list[Sentence]) -> bool:
    """ "Was the court right?" asks about the ruling, which may have gone against the motion."""
    if not motion or not first(question, "ASK:right"):
        return False
    since = [t for s in sentences for t in s if t.start > motion[0].start and not t.asking]
    return bool(first(since, "ASK:deny"))


def _unnamed_topic(tokens: list[Token], sentences: list[Sentence]) -> list[str]:
    """ "Can the court hear it?" and "Is there jurisdiction?" name no doctrine."""
    told = [token for sentence in sentences for token in sentence]
    word = first(tokens, "TOPIC:jurisdiction")
    target = first(word.after(4), "NAME", "NOUN", "PRONOUN") if word.next.key == "over" else EDGE
    if target.who and target.at(1).tag != "OWNS" and not first(target.after(4), "ACTION", "SUE"):
        return ["personal jurisdiction"]
    if first(tokens, "NOUN:citizen", "TIE:domicile") and not word:
        return ["citizenship"]
    if (
        first(tokens, "MONEY")
        and first(tokens, "SUM:above", "ASK:proper")
        and not first(tokens, "COURT")
    ):
        return ["amount in controversy"]
    federal = first(told, "COURT:federal", "LAW:federal")
    hearing = (
        word
        or first(tokens, "ASK:hear", "ASK:dismiss")
        or (federal and first(tokens, "SUE", "FILE", "COURT:federal"))
    )
    if not hearing or first(tokens, "COURT:state"):
        return []
    if (
        first(told, "COURT:state")
        and first(tokens, "COURT:federal")
        and not first(tokens, "SUE", "FILE")
        and not word
        and not first(told, "TOPIC:removal")
    ):
        return ["removal"]  # "Can she take it to federal court?"
    if first(told, "TOPIC:removal") and not word:
        return ["remand"]
    if (
        federal
        or first(tokens, "ACTION:claim", "SUE")
        or first(told, "TOPIC:diversity", "MONEY")
        and not first(told, "COURT:state")
    ):
        return ["subject matter"]
    return ["personal jurisdiction"] if word and first(told, "SERVE", "CONTACT") else []


def _choose(topics: list[str], asked: Asked) -> Question | None:
    tokens = asked.tokens
    families = [[topic for topic in family if topic in topics] for family in _FAMILIES]
    named = [family for family in families if family]
    if not named:
        return "citizenship" if topics else None
    if len(named) > 1:
        asked.puzzling = tokens[0]
    topic = named[0][0]
    if {"federal question", "diversity"} <= {*topics} or (
        topic in ("amount in controversy", "diverse parties")
        and len(named[0]) > 1
        and (
            asked.about is not tokens
            or first(tokens, "ASK:dismiss")
            or {"amount in controversy", "diverse parties"} <= {*topics}
        )
    ):
        topic = "subject matter"
    if first(tokens, "ASK:waive") or (
        first(tokens, "RESPONSE:object", "DEFENSE")
        and not first(tokens, "ASK:grant", "ASK:deny", "ASK:right")
    ):
        if topic in ("venue", "personal jurisdiction"):
            asked.negated = not first(tokens, "ASK:waive")
            return cast(Question, f"{topic} waiver")
        asked.puzzling = tokens[0]
    if first(tokens, "ASK:timely", "ASK:late"):
        asked.puzzling = asked.puzzling if topic == "removal" else tokens[0]
        return "removal timing"
    if (
        topic == "diversity"
        and first(tokens, "ASK:fails").key.startswith(("destroy", "defeat"))
        and not first(tokens, "TOPIC:diversity").key.endswith("jurisdiction")
    ):
        return "diverse parties"
    return cast(Question, topic)
