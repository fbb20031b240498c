"""Cuts sentences into clauses, each with at most one time."""

from collections.abc import Iterator
from copy import deepcopy
from itertools import pairwise, takewhile

from tools.procedure.deadlines.reader.clauses.clause import SCHEDULED, Clause
from tools.procedure.deadlines.reader.clauses.joining import join_pieces, share_fronted_time
from tools.procedure.deadlines.reader.words.ambiguous_words import (
    mark_government,
    mark_orders,
    mark_times,
    mark_verbs,
    without_unfiled,
)
from tools.procedure.deadlines.reader.words.mentions import Mention, neighbours

_COURTS_OWN = ("", "order", "judgment", "verdict", "notice", "background", *SCHEDULED)
LONGEST_SENTENCE = 120  # mentions
_RESUMING = ("do", "does", "must", "may", "can")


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
        for clause in filings + share_fronted_time(join_pieces(pieces)):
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
        (before, after), current = neighbours(sentence, index), pieces[-1]
        if index and before["span"] and before.has("time", "period") and mention["direction"]:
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
    times = [index for index, each in enumerate(mentions) if each["time"]]
    acts = [index for index, each in enumerate(mentions) if each["act"]]
    dates_lead = bool(times and acts) and times[0] < acts[0]
    cuts = [
        second if dates_lead else _cut_after(mentions, first) for first, second in pairwise(times)
    ]
    cuts += _cut_before_the_question(mentions, times, acts)
    if not cuts:
        return [piece]
    parts = [Clause(mentions[a:b]) for a, b in pairwise([0, *cuts, len(mentions)]) if a < b]
    piece.mentions, parts[-1].anchor, piece.anchor = parts[0].mentions, piece.anchor, None
    return [piece, *parts[1:]]


def _cut_before_the_question(
    mentions: list[Mention], times: list[int], acts: list[int]
) -> list[int]:
    asks = [index for index, each in enumerate(mentions) if each["ask"] == "date"]
    follows_an_act = bool(asks and acts) and acts[0] < asks[0]
    if not times:  # "if she was served | when is it due"
        return asks[:1] if follows_an_act and mentions[0].word == "if" else []
    if follows_an_act and acts[0] < times[-1] < asks[0]:  # "served May 1 | when is it due"
        return [_cut_after(mentions, times[-1])]
    resumes = [i for i, each in enumerate(mentions) if i > times[-1] and each.word in _RESUMING]
    return resumes[:1] if mentions[0]["direction"] else []  # "after the May 1 trial | do we have?"


def _cut_after(mentions: list[Mention], date: int) -> int:
    """In "served on May 1 by mail", the method stays with the date."""
    cut = date + 1
    if cut + 1 < len(mentions) and mentions[cut].word in ("by", "via"):
        cut += 1 + (not mentions[cut + 1]["time"])
    return cut
