"""Briefs of Supreme Court opinions, scored against the official syllabuses."""

import re
from collections.abc import Callable, Iterable
from pathlib import Path
from statistics import fmean

import numpy as np
from pydantic import BaseModel
from rouge_score.rouge_scorer import RougeScorer
from sklearn.feature_extraction.text import TfidfVectorizer

from assistant.render.brief_case import render
from eval.irc.opinions import TEST_TERM, supreme_court
from tools.brief_case import Brief, brief_case
from tools.context import Context

SCORED_WORDS = 350
_OUTCOME = re.compile("affirmed|reversed|vacated|remanded|dismissed")


class SyllabusScores(BaseModel):
    held_parts: int
    rouge_2: dict[str, float]  # F, of the first 350 words of each way to summarize
    dispositions: int
    same_disposition: float


def score_syllabuses(context: Context, data: Path, is_test: bool) -> SyllabusScores:
    scorer = RougeScorer(["rouge2"], use_stemmer=True)
    overlaps: dict[str, list[float]] = {name: [] for name in _SUMMARIES}
    agreements = []
    for case in supreme_court(data).values():
        if (case["term"] >= TEST_TERM) != is_test:
            continue
        context.progress(f"Briefing {case['name']}")
        brief = brief_case(context, case["opinion"])
        if stated := set(_OUTCOME.findall((case["syllabus_disposition"] or "").lower())):
            agreements.append(stated == set(brief.disposition))
        for name, summarize in _SUMMARIES.items() if case["syllabus_held"] else ():
            words = " ".join(summarize(brief)).split()[:SCORED_WORDS]
            score = scorer.score(case["syllabus_held"], " ".join(words))
            overlaps[name].append(score["rouge2"].fmeasure)
    return SyllabusScores(
        held_parts=len(overlaps["opening words"]),
        rouge_2={name: fmean(each) for name, each in overlaps.items()},
        dispositions=len(agreements),
        same_disposition=fmean(agreements),
    )


def _triples(brief: Brief) -> list[str]:
    return [text for t in brief.triples for text in (t.issue, t.conclusion, *t.reasons)]


def _most_central(brief: Brief) -> list[str]:
    sentences = [sentence.text for sentence in brief.sentences]
    if not sentences:
        return []
    weights = TfidfVectorizer().fit_transform(sentences)
    centrality = weights @ np.asarray(weights.mean(axis=0)).ravel()
    return [sentences[row] for row in np.argsort(-centrality)]


_SUMMARIES: dict[str, Callable[[Brief], Iterable[str]]] = {
    "brief as shown": lambda brief: (line.text for line in brief.lines),
    "brief with its caption and labels": lambda brief: [render(brief)],
    "triples alone": _triples,
    "TF-IDF centrality": _most_central,
    "opening words": lambda brief: (sentence.text for sentence in brief.sentences),
}
