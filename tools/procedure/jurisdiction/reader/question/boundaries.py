"""Finds where each question starts and ends, with or without a question mark."""

from tools.procedure.jurisdiction.reader.people.noun_phrases import MENTION
from tools.procedure.jurisdiction.reader.tokens import EDGE, Sentence, Token, every, first
from tools.procedure.jurisdiction.reader.words.vocabulary import word_list

_LEGAL = ("TOPIC", "COURT", "ASK")
_FRESH_START = ("EDGE", "COMMA", "JOIN:but", "CLOSE", "MONEY")
_PERSONAL = ("PRONOUN:i", "PRONOUN:he", "PRONOUN:she", "PRONOUN:they")
_NEVER_INVERTED = ("been", "being", "be", "=", "had", "remain", "remains", "remained")
LONGEST_FRAGMENT = 3  # "smj", with no question mark


def mark_questions(sentences: list[Sentence]) -> list[list[Token]]:
    """The tokens of each question, without the facts that lead up to it or qualify it."""
    questions = []
    marked = [s for s in sentences if s.text.endswith("?") or s.revises or s is sentences[-1]]
    for sentence in marked if any(s.text.endswith("?") for s in sentences) else sentences:
        start = next(filter(_opens_question, sentence), EDGE)
        is_fragment = sentence is sentences[-1] and len(sentence.tokens) <= LONGEST_FRAGMENT
        if not start and (sentence.text.endswith("?") or (is_fragment and sentence.has("TOPIC"))):
            start = _start_of_verbless(sentence)
        if start:
            qualified = any(token.key in word_list("conditions") for token in start.after())
            questions.append([start, *start.after(stop=["JOIN:but"] if qualified else [])])
    for question in questions:
        for token in question:
            token.asking = True
    return questions


def _start_of_verbless(sentence: Sentence) -> Token:
    """ "…, 80k, diversity ok?" """
    cues = every(sentence, "TOPIC", "ASK") or every(sentence, "COURT:federal")
    return [cues[-1], *cues[-1].before(stop=(*_FRESH_START, "JOIN"))][-1] if cues else EDGE


def _opens_question(token: Token) -> bool:
    if token.key in word_list("instructions") or token.key == "true or false":  # "Discuss whether…"
        return bool(first(token.after(), "TOPIC", "COURT", "RESPONSE"))
    if token.key in word_list("open_words"):
        leads = token.index == 0 and token.sentence.text.endswith("?")
        is_inverted = token.previous.means(*_FRESH_START) and token.at(1).means("VERB:aux")
        return (leads and not token.sentence.has("COMMA")) or (
            is_inverted and token.tag == "FILLER"
        )
    is_verb = token.means("VERB:be", "VERB:aux") and token.key not in _NEVER_INVERTED
    return is_verb and _is_inverted(token)


def _is_inverted(verb: Token) -> bool:
    """The verb comes before its subject."""
    before, after = verb.previous, verb.next
    marked = verb.sentence.text.endswith("?")
    if after.tag == "THERE":
        return not before.who or bool(first(verb.after(4), "TOPIC"))
    if verb.value == "aux" and after.means(*_PERSONAL):
        return True
    if verb.value == "be" and after.tag == "TOPIC" and not after.key.endswith("ed"):
        return not before.who and not before.means("NOT", "THERE", "EACH")
    if not before:
        return marked or bool(first(verb.after(), *_LEGAL))
    is_last = not any(t.means("VERB") and t.previous.tag == "COMMA" for t in verb.after())
    is_legal = bool(first(verb.after(), *_LEGAL))
    return _leads_its_subject(verb) and is_legal and is_last and (marked or verb.value == "aux")


def _leads_its_subject(verb: Token) -> bool:
    """In mid-sentence: "…, is removal proper", "… can a federal court hear it"."""
    after = verb.next
    if verb.previous.means(*_FRESH_START) and after.means(*MENTION, "DET:the", "TOPIC", "COURT"):
        return True
    is_a_court = after.tag == "DET" and after.next.tag == "COURT"
    return verb.value == "aux" and (after.key == "a" or is_a_court)
