"""The ways that students word each request. The router and the follow-ups read these."""

import re


def wording(pattern: str) -> re.Pattern[str]:
    return re.compile(pattern, re.IGNORECASE | re.VERBOSE)


OPENING = r"""\W{0,9}(?:(?:please|pls|ok(?:ay)?|now|hey|hi|so|and|then|just|let'?s|help\ me
    |(?:can|could|would|will|may)\ (?:you|u|we|i)
    |i(?:'d|\ would)?\ (?:want|wanna|need|like|love)(?:\ you)?(?:\ to)?)[\s,]+){0,4}"""
ISSUE_TO_CONCLUSION = r"issues?\W+(?:reason\w*|rule\W+\w+)\W+(?:and\ )?conclusions?"

STUDY_PLAN = wording(
    r"""\bwh(?:at|ich)\b.{0,20}\b(?:should\ i|do\ i\ need\ to)\ (?:study|review|work\ on|focus\ on)
    (?!\ (?:before|when|in)\ (?!the\ exam|my\ ))|\bhow\ am\ i\ doing|\bam\ i\ (?:weak|worst|bad)
    |\bmy\ (?:progress|scores?|stats|weak(?:nesses|(?:est)?\ (?:spot|area|topic|point)))
    |\bstudy\ (?:plan|schedule)|^what(?:'s|\ is)\ due(?:\ today|\ for\ review)?\W*$"""
)
WANTS_BRIEF = wording(
    rf"""\b(?:brief(?!\ (?:summary|overview|explanation|answer))|ira?c|{ISSUE_TO_CONCLUSION})\b"""
)
ASKS_HOLDING = wording(
    r"\b(?:holding|disposition|who\ won|what\ did\ the\ court\ (?:hold|decide)\W*$)"
)
SUMMARIZE = wording(
    r"""\b(?:summar(?:y(?!\W+judg)|i[sz]e)
    |sum\ (?:\w+\ )?up|tl;?dr|main\ points|key\ points|gist|takeaways?|does\ (?:it|this)\ say
    |(?:this|the|my)\ (?:following\ )?(?:reading|passage|excerpt|chapter|article(?!\ i+\b)))\b"""
)
CITE_CHECK = wording(
    r"""^(?!\W*(?:how\ |why\ |when\ )?(?:do|must|should)\ i\ )(?s:.*?)
    \b(?:(?:cite|citation|quote|bluebook)[- ]?check|(?:check|verify|validate)\b.{0,30}
    \b(?:cites?|citations?|quotes?|quotations?|authorities)
    |(?:is|are)\ (?:this|these|my|the)\ (?:cites?|citations?|quotes?|quotations?)
    \ (?:right|correct|real|accurate|ok))\b"""
)
# These ask for a cite-check only beside a citation.
DOUBTS_A_CITATION = wording(
    r"""^\W*verify\b|\b(?:real|fake|made\ up)(?:\ (?:case|rule|cite|citation))?\W*$
    |\b(?:cited?|quoted?)\ (?:\w+\ )?(?:right|correctly)\b|\bdoes\b.{0,80}\bexist\W*$"""
)
WANTS_EXPLAINING = wording(
    r"\b(?:explain\b|understand\b|confus(?:ed|ing)|wonder|tell\ me|i\ don'?t\b|summari[sz]e)"
)
# A sentence addressed to us, though it may lack a question mark.
REQUEST = wording(
    rf"""^(?:[^,.]{{0,50}},\ )?{OPENING}(?:(?:summari[sz]e|sum\ (?:\w+\ )?up|tl;?dr|explain|describe
    |(?:tell|give|show)\ me|identify|extract|focus\ on|(?:case\ )?brief|irac|(?:cite.?)?check|verify
    |i\ (?:need|want)\ to\ (?:know|understand)|i(?:'m|\ am)\ (?:confused|wondering))\b
    |(?:(?:wh(?:at|ich|o)|how)(?:\ \w+){{0,2}}|wh(?:en|ere|y))
    \ (?:is|are|was|were|do|does|did|can|must|may|should|happens|counts)\b.*[^.]$)"""
)
FIRST_PERSON = wording(r"(?-i:\bI\b)(?<!Article\ I)|\bmy\b")
ABOUT_THE_FILE = wording(
    r"""\b(?:(?:this|that|the|my)\ (?:uploaded\ )?(?:file|document|pdf|upload|reading|opinion|notes
    |chapter|article(?!\ i+\b)|passage|author|text)|(?:this|that)\ case
    |the\ (?:dissent|concurrence|majority)
    |(?:did|was|were)\ the\ (?:\w+\ )?(?:court|judge|plaintiffs?|defendants?|facts|holding|issue)
    |wh(?:o|at)\ (?:is|are|was|were)\ the\ (?:plaintiffs?|defendants?|parties|petitioners?
    |respondents?|appell(?:ant|ee)s?|facts|holding|issues?|disposition)(?=\W*$)
    |who\ won|does\ it\ say
    |(?:summari[sz]e(?:\ (?:it|this|that))?|tl;?dr|(?:main|key)\ points)(?=\W*$))\b"""
)
SEPARATE_OPINION = wording(r"\b(?:dissent|concur)")

OPTION = wording(
    r"""^\W*(?:(?:i(?:'ll|\ will|'d|'m)?\ (?:think|pick|choose|say|guess|go(?:ing)?\ with)
    |(?:my|the|final)\ answer(?:\ is)?|it'?s|it\ is|is\ it|option|answer|ok(?:ay)?|maybe|probably
    |h+m+|u+m+)\W+){0,3}(?P<letter>[a-f])
    (?:(?:\W+(?:i\ think|(?:is\ )?(?:right|correct)|final\ answer))?\W*$
    |\W+(?:because|bc|since)\b)"""
)
TWO_OPTIONS = wording(r"^(?:\w+\W+){0,4}[a-f]\ (?:or|and)\ [a-f]\W*$")
WHY_OPTION = wording(
    r"""^(?:\W*(?:but\ |so\ |and\ |wait\ )?
    (?:why|what\ about|what'?s\ wrong\ with|explain|how\ come)
    |(?:[^,]{1,30},)?\W*(?:but\ )?i\ (?:picked|chose|thought|(?:still\ )?think))
    \W+(?:(?:is|isn'?t|was|not|it|option|answer|choice|the)\W+){0,4}
    (?!a\ (?:wrong|right|correct|not)[ -](?!because|here|then|but|though)\w)  # "a right to remove"
    (?P<letter>[a-f])
    (?:\W*$|\W+(?:wrong|right|correct|incorrect|not|why|the\ answer|is|isn'?t)\b)"""
)
ANOTHER_ON = wording(
    rf"^{OPENING}(?:another|one\ more|next)(?:\ one|\ question)?\ (?:on|about)\ (?P<subject>.+)"
)
_OF_THE_CASE = r"(?:\ (?:from|of|in)\ (?:it|th(?:is|at|e)\ case)|\ here|\ again)?\W*$"
PART_OF_THE_CASE = wording(
    rf"""^{OPENING}(?:who\ (?:won|lost|wrote\ (?:it|the\ opinion))
    |(?:what|how)\ did\ (?:the\ court|it|they)\ (?:hold|decide|rule)
    |(?:(?:what(?:['’]?s|\ is|\ was|\ are|\ were)|(?:tell|give)\ me)\ )?(?:the\ )?
    (?:holding|disposition|outcome|facts|issues?|reasoning|procedural\ (?:history|posture)
    |rule(?=\ (?:from|of|in)))){_OF_THE_CASE}"""
)
WEIGHT_OF_THE_CASE = wording(
    rf"""^{OPENING}(?:(?:why|what|is)\ (?:does\ |is\ )?(?:it|this|that|th(?:is|at|e)\ case)
    \ (?:so\ |still\ )?(?:matter|important|significant|stand\ for|good\ law)
    |what(?:['’]?s|\ is)\ the\ (?:takeaway|significance)){_OF_THE_CASE}"""
)
NEXT_CASE = wording(rf"^{OPENING}(?:do\ |same\ for\ |next\W+)?(?P<case>[\w .&'’-]{{3,60}}?)\W*$")
TRUE_OR_FALSE = wording(
    r"""^\W*(?:true\ ?(?:or|/)\ ?false|t\ ?(?:or|/)\ ?f|yes\ or\ no)\b\W*
    |\(?\b(?:true\ ?(?:or|/)\ ?false|t\ ?(?:or|/)\ ?f|yes\ or\ no)\W{0,4}$"""
)
POINTS_BACK = wording(r"\b(?:this|that|it|these|those|same)\b")
ASKS_ABOUT_IT = wording(r"^\W*(?:does|can|must|will)\ (?:it|that)\b|\b(?:it|that|this)\W*$")
WHAT_ABOUT = wording(r"^\W*(?:and|(?:(?:ok|so)\W+)?(?:what|how)\ about)\b")
COMPARES = wording(r"\b(?:differ\w*\ from|compare[ds]?\ (?:it\ )?(?:to|with))\b")
DEFINITION = wording(r"^\W*(?:what(?:'s|\ is|\ are)\ (?!the\b)|define|explain)")
OVERRULE = wording(r"^\W*overrule\W+(?:items?\W+)?(?P<items>\d{1,2}(?:\W+(?:and\ )?\d{1,2})*)\W*$")
QUESTION_WORD = wording(r"^\W*(?:wh(?:at|y|o|en|ere|ich)|how|did|does|is|was|explain|find|tell)\b")
ASKS_FOR_A_DAY = wording(
    r"\b(?:when\ (?:is|must|does|do)|by\ when|wh(?:at|ich)\ da(?:te|y)"
    r"|last\ da(?:te|y)|deadline|due)\b"
)
