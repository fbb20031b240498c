"""Signs that a problem may turn on something that the rules here do not weigh."""

from collections.abc import Iterator

from tools.procedure.federal_bodies import possible_federal_bodies
from tools.procedure.jurisdiction.facts import PERSONAL, REMOVAL, VENUE, Facts
from tools.procedure.jurisdiction.reader.parties.roster import Roster
from tools.procedure.jurisdiction.reader.question.meaning import Asked
from tools.procedure.jurisdiction.reader.story import Story
from tools.procedure.jurisdiction.reader.tokens import EDGE, Sentence, Token, every, first, says
from tools.procedure.jurisdiction.rules.subject_matter import original_jurisdiction

MOST_UNKNOWN_WORDS = 2  # in a clause that is passed over
# Cues that the stages read without marking them.
_ALWAYS_READ = (
    "PLACE", "THERE", "TOPIC", "LINK", "SERVE", "CONSENT", "CONTACT", "STATUS", "INTENT", "DEFENSE",
    "CLASS", "FAITH", "FORGONE", "SUM:joint", "SUM:alternative", "NOUN:member", "NOUN:citizen",
)  # fmt: skip


def other_doctrines(facts: Facts, story: Story, roster: Roster, asked: Asked) -> list[Token]:
    signs = [*_unread_clauses(story, asked), _special_rule(facts, story), _a_state(story, roster)]
    signs.append(_a_state_courts_power(facts, story, asked))
    if not _has_jurisdiction_anyway(facts):
        signs.append(_possible_agency(story, roster) or _federal_officer(story, roster))
    return [sign for sign in signs if sign]


def _unread_clauses(story: Story, asked: Asked) -> Iterator[Token]:
    """What is told once the suit is on is seldom mere colour, so it may not be passed over.

    "Should the court dismiss?" is taken to be about jurisdiction only if nothing else is told.
    """
    is_guessed = not first(asked.about, "TOPIC")
    for clause in (clause for sentence in story.sentences for clause in _clauses(sentence)):
        if not story.filing or clause[0].start <= story.filing.start or clause[-1].asking:
            continue
        is_read = any(token.used or token.means(*_ALWAYS_READ) for token in clause)
        unknown = [word for word in every(clause, "WORD") if word.value != "plain"]
        is_unread = not is_read and len(unknown) > (0 if is_guessed else MOST_UNKNOWN_WORDS)
        has_a_ground = first(clause, "RESPONSE:motion").next.tag == "PREP"
        if is_unread or (is_guessed and has_a_ground and not first(clause, "TOPIC")):
            yield clause[0]


def _clauses(sentence: Sentence) -> list[list[Token]]:
    clauses: list[list[Token]] = []
    for token in sentence:
        goes_on = token.at(-1).tag == "COMMA" and (token.tag == "AND" or token.key.endswith("ing"))
        if not clauses or goes_on or token.means("JOIN:but"):
            clauses.append([])
        clauses[-1].append(token)
    return clauses


def _special_rule(facts: Facts, story: Story) -> Token:
    """A word that brings in a rule which is not modelled, for this question only."""
    told = [token for token in story.tokens if not token.asking]
    if facts.question in PERSONAL:  # a plaintiff submits by suing, and a defendant may by claiming
        return first(told, "SUE:counterclaim")
    by_a_plaintiff = facts.removed_by and facts.party(facts.removed_by) not in facts.defendants
    if facts.question == "venue" or by_a_plaintiff:  # §§ 1400 and 1454
        return next((token for token in told if says([token], "own_venue_and_removal")), EDGE)
    promises = (t for t in told if t.key == "remove" and t.negated)  # "agreed not to remove"
    return next((promise for promise in promises if says(promise.sentence, "agreements")), EDGE)


def _a_state_courts_power(facts: Facts, story: Story, asked: Asked) -> Token:
    """The rules of subject matter here are those of the federal courts only."""
    if facts.question in PERSONAL:
        return EDGE
    named = first(asked.tokens, "COURT:state")
    if named and named.preposition.tag != "PREP":  # as against "from state court"
        return named
    is_federal = any("federal" in token.key for token in asked.about)
    is_its_own = facts.question == "subject matter" and facts.in_state_court and not is_federal
    return first(story.tokens, "COURT:state") if is_its_own else EDGE


def _a_state(story: Story, roster: Roster) -> Token:
    """A state is no citizen, and may be immune."""
    states = (token for token in story.tokens if token.key in ("state", "commonwealth"))
    return next((state for state in states if any(e in roster for e in state.who)), EDGE)


def _federal_officer(story: Story, roster: Roster) -> Token:
    """ "A federal meat inspector", as against "a federal action"."""
    for word in every(story.tokens, "LAW:federal"):
        title = next((token for token in word.after(4) if token.tag != "WORD"), EDGE)
        is_a_party = any(entity in roster for entity in title.who) and title.next.tag != "LAW"
        if word.at(-1).tag == "DET" and (is_a_party or title.next.key == "sued"):
            return word
    return EDGE


def _possible_agency(story: Story, roster: Roster) -> Token | None:
    """A party with an agency's kind of name, and no charter or members to show it private."""
    unchartered = {
        entity
        for entity, (party, *_) in roster.items()
        if not (party.incorporated_in or party.members or entity.gender)
    }
    for sentence in story.sentences:
        names = [sentence.text[at.start : at.stop] for at in possible_federal_bodies(sentence.text)]
        words = {word for name in names for word in name.casefold().split()} - {"the"}
        for token in sentence:
            if unchartered.intersection(token.who) and words.intersection(token.key.split()):
                return token
    return None


def _has_jurisdiction_anyway(facts: Facts) -> bool:
    """Under a federal law. A federal party would only add a ground: §§ 1345, 1346 and 1442."""
    is_of_subject = facts.question not in (*PERSONAL, *VENUE, *REMOVAL)
    return is_of_subject and bool(facts.complaint and original_jurisdiction(facts).holds)
