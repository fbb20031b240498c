"""Joins the pieces that have no verb to the clauses that they belong to."""

from itertools import pairwise

from tools.procedure.deadlines.reader.clauses.clause import SCHEDULED, Clause


def join_pieces(pieces: list[Clause]) -> list[Clause]:
    """A piece with no verb joins the clause that it completes, or else stands alone."""
    clauses: list[Clause] = []
    waiting: list[Clause] = []  # pieces that belong to a verb still to come
    for index, piece in enumerate(pieces):
        last = clauses[-1] if clauses else None
        rest = pieces[index + 1 :]
        verb_to_come = any(_has_verb(each) and not each.is_anchor for each in rest)
        if piece.is_anchor:
            clauses.append(piece)
        elif _has_verb(piece):
            is_aside = _opens_with(piece, "under") and verb_to_come
            held = _take_up(piece, waiting, is_aside)
            clauses += [piece] if is_aside else [*held, piece]
            waiting = held if is_aside else []
        elif verb_to_come and (waiting or not last or _starts_anew(piece, last)):
            stands_alone = piece.time and not _is_fronted_time(piece)
            (clauses if stands_alone else waiting).append(piece)
        elif last and _completes(piece, last) and not _awaits_its_time(piece, last, rest):
            last.mentions += piece.mentions
            last.anchor = last.anchor or piece.anchor
        else:
            clauses.append(piece)
    return clauses + waiting


def _take_up(piece: Clause, waiting: list[Clause], is_aside: bool) -> list[Clause]:
    """Joins the waiting pieces to this one. Gives back those whose date cannot be its verb's."""
    takes_no_date = is_aside or piece.time or piece["ask"] == "date"
    held = [each for each in waiting if each.time and takes_no_date]
    for each in reversed([each for each in waiting if each not in held]):
        piece.mentions[:0] = each.mentions
        piece.anchor = piece.anchor or each.anchor
    return held


def _awaits_its_time(piece: Clause, last: Clause, rest: list[Clause]) -> bool:
    """As in "…, and the answer, by mail, on May 5"."""
    return not piece.time and any(each.time for each in rest) and _starts_anew(piece, last)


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
    first = next((e for e in piece.mentions if not e.has("link", "state court")), piece.time)
    is_new_clause = _opens_with(piece, "and") or _opens_with(piece, "under")
    if is_new_clause and piece["passive"] and first["paper"]:
        return False
    return piece.is_bare or bool(first["paper"] or (first["plain"] and not is_new_clause))


def share_fronted_time(clauses: list[Clause]) -> list[Clause]:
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


def _has_verb(piece: Clause) -> bool:
    return piece.has("act", "ask", "closed", "wish", "period", "must", "reopens")


def _opens_with(piece: Clause, link: str) -> bool:
    return any(each["link"] == link for each in piece.mentions[:2])


def _is_fronted_time(piece: Clause) -> bool:
    """As in "On March 3, ..." and "Ten days later, ..."."""
    lead = piece.before(piece.time) if piece.time else []
    content = ("paper", "party", "name", "through", "from_today")
    return bool(piece.time) and all(each.tags and not each.has(*content) for each in lead)
