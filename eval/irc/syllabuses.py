"""What the Supreme Court's syllabuses say about the sentences of its opinions."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from pathlib import Path

from eval.irc.opinions import TEST_TERM, example, read_opinion, supreme_court
from eval.irc.our_labels import labelled
from models.encoder import Encoder
from models.irc.examples import Example, Role
from models.irc.paper.projection import project

NUMBERED_HOLDING = re.compile(r"Held\b|\d\.( |$)")
PAGE_RANGE = re.compile(r"Pp?\. ?\d")
SHORTEST_WORDS = 5


def projected_opinions(data: Path, encoder: Encoder) -> list[Example]:
    """The terms before the test term, with projected roles and each sentence's salience."""
    ours = {each.name: each for each in labelled(data, "syllabuses")}
    examples = []
    for key, case in supreme_court(data).items():
        if case["term"] >= TEST_TERM:
            continue
        opinion = example(f"scotus/{key}", read_opinion(data, f"scotus/{key}"), {})
        if syllabus := ours.get(f"syllabus/{key}"):
            summary, roles = syllabus.sentences, syllabus.roles
        else:
            summary = [sentence.text for sentence in read_opinion(data, f"syllabus/{key}")]
            roles = roles_by_layout(summary)
        # One neighbour, where the paper takes five: more would mark most of the opinion.
        labels = project(encoder.encode(summary), roles, encoder.encode(opinion.sentences), 1)
        held = case["syllabus_held"]
        overlap = salience(opinion.sentences, held) if held else None
        examples.append(replace(opinion, labels={"projected": labels}, salience=overlap))
    return examples


def roles_by_layout(syllabus: Sequence[str]) -> list[Role]:
    """A syllabus gives background, then "Held:", then each holding followed by its reasons."""
    roles: list[Role] = []
    after_heading = False
    for sentence in syllabus:
        heading = bool(NUMBERED_HOLDING.match(sentence))
        if len(sentence.split()) < SHORTEST_WORDS or PAGE_RANGE.match(sentence):
            roles.append("other")
            after_heading |= heading
            continue
        if heading or after_heading:
            roles.append("conclusion")
        else:
            roles.append("reason" if "conclusion" in roles else "other")
        after_heading = False
    return roles


def salience(sentences: Sequence[str], held: str) -> list[float]:
    """The share of each sentence's word pairs that the "Held" part repeats."""
    wanted = set(_word_pairs(held))
    pairs = map(_word_pairs, sentences)
    return [sum(pair in wanted for pair in each) / (len(each) + 1) for each in pairs]


def _word_pairs(text: str) -> list[tuple[str, str]]:
    return list(pairwise(re.findall(r"[a-z0-9]+", text.lower())))
