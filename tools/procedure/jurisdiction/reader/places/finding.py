"""Finds what ties each place to someone or something: lives in, sued in, crashed in."""

from dataclasses import replace

from tools.procedure.jurisdiction.reader.entities import Entity, distinct
from tools.procedure.jurisdiction.reader.people.noun_phrases import MENTION, lead_in
from tools.procedure.jurisdiction.reader.places.by_cue import (
    PLACE_CUES,
    SUIT_CUES,
    cue_before,
    cues_joined_to,
    tie_by,
    told_after,
)
from tools.procedure.jurisdiction.reader.places.by_position import after_a_mention, as_adjective
from tools.procedure.jurisdiction.reader.places.place_tie import (
    CORPORATE_RELATIONS,
    HOME_RELATIONS,
    Tie,
)
from tools.procedure.jurisdiction.reader.tokens import EDGE, Sentence, Token, first
from tools.procedure.places import state_of


def find_ties(sentences: list[Sentence]) -> list[Tie]:
    ties: list[Tie] = []
    for token in (token for sentence in sentences for token in sentence):
        if token.tag == "THERE" and ties and _points_back(token):
            token.tag, token.value = "PLACE", ties[-1].place
        if token.tag == "PLACE":
            ties += map(_unless_ended, _ties_of(token, ties) + told_after(token))
        elif ties and (alike := _said_to_be_alike(token)):
            ties.append(replace(ties[-1], cue=token, owners=alike))
    return _paired_off(ties)


def placed(sentences: list[Sentence]) -> list[Entity]:
    """Everyone who is given a home of some kind."""
    homes = [
        tie
        for tie in find_ties(sentences)
        if tie.relation in (*HOME_RELATIONS, *CORPORATE_RELATIONS)
    ]
    return distinct(owner for tie in homes for owner in tie.owners if "member" not in owner.classes)


def _unless_ended(tie: Tie) -> Tie:
    """ "Until May she was a Texan" tells of a home that she has left."""
    words = [*tie.token.before(stop=("PLACE",)), *tie.token.after(2)]
    ended = tie.relation in HOME_RELATIONS and any(word.key == "until" for word in words)
    is_past = any(word.key in ("was", "were", "had", "lived", "resided") for word in words)
    lifelong = tie.token.sentence.has("STATUS:dead", "EVENT")
    return replace(tie, relation="former") if ended and is_past and not lifelong else tie


def _said_to_be_alike(word: Token) -> list[Entity]:
    """The Bob of "So is Bob"."""
    echoes = word.key in ("so", "as") and word.next.key in ("is", "are", "does", "was")
    return first(word.after(4), *MENTION).who if echoes and not word.next.asking else []


def _points_back(there: Token) -> bool:
    if there.next.means("VERB:be") or there.previous.means("VERB:be", "VERB:aux"):
        return False
    return there.previous.key == "while" or bool(
        first(there.before(7), *PLACE_CUES, *SUIT_CUES, "NOUN:citizen", "CONTACT")
    )


def _ties_of(place: Token, earlier: list[Tie]) -> list[Tie]:
    if tie := as_adjective(place):
        return [tie, *_as_a_scene(tie)]
    if last := _listed_after(place):
        return [replace(tie, token=place) for tie in earlier[-4:] if tie.token is last]
    here = [tie for tie in earlier[-2:] if tie.token.sentence is place.sentence]
    if tie := after_a_mention(place) or _with_verb_understood(place, here):
        return [tie]
    if cue := cue_before(place):
        return _governed_by(cue, place, here)
    event = first(place.after(), "EVENT") if place.previous.means("PREP:in") else EDGE
    return [Tie(place, "event" if event else "unplaced", event or place, place.focus)]


def _as_a_scene(tie: Tie) -> list[Tie]:
    """ "Slipped in an Ohio store" also tells where it happened."""
    link = tie.token.preposition
    is_scene = link.means("PREP:in", "PREP:at") and link.previous.tag == "EVENT"
    return [Tie(tie.token, "event", link.previous, [])] * (is_scene and tie.relation == "adjective")


def _with_verb_understood(place: Token, here: list[Tie]) -> Tie | None:
    """ "Ann lives in Ohio and Bob in Iowa"."""
    second = place.preposition.previous
    if not here or here[-1].relation not in HOME_RELATIONS or here[-1].relation == "adjective":
        return None
    if second.who and lead_in(second).means("AND", "COMMA", "JOIN"):
        return replace(here[-1], token=place, cue=second, owners=second.who)
    return None


def _governed_by(cue: Token, place: Token, here: list[Tie]) -> list[Tie]:
    """`here` are the last ties of the same sentence, which may have used up the cue."""
    if here and here[-1].cue.key == "left" and here[-1].relation == "left":  # "left Ohio for Iowa"
        return [replace(here[-1], token=place, relation="move")]
    forums = [state_of(tie.place) for tie in here if tie.relation == "forum"]
    is_spent = any(tie.cue is cue for tie in here) and state_of(place.value) not in forums
    is_past_the_forum = forums and place.key != "there" and not first(place.after(3), "COURT")
    if is_past_the_forum and (is_spent or cue.means("SUE", "AGAINST")):
        return [Tie(place, "event", cue, [])]  # "sues in Ohio over a fall in Iowa"
    return [tie_by(place, each) for each in (cue, *cues_joined_to(cue))]


def _listed_after(place: Token) -> Token:
    """The place before it in "of Ohio, Iowa and (of) Texas"."""
    between: list[Token] = []
    for token in place.before(4):
        if token.tag == "PLACE":
            tags = {word.tag for word in between}
            return token if "AND" in tags or tags == {"COMMA"} else EDGE
        if not token.means("AND", "COMMA", "PREP:in", "PREP:of", "FILLER", "DET:the"):
            break
        between.append(token)
    return EDGE


def _paired_off(ties: list[Tie]) -> list[Tie]:
    """ "Ann and Bob are citizens of Ohio and Texas" gives one state to each."""
    by_cue: dict[Token, list[Tie]] = {}
    for tie in ties:
        by_cue.setdefault(tie.cue, []).append(tie)
    for listed in by_cue.values():
        if 1 < len(listed) == len(listed[0].owners):
            for tie, owner in zip(listed, listed[0].owners, strict=True):
                tie.owners = [owner]
    return ties
