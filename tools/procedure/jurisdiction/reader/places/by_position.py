"""Ties a place to the noun that it stands beside: "an Ohio citizen", "Ann (Ohio)"."""

from tools.procedure.jurisdiction.reader.people.clauses import is_finite
from tools.procedure.jurisdiction.reader.people.noun_phrases import lead_in, opening
from tools.procedure.jurisdiction.reader.places.by_cue import PLACE_CUES, cue_before, tie_by
from tools.procedure.jurisdiction.reader.places.place_tie import Tie
from tools.procedure.jurisdiction.reader.tokens import Token, first


def as_adjective(place: Token) -> Tie | None:
    """An Ohio citizen, Ohio state court, Ohio-based."""
    before, adjacent = place.at(-1), place.at(1)
    if adjacent.means("ACTION:case"):
        return Tie(place, "forum", adjacent, [])
    if adjacent.key == "based":
        noun = first(adjacent.after(4, stop=("PREP", "COMMA")), "NOUN", "NAME")
        return Tie(place, "head", adjacent, noun.who or place.focus)
    spoken_for = before.means("TIE") or (
        before.tag == "PREP" and before.previous.means(*PLACE_CUES)
    )
    return _before_a_noun(place, spoken_for) or _before_a_label(place, spoken_for)


def _before_a_noun(place: Token, spoken_for: bool) -> Tie | None:
    """A place that an earlier cue has `spoken_for` can still name a court."""
    for token in place.after(5, stop=("PREP", "COMMA", "VERB", "DET", "OPEN", "CLOSE", "JOIN")):
        if token.tag == "COURT":
            return tie_by(place, token)
        if token.tag == "NOUN" and opening(token).index <= place.index and not spoken_for:
            relation = token.value if token.value in ("citizen", "resident") else "adjective"
            return Tie(
                place, "former" if place.at(-1).key == "former" else relation, token, token.who
            )
        if token.means("LAW", "CONTACT:long-arm") and token is place.at(1) and not spoken_for:
            return Tie(place, "law", token, [])
        if is_finite(token) or token.means("NAME", "SUE", "PRONOUN", "MONEY"):
            break
    return None


def _before_a_label(place: Token, spoken_for: bool) -> Tie | None:
    """ "NJ PPB", "U.S. and Swedish citizenship"."""
    adjacent = place.at(1)
    if adjacent.tag == "AND" and place.at(2).tag == "PLACE" and place.at(3).means("TIE:domicile"):
        return tie_by(place, place.at(3))
    is_label = adjacent.means("TIE", "EVENT") and not is_finite(adjacent)
    is_free = not spoken_for and place.at(-1).tag != "PREP" and adjacent.next.tag != "PLACE"
    return tie_by(place, adjacent) if is_label and is_free else None


def after_a_mention(place: Token) -> Tie | None:
    """A citizen of Ohio, Ann (Ohio), Ann is from Ohio."""
    link = place.preposition
    anchor = link if link.who else link.previous
    if (
        link.means("PREP:in")
        and anchor.at(-1).tag == "PLACE"
        and lead_in(anchor).means("SUE", "AGAINST")
    ):
        return None  # "sues an Ohio resident in Iowa" names the forum
    if anchor.means("NOUN:citizen", "NOUN:resident") and (link is anchor or link.tag != "COMMA"):
        return Tie(place, _status(anchor), anchor, anchor.who)
    if link.means("VERB:be") and link.index and not first(link.before(3), "TIE", "COURT"):
        return Tie(place, "from", link, place.subject)
    if _is_set_off(link, anchor):
        return Tie(place, "from", link, place.focus)
    if place.key != "there" and _hangs_on(link, anchor):
        return Tie(place, "from", link, anchor.who)
    if link.means("PREP:in", "PREP:at") and _is_located(anchor, place):
        return Tie(place, "adjective", link, anchor.who)
    return None


def _status(noun: Token) -> str:
    if first(noun.before(3), "TIE:former") or noun.at(-1).key == "former":
        return "former"
    return "denied" if noun.negated else noun.value


def _is_set_off(link: Token, anchor: Token) -> bool:
    """ "Ann and Bob (both Ohio)", "Ann, of Ohio", "Ann is from Ohio"."""
    if link.means("EACH", "PRONOUN:both"):
        return anchor.means("OPEN", "COMMA")
    return link.means("PREP:from", "PREP:of") and anchor.means("VERB:be", "EACH", "COMMA", "OPEN")


def _hangs_on(link: Token, anchor: Token) -> bool:
    """ "Ann (Ohio)", "Ann of Ohio", "Ann: Ohio", but not "moved Acme from Ohio"."""
    hangs = link is anchor or link.means("OPEN", "PREP:of", "PREP:from") or link.key in (":", "—")
    is_object = first(anchor.before(3), "MOVE", "DOES:directs")
    return hangs and anchor.means("NAME", "NOUN") and not is_object


def _is_located(noun: Token, place: Token) -> bool:
    """ "A dentist in Boise", as against "sued a dentist in Boise"."""
    person = noun.means("NOUN:person", "NOUN:role", "NOUN:man", "NOUN:woman")
    return noun.means("NOUN:member", "NOUN:part") or (
        person and (noun.describes or not cue_before(place))
    )
