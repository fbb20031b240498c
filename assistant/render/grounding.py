"""An LLM's words with their citations, and a mark on each claim that could not be verified."""

import re
from itertools import groupby

from assistant.render.markdown import blocks, cite, escape
from tools.library.grounding import Claim, Grounded

_LIST_ITEM = re.compile(r"(?:[-*•]|\d{1,2}[.)]) ")


def render(grounded: Grounded) -> str:
    lines = groupby(grounded.claims, lambda claim: claim.line)
    return blocks(*(" ".join(map(_claim, claims)) for _, claims in lines))


def _claim(claim: Claim) -> str:
    """Of the model's own Markdown only list marks survive, so it cannot plant a link or image."""
    marker = item[0].replace("•", "-") if (item := _LIST_ITEM.match(claim.text)) else ""
    text = marker + escape(claim.text[len(marker) :].lstrip("# ").replace("*", ""))
    if claim.sources:
        text += f" ({'; '.join(dict.fromkeys(map(cite, claim.sources)))})"
    if claim.problems:
        text += f" **⚠ Not verified: {escape('; '.join(claim.problems))}.**"
    return text
