"""Scores search_library, and stock retrieval beside it."""

import time
from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np
from pydantic import BaseModel

from eval.search.questions import Question
from eval.search.stock import stock_chunks
from tools.context import Context
from tools.library.search.index import Index
from tools.search_library import search_library

TOP = 3
Search = Callable[[str], list[str]]  # the citations that a question gets, best first


class Score(BaseModel):
    questions: int
    top_three: float  # the right rule, section or case
    top_three_to_subdivision: float
    first_to_subdivision: float
    out_of_scope: int
    declined: float | None
    p95_ms: float
    missed: list[str]


def score(search: Search, questions: Sequence[Question]) -> Score:
    search(questions[0].text)  # warm
    found, seconds = {}, []
    for question in questions:
        start = time.perf_counter()
        found[question] = search(question.text)
        seconds.append(time.perf_counter() - start)
    inside = [question for question in questions if question.authorities]
    outside = [question for question in questions if not question.authorities]

    def met(top: int, to_subdivision: bool) -> list[Question]:
        return [q for q in inside if any(q.is_met_by(c, to_subdivision) for c in found[q][:top])]

    declined = [question for question in outside if not found[question]]
    right = {*met(TOP, True), *declined}
    return Score(
        questions=len(inside),
        top_three=len(met(TOP, False)) / len(inside),
        top_three_to_subdivision=len(met(TOP, True)) / len(inside),
        first_to_subdivision=len(met(1, True)) / len(inside),
        out_of_scope=len(outside),
        declined=len(declined) / len(outside) if outside else None,
        p95_ms=1000 * float(np.percentile(seconds, 95)),
        missed=[question.text for question in questions if question not in right],
    )


def pennoyer_search(context: Context) -> Search:
    return lambda question: [
        source.citation for source in search_library(context, question).sources
    ]


def stock_searches(context: Context, data: Path) -> dict[str, Search]:
    """A chunk counts for the whole rule that it is from, and none is ever declined."""
    texts, authorities = zip(*stock_chunks(data), strict=True)
    context.progress(f"Encoding {len(texts):,} chunks for the stock baseline")
    index = Index.build(texts, context.services.encoder.encode(texts))

    def search_with(meaning: int, wording: int) -> Search:
        def search(question: str) -> list[str]:
            matches = index.search(context.services.library.query(question), 100)
            ranks = [np.argsort(np.argsort(-s)) for s in (matches.meaning, matches.wording)]
            fused = meaning / (60 + ranks[0]) + wording / (60 + ranks[1])
            return [authorities[row] for row in matches.rows[np.argsort(-fused)[:TOP]]]

        return search

    return {
        "stock MiniLM": search_with(1, 0),
        "stock BM25": search_with(0, 1),
        "stock fused": search_with(1, 1),
    }
