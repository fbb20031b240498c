"""Follows a sentence's clauses far enough to say whom each stretch of it is about."""

from dataclasses import dataclass, field, replace

from tools.procedure.jurisdiction.reader.entities import Entity, distinct
from tools.procedure.jurisdiction.reader.people.noun_phrases import MENTION, lead_in
from tools.procedure.jurisdiction.reader.tokens import Token

_NOMINATIVE = ("PRONOUN:he", "PRONOUN:she", "PRONOUN:they", "PRONOUN:i", "PRONOUN:both")
_OPENS_CLAUSE = ("EDGE", "AND", "COMMA", "JOIN", "WHEN", "SPAN", "DATE", "CLOSE", "MONEY")
_EVENT_VERBS = ("MOVE", "EVENT", "STATUS:dead", "INTENT:plan", "NOT:refuse", "SUM:loss", "WORD")
_SUIT_VERBS = ("SUE", "FILE", "SERVE", "RESPONSE", "CHANGE", "CONSENT", "SUM:seek", "ACTION:claim")
_VERBS = (*_EVENT_VERBS, *_SUIT_VERBS, "TOPIC:removal", "TOPIC:remand")
_IRREGULAR_PASTS = ("hit", "struck", "ran", "fell", "drove", "lent", "lost")


def is_finite(token: Token) -> bool:
    """Whether this is a verb with a subject of its own, and not "to sue" or "owned by"."""
    if token.means("VERB", "DOES", "SUE:versus"):
        return True
    word, before = token.key.partition(" ")[0], token.previous
    if not token.means(*_VERBS) or word.endswith("ing"):
        return False
    if before.means("DET", "PREP", "OWNS", "PRONOUN:his", "PRONOUN:its") or token.next.key == "by":
        return False
    if token.means("SUE:sue", "FILE", "SUM:seek") or word in _IRREGULAR_PASTS:
        return True
    return word.endswith("ed") or (word.endswith("s") and before.means(*MENTION, "COMMA", "CLOSE"))


def heads_clause(mention: Token) -> bool:
    """Whether a verb follows, once any aside about the mention is passed over."""
    following = mention.next
    if following.tag == "OWNS" or mention.means("PRONOUN:its", "PRONOUN:his"):
        return any(t.means("VERB") for t in mention.after(4, stop=("COMMA", "AND", "WHO", "JOIN")))
    if following.means("PREP:of", "PREP:from") and following.next.tag == "PLACE":
        following = following.next.next
    if following.tag == "WHO":  # "the man who hit her is…"
        rest = following.after(stop=("COMMA", "AND", "JOIN", "WHO", "WHEN"))
        return sum(is_finite(t) and not t.previous.means("VERB", "NOT") for t in rest) > 1
    if following.tag == "COMMA" and is_finite(following.next):
        return mention.tag == "NAME" and mention.previous.tag == "COMMA"
    if following.means("OPEN", "COMMA"):
        aside = list(following.after(stop=("CLOSE" if following.tag == "OPEN" else "COMMA",)))
        following = aside[-1].next.next if aside else following
    while following.means("WHEN", "EACH"):
        following = following.next
    return is_finite(following)


@dataclass
class Clause:
    subject: list[Entity]
    focus: list[Entity]
    found_subject: bool = False  # until then, the last sentence's subject stands in
    found_verb: bool = False
    group: list[Entity] = field(default_factory=list)  # the latest mentions joined by "and"


class Clauses:
    """Reads one sentence from left to right."""

    def __init__(self, inherited: list[Entity]) -> None:
        self.now = Clause(inherited, inherited)
        self._reporter: list[Entity] = []  # the Ann of "Ann thinks that Bob lied, and sues"
        self._suspended: list[tuple[str, Clause]] = []  # what an aside has interrupted

    @property
    def main_subject(self) -> list[Entity]:
        return (self._suspended[0][1] if self._suspended else self.now).subject

    def step(self, token: Token) -> None:
        self._follow_asides(token)
        if token.who:
            self._mention(token)
        elif is_finite(token) and not self._is_participle(token):
            if self._reporter and token.previous.tag == "AND" and token.means("SUE", "FILE"):
                self.now.subject = self._reporter
            self.now = replace(self.now, focus=self.now.subject, found_verb=True)
        elif token.means("EACH:each") and token.previous.means("COMMA", "OPEN"):
            self.now.focus = self.now.group or self.now.focus
        token.subject, token.focus = self.now.subject, self.now.focus

    def _follow_asides(self, token: Token) -> None:
        """Enters or leaves a parenthesis or a relative clause."""
        in_relative = bool(self._suspended) and self._suspended[-1][0] == "WHO"
        if token.tag == "OPEN" or _opens_relative(token):
            self._suspend(token)
        elif token.tag == "CLOSE":
            while self._suspended and self._resume() != "OPEN":
                pass
        elif in_relative and self._ends_relative(token):
            self._resume()

    def _suspend(self, opener: Token) -> None:
        now, is_parenthesis = self.now, opener.tag == "OPEN"
        several = opener.next.key in ("are", "were", "live", "reside", "both", "all", "each")
        of_the_group = several and now.group and not any(entity.plural for entity in now.focus)
        about = now.group if of_the_group else now.focus
        self._suspended.append(("OPEN" if is_parenthesis else "WHO", now))
        self.now = Clause(
            about, about, found_subject=True, found_verb=is_parenthesis, group=now.group
        )

    def _resume(self) -> str:
        kind, self.now = self._suspended.pop()
        return kind

    def _ends_relative(self, token: Token) -> bool:
        if token.tag == "COMMA":
            return token.next.tag != "PLACE"
        carried_on = token.previous.means("AND", "VERB", "NOT", "JOIN", "WHEN", "INTENT")
        is_main = token.means("SUE", "FILE", "VERB:be")
        return self.now.found_verb and is_main and is_finite(token) and not carried_on

    def _is_participle(self, token: Token) -> bool:
        """The "injured" of "sued a driver injured in the crash"."""
        after_object = token.previous.tag == "NOUN" and self.now.focus != self.now.subject
        return token.means("WORD", "EVENT") and after_object

    def _mention(self, token: Token) -> None:
        now = self.now
        before = lead_in(token)
        if before.tag == "EACH":
            before = before.previous
        if token.describes:
            now.focus = token.who
            return
        joined = before.means("AND", "COMMA")
        along = token.sentence.tokens[0].key.endswith(" with")  # "Together with Bob, she sues"
        if joined and now.found_subject and not now.found_verb and now.group == now.subject:
            repeated = token.who[0] in now.subject or (token.tag == "PRONOUN" and not along)
            is_caption = token.value == "plaintiff"  # "P1, P2 v. D"
            repeated |= before.tag == "COMMA" and heads_clause(token) and not (along or is_caption)
            now.subject = now.group = token.who if repeated else now.subject + token.who
        elif self._is_subject(token, before):
            self._reporter = (
                now.subject if before.means("JOIN:that", "VERB:other", "SUM:seek") else []
            )
            self.now = now = Clause(token.who, token.who, found_subject=True, group=token.who)
        else:
            now.group = distinct(now.group + token.who) if joined else token.who
        now.focus = token.who

    def _is_subject(self, token: Token, before: Token) -> bool:
        if token.means(*_NOMINATIVE):
            return True
        if before.means("PREP", "AGAINST", "SUE", "STATUS:behalf"):
            return False
        if not self.now.found_subject:
            return before.means(*_OPENS_CLAUSE, "VERB") or heads_clause(token)
        if before.means("VERB:aux") and before.previous.means(*_OPENS_CLAUSE):
            return True  # "Can Ann sue?"
        if before.means("JOIN", "WHEN") and token.next.tag == "AND":
            return True
        opens = not self.now.found_verb or before.means(
            *_OPENS_CLAUSE, "PLACE", "SUM:seek", "RESPONSE", "VERB:other"
        )
        return heads_clause(token) and (opens or token.next.means("SUE:sue", "DOES:lives"))


def _opens_relative(token: Token) -> bool:
    return token.tag == "WHO" or (token.means("JOIN:that") and token.previous.tag == "NOUN")
