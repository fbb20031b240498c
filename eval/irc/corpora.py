"""Other people's labelled opinions, each under its own scheme of labels."""

import json
from itertools import accumulate
from pathlib import Path

from eval.irc.anchors import quoted_labels
from eval.irc.opinions import annocaselaw, example, read_opinion
from models.irc.examples import OUR_SCHEME, Example
from tools.documents.reader import read_text

BUILD_ROLES = {"ISSUE": "issue", "RATIO": "reason", "RPC": "conclusion"}
ANNOCASELAW_LABELS = ("Facts", "Procedural History", "Application of Law to Facts", "Outcome")


def build(data: Path, split: str) -> list[Example]:
    """Indian judgments (Kalamkar et al., 2022), in their own sentences and all 13 roles."""
    judgments = json.loads((data / f"irc/build/{split}.json").read_text(encoding="utf-8"))
    examples = []
    for judgment in judgments:
        spans = [result["value"] for result in judgment["annotations"][0]["result"]]
        if not spans:
            continue
        labels = [span["labels"][0] for span in spans]
        text = judgment["data"]["text"]
        breaks = ("\n" in text[max(0, span["start"] - 2) : span["start"] + 2] for span in spans)
        examples.append(
            Example(
                name=f"build/{judgment['id']}",
                sentences=[" ".join(span["text"].split()) for span in spans],
                paragraphs=list(accumulate(map(int, breaks))),
                labels={
                    OUR_SCHEME: [BUILD_ROLES.get(label, "other") for label in labels],
                    "build": labels,
                },
            )
        )
    return examples


def negligence_appeals(data: Path) -> list[Example]:
    """AnnoCaseLaw, which marks reasons and outcomes but never issues."""
    examples = []
    for line, case in enumerate(annocaselaw(data), start=1):
        name = f"annocaselaw/{line}"
        sentences = read_opinion(data, name)
        quotations = [
            (label, span)
            for label in ANNOCASELAW_LABELS
            for span in case["annotations"].get(label, [])
        ]
        labels = quoted_labels([sentence.text for sentence in sentences], quotations)
        examples.append(example(name, sentences, {"annocaselaw": labels}))
    return examples


def veterans_appeals(data: Path) -> list[Example]:
    """The Board of Veterans' Appeals (Zhong et al., 2019), which marks only a summary's worth."""
    corpus = json.loads((data / "irc/bva/20190125_bva.json").read_text(encoding="utf-8"))
    kinds = {kind["_id"]: kind["name"] for kind in corpus["types"]}
    examples = []
    for decision in corpus["documents"]:
        text = decision["plainText"]
        quotations = [
            (kinds[mark["type"]], text[mark["start"] : mark["end"]])
            for mark in corpus["annotations"]
            if mark["document"] == decision["_id"]
        ]
        if quotations:
            sentences = read_text(text).sentences()
            labels = quoted_labels([sentence.text for sentence in sentences], quotations)
            examples.append(example(f"bva/{decision['name']}", sentences, {"bva": labels}))
    return examples
