"""Runs the reader's stages, then accounts for every cue that none of them consumed."""

from dataclasses import dataclass

from tools.procedure.facts import MAX_CLAIMS, MAX_PARTIES, Facts
from tools.procedure.reader import proceedings
from tools.procedure.reader.audit import audit
from tools.procedure.reader.claims import Draft, claim_of, draft_claims, relate
from tools.procedure.reader.demands import find_causes
from tools.procedure.reader.mentions import mark_mentions
from tools.procedure.reader.moves import Story
from tools.procedure.reader.plurals import itemise
from tools.procedure.reader.question import Asked, mark_questions, read_question
from tools.procedure.reader.referents import resolve
from tools.procedure.reader.roster import build_roster
from tools.procedure.reader.suits import POSTURE, find_suits
from tools.procedure.reader.sums import find_sums
from tools.procedure.reader.text import EDGE, Entity, Notes, Sentence, Token, distinct, every, first
from tools.procedure.reader.ties import find_ties, placed
from tools.procedure.reader.timeline import read_timeline
from tools.procedure.reader.tokens import sentences as split


@dataclass
class Reading:
    facts: Facts
    assumptions: list[str]
    concrete: bool  # it has places, sums or causes, as an abstract question has not
    asks_anew: bool = False  # the last follow-up holds a question of its own
    off_topic: bool = False  # the last follow-up asks about something else

    def follows_up(self, earlier: "Reading") -> bool:
        """Whether the last message added a fact or asked about these facts."""
        return not self.off_topic and (self.asks_anew or self.facts != earlier.facts)


def read(problem: str, *follow_ups: str) -> Reading:
    sentences = _sentences(problem, follow_ups)
    notes = Notes()
    mark_mentions(sentences)
    tokens = [token for sentence in sentences for token in sentence]
    resolve(sentences)
    itemise(tokens)
    questions = mark_questions(sentences)
    asked = read_question(questions, sentences)
    suits = find_suits(tokens, placed(sentences))
    ties = find_ties(sentences)
    if asked.question == "citizenship":  # "Is she a citizen of Ohio?" does not make her one
        ties = [tie for tie in ties if not tie.token.asking]
    story = Story(sentences, ties, suits[0].cue if suits else EDGE)
    causes, defense = find_causes(sentences, suits) if suits else ([], False)
    sums = find_sums(sentences, suits, causes, notes) if suits else []
    drafts = _without_dropped(draft_claims(suits, causes, sums), tokens)
    relate(drafts, tokens, notes)
    _mark_asked(drafts, asked)
    if (
        asked.question == "federal question"
        and len(drafts) == 1
        and not (defense or first(tokens, "EVENT"))
    ):
        drafts[0].unnamed_law = None
    if (
        len(drafts) == 1
        and (stray := first(tokens, "LINK:unrelated"))
        and len(drafts[0].pairs) == 1
        and len(drafts[0].sums) < 2
    ):
        notes.doubt("subject", stray)

    litigants = distinct(e for draft in drafts for e in (*draft.claimants, *draft.against))
    subject = _asked_entity(asked, litigants)
    roster = build_roster(distinct([*litigants, *subject]), story, notes)
    parties = [party for each in roster.values() for party in each]
    if len(parties) > MAX_PARTIES or len(drafts) > MAX_CLAIMS:
        return Reading(Facts(question=asked.question), [], concrete=True)
    names = {entity: [party.name for party in each] for entity, each in roster.items()}
    facts = Facts(
        parties=parties,
        claims=[claim_of(draft, names, tokens) for draft in drafts],
        question=asked.question,
        negated=asked.negated,
        asked_party=names[subject[0]][0] if len(subject) == 1 else None,
        federal_defense=defense,
    )
    if asked.question == "citizenship":
        facts.asked_place = first(asked.tokens, "PLACE").value or None
    proceedings.read_places(facts, story, notes)
    proceedings.read_removal(facts, story, roster, notes)
    proceedings.read_contacts(facts, story, roster, notes)
    proceedings.read_waiver(facts, tokens, notes)
    proceedings.read_class(facts, story, sums)
    _read_givens(facts, tokens)
    if first(tokens, "TOPIC:removal", "TOPIC:remand"):
        read_timeline(facts, tokens, notes)
    audit(facts, story, roster, asked, notes)
    if any(draft.cause is None for draft in drafts) and facts.question not in _NEED_NO_CAUSE:
        notes.assume("A claim whose source is not named arises under state law.")
    last = questions[-1] if questions and questions[-1][0].sentence is sentences[-1] else []
    return Reading(
        facts,
        notes.assumptions,
        concrete=bool(
            (drafts and first(tokens, "PLACE", "MONEY", "CAUSE", "DATE", "SPAN", "NAME"))
            or any(tie.owners and not tie.token.asking for tie in story.ties)
        ),
        asks_anew=bool(last) and asked.tokens is last,
        off_topic=bool(first(sentences[-1], "OTHER")) if sentences else False,
    )


_NEED_NO_CAUSE = (
    "diversity",
    "diverse parties",
    "amount in controversy",
    "citizenship",
    "venue",
    "personal jurisdiction",
    "general jurisdiction",
)


def _sentences(problem: str, follow_ups: tuple[str, ...]) -> list[Sentence]:
    sentences = split("\n\n".join([problem, *follow_ups]))
    for sentence in sentences:
        sentence.revises = sentence.tokens[0].start > len(problem)
    return sentences


def _without_dropped(drafts: list[Draft], tokens: list[Token]) -> list[Draft]:
    """Takes out a defendant whom the plaintiff has settled with or dismissed."""
    for cue in every(tokens, "CHANGE:drop"):
        gone = first(cue.after(6), "NAME", "NOUN").who
        kept = [pair for draft in drafts for pair in draft.pairs if pair[1] not in gone]
        if kept and len(kept) < sum(len(draft.pairs) for draft in drafts):
            cue.used = True
            for entity in gone:
                entity.dropped = True
            for draft in drafts:
                draft.pairs = [pair for pair in draft.pairs if pair in kept]
    return [draft for draft in drafts if draft.pairs]


def _mark_asked(drafts: list[Draft], asked: Asked) -> None:
    """Narrows the claims by each thing that the question says of them."""
    words, chosen = asked.about, drafts
    if any(token.key.startswith(("destroy", "defeat")) for token in asked.tokens):
        return  # "Does the impleader destroy diversity?" is about the main action
    if posture := first(words, *POSTURE):
        chosen = [draft for draft in chosen if draft.suit.kind == posture.value] or chosen
    chosen = [d for d in chosen if d.cause and {*d.cause.words} & {*words}] or chosen
    described = {t.key for t in every(words, "WORD") if first(t.after(2), "ACTION:claim")}
    chosen = [
        d for d in chosen if described & {t.key for t in d.tokens[0].after(12, stop=("AND",))}
    ] or chosen
    if first(words, "LAW:state"):
        chosen = [d for d in chosen if not d.cause or d.cause.law != "federal"] or chosen
    for token in words:
        if token.at(1).tag == "OWNS" or token.means("PRONOUN:his", "PRONOUN:her", "PRONOUN:its"):
            if first(token.after(5), "ACTION:claim", *POSTURE):
                chosen = [d for d in chosen if {*token.who} & {*d.claimants}] or chosen
        elif token.who and first(token.before(3, stop=("NAME", "NOUN")), "AGAINST", "SUE"):
            chosen = [d for d in chosen if {*token.who} & {*d.against}] or chosen
    later = [draft for draft in drafts if draft.suit.kind != "complaint"]
    one_claim = any(token.key == "claim" for token in words)
    if (
        chosen == drafts
        and (one_claim or later and not first(words, "ACTION:case"))
        and asked.question in ("subject matter", "supplemental")
    ):
        chosen = drafts[-1:] if one_claim else drafts[len(drafts) - len(later) :]
    if first(words, "EACH") and later:
        chosen = [*drafts, *drafts]
    for draft in chosen if chosen != drafts else []:
        draft.asked = True


def _asked_entity(asked: Asked, litigants: list[Entity]) -> list[Entity]:
    mentioned = distinct(
        e
        for t in asked.tokens
        if t.means("NAME", "NOUN", "PRONOUN") and not t.next.means("SUE:sue")
        for e in t.who
    )
    if asked.question == "citizenship":
        return mentioned[:1]
    if asked.question in ("personal jurisdiction", "general jurisdiction"):
        movers = first(asked.about, "RESPONSE").subject
        return [e for e in mentioned or movers if e in litigants or not litigants]
    return []


def _read_givens(facts: Facts, tokens: list[Token]) -> None:
    """What the problem stipulates: "in a diversity action", "the amount is satisfied"."""
    argued = ("RESPONSE", "ASK:dismiss", "ASK:fails", "HEDGE", "TOPIC:remand")
    for token in every(tokens, "TOPIC"):
        if token.asking or token.sentence.has(*argued):
            continue
        side_issue = facts.question == "supplemental" or any(claim.asked for claim in facts.claims)
        if token.value == "diverse parties" or (token.value == "diversity" and side_issue):
            facts.parties_diverse = not token.negated
        met = token.value == "amount in controversy" and first(token.after(4), "ASK:proper")
        if (met and not met.negated) or (token.value == "diversity" and side_issue):
            facts.amount_met = True
    for token in every(tokens, "ASK:dismiss"):
        if not token.asking and first(token.after(4), "CAUSE:federal", "LAW:federal"):
            facts.anchor_dismissed = True
