"""How well a sentence tells the story of the case, as a fact or as a step in its history."""

import re
from collections.abc import Sequence

import numpy as np

from models.runtime import Floats
from tools.briefing.opinion import Opinion

_SUPPOSED = re.compile("Imagine|Suppose|Assume")


def story_merit(opinion: Opinion, chance: Floats, taken: Sequence[int]) -> Floats:
    merit = np.log(chance + 0.01) + np.log(opinion.readability + 0.001) - 0.7 * opinion.leans_back
    merit -= 3 * opinion.progress
    is_supposed = np.isin(opinion.paragraphs, opinion.paragraphs[opinion.where(_SUPPOSED.match)])
    merit[~opinion.is_prose | (opinion.words < 4) | is_supposed] = -np.inf
    merit[list(taken)] = -np.inf
    return np.asarray(merit)
