"""Stage 2: mentions grouped into clauses, each with at most one time and its verbs."""

from collections.abc import Iterator
from copy import deepcopy
from dataclasses import dataclass, field
from itertools import pairwise, takewhile

from tools.procedure.deadlines.reader.mentions import Mention
from tools.procedure.deadlines.reader.senses import (
    mark_government,
    mark_orders,
    mark_times,
    mark_verbs,
    without_unfiled,
)

SCHEDULED = (
    "trial",
    "hearing",
    "Rule 26(f) conference",
    "scheduling conference",
    "close of discovery",
    "discharge of the jury",
)
_COURTS_OWN = ("", "order", "judgment", "verdict", "notice", "background", *SCHEDULED)
LONGEST_SENTENCE = 120  # mentions
_NEGATION_REACH = 3
_RESUMING = ("do", "does", "must", "may", "can")


@dataclass(eq=False)
class Clause:
    mentions: list[Mention] = field(default_factory=list)
    sentence: int = 0
    is_question: bool = False  # its sentence ends with a question mark
    anchor: "Clause | None" = None  # what its span is measured from: "ten days after <anchor>"
    is_anchor: bool = False

    def __getitem__(self, kind: str) -> str:
        """The first meaning of that kind, or ""."""
        return next((each[kind] for each in self.mentions if each[kind]), "")

    def having(self, kind: str) -> list[Mention]:
        return [each for each in self.mentions if each[kind]]

    def affirmed(self, kind: str) -> list[Mention]:
        """Leaves out "no extension" and "the United States is not a party"."""
        return [
            each
            for each in self.having(kind)
            if (self["until"] or not any(other["not"] for other in self.before(each)))
            and [other["passive"] or other["not"] for other in self.after(each)[:2]]
            != ["passive", "not"]
        ]

    def before(self, mention: Mention) -> list[Mention]:
        return self.mentions[: self.mentions.index(mention)]

    def after(self, mention: Mention) -> list[Mention]:
        return self.mentions[self.mentions.index(mention) + 1 :]

    def negates(self, mention: Mention) -> bool:
        near = self.before(mention)[-_NEGATION_REACH:]
        return any(each["not"] for each in near) and not self["until"]

    @property
    def time(self) -> Mention | None:
        return next(iter(self.having("time")), None)

    @property
    def is_dated(self) -> bool:
        """False for "before May 1" or "moved to May 1", which do not say when a thing happened."""
        if not self.time:
            return False
        is_bound = any(each["bound"] for each in self.before(self.time)[-1:])
        is_bound &= not self.time.article  # "after the May 1 conference"
        return not is_bound or bool(self["not"] and self["until"])

    @property
    def is_bare(self) -> bool:
        """Every word is known, so no unknown verb can be the one that its date belongs to."""
        return all(each.tags or not each.word.isalpha() for each in self.mentions)

    def quote(self, text: str) -> str:
        words = [each for each in self.mentions if not each["link"]] or self.mentions
        return " ".join(text[words[0].start : words[-1].end].split())


def find_clauses(mentions: list[Mention]) -> list[Clause]:
    clauses: list[Clause] = []
    for number, (sentence, stop) in enumerate(_sentences(mentions)):
        filings = _take_out_filing_dates(sentence)
        mark_verbs(sentence)
        mark_orders(sentence)
        mark_government(sentence)
        mark_times(sentence)
        pieces = [
            part for piece in _pieces(without_unfiled(sentence)) for part in _one_time_each(piece)
        ]
        for clause in filings + _share_fronted_time(_merge(pieces)):
            clause.sentence, clause.is_question = number, stop == "?"
            clauses.append(clause)
    return clauses


def _sentences(mentions: list[Mention]) -> Iterator[tuple[list[Mention], str]]:
    sentence: list[Mention] = []
    for mention in mentions:
        if len(sentence) == LONGEST_SENTENCE:
            sentence[-1].tags["beyond"] = "beyond"  # cut blindly, so it is reported as unread
            yield sentence, ""
            sentence = []
        if not mention["stop"]:
            sentence.append(mention)
        elif sentence:
            yield sentence, mention["stop"]
            sentence = []
    if sentence:
        yield sentence, ""


def _take_out_filing_dates(sentence: list[Mention]) -> list[Clause]:
    """In "denied the May 1 motion", the date is not the verb's: it tells of a filing."""
    filings = []
    for day, paper in list(pairwise(sentence)):
        if day.date and day.article and paper["paper"] not in _COURTS_OWN:
            following = sentence[sentence.index(paper) :]
            name = takewhile(lambda each: each["paper"] or each.word == "for", following)
            day.tags["act"] = "filed"
            filings.append(Clause([day, *map(deepcopy, name)]))
            sentence.remove(day)
    return filings


def _pieces(sentence: list[Mention]) -> list[Clause]:
    """Cuts at commas and conjunctions, but not in "filed and served"."""
    pieces = [Clause()]
    for index, mention in enumerate(sentence):
        before, after = sentence[max(index - 1, 0)], sentence[min(index + 1, len(sentence) - 1)]
        current = pieces[-1]
        if (
            index
            and before["span"]
            and mention["direction"]
            and (before["time"] or before["period"])
        ):
            current.mentions.append(mention)
            if not mention["looks back"]:
                current.anchor = Clause(is_anchor=True)
                pieces.append(current.anchor)
            continue
        joins_verbs = mention.word == "and" and before["act"] and after["act"]
        goes_on_asking = mention.word in ("which", "that") and current["ask"] and not current.time
        cuts = mention["link"] in ("comma", "and", "under") and not (joins_verbs or goes_on_asking)
        if cuts and not all(each["link"] for each in current.mentions):
            pieces.append(Clause())
        pieces[-1].mentions.append(mention)
    return [piece for piece in pieces if piece.mentions]


def _one_time_each(piece: Clause) -> list[Clause]:
    """Cuts text that has no punctuation between one dated event and the next, or the question."""
    mentions = piece.mentions
    places = [index for index, each in enumerate(mentions) if each["time"]]
    acts = [index for index, each in enumerate(mentions) if each["act"]]
    dates_lead = bool(places and acts) and places[0] < acts[0]
    cuts = [
        second if dates_lead else _cut_after(mentions, first) for first, second in pairwise(places)
    ]
    asks = [index for index, each in enumerate(mentions) if each["ask"] == "date"]
    if places and asks and acts and acts[0] < places[-1] < asks[0]:
        cuts.append(_cut_after(mentions, places[-1]))
    elif not places and asks and acts and acts[0] < asks[0] and mentions[0].word == "if":
        cuts.append(asks[0])
    elif places and mentions[0]["direction"]:  # "how long | after the May 1 trial | do we have?"
        cuts += [i for i, each in enumerate(mentions) if i > places[-1] and each.word in _RESUMING][
            :1
        ]
    if not cuts:
        return [piece]
    parts = [Clause(mentions[a:b]) for a, b in pairwise([0, *cuts, len(mentions)]) if a < b]
    piece.mentions, parts[-1].anchor, piece.anchor = parts[0].mentions, piece.anchor, None
    return [piece, *parts[1:]]


def _cut_after(mentions: list[Mention], date: int) -> int:
    """In "served on May 1 by mail", the method stays with the date."""
    cut = date + 1
    if cut + 1 < len(mentions) and mentions[cut].word in ("by", "via"):
        cut += 1 + (not mentions[cut + 1]["time"])
    return cut


def _has_verb(piece: Clause) -> bool:
    return any(
        piece[kind] for kind in ("act", "ask", "closed", "wish", "period", "must", "reopens")
    )


def _opens_with(piece: Clause, link: str) -> bool:
    return any(each["link"] == link for each in piece.mentions[:2])


def _is_fronted_time(piece: Clause) -> bool:
    """As in "On March 3, ..." and "Ten days later, ..."."""
    lead = piece.before(piece.time) if piece.time else []
    content = ("paper", "party", "name", "through", "from_today")
    return bool(piece.time) and all(
        each.tags and not any(each[kind] for kind in content) for each in lead
    )


def _merge(pieces: list[Clause]) -> list[Clause]:
    """A piece with no verb joins the clause that it completes, or else stands alone."""
    clauses: list[Clause] = []
    waiting: list[Clause] = []  # pieces that belong to a verb still to come
    for index, piece in enumerate(pieces):
        last = clauses[-1] if clauses else None
        verb_to_come = any(_has_verb(each) and not each.is_anchor for each in pieces[index + 1 :])
        time_to_come = not piece.time and any(each.time for each in pieces[index + 1 :])
        if piece.is_anchor:
            clauses.append(piece)
        elif _has_verb(piece):
            is_aside = _opens_with(piece, "under") and verb_to_come
            dated = [each for each in waiting if each.time]
            held = dated if is_aside or piece.time or piece["ask"] == "date" else []
            for each in reversed([each for each in waiting if each not in held]):
                piece.mentions[:0] = each.mentions
                piece.anchor = piece.anchor or each.anchor
            clauses += [piece] if is_aside else [*held, piece]
            waiting = held if is_aside else []
        elif verb_to_come and (waiting or not last or _starts_anew(piece, last)):
            stands_alone = piece.time and not _is_fronted_time(piece)
            (clauses if stands_alone else waiting).append(piece)
        elif last and _completes(piece, last) and not (time_to_come and _starts_anew(piece, last)):
            last.mentions += piece.mentions
            last.anchor = last.anchor or piece.anchor
        else:
            clauses.append(piece)
    return clauses + waiting


def _starts_anew(piece: Clause, last: Clause) -> bool:
    if piece.time:
        return _is_fronted_time(piece) and bool(_opens_with(piece, "and") or last.time)
    is_subject = piece["paper"] and not piece["method"]
    return _opens_with(piece, "and") and bool(last.time and is_subject)


def _completes(piece: Clause, last: Clause) -> bool:
    if not piece.time:
        return True
    if last.time or piece["paper"] in SCHEDULED or piece["from_today"]:
        return False
    first = next((e for e in piece.mentions if not (e["link"] or e["state court"])), piece.time)
    is_new_clause = _opens_with(piece, "and") or _opens_with(piece, "under")
    if is_new_clause and piece["passive"] and first["paper"]:
        return False
    return piece.is_bare or bool(first["paper"] or (first["plain"] and not is_new_clause))


def _share_fronted_time(clauses: list[Clause]) -> list[Clause]:
    """In "On May 1, she filed suit and served him", the date is that of both verbs."""
    for first, second in pairwise(clauses):
        verbs = second.having("act")
        if not first.time or second.time or not verbs or second.mentions[0].word != "and":
            continue
        lead = second.before(verbs[0])[1:]
        same_subject = all(each["paper"] or each["method"] or each.word == "had" for each in lead)
        leads = not any(each["act"] for each in first.before(first.time))
        if (
            leads
            and same_subject
            and not any(e.word in ("later", "after") for e in second.mentions)
        ):
            joint = second.mentions[0]
            joint.tags = joint.tags | {"time": "relative", "offset": "0"}
    return clauses
