"""The paper's automatic mapping of labels from a summary to the full text (its section 4.2)."""

from collections.abc import Sequence

import numpy as np

from models.irc.examples import Role
from models.runtime import Floats

NEAREST = 5


def project(
    summary: Floats, roles: Sequence[Role], full_text: Floats, nearest: int = NEAREST
) -> list[Role]:
    """Each labelled summary sentence passes its role to the nearest full-text sentences.

    The vectors have unit length. A sentence that is offered two roles takes the closer one's.
    """
    projected: list[Role] = ["other"] * len(full_text)
    closest = np.full(len(full_text), -np.inf)
    for cosines, role in zip(summary @ full_text.T, roles, strict=True):
        if role == "other":
            continue
        for place in np.argsort(-cosines, kind="stable")[:nearest]:
            if cosines[place] > closest[place]:
                projected[place], closest[place] = role, cosines[place]
    return projected
