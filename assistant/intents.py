"""The ways that students word each request. The router and the follow-ups read these."""

import re


def _wording(pattern: str) -> re.Pattern[str]:
    return re.compile(pattern, re.IGNORECASE | re.VERBOSE)


_OPENING = r"""^\W*(?:(?:please|pls|ok(?:ay)?|now|hey|hi|so|and|then|let'?s|help\ me
    |(?:can|could|would|will)\ (?:you|u|we)|i(?:'d|\ would)?\ (?:want|need|like)(?:\ you)?(?:\ to)?
    )[\s,]+){0,4}"""
_GIVE = (
    r"(?:(?:give|show|get|write|make|send|do|try)\ (?:me\ )?)?(?:(?:a|an|the|some|another|one)\ )?"
)
_ABOUT = r"(?:\s+(?:on|about|for|of|in|over|with|regarding))?[\s:]*(?P<subject>.*?)[\s.!?]*$"

GREETING = _wording(
    r"""^\W*(?:(?:hello|hi|hey|yo|good\ (?:morning|afternoon|evening)|there|pennoyer|help|start
    |(?:what|who)\ (?:can|are|do)\ you(?:\ do|\ help(?:\ me)?\ with)?|how\ are\ you
    |how\ does\ this\ work|what\ is\ this)\b\W*){1,4}$"""
)
THANKS = _wording(
    r"""^\W*(?:(?:thanks?|thank\ you|thx|ok(?:ay)?|got\ it|great|cool|nice|bye|so\ much|a\ lot
    |that\ helps|(?:that\ )?makes\ sense|perfect)\b\W*){1,4}$"""
)
QUIZ = _wording(
    _OPENING
    + rf"""(?:(?:quiz|test|drill)\ me|{_GIVE}(?:(?:practice|mbe|multiple[- ]choice)\ questions?
    |quiz|mcqs?)\b|practi[sc]e\b(?!.*\?)
    |(?:give|ask)\ me\ (?:an?|another|some)\ (?:(?P<kind>[\w -]{{1,30}}?)\ )?questions?\b)"""
    + _ABOUT
)
ESSAY = _wording(
    _OPENING
    + rf"{_GIVE}(?:practi[sc]e\ (?:an\ )?)?essays?(?:\ (?:question|prompt|practice))?\b"
    + _ABOUT
)
OUTLINE = _wording(_OPENING + rf"{_GIVE}(?:(?:attack\ )?outline|order\ of\ analysis)\b" + _ABOUT)
STUDY_PLAN = _wording(
    r"""\bwh(?:at|ich)\b.{0,20}\bshould\ i\ (?:study|review|work\ on|focus\ on)|\bhow\ am\ i\ doing
    |\bmy\ (?:progress|weak(?:est)?\ (?:spots?|areas?|topics?|points?))|\bstudy\ plan"""
)
BRIEF = _wording(
    _OPENING + rf"{_GIVE}(?:case\ )?(?:brief|irac)\b(?:\ me\b)?(?:\ the\ case\b)?" + _ABOUT
)
WANTS_BRIEF = _wording(r"\b(?:brief|irac|issue\W+reason)\b")
ASKS_HOLDING = _wording(
    r"\b(?:holding|disposition|who\ won|what\ did\ the\ court\ (?:hold|decide)\W*$)"
)
SUMMARIZE = _wording(
    r"""\b(?:summar(?:y|i[sz]e)|sum\ (?:\w+\ )?up|tl;?dr|main\ points|key\ points|gist|takeaways?
    |(?:this|the|my)\ (?:following\ )?(?:reading|passage|excerpt|chapter|article))\b"""
)
CITE_CHECK = _wording(
    r"""\b(?:(?:cite|citation|quote)[- ]?check|(?:check|verify|validate)\b.{0,30}
    \b(?:cites?|citations?|quotes?|quotations?|authorities)
    |(?:is|are)\ (?:this|these|my|the)\ (?:cites?|citations?|quotes?|quotations?)
    \ (?:right|correct|real|accurate|ok))\b"""
)
ABOUT_THE_FILE = _wording(
    r"""\b(?:(?:this|that|the|my)\ (?:uploaded\ )?(?:file|document|pdf|upload|reading|opinion|notes
    |chapter|article|passage|author|text)|(?:this|that)\ case|the\ (?:dissent|concurrence|majority)
    |(?:did|was|were)\ the\ (?:\w+\ )?(?:court|judge|plaintiffs?|defendants?|facts|holding|issue)
    |wh(?:o|at)\ (?:is|are|was|were)\ the\ (?:plaintiffs?|defendants?|parties|petitioners?
    |respondents?|appell(?:ant|ee)s?|facts|holding|issues?|disposition)(?=\W*$)
    |who\ won|does\ it\ say)\b"""
)
SEPARATE_OPINION = _wording(r"\b(?:dissent|concur)")
# Words that point back at the conversation and name no subject of their own.
THIS = _wording(
    r"^(?:(?:this|that|these|those|it|them|the\ same|the|again|attached|uploaded|for\ me|please"
    r"|one|practice|mbe|mc|hard|new|multiple[- ]choice|cases?|opinions?|files?"
    r"|topic|point|rule)\b\W*)*$"
)

OPTION = _wording(
    r"""^\W*(?:(?:i(?:'ll|\ will)?\ (?:think|pick|choose|say|guess|go\ with)
    |(?:my|the)\ answer(?:\ is)?|it'?s|is\ it|option|answer)\W+){0,2}(?P<letter>[a-f])\W*$"""
)
WHY_OPTION = _wording(
    r"""^\W*(?:but\ |so\ |and\ )?(?:why|what\ about|what'?s\ wrong\ with|explain|how\ come
    |i\ (?:picked|chose))
    \W+(?:(?:is|isn'?t|was|not|it|option|answer|choice|the)\W+){0,4}(?P<letter>[a-f])
    (?:\W*$|\W+(?:wrong|right|correct|incorrect|not|why|the\ answer|is|isn'?t)\b)"""
)
ANOTHER = _wording(
    _OPENING
    + r"(?:give\ me\ )?(?:another|next|one\ more|again|skip)(?:\ (?:one|question|please))*\W*$"
)
SHOW_SOURCE = _wording(
    _OPENING
    + r"""(?:show|read|open|quote|give|see|what(?:'s|\ is|\ does))\ (?:me\ )?(?:that|the|this|your)
    \ (?:text\ of\ th\w+\ )?(?:rule|statute|section|source|authority|text)(?:\ say)?\W*$"""
)
ELABORATE = _wording(
    _OPENING
    + r"""(?:(?:give|show)\ me\ an(?:other)?\ example|(?:an\ |for\ )?example|tell\ me\ more|more|why
    |go\ on|explain(?:\ (?:that|this|it|more|again|further|simply))*
    |i\ don'?t\ (?:get|understand)(?:\ (?:it|that))?
    |what\ are\ the\ (?:common\ )?(?:mistakes|traps))\W*$"""
)
WHAT_ABOUT = _wording(r"^\W*(?:and\ )?(?:what|how)\ about\b")
DEFINITION = _wording(r"^\W*(?:what(?:'s|\ is|\ are)\ (?!the\b)|define|explain)")
GIVES_UP = _wording(
    r"""^\W*(?:i\ (?:don'?t\ know|give\ up)|idk|no\ idea|not\ sure
    |(?:show\ me|tell\ me|what(?:'s|\ is))\ the\ answer)\W*$"""
)
OVERRULE = _wording(r"^\W*overrule\W+(?:item\W+)?(?P<item>\d{1,2})\W*$")
QUESTION_WORD = _wording(r"^\W*(?:wh(?:at|y|o|en|ere|ich)|how|did|does|is|was|explain|find|tell)\b")
