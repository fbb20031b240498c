"""Stage 4: finds what ties each place to someone or something: lives in, sued in, crashed in."""

from dataclasses import dataclass, replace

from tools.procedure.places import state_of
from tools.procedure.reader.clauses import is_finite
from tools.procedure.reader.noun_phrases import MENTION, lead_in, opening
from tools.procedure.reader.text import EDGE, Entity, Sentence, Token, distinct, every, first

_CUES = ("TIE", "DOES", "MOVE", "COURT", "EVENT", "SERVE", "INTENT:leave", "INTENT:stay")
_SUIT: tuple[str, ...] = (
    "SUE",
    "FILE",
    "ACTION:case",
    "AGAINST",
    "TOPIC:venue",
    "TOPIC:general jurisdiction",
)
_SUIT += ("TOPIC:personal jurisdiction", "ASK:proper", "TOPIC:removal")
# From the firmest statement of a person's home to the loosest.
HOME_RANKS = (
    ("citizen", "domicile"),
    ("resident", "lives"),
    ("from", "leave"),
    ("adjective", "left"),
)
HOME_RELATIONS = tuple(relation for rank in HOME_RANKS for relation in rank)
_CORPORATE = ("incorporated", "organized", "head", "directs")


@dataclass
class Tie:
    token: Token
    relation: str  # a TIE value in the vocabulary, or: citizen, from, move, forum, event, unplaced…
    cue: Token
    owners: list[Entity]

    @property
    def place(self) -> str:
        return self.token.value


def find_ties(sentences: list[Sentence]) -> list[Tie]:
    ties: list[Tie] = []
    for token in (token for sentence in sentences for token in sentence):
        if token.tag == "THERE" and ties and _points_back(token):
            token.tag, token.value = "PLACE", ties[-1].place
        if token.tag == "PLACE":
            ties += map(_unless_ended, _ties_of(token, ties) + _told_after(token))
        elif ties and (alike := _said_to_be_alike(token)):
            ties.append(replace(ties[-1], cue=token, owners=alike))
    return _paired_off(ties)


def placed(sentences: list[Sentence]) -> list[Entity]:
    """Everyone who is given a home of some kind."""
    homes = [tie for tie in find_ties(sentences) if tie.relation in (*HOME_RELATIONS, *_CORPORATE)]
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
        first(there.before(7), *_CUES, *_SUIT, "NOUN:citizen", "CONTACT")
    )


def _ties_of(place: Token, earlier: list[Tie]) -> list[Tie]:
    if ahead := _from_what_follows(place):
        scene = place.preposition.previous  # "slipped in an Ohio store"
        is_scene = ahead.relation == "adjective" and scene.tag == "EVENT"
        is_scene &= place.preposition.means("PREP:in", "PREP:at")
        return [ahead, Tie(place, "event", scene, [])] if is_scene else [ahead]
    if last := _listed_after(place):
        return [replace(tie, token=place) for tie in earlier[-4:] if tie.token is last]
    if owner := _from_what_it_follows(place):
        return [owner]
    here = [tie for tie in earlier[-2:] if tie.token.sentence is place.sentence]
    second = place.preposition.previous  # "Ann lives in Ohio and Bob in Iowa"
    if (
        here
        and here[-1].relation in HOME_RELATIONS
        and here[-1].relation != "adjective"
        and second.who
        and lead_in(second).means("AND", "COMMA", "JOIN")
    ):
        return [replace(here[-1], token=place, cue=second, owners=second.who)]
    cue = _cue_before(place)
    if not cue:
        event = first(place.after(), "EVENT") if place.previous.means("PREP:in") else EDGE
        return [Tie(place, "event" if event else "unplaced", event or place, place.focus)]
    if here and here[-1].cue.key == "left" and here[-1].relation == "left":  # "left Ohio for Iowa"
        return [replace(here[-1], token=place, relation="move")]
    forums = [state_of(tie.place) for tie in here if tie.relation == "forum"]
    is_spent = any(tie.cue is cue for tie in here) and state_of(place.value) not in forums
    has_forum = forums and place.key != "there"
    if (
        has_forum
        and (cue.means("SUE", "AGAINST") or is_spent)
        and not first(place.after(3), "COURT")
    ):
        return [Tie(place, "event", cue, [])]  # "sues in Ohio over a fall in Iowa"
    return [_tie(place, each) for each in (cue, *_cues_joined_to(cue))]


def _tie(place: Token, cue: Token) -> Tie:
    relation = _relation(place, cue)
    owners = _bodies(cue) if relation in _CORPORATE else cue.focus
    is_denied = cue.negated and relation not in ("forum", "leave", "move")
    return Tie(place, "denied" if is_denied else relation, cue, owners)


def _relation(place: Token, cue: Token) -> str:
    link = place.previous
    if cue.tag == "MOVE":
        if link.means("PREP:from", "PREP:of") or link.key == "left":
            return "left"
        beside = link.means("PREP:in") and first(place.before(4), "TIE", "NOUN")
        return "visit" if beside else "move"  # "moved her shop in Ohio"
    if cue.means("COURT", *_SUIT):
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


def _from_what_follows(place: Token) -> Tie | None:
    """A place used as an adjective: an Ohio citizen, Ohio state court, Ohio-based."""
    before, adjacent = place.at(-1), place.at(1)
    if adjacent.means("ACTION:case"):
        return Tie(place, "forum", adjacent, [])
    if adjacent.key == "based":
        noun = first(adjacent.after(4, stop=("PREP", "COMMA")), "NOUN", "NAME")
        return Tie(place, "head", adjacent, noun.who or place.focus)
    spoken_for = before.means("TIE") or (before.tag == "PREP" and before.previous.means(*_CUES))
    for token in place.after(5, stop=("PREP", "COMMA", "VERB", "DET", "OPEN", "CLOSE", "JOIN")):
        if token.tag == "NOUN" and opening(token).index <= place.index and not spoken_for:
            relation = token.value if token.value in ("citizen", "resident") else "adjective"
            return Tie(place, "former" if before.key == "former" else relation, token, token.who)
        if token.means("COURT") or (
            token.means("LAW", "CONTACT:long-arm") and token is adjacent and not spoken_for
        ):
            return _tie(place, token) if token.tag == "COURT" else Tie(place, "law", token, [])
        if token.tag == "NAME" or is_finite(token) or token.means("SUE", "PRONOUN", "MONEY"):
            break
    if adjacent.tag == "AND" and place.at(2).tag == "PLACE" and place.at(3).means("TIE:domicile"):
        return _tie(place, place.at(3))  # "U.S. and Swedish citizenship"
    is_label = adjacent.means("TIE", "EVENT") and not is_finite(adjacent)  # "NJ PPB"
    if is_label and not spoken_for and before.tag != "PREP" and adjacent.next.tag != "PLACE":
        return _tie(place, adjacent)
    return None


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


def _from_what_it_follows(place: Token) -> Tie | None:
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
        person and (noun.describes or not _cue_before(place))
    )


def _told_after(place: Token) -> list[Tie]:
    """The ties in "Ohio, where it is also headquartered" and "Ohio, which is its head office"."""
    link = place.next.next if place.next.tag == "COMMA" else place.next
    clause = (
        list(link.after(stop=("COMMA", "JOIN"))) if link.key in ("where", "which", "its") else []
    )
    if first(clause, "PLACE", "THERE") or (link.key == "its" and len(clause) > 1):
        return []
    return [
        _tie(place, cue)
        for cue in every(clause, "TIE", "DOES", "EVENT", "SERVE", "SUE:sue", "FILE")
    ]


def _cue_before(place: Token) -> Token:
    far = False  # past a comma or another place, only the clause's own verb can still govern
    for token in place.before():
        if token.means(*_SUIT) and (not far or place.preposition.means("PREP:in")):
            return token
        is_cue = token.means(*_CUES) and not _is_passed_over(token)
        if is_cue and (not far or token.means("EVENT", "SERVE", "MOVE", "COURT")):
            return token
        other_verb = is_finite(token) and not token.means("VERB:be", "VERB:aux")
        breaks = token.means("JOIN:but") and not (token.key == ":" and token is place.previous)
        if breaks or (not far and (other_verb or token.tag == "CONTACT")):
            break
        if token.tag == "PLACE" and token.at(1).tag == "AND" and token.at(2).means("WHEN", "WORD"):
            break  # "hurt in Ohio and later felt pain in Iowa"
        labels_it = token is place.previous and token.previous.means("TIE:head")  # "HQ, Ohio"
        far = far or (token.means("COMMA", "PLACE", "CLOSE") and not labels_it)
    return EDGE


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


def _cues_joined_to(cue: Token) -> list[Token]:
    """The "incorporated" of "incorporated in, and has its head office in, Ohio"."""
    joined = False
    for token in cue.before(7, stop=("PLACE", "NAME", "NOUN", "WORD")):
        joined = joined or token.tag == "AND"
        if joined and token.means("TIE", "DOES") and cue.means("TIE", "DOES"):
            return [token]
    return []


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
