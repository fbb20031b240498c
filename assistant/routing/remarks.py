"""Messages that name no subject of their own: "thanks!", "any cases on that?", "harder one".

Students word these in endless ways, but with few words. One word from outside these lists makes
the message a question for a tool.
"""

import re
from typing import Literal

Remark = Literal["source", "another", "give up", "doubt", "elaborate", "thanks", "greeting"]

# The first line with a cue in the message gives its kind.
_CUES: tuple[tuple[Remark, str], ...] = (
    ("elaborate", "example examples simply simpler"),
    (
        "source",
        """rule statute section source sources authority text cite citation cases which-case
        what-case a-case say says""",
    ),
    ("another", "another next skip harder easier one-more"),
    ("give up", "idk dont-know idea give-up not-sure the-answer model-answer"),
    (
        "doubt",
        "you-sure youre-wrong thats-wrong you-wrong not-right trust-you that-right that-true",
    ),
    (
        "elaborate",
        """explain elaborate why more go-on how-so understand dont-get confused lost mean hint
        exceptions mistakes traps did-you-count did-you-get did-you-calculate
        always no-sense doesnt-make-sense""",
    ),
    (
        "thanks",
        """thanks thank thx ty ok okay got great cool nice perfect helps helpful sense bye goodbye
        night stop done lol yes no yeah nope awesome useful hmm sorry""",
    ),
    (
        "greeting",
        """hello hi hiya hey yo sup morning afternoon evening help start you u this-work
        what-is-this use-this advice stressed nervous""",
    ),
)
_FILLER = """a an the i im me my we your youre it its this that thats these those them there same
    is are was am be do does dont did can could would will have what whats who where how so and but
    to of on in for about with like any some one up not very much lot really just now then again
    please pls give show tell see read open quote get go keep want need lets makes use work good
    further common plain english words wrong right sure question civ pro civil procedure study exam
    final 1l law student topics cover legal made know ai bot chatgpt wait huh oh still test
    midterm tomorrow from make true shorter"""
_POINTERS = "opinion opinions file files attached uploaded topic point hard new mc practice"

_KNOWN = frozenset(re.findall(r"\w+", " ".join([_FILLER, *(cues for _, cues in _CUES)])))


def read_remark(text: str) -> Remark | None:
    words = _words(text)
    if not _KNOWN.issuperset(words):
        return None
    said = f"-{'-'.join(words)}-"
    cued = (kind for kind, cues in _CUES if any(f"-{c}-" in said for c in cues.split()))
    return next(cued, None) if words else "greeting"


def names_nothing(subject: str) -> bool:
    """Whether the words only point back at the conversation: "this case", "that again please"."""
    return _KNOWN.union(_POINTERS.split()).issuperset(_words(subject))


def _words(text: str) -> list[str]:
    """Without apostrophes, with "heyyy" as "hey" and "3 more" as "one more"."""
    text = re.sub(r"\b(?:\d\d?|two|three|five|few|couple) more\b", "one more", text.lower())
    # Anywhere else, Pennoyer is the case.
    text = re.sub(r"\b(hi|hey|hello|thanks|you),? pennoyer", r"\1", text)
    return re.findall(r"\w+", re.sub(r"['’]|([a-z])\1\1+", r"\1", text))
