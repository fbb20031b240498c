"""The causes of action, and whether federal law creates each or only answers it."""

from dataclasses import dataclass

from tools.procedure.jurisdiction.facts import Law
from tools.procedure.jurisdiction.reader.claims.scope import scope
from tools.procedure.jurisdiction.reader.claims.suits import POSTURE, Pair, Suit
from tools.procedure.jurisdiction.reader.people.noun_phrases import MENTION
from tools.procedure.jurisdiction.reader.tokens import EDGE, Sentence, Token, every, first, says
from tools.procedure.jurisdiction.reader.words.vocabulary import word_list

_NAMES_A_CAUSE = ("CAUSE", "LAW:federal", "LAW:state")
_COMMON_LAW = ("CAUSE:state", "CAUSE:indemnity", "CAUSE:domestic")
_ENDS_CAUSE = ("AND", "SUE", "AGAINST", "MONEY", "FILLER:also", "JOIN:but", "DEFENSE")
_ANSWERS = ("RESPONSE", "SUM:seek", "FILE", "VERB:other", "TOPIC:removal")
_DESCRIBES_A_LAW = ("DET", "PLACE", "OWNS", "WORD", "FILLER")
_KINDS_OF_LAW = ("law", "statute", "regulation")
_TOO_GENERAL = {"claim", "act", "infringement", "law", "state", "federal", "breach", "of", "the"}


@dataclass(eq=False)
class Cause:
    words: list[Token]  # every word that names it
    pairs: list[Pair]
    subject: str
    law: Law | None

    @property
    def is_named(self) -> bool:
        return bool(first(self.words, "CAUSE:federal", *_COMMON_LAW))


def find_causes(sentences: list[Sentence], suits: list[Suit]) -> tuple[list[Cause], bool]:
    """The causes, and whether federal law comes in as a defense."""
    causes: list[Cause] = []
    defense = False
    for words in (run for sentence in sentences for run in _runs(sentence)):
        if _is_defense(words[0], suits):
            defense |= any(word.value == "federal" for word in words)
        elif any(_is_the_opponents(word, suits) for word in words) or states_a_rule(words[0]):
            continue  # left for the audit
        elif _is_pleaded(words[0], suits) and not (causes and _is_in_passing(words)):
            pairs = scope(words[0], suits, *_NAMES_A_CAUSE)
            law = _law(words)
            _add(Cause(words, pairs, _subject(words, law), law), causes, suits)
        else:
            continue
        for word in words:
            word.used = True
    return causes, defense


def names_statute(tokens: list[Token], listed: str) -> bool:
    return says(every(tokens, "CAUSE"), listed)


def states_a_rule(law: Token) -> bool:
    """ "State law forbids…" tells what a law says, where "sues under state law" names a source."""
    is_a_states = law.means("LAW:law") and first(law.before(2), "PLACE") and law.at(-1).tag != "LAW"
    if law.asking or not (is_a_states or law.means("LAW:federal", "LAW:state")):
        return False
    lead = next((word for word in law.before() if not word.means(*_DESCRIBES_A_LAW)), EDGE)
    opens = lead.means("EDGE", "JOIN:that") or (lead.tag == "AND" and lead.at(-1).tag == "COMMA")
    phrase = [law, *law.after(3, stop=("PREP", "VERB", "ACTION"))]
    noun = next((word for word in phrase if word.key.endswith(_KINDS_OF_LAW)), EDGE)
    is_subject = noun and not noun.next.means("ACTION", "CLASS", "CAUSE", "NOUN")
    return opens and bool(is_subject) and not _is_routine(noun)


def _is_routine(law: Token) -> bool:
    """It is said only to govern, or to allow the damages that are claimed."""
    sentence = law.sentence
    allows = law.next.means("CONTACT:limit") and sentence.has("SUM:extra", "SUM:fees")
    is_qualified = sentence.has("NOT", "FILLER:only", "SUM:below")
    return says([law.next], "name_a_source") or (allows and not is_qualified)


def _runs(sentence: Sentence) -> list[list[Token]]:
    """Words that name one cause between them: "sex discrimination under Title VII"."""
    runs: list[list[Token]] = []
    is_open = False
    for token in sentence:
        if token.means(*_NAMES_A_CAUSE) and (_is_forgone(token) or _names_no_law(token)):
            token.used = True
        elif token.means(*_NAMES_A_CAUSE) or (not is_open and _is_further_claim(token)):
            if not is_open or (token.tag == "CAUSE" and token.previous.tag == "COMMA"):
                runs.append([])
            runs[-1].append(token)
            is_open = True
        elif token.means(*_ENDS_CAUSE, "SUM:alternative"):
            is_open = False
    return runs


def _is_forgone(token: Token) -> bool:
    """ "Pleads no federal claim", "could have sued under Title VII"."""
    return token.negated or bool(first(token.before(stop=("JOIN:but", "COMMA")), "FORGONE"))


def _names_no_law(token: Token) -> bool:
    """ "Federal" names a source of law in "a federal statute", but not in "a federal action"."""
    if not token.means("LAW:federal") or token.key == "usc":
        return False
    if token.key == "federally":  # "guaranteed loan", as against "registered mark"
        thing = list(token.after(3))
        return not (first(thing, "CAUSE", "TIE:organized") or says(thing, "legal_things"))
    if token.next.means("CAUSE:state") and token.next.next.means("ACTION:case"):
        return True
    phrase = list(token.after(5, stop=("PREP", "COMMA", "VERB", "JOIN", "ACTION:case", "TOPIC")))
    names_law = first(phrase, "LAW", "CAUSE", "ACTION:claim", "DEFENSE") or any(
        word.key in word_list("legal_things") for word in phrase
    )
    is_titled = token.next.tag == "NAME" and first(token.after(8), "CAUSE")  # "Food, Drug, and…"
    return not (names_law or is_titled or token.previous.means("VERB:be"))


def _is_further_claim(token: Token) -> bool:
    """ "And adds a claim for the broken fence": a claim, though no cause of action is named."""
    article = first(token.before(4, stop=("PREP",)), "DET:a")
    if token.key != "claim" or not article or first(token.after(2), "AGAINST"):
        return False
    added = first(article.before(3), "AND", "SUE:add", "FILLER:also")
    return bool(added) or not token.sentence.has("SUE", "AGAINST", "MONEY")


def _is_in_passing(words: list[Token]) -> bool:
    """Conduct or a head of damage: "arising from the assault", "$9 in royalties"."""
    word = words[0]
    link = word.preposition
    passing = (
        link.means("PREP:in", "PREP:from", "PREP:of", "LINK") and link.previous.tag != "ACTION"
    )
    return passing and len(words) == 1 and word.value != "federal" and word.next.tag != "ACTION"


def _is_defense(token: Token, suits: list[Suit]) -> bool:
    if first(token.before(), "DEFENSE") and not first(token.before(), *POSTURE):
        return True
    if first(token.after(5, stop=("AND", "COMMA", "JOIN:but")), "DEFENSE"):
        return True
    begun = [s for s in suits if s.cue.sentence is token.sentence or s.cue.start < token.start]
    foreseen = next((word for word in token.before(stop=("SUE",)) if word.key == "will"), EDGE)
    answer = foreseen or first(token.before(stop=("SUE",)), *_ANSWERS)
    by_another = begun and not any({*suit.claimants} & {*answer.subject} for suit in begun)
    if first(token.sentence, "ACTION", *MENTION).tag == "ACTION" and not foreseen:
        return False  # "the complaint alleges"
    return token.value == "federal" and bool(answer and (by_another or answer.value == "answer"))


def _is_the_opponents(token: Token, suits: list[Suit]) -> bool:
    """Federal law that a defendant has to do with, in some way other than breaking it."""
    sentence = token.sentence
    is_theirs = token.subject and not any({*suit.claimants} & {*token.subject} for suit in suits)
    breaks_it = any("violat" in word.key or "infring" in word.key for word in sentence)
    is_apart = sentence.tokens[0].start > suits[0].cue.start and not sentence.has("SUE", "ACTION")
    to_remove = first(token.before(stop=("SUE",)), "TOPIC:removal")
    return token.value == "federal" and bool(
        to_remove or (is_theirs and is_apart and not breaks_it)
    )


def _is_pleaded(token: Token, suits: list[Suit]) -> bool:
    """As against a wrong, or a law, that the story tells of before anyone sues."""
    sentence, filing = token.sentence, suits[0].cue
    if token.value == "domestic" and token.previous.means("DET:the"):  # one that is over
        return False
    if token.start > filing.start or first(token.after(4), "ACTION", *POSTURE):
        return True
    if first(filing.after(), "CAUSE"):  # the suit names its own
        return False
    demands = sentence.has("MONEY") and sentence.has("SUM:seek")
    return (
        demands or token.value == "federal" or sentence is filing.sentence or sentence.has("ACTION")
    )


def _law(words: list[Token]) -> Law | None:
    federal = first(words, "CAUSE:federal", "LAW:federal")
    state = first(words, "LAW:state") or _is_under_a_states_law(words)
    common_law = first(words, *_COMMON_LAW)
    if not federal:
        return "state" if state or common_law or not first(words, "CAUSE") else None
    under = first(federal.before(3), "PREP:under").key in ("under", "pursuant to")
    creates = not state and (not common_law or federal.start < common_law.start or under)
    return "federal" if creates else "state with a federal issue"


def _is_under_a_states_law(words: list[Token]) -> bool:
    nearby = [*words[0].before(3, stop=("AND",)), *words[-1].after(4, stop=("AND", "COMMA"))]
    return any(
        word.key == "state" or (word.tag == "PLACE" and word.next.means("LAW", "CAUSE", "OWNS"))
        for word in nearby
    )


def _subject(words: list[Token], law: Law | None) -> str:
    title = first(words, "CAUSE:federal") or first(words, "CAUSE")
    if title and title.key not in ("act", "§", "section"):
        return title.text.removesuffix(" claim")
    return "" if law else "statutory"


def _add(cause: Cause, causes: list[Cause], suits: list[Suit]) -> None:
    """A cause that is named again, or is only described further, is not a new one."""
    token, sentence = cause.words[0], cause.words[0].sentence
    in_a_suit = any(suit.cue.sentence is sentence for suit in suits) and not token.asking
    definite = bool(first(token.before(2), "DET:the", "OWNS", "PRONOUN")) and not in_a_suit
    alike = [known for known in causes if {*known.pairs} & {*cause.pairs}]
    for known in causes if definite else alike:
        if _is_named_again(cause, known, definite):
            known.words += cause.words
            known.pairs += [p for p in cause.pairs if p not in known.pairs and not definite]
            return
    is_added = token.tag == "ACTION" or sentence.has("FILLER:also", "SUE:add", "FILE", "CHANGE")
    if not alike or in_a_suit or is_added:
        causes.append(cause)
    elif sentence.revises:
        causes[causes.index(alike[0])] = cause
    elif cause.is_named or alike[-1].words[0].sentence is sentence:
        causes.append(cause)
    else:
        _describe_further(alike[-1], cause)


def _is_named_again(cause: Cause, known: Cause, definite: bool) -> bool:
    by_its_law = definite and not cause.is_named and cause.law == known.law  # "the federal claim"
    return by_its_law or (cause.law in (known.law, None) and _share_a_name(cause, known))


def _describe_further(known: Cause, more: Cause) -> None:
    """ "The claim turns on a federal regulation." """
    known.words += more.words
    embedded = more.law == "federal" and known.law == "state"
    known.law = "state with a federal issue" if embedded else known.law or more.law


def _share_a_name(one: Cause, other: Cause) -> bool:
    ours, theirs = ({w for token in c.words for w in token.key.split()} for c in (one, other))
    same_phrase = one.words[0].key == other.words[0].key
    differ = (ours - theirs - _TOO_GENERAL) and (theirs - ours - _TOO_GENERAL)
    return same_phrase or bool(ours & theirs - _TOO_GENERAL and not differ)
