"""Stage 3: decides whom each name, role and pronoun refers to."""

from tools.procedure.reader.clauses import MENTION, Clause, Clauses, heads_clause, is_finite
from tools.procedure.reader.lexicon import genders
from tools.procedure.reader.mentions import (
    POSSESSIVES,
    SUFFIXES,
    count_of,
    is_plural,
    is_possessor,
    lead_in,
    opening,
)
from tools.procedure.reader.text import EDGE, Entity, Sentence, Token, distinct, first

SIDES = ("plaintiff", "defendant", "impleaded")
_DESCRIPTIONS = ("citizen", "resident", "corporation", "unincorporated")
_GENERAL_WORDS = {"company", "corporation", "corp", "business", "firm", "entity"}
_GENDER = {"man": "male", "woman": "female"}
_GENDER |= dict.fromkeys(("he", "him", "his"), "male") | dict.fromkeys(("she", "her"), "female")
_ORDINALS = {"other", "second", "third", "another", "new"}


def resolve(sentences: list[Sentence]) -> None:
    cast = _Cast()
    for sentence in sentences:
        clauses = Clauses(cast.last_subject)
        for token in sentence:
            if token.means(*MENTION):
                cast.refer(token, clauses)
            if token.means("TIE:incorporated", "TIE:head") and token.key != "based":
                for entity in clauses.now.focus:  # so that "it" and "the company" can find it
                    entity.classes |= set() if entity.kind or entity.plural else {"business"}
            if _owns_a_role(token):  # in "Ann's doctor sued", Ann is not the subject
                token.subject, token.focus = clauses.now.subject, token.who
            else:
                clauses.step(token)
            cast.actors.update(
                clauses.now.subject,
                token.who * token.describes,
                token.who * token.previous.means("SUE"),
            )
            if len(clauses.now.group) > 1:
                cast.last_group = clauses.now.group
        cast.last_subject = clauses.main_subject


def _owns_a_role(token: Token) -> bool:
    marker = token if token.means(*POSSESSIVES) else token.at(1)
    return bool(token.who) and any(
        noun.tag == "NOUN" and opening(noun) is marker and marker.tag in ("OWNS", "PRONOUN")
        for noun in marker.after(4)
    )


class _Cast:
    def __init__(self) -> None:
        self.recent: list[Entity] = []  # the most recently mentioned first
        self.actors: set[Entity] = set()  # who has been a subject, or has been described
        self.last_subject: list[Entity] = []
        self.last_group: list[Entity] = []
        self.writer = Entity("the client", classes={"person"})

    def refer(self, token: Token, clauses: Clauses) -> None:
        if token.tag == "PRONOUN":
            token.who = self._pronoun(token, clauses)
        elif token.tag == "NAME":
            token.who = token.who or [self._named(token)]
        else:
            token.who = self._role(token, clauses)
        self.recent = distinct([*token.who, *self.recent])

    def _named(self, token: Token) -> Entity:
        words = frozenset(token.key.split())
        known = [e for e in self.recent if e.name == words or token.key in e.nouns]
        known = known or [e for e in self.recent if e.name and _same_name(words, e.name)]
        label = token.text if token.text[0].isupper() else token.text.title()
        entity = known[0] if known else Entity(label, words)
        entity.classes |= {token.value} - {""}
        if not entity.is_body:
            first_name = genders().get(token.key.split()[0]) if len(words) < 3 else None
            entity.gender = entity.gender or _GENDER.get(token.value) or first_name
        return entity

    def _role(self, noun: Token, clauses: Clauses) -> list[Entity]:
        start = opening(noun)
        modifiers = {
            t.value if t.tag == "PLACE" else t.key for t in noun.before(noun.index - start.index)
        }
        modifiers -= {"a", "an", "the", "'s"}
        possessor = start.at(-1).who if start.tag == "OWNS" else start.who
        if start.means("WHO:whose"):
            possessor = start.focus
        who = _described(noun, start, clauses)
        noun.describes = bool(who)
        if not who and (name := _name_that_follows(noun)):
            who = name.who = [self._named(name)]
            name.describes = True
        if not who and not start.means("DET:a", "NUMBER"):
            who = self._earlier(noun, modifiers, possessor)
        if not who and noun.previous.key == "both" and len(self.recent) > 1:
            who = self._both(noun.previous)
        if not who:
            who = [Entity(_label(noun, start), plural=is_plural(noun), count=count_of(noun))]
        for entity in who:
            entity.nouns.add(noun.key)
            entity.classes.add(noun.value)
            entity.modifiers |= modifiers
            entity.gender = entity.gender or _GENDER.get(noun.value)
            entity.possessor = entity.possessor or next(iter(possessor), None)
        return who

    def _earlier(self, noun: Token, modifiers: set[str], possessor: list[Entity]) -> list[Entity]:
        """Whom "the driver" points back to."""
        if noun.value == "part":
            return []
        same = [e for e in self.recent if noun.key in e.nouns or e.name == {noun.key}]
        if noun.value in SIDES and (is_plural(noun) or noun.previous.means("EACH")):
            return [entity for entity in reversed(self.recent) if noun.value in entity.classes]
        if (
            noun.previous.key == "each"
            and len(self.last_group) > 1
            and not any(e.plural for e in same)
        ):
            return self.last_group if len(same) < 2 else same[::-1]
        if is_plural(noun) and not same:
            return [e for e in reversed(self.recent) if noun.key[:-1] in e.nouns]
        if noun.previous.means("SUE:sue"):  # "neighbor sues neighbor"
            same = [entity for entity in same if entity not in noun.previous.subject]
        if possessor:
            same = [e for e in same if e.possessor in (None, *possessor) and e not in possessor]
        if ordinal := modifiers & _ORDINALS:
            return [e for e in same if e.modifiers & ordinal][:1] or same[-2:-1]
        if "first" in modifiers:
            return [e for e in same if not e.modifiers & _ORDINALS][-1:]
        if noun.value in ("citizen", "resident", "member") and modifiers:
            same = [e for e in same if modifiers & e.modifiers]
        if not same and noun.key in _GENERAL_WORDS:
            same = [entity for entity in self.recent if entity.is_body]
        elif not same and noun.value in ("unincorporated", "insurer", "decedent"):
            same = [entity for entity in self.recent if noun.value in entity.classes]
        elif not same:
            same = [entity for entity in self.recent if entity.is_body and noun.key in entity.name]
        return sorted(same, key=lambda entity: -len(modifiers & entity.modifiers))[:1]

    def _both(self, token: Token) -> list[Entity]:
        if token.previous.means("SUE", "AGAINST"):
            others = [entity for entity in self.recent if entity not in token.subject]
            return others[:2][::-1]
        if self.recent[:1] and self.recent[0].plural:
            return self.recent[:1]
        fits = len(self.last_group) == 2 or not token.key.startswith("both")
        if fits and {*self.recent[:2]} & {*self.last_group} and not token.key.startswith("all"):
            return self.last_group
        return self.recent[::-1] if token.key.startswith("all") else self.recent[:2][::-1]

    def _pronoun(self, token: Token, clauses: Clauses) -> list[Entity]:
        word = token.value
        if word in ("i", "me", "my"):
            return [e for e in self.recent if "client" in e.nouns and token.key == "we"][:1] or [
                self.writer
            ]
        if word == "everyone":
            return self.recent[::-1]
        if word == "both":
            return self._both(token)
        candidates = self._candidates(token, clauses.now)
        if word in ("it", "its"):
            return _body(token, candidates)
        if word in _GENDER:
            return _person(token, [e for e in candidates if e is not self.writer], clauses.now)
        if len(group := [entity for entity in self.last_group if entity in candidates]) > 1:
            return group
        if several := [entity for entity in candidates if entity.plural or entity.is_body]:
            return several[:1]
        return candidates[:2] if word != "their" and len(candidates) > 1 else []

    def _candidates(self, pronoun: Token, now: Clause) -> list[Entity]:
        """Whom a pronoun could mean, the likeliest first."""
        near = now.focus if pronoun.previous.means("PREP:with", "AND") else []
        candidates = distinct(
            [
                *near,
                *now.subject,
                *self.last_subject,
                *sorted(self.recent, key=lambda e: e not in self.actors),
            ]
        )
        if first(
            pronoun.after(3, stop=("NAME", "NOUN", "AND", "COMMA")), "SUE:sue"
        ) and not is_possessor(pronoun):  # nobody sues herself
            sued = first(pronoun.after(6), "NAME", "NOUN").key
            return [e for e in candidates if sued not in e.nouns and sued not in e.name]
        is_object = pronoun.value in ("him", "them", "her") and not is_possessor(pronoun)
        if (
            is_object or pronoun.previous.means("SUE", "AGAINST") and pronoun.value == "it"
        ) and now.found_subject:
            return [entity for entity in candidates if entity not in now.subject]
        return candidates


def _person(pronoun: Token, candidates: list[Entity], now: Clause) -> list[Entity]:
    gender = _GENDER[pronoun.value]
    people = [
        e
        for e in candidates
        if e.gender in (gender, None) and not (e.is_body or e.plural or "estate" in e.classes)
    ]
    own_clause = now.found_subject and people[:1] == now.subject[:1]
    sure = [e for e in people[:3] if e.gender and (e.name or not e.possessor) and not own_clause]
    chosen = (sure or people)[:1]
    for entity in chosen if pronoun.value in ("he", "she") or len(people) == 1 else []:
        entity.gender = gender
    return chosen


def _body(pronoun: Token, candidates: list[Entity]) -> list[Entity]:
    """ "It" is a party only where it does what parties do."""
    if pronoun.value == "it" and not (is_finite(pronoun.next) or pronoun.previous.tag == "SUE"):
        return []
    able = [e for e in candidates if e.is_body or (e.kind is None and not e.plural)]
    return (
        able[:1]
        if able and able[0] in candidates[:1]
        else ([e for e in able if e.is_body] or able)[:1]
    )


def _same_name(words: frozenset[str], known: frozenset[str]) -> bool:
    """ "Acme" is Acme Tools, Inc., and "Ms. Lee" is Ann Lee."""
    bare = words - {"mr", "ms", "dr", "prof"} if not known & {"mr", "mrs", "ms"} else words
    return bare <= known or (known <= words and words - known <= SUFFIXES)


def _label(noun: Token, start: Token) -> str:
    if noun.value in SIDES and len(noun.key) <= 3:
        return noun.text.upper()
    words = [*reversed(list(noun.before(noun.index - start.index))), noun]
    kept = [t.text for t in words if t.means("NOUN", "WORD", "PLACE") and t.end > t.start]
    return (
        noun.text
        if noun.text.istitle() and noun.index
        else " ".join(["the", *(kept or [noun.text.title()])])
    )


def _described(noun: Token, start: Token, clauses: Clauses) -> list[Entity]:
    """Whom the noun describes, in "Ann, a nurse", "Ann is a nurse" or "as executor"."""
    link = lead_in(noun)
    now = clauses.now
    several = link.tag == "EACH" or is_plural(noun)
    while link.means("EACH", "WHEN:now", "NOT", "TIE:former"):
        link = link.previous
    if link.previous.key in ("as", "so") and link.tag == "VERB":  # "as is the defendant"
        return []
    if link.tag == "COMMA" and not now.found_subject and _is_followed_by_verb(noun):
        return []  # "After hitting Bob, a citizen of Ohio sued"
    if noun.value in SIDES and link.key != "as" and not link.means("VERB:be"):
        return link.previous.who if link.tag == "OPEN" and link.previous.tag == "NAME" else []
    if link.means("VERB:be", "STATUS:dead") and link.previous.tag not in ("THERE", "EDGE"):
        plural = any(entity.plural for entity in now.subject)
        one_of_many = opening(noun).previous.means("STATUS:some")
        listed = (plural and not several and noun.value not in ("citizen", "resident")) or (
            is_plural(noun) and not plural and len(now.subject) == 1 and not one_of_many
        )
        return [] if listed or (noun.value == "part") else now.subject
    if link.key == "as" or link.key in ("appointed", "named"):
        return now.subject if noun.value == "representative" else now.focus
    if link.means("AND:and") and noun.value in _DESCRIPTIONS:
        last = next((t for t in link.before(5, stop=("COMMA",)) if t.who), EDGE)
        return (
            last.who
            if last.describes and noun.value in ("citizen", "resident") and last.key != noun.key
            else []
        )
    anchor = link.previous if link.means("COMMA", "OPEN", "JOIN:but") else link
    if anchor.tag == "CLOSE" or (
        anchor.tag == "PLACE"
        and anchor.at(-1).means("PREP:of", "PREP:from")
        and anchor.at(-2).tag == "NAME"
    ):
        anchor = (
            next((t for t in anchor.before(8) if t.tag == "NAME"), EDGE)
            if noun.value in _DESCRIPTIONS
            else EDGE
        )
    if link.tag == "OPEN" or (
        link.tag == "COMMA" and start.tag != "DET" and noun.value in _DESCRIPTIONS
    ):
        anchor = anchor if anchor.who else link
        if noun.value not in ("member", "owner"):
            return (
                (now.group if several and len(now.group) > 1 else now.focus) if anchor.focus else []
            )
    if not anchor.who or anchor.tag == "PRONOUN" or noun.value == "part":
        return []
    if anchor is link:  # shorthand: "D Texas corp"
        return anchor.who if noun.value in _DESCRIPTIONS else []
    if several:
        fits = len(now.group) > 1 or anchor.who[0].plural
        return now.group if fits and (noun.value in _DESCRIPTIONS or anchor.tag == "NAME") else []
    if anchor.who[0].plural or _starts_new_clause(noun, anchor):
        return []
    if anchor.tag == "NAME" or anchor.value in (*SIDES, "representative", "member"):
        return anchor.who
    return anchor.who if noun.value in _DESCRIPTIONS and anchor.key != noun.key else []


def _is_followed_by_verb(noun: Token) -> bool:
    return heads_clause(noun) and "COMMA" not in (
        noun.next.tag,
        noun.at(3).tag if noun.next.tag == "PREP" else "",
    )


def _starts_new_clause(noun: Token, anchor: Token) -> bool:
    """In "After hitting Bob, the driver fled", the driver is not Bob."""
    definite = not opening(noun).means("DET:a")
    return definite and is_finite(noun.next) and not anchor.describes


def _name_that_follows(noun: Token) -> Token:
    """The name in "plaintiff Ann", "her employer, Acme," or "a firm called Acme"."""
    following = noun.next
    if is_plural(noun) or noun.value == "part" or (noun.value in SIDES and len(noun.key) <= 2):
        return EDGE
    if following.tag == "PREP" and following.next.tag == "PLACE":  # "a rancher in Utah named Al"
        named = following.next.at(1)
        return named.next if named.means("FILLER:named") and named.next.tag == "NAME" else EDGE
    if following.key == ":" and following.next.tag == "NAME":  # "Plaintiff: Ann"
        return following.next if noun.index == 0 else EDGE
    if following.tag == "NAME" and not following.next.means("VERB:other"):
        return following
    name = following.next
    closed = name.next.means("COMMA", "EDGE", "OPEN", "CLOSE", "PREP")
    return name if following.means("COMMA", "OPEN") and name.tag == "NAME" and closed else EDGE
