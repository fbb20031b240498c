"""The wordings with which a court asks a question, answers it, or leaves it open."""

from tools.briefing.speakers import WE
from tools.phrases import any_of

# "The question before us", but not "the question there was".
_THE_QUESTION = r"(?i:\b(?:question|issue|matter)s?\b)(?:(?! was | there |not).){,80}?"
_LEADS_TO = r"(?:\b(?:is|are|presents?)|[:,—]|(?<=question)) ?(?:\(?\w\) )?"
_DECIDE = r"(?:decide|consider|address|determine|resolve|examine|confront)s?"
_TOOK_IT_TO = r"[Ww]e (?:granted (?:\w+ ){1,6}(?:\w+, )?|agreed |seek (?:here )?)to"

ASKS = any_of(
    rf"{_THE_QUESTION}{_LEADS_TO}(?i:whether)\b",
    rf"{_THE_QUESTION}: (?:Did|Do|Does|Is|Are|Can|May|Must|Should|W\w+)\b",
    rf"{_THE_QUESTION}presented concerns",
    rf"{WE} (?:are \w+ (?:upon )?to |\w+ to |may )?{_DECIDE}(?: [\w-]+){{,3}} whether",
    rf"{_TOOK_IT_TO} (?:decide|resolve|consider|address|determine)",
    rf"{_TOOK_IT_TO} (?:review|clarify|answer|settle|hear)",
    r"\bTh(?:is|ese) (?:\w+ )?(?:case|appeal)s? (?:.{,60}\bwhether|concerns|presents|raises)",
    r"^Whether\b(?! or not)(?:[^,]*\?$|.*\bquestion here)",
)
# Looser than ASKS: a party's contention or motion also says what the issue is.
STATES_AN_ISSUE = any_of(
    r"\bwhether\b|\?",
    r"\b(?:motions?|seeks?|requests?|erred)\b",
    r"\b(?:argument|contention|point|claims?)\b.{,60}\bthat\b",
    r"\b(?:question|issue)s?\b.{,30}\b(?:is|concerns|relates|pertaining)\b",
    r"\b(?:question|issue)s? of\b(?! law)",
    ignore_case=True,
)
HOLDS = any_of(
    rf"(?<!\bas )(?<!\bif )(?<!while ){WE} (?:\w+,? and )?(?:hold|conclude)s?\b",
    r"\b[Ww]e (?:are of (?:the )?opinion|have concluded)",
)
_NEED_NOT = r"(?:need not|do(?:es)? not|not necessary to|unnecessary to|no occasion to|decline to)"
ABSTAINS = any_of(
    rf"\b{_NEED_NOT} (?:\w+ )?(?:decide|reach|address|consider|hold|resolve)",
    r"\bexpress no\b|\bnot for us to|without deciding",
    r"\bleave (?:open|\w+ (?:for|to))|first instance",
    r"\b(?:proceeds?|turns?) (?:now |next )?to\b",
    r"\b(?:admits|concedes)\b",
    ignore_case=True,
)
