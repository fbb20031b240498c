"""Whether a word stands where only a party could: before "sues", after "sued", before "(NY)"."""

from tools.procedure.jurisdiction.reader.tokens import EDGE, Token, first
from tools.procedure.jurisdiction.reader.words.vocabulary import gender_of, word_list

_SUES = ("SUE:sue", "SUE:versus", "SUE:counterclaim", "SUE:third-party")
_SUED = ("SUE:sue", "AGAINST")
PARTY_ACTS = ("SUM:seek", "FILE", "TOPIC:removal")
_DESCRIBES = ("NOUN:citizen", "NOUN:resident", "NOUN:corporation", "NOUN:unincorporated")
HOME_CUES = ("TIE:incorporated", "TIE:domicile", "TIE:head", "DOES:lives")
_AFTER_A_NAME = ("EDGE", "COMMA", "OPEN", "OWNS", "VERB", "DOES", "AND", "PREP", "FILE", "MOVE")
_AGENT_ENDINGS = ("er", "or", "ist", "ian", "ee", "ant", "man")


def stands_as_a_party(token: Token) -> bool:
    before, after = token.at(-1), token.next
    if token.tag != "WORD" and has_its_usual_sense(token):
        return False
    if after.means(*_SUES, "DOES:lives"):
        return token.text[0].isupper() or not before.means("NOUN", "PRONOUN", "VERB", "PREP:to")
    if before.means("SUE:sue", "SUE:versus", "SUE:third-party", "AGAINST"):
        return token.tag != "PLACE" or not after.means("NOUN", "WORD")
    is_listed = before.tag == "AND" and token.at(-3).means(*_SUED)
    if is_listed and token.text.istitle() and after.means("PREP", "EDGE", "COMMA"):
        return True  # "sues Bob and Virginia"
    if token.tag == "PLACE":
        listed = before.means("COMMA", "AND") and token.at(-2).tag == "PLACE"
        return after.means("VERB:be") if listed else before.tag != "TIE" and _is_described(token)
    if token.tag == "WORD" and gender_of(token.key):
        return not before.means("DET", "PRONOUN")
    return _is_described(token) or (token.tag == "WORD" and _is_role(token))


def has_its_usual_sense(token: Token) -> bool:
    after = token.at(1)
    if token.tag == "PLACE":
        return token.at(-1).means("PREP:in", "PREP:from", "PREP:of", "PREP:to", "DET", "OPEN")
    if token.key == "a":
        sues = after.tag == "SUE" and after.key.endswith(("s", "ed", "v", "sue"))
        return not (sues or after.means(*_AFTER_A_NAME))
    return not token.text.istitle() or (token.index == 0 and after.means("DET", "NAME"))


def is_agent_noun(word: str) -> bool:
    return word.endswith(_AGENT_ENDINGS) and word not in word_list("things_like_agents")


def _is_role(word: Token) -> bool:
    """ "Sued the band", "the jogger seeks", "a State A jogger", "an Ohio boatyard, Acme,"."""
    before, after = word.at(-1), word.next
    is_agent = is_agent_noun(word.key.removesuffix("s"))
    if is_agent and before.tag == "DET" and not before.previous:  # "A protester arrested by…"
        return after.tag != "NOUN" and (after.tag != "WORD" or after.key.endswith(("ed", "s")))
    if after.means("NOUN", "WORD", "PLACE"):
        return False
    if before.tag == "NUMBER":  # "sued two hunters"
        return before.at(-1).means(*_SUED)
    if before.tag == "DET" or (before.means("WORD", "TIE") and word.at(-2).tag == "DET"):
        return _acts_or_lives(after) or first(word.before(3), "DET").at(-1).means(*_SUED)
    is_named = after.tag == "COMMA" and after.next.text.istitle()
    article = first(word.before(3, stop=("PREP", "COMMA", "NOUN")), "DET")
    acts = after.means("FILE", "VERB:other") or article.at(-1).means(*_SUED)
    return article.at(1).tag == "PLACE" and (is_agent or is_named or acts)


def _acts_or_lives(verb: Token) -> bool:
    """ "Seeks", "filed", "living in", "based in"."""
    if verb.means(*PARTY_ACTS):
        return verb.key.endswith(("s", "ed"))
    is_participle = verb.key.endswith(("ed", "ing")) and verb.next.tag == "PREP"
    return verb.means(*HOME_CUES, "TIE:lives") and is_participle


def _is_described(token: Token) -> bool:
    """Followed by its place: "(NY)", "from Ohio", ", a citizen of", "is incorporated"."""
    ahead = [t for t in token.after(6) if not t.means("DET", "FILLER", "VERB:be", "COMMA", "WHO")]
    one, two = [*ahead, EDGE, EDGE][:2]
    linked = one is not token.at(1)
    if token.tag == "PLACE" and token.at(-1).tag == "PREP":
        return False
    if one.tag == "OPEN":
        return two.means("PLACE", "NOUN:citizen", *HOME_CUES)
    if one.means("PREP:from") and two.tag == "PLACE":
        opens = token.at(-1).means("EDGE", "DET", "AND", "COMMA", "JOIN", "FILLER", "NUMBER")
        return linked or opens
    return linked and (
        one.means(*_DESCRIBES, *HOME_CUES) or (one.tag, two.tag) == ("PLACE", "NOUN")
    )
