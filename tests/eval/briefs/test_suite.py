import json

import pytest

from eval.briefs.outcomes import score_outcomes
from eval.briefs.syllabuses import score_syllabuses
from tests.tools.test_brief_case import OPINION
from tools.brief_case import brief_case


def write(folder, name, rows):
    (folder / name).parent.mkdir(parents=True)
    (folder / name).write_text("\n".join(map(json.dumps, rows)), "utf-8")


def test_a_syllabus_that_is_the_triples_scores_one_and_other_terms_are_left_out(context, tmp_path):
    triples = brief_case(context, OPINION).triples
    held = " ".join(text for t in triples for text in (t.issue, t.conclusion, *t.reasons))
    case = {"name": "Larkspur", "opinion": OPINION, "syllabus_held": held, "term": 2012}
    rows = [
        case | {"id": "1", "syllabus_disposition": "1 F. 4th 2, vacated and remanded."},
        case | {"id": "2", "syllabus_disposition": "Affirmed."},
        case | {"id": "3", "syllabus_disposition": "Affirmed.", "term": 2011},
    ]
    write(tmp_path, "irc/scotus/pairs.jsonl", rows)
    scores = score_syllabuses(context, tmp_path, is_test=True)
    assert scores.rouge_2["triples alone"] == pytest.approx(1)
    assert scores.rouge_2["opening words"] < 0.9
    assert (scores.dispositions, scores.same_disposition) == (2, 0.5)


def test_outcomes_are_right_wrong_or_neither(context, tmp_path):
    texts = [(OPINION, "reverse"), (OPINION, "affirm"), ("Notes.\nOn venue.", "affirm")]
    rows = [{"file": "", "text": text, "class": kind} for text, kind in texts for _ in range(2)]
    write(tmp_path, "irc/annocaselaw/cases.jsonl", rows)
    scores = score_outcomes(context, tmp_path, is_test=True)
    assert (scores.cases, scores.right, scores.wrong, scores.neither) == (3, 1, 1, 1)
