"""Stage 7: what each suit is for. Causes of action and sums are tied to the parties concerned."""

from dataclasses import dataclass, field

from tools.procedure.facts import Law
from tools.procedure.reader.suits import POSTURE, Suit
from tools.procedure.reader.text import Entity, Sentence, Token, distinct, every, first

Pair = tuple[Entity, Entity]
_NAMES_A_CAUSE = ("CAUSE", "LAW:federal", "LAW:state")
_ENDS_CAUSE = (
    "AND",
    "SUE",
    "AGAINST",
    "MONEY",
    "FILLER:also",
    "JOIN:but",
    "SUM:alternative",
    "DEFENSE",
)


@dataclass(eq=False)
class Cause:
    token: Token
    pairs: list[Pair]
    subject: str = ""
    law: Law | None = "state"
    words: list[Token] = field(default_factory=list)


def pairs_of(suit: Suit) -> list[Pair]:
    return [(claimant, opponent) for claimant in suit.claimants for opponent in suit.against]


def scope(token: Token, suits: list[Suit], *alike: str) -> list[Pair]:
    """The claimants and opponents that a cause or a sum concerns. `alike` ends its stretch."""
    here = [suit for suit in suits if suit.cue.sentence is token.sentence]
    ahead = list(token.after(8, stop=(*alike, "AND", "COMMA", "JOIN")))
    marker = first(ahead, "AGAINST", "PREP:from") or first(ahead[:1], "PREP:to")
    target = first(marker.after(4), "NAME", "NOUN", "PRONOUN").who if marker else []
    if own := [suit for suit in here if suit.cue is marker]:
        return pairs_of(own[0])
    candidates = _suits_in_play(token, here, suits)
    pairs = [pair for suit in candidates for pair in pairs_of(suit)]
    run = _last_run(token, {e for pair in pairs for e in pair}, alike)
    pairs = [pair for pair in pairs if pair[0] in run] or pairs
    pairs = [pair for pair in pairs if pair[1] in (target or run)] or pairs
    return list(dict.fromkeys(pairs))


def _suits_in_play(token: Token, here: list[Suit], suits: list[Suit]) -> list[Suit]:
    if here:
        begun = [suit for suit in here if suit.cue.start < token.start] or here[:1]
        if token.subject == begun[-1].claimants or not any(
            token.subject == s.claimants for s in suits
        ):
            return begun[-1:]
    posture = first(token.before(), *POSTURE)
    if named := [suit for suit in suits if suit.kind == posture.value]:
        return named[-1:]
    told = [suit for suit in suits if suit.cue.start < token.start] or suits[:1]
    mine = [suit for suit in told if {*suit.claimants} & {*token.subject}] or told
    if token.sentence.revises and not first(token.before(), "NAME", "NOUN", "PRONOUN"):
        mine = told[:1]
    return [suit for suit in mine if suit.kind == mine[-1].kind]


def _last_run(token: Token, parties: set[Entity], alike: tuple[str, ...]) -> list[Entity]:
    """The parties named since the last thing of this kind: the Bob of "and Bob for $9"."""
    run: list[Entity] = []
    for earlier in token.before():
        if run and earlier.means(*alike, "MONEY", "JOIN:but"):
            break
        if earlier.at(1).tag != "OWNS" or first(earlier.after(4), "ACTION", "SUM", "SUE"):
            if not earlier.previous.means("PREP:by", "PREP:with", "PREP:to", "PREP:on"):
                run += [entity for entity in earlier.who if entity in parties]
        if earlier.means("SUE", "AGAINST") and earlier.used:
            return (
                distinct(run)
                if first(token.before(token.index - earlier.index), *alike)
                or _more_follow(token, parties)
                else []
            )
    return distinct(run)


def _more_follow(token: Token, parties: set[Entity]) -> bool:
    return any(t.previous.tag == "AND" and parties & {*t.who} for t in token.after(stop=("SUE",)))


def find_causes(sentences: list[Sentence], suits: list[Suit]) -> tuple[list[Cause], bool]:
    """The causes of action pleaded, and whether federal law comes in as a defense."""
    causes: list[Cause] = []
    defense = False
    for sentence in sentences:
        for words in _phrases(sentence):
            token = words[0]
            if _is_defense(token, suits):
                defense |= any(word.value == "federal" for word in words)
            elif causes and _only_describes(words):
                continue
            elif _is_pleaded(token, suits):
                _add(_cause(words, scope(token, suits, *_NAMES_A_CAUSE)), causes, suits)
            else:
                continue
            for word in words:
                word.used = True
    return causes, defense


def _phrases(sentence: Sentence) -> list[list[Token]]:
    """Runs of words that name one cause between them: "sex discrimination under Title VII"."""
    runs: list[list[Token]] = []
    open_run = False
    for token in sentence:
        if token.means(*_NAMES_A_CAUSE) and not token.negated and not _names_a_court(token):
            both_named = open_run and token.tag == "CAUSE" and token.previous.tag == "COMMA"
            if open_run and not both_named:
                runs[-1].append(token)
            else:
                runs.append([token])
            open_run = True
        elif not open_run and _is_further_claim(token):
            runs.append([token])
            open_run = True
        elif token.means(*_NAMES_A_CAUSE):
            token.used = True
        elif token.means(*_ENDS_CAUSE):
            open_run = False
    return runs


def _is_further_claim(token: Token) -> bool:
    """ "And adds a claim for the broken fence": a claim, though no cause of action is named."""
    article = first(token.before(4, stop=("PREP", "MONEY")), "DET:a")
    added = first(article.before(3), "AND", "SUE:add", "FILLER:also") or (
        article and not article.sentence.has("SUE", "AGAINST")
    )
    return token.key == "claim" and bool(added) and not first(token.after(2), "AGAINST")


def _only_describes(words: list[Token]) -> bool:
    """Conduct or a head of damage in passing: "arising from the assault", "$9 in royalties"."""
    word = words[0]
    link = word.previous.previous if word.previous.tag == "DET" else word.previous
    in_passing = link.means("PREP:in", "PREP:from", "PREP:of", "LINK") and not link.previous.means(
        "ACTION"
    )
    return in_passing and len(words) == 1 and word.value != "federal" and word.next.tag != "ACTION"


def _names_a_court(token: Token) -> bool:
    """ "Federal" names a source of law in "a federal statute", but not in "a federal action"."""
    if (
        not token.means("LAW:federal")
        or token.key in ("usc", "federally")
        or token.previous.means("VERB:be")
    ):
        return False
    phrase = list(token.after(5, stop=("PREP", "COMMA", "VERB", "JOIN", "ACTION:case", "TOPIC")))
    names_law = first(phrase, "LAW", "CAUSE", "ACTION:claim", "DEFENSE")
    return not names_law and not any(
        word.key.startswith(
            ("right", "issue", "rule", "ground", "standard", "constitution", "patent", "copyright")
        )
        for word in phrase
    )


def _is_defense(token: Token, suits: list[Suit]) -> bool:
    if first(token.before(stop=POSTURE), "DEFENSE") and not first(token.before(), *POSTURE):
        return True
    if first(token.after(5, stop=("AND", "COMMA")), "DEFENSE"):
        return True
    claimants = {
        e
        for suit in suits
        if suit.cue.sentence is token.sentence or suit.cue.start < token.start
        for e in suit.claimants
    }
    answering = first(
        token.before(),
        "RESPONSE:answer",
        "RESPONSE:object",
        "SUM:seek",
        "FILE",
        "VERB:other",
        "TOPIC:removal",
    )
    return bool(
        answering and claimants and not claimants & {*token.subject} and token.value == "federal"
    )


def _is_pleaded(token: Token, suits: list[Suit]) -> bool:
    sentence = token.sentence
    if any(suit.cue.sentence is sentence for suit in suits) or sentence.has("ACTION", *POSTURE):
        return True
    return (
        token.start > suits[0].cue.start
        or token.value == "federal"
        or sentence.has("MONEY")
        and sentence.has("SUM:seek")
    )


def _cause(words: list[Token], pairs: list[Pair]) -> Cause:
    named = every(words, "CAUSE")
    federal = first(words, "CAUSE:federal", "LAW:federal")
    state = first(words, "LAW:state") or _under_a_states_law(words)
    common_law = first(words, "CAUSE:state", "CAUSE:indemnity", "CAUSE:domestic")
    law: Law | None = "state" if state or common_law or not named else None
    if federal:
        under = first(federal.before(3), "PREP:under").key in ("under", "pursuant to")
        creates = not state and (not common_law or federal.start < common_law.start or under)
        law = "federal" if creates else "state with a federal issue"
    title = first(words, "CAUSE:federal") or (named[0] if named else words[0])
    subject = (
        title.text if title.tag == "CAUSE" and title.key != "act" else f"{law or 'statutory'}-law"
    )
    return Cause(words[0], pairs, subject.removesuffix(" claim"), law, words)


def _under_a_states_law(words: list[Token]) -> bool:
    nearby = [*words[0].before(3, stop=("AND",)), *words[-1].after(4, stop=("AND", "COMMA"))]
    return any(
        t.key == "state" or (t.tag == "PLACE" and t.next.means("LAW", "CAUSE", "OWNS"))
        for t in nearby
    )


def _add(cause: Cause, causes: list[Cause], suits: list[Suit]) -> None:
    """A cause that is named again is the same cause."""
    token = cause.token
    new_suit = any(suit.cue.sentence is token.sentence for suit in suits) and not token.asking
    same_parties = [c for c in causes if {*c.pairs} & {*cause.pairs}]
    definite = bool(first(token.before(2), "DET:the", "OWNS", "PRONOUN")) and not new_suit
    named = bool(first(cause.words, "CAUSE:federal", "CAUSE:state", "CAUSE:indemnity"))
    for known in causes if definite else same_parties:
        words = {word.key.split()[-1] for word in known.words} | {
            word.key.split()[0] for word in known.words
        }
        repeated = any(
            {*word.key.split()}
            & words - {"claim", "act", "infringement", "law", "state", "federal", "breach"}
            or word.key == known.token.key
            for word in cause.words
        )
        if (
            repeated
            and cause.law in (known.law, None)
            or (not named and definite and cause.law == known.law)
        ):
            known.words += cause.words
            known.pairs += [] if definite else [p for p in cause.pairs if p not in known.pairs]
            return
    adds_a_claim = (
        new_suit
        or token.tag == "ACTION"
        or token.sentence.has("FILLER:also", "SUE:add", "FILE", "CHANGE:amend")
    )
    if same_parties and not adds_a_claim and token.sentence.revises:
        causes[causes.index(same_parties[0])] = cause
    elif (
        same_parties
        and not adds_a_claim
        and not named
        and same_parties[-1].token.sentence is not token.sentence
    ):
        known = same_parties[-1]  # "The claim turns on a federal regulation."
        known.words += cause.words
        if cause.law == "federal" and known.law == "state":
            known.law = "state with a federal issue"
        known.law = known.law or cause.law
    else:
        causes.append(cause)
