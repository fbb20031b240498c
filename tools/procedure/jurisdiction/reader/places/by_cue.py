"""Ties a place by the word that governs it: "lives in Ohio", "was sued in Iowa"."""

from tools.procedure.jurisdiction.reader.entities import Entity
from tools.procedure.jurisdiction.reader.people.clauses import is_finite
from tools.procedure.jurisdiction.reader.places.place_tie import CORPORATE_RELATIONS, Tie
from tools.procedure.jurisdiction.reader.tokens import EDGE, Token, every, first

PLACE_CUES = ("TIE", "DOES", "MOVE", "COURT", "EVENT", "SERVE", "INTENT:leave", "INTENT:stay")
_TOPICS_OF_A_FORUM = ("venue", "general jurisdiction", "personal jurisdiction", "removal")
SUIT_CUES = (
    "SUE",
    "FILE",
    "ACTION:case",
    "AGAINST",
    "ASK:proper",
    *(f"TOPIC:{topic}" for topic in _TOPICS_OF_A_FORUM),
)


def tie_by(place: Token, cue: Token) -> Tie:
    relation = _relation(place, cue)
    owners = _bodies(cue) if relation in CORPORATE_RELATIONS else cue.focus
    is_denied = cue.negated and relation not in ("forum", "leave", "move")
    return Tie(place, "denied" if is_denied else relation, cue, owners)


def _relation(place: Token, cue: Token) -> str:
    link = place.previous
    if cue.tag == "MOVE":
        if link.means("PREP:from", "PREP:of") or link.key == "left":
            return "left"
        beside = link.means("PREP:in") and first(place.before(4), "TIE", "NOUN")
        return "visit" if beside else "move"  # "moved her shop in Ohio"
    if cue.means("COURT", *SUIT_CUES):
        removed = first(place.before(7, stop=("PLACE", "COMMA")), "TOPIC:removal")
        return "removed to" if removed and not first(place.before(5), "PREP:from") else "forum"
    if cue.tag == "EVENT":
        return "visit" if link.means("PREP:to", "PREP:from") else "event"
    if cue.value in ("lives", "domicile"):
        return _kind_of_home(cue)
    executives = first(cue.before(stop=("PLACE", "JOIN:but")), "TIE:directs", "DOES:directs")
    if executives and cue.value in ("visit", "operations"):  # "its executives work in Ohio"
        return "directs"
    return "served" if cue.tag == "SERVE" else cue.value


def _kind_of_home(cue: Token) -> str:
    if cue.previous.means("TIE:former") or cue.at(-1).key in ("former", "old", "once"):
        return "former"
    if cue.key in ("lived", "resided") and cue.previous.key not in ("has", "have"):
        return "left"  # the weakest sign of a home: any other one prevails
    return "citizen" if cue.key == "citizenship" else cue.value


def _bodies(cue: Token) -> list[Entity]:
    """A head office belongs to the nearest thing that could have one."""
    for token in (cue, *cue.before()):
        if able := [e for e in token.focus if e.is_body or (e.kind is None and not e.plural)]:
            return able
    return cue.focus


def told_after(place: Token) -> list[Tie]:
    """The ties in "Ohio, where it is also headquartered" and "Ohio, which is its head office"."""
    link = place.next.next if place.next.tag == "COMMA" else place.next
    clause = (
        list(link.after(stop=("COMMA", "JOIN"))) if link.key in ("where", "which", "its") else []
    )
    if first(clause, "PLACE", "THERE") or (link.key == "its" and len(clause) > 1):
        return []
    return [
        tie_by(place, cue)
        for cue in every(clause, "TIE", "DOES", "EVENT", "SERVE", "SUE:sue", "FILE")
    ]


def cue_before(place: Token) -> Token:
    far = False  # past a comma or another place, only the clause's own verb can still govern
    for token in place.before():
        if token.means(*SUIT_CUES) and (not far or place.preposition.means("PREP:in")):
            return token
        is_cue = token.means(*PLACE_CUES) and not _is_passed_over(token)
        if is_cue and (not far or token.means("EVENT", "SERVE", "MOVE", "COURT")):
            return token
        if _ends_the_clause(token, place) or (not far and _is_another_verb(token)):
            break
        labels_it = token is place.previous and token.previous.means("TIE:head")  # "HQ, Ohio"
        far = far or (token.means("COMMA", "PLACE", "CLOSE") and not labels_it)
    return EDGE


def _ends_the_clause(token: Token, place: Token) -> bool:
    if token.tag == "PLACE":  # "hurt in Ohio and later felt pain in Iowa"
        return token.at(1).tag == "AND" and token.at(2).means("WHEN", "WORD")
    return token.means("JOIN:but") and not (token.key == ":" and token is place.previous)


def _is_another_verb(token: Token) -> bool:
    return token.tag == "CONTACT" or (is_finite(token) and not token.means("VERB:be", "VERB:aux"))


def _is_passed_over(cue: Token) -> bool:
    """In "moved with her family to Ohio", the family is not the tie; nor is "permanently"."""
    if cue.key == "located" and first(cue.before(3), "TIE"):
        return True
    is_a_scene = cue.means("TIE:operations") and cue.preposition.means("PREP:at", "PREP:in")
    if is_a_scene and first(cue.before(6, stop=("COMMA", "PLACE", "AND")), "EVENT"):
        return True  # "slipped at a shop in Ohio"
    governor = first(
        cue.before(6, stop=("COMMA", "PLACE", "AND")), "MOVE", "DOES:lives", "TIE:head"
    )
    if (
        cue.tag == "TIE"
        and governor
        and (cue.value not in ("head", "incorporated") or governor.tag == "MOVE")
    ):
        return True
    return cue.tag == "INTENT" and bool(governor)


def cues_joined_to(cue: Token) -> list[Token]:
    """The "incorporated" of "incorporated in, and has its head office in, Ohio"."""
    joined = False
    for token in cue.before(7, stop=("PLACE", "NAME", "NOUN", "WORD")):
        joined = joined or token.tag == "AND"
        if joined and token.means("TIE", "DOES") and cue.means("TIE", "DOES"):
            return [token]
    return []
