"""Ties a place to the noun that it stands beside: "an Ohio citizen", "Ann (Ohio)"."""

from tools.procedure.jurisdiction.reader.people.clauses import is_finite
from tools.procedure.jurisdiction.reader.people.noun_phrases import opening
from tools.procedure.jurisdiction.reader.places.by_cue import PLACE_CUES, cue_before, tie_by
from tools.procedure.jurisdiction.reader.places.place_tie import Tie
from tools.procedure.jurisdiction.reader.tokens import Token, first


def as_adjective(place: Token) -> Tie | None:
    """A place used as an adjective: an Ohio citizen, Ohio state court, Ohio-based."""
    before, adjacent = place.at(-1), place.at(1)
    if adjacent.means("ACTION:case"):
        return Tie(place, "forum", adjacent, [])
    if adjacent.key == "based":
        noun = first(adjacent.after(4, stop=("PREP", "COMMA")), "NOUN", "NAME")
        return Tie(place, "head", adjacent, noun.who or place.focus)
    spoken_for = before.means("TIE") or (
        before.tag == "PREP" and before.previous.means(*PLACE_CUES)
    )
    for token in place.after(5, stop=("PREP", "COMMA", "VERB", "DET", "OPEN", "CLOSE", "JOIN")):
        if token.tag == "NOUN" and opening(token).index <= place.index and not spoken_for:
            relation = token.value if token.value in ("citizen", "resident") else "adjective"
            return Tie(place, "former" if before.key == "former" else relation, token, token.who)
        if token.means("COURT") or (
            token.means("LAW", "CONTACT:long-arm") and token is adjacent and not spoken_for
        ):
            return tie_by(place, token) if token.tag == "COURT" else Tie(place, "law", token, [])
        if token.tag == "NAME" or is_finite(token) or token.means("SUE", "PRONOUN", "MONEY"):
            break
    if adjacent.tag == "AND" and place.at(2).tag == "PLACE" and place.at(3).means("TIE:domicile"):
        return tie_by(place, place.at(3))  # "U.S. and Swedish citizenship"
    is_label = adjacent.means("TIE", "EVENT") and not is_finite(adjacent)  # "NJ PPB"
    if is_label and not spoken_for and before.tag != "PREP" and adjacent.next.tag != "PLACE":
        return tie_by(place, adjacent)
    return None


def after_a_mention(place: Token) -> Tie | None:
    """A place hung directly on a mention: citizen of Ohio, Ann (Ohio), Ann is from Ohio."""
    link = place.preposition
    anchor = link if link.who else link.previous
    if anchor.means("NOUN:citizen", "NOUN:resident") and (link is anchor or link.tag != "COMMA"):
        if first(anchor.before(3), "TIE:former") or anchor.at(-1).key == "former":
            return Tie(place, "former", anchor, anchor.who)
        return Tie(place, "denied" if anchor.negated else anchor.value, anchor, anchor.who)
    if (
        link.means("EACH", "PRONOUN:both")
        and anchor is link.previous
        and anchor.means("OPEN", "COMMA")
    ):
        return Tie(place, "from", link, place.focus)
    if link.means("VERB:be") and link.index and not first(link.before(3), "TIE", "COURT"):
        return Tie(place, "from", link, place.subject)
    if link.means("PREP:from", "PREP:of") and anchor.means("VERB:be", "EACH", "COMMA", "OPEN"):
        return Tie(place, "from", link, place.focus)
    hung = link is anchor or link.means("OPEN", "PREP:of", "PREP:from") or link.key in (":", "—")
    if (
        anchor.means("NAME", "NOUN")
        and hung
        and not first(anchor.before(3), "MOVE", "DOES:directs")
        and place.key != "there"
    ):
        return Tie(place, "from", link, anchor.who)
    if link.means("PREP:in", "PREP:at") and _is_located(anchor, place):
        return Tie(place, "adjective", link, anchor.who)
    return None


def _is_located(noun: Token, place: Token) -> bool:
    """ "A dentist in Boise", as against "sued a dentist in Boise"."""
    person = noun.means("NOUN:person", "NOUN:role", "NOUN:man", "NOUN:woman")
    return noun.means("NOUN:member", "NOUN:part") or (
        person and (noun.describes or not cue_before(place))
    )
