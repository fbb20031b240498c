"""Words that do the same job in an opinion, so that what is learned of one holds for the rest.

They are inputs to the tagger, which learns their weight. A change here needs new weights.
"""

CUES = {
    "this court": "we i our us my undersigned",
    "a court": "court judge panel magistrate tribunal",
    "below": "district trial lower below appeals circuit chancellor",
    "challenger": "appellant appellants petitioner petitioners movant",
    "party": "plaintiff plaintiffs defendant defendants appellee appellees respondent respondents",
    "contends": "argues argue contends contend asserts assert maintains maintain urges urge "
    "insists insist submits challenges complains assigns raises",
    "contended": "argued contended asserted urged claimed alleged submitted maintained",
    "contention": "argument arguments contention contentions assignment assignments point points",
    "moves": "moves move moved seeks seek requests motion motions pending",
    "question": "question questions issue issues ?",
    "whether": "whether",
    "takes up": "decide consider address determine resolve turn presents presented certiorari",
    "holds": "hold holds conclude concludes find finds agree agrees disagree disagrees reject "
    "rejects decline declines think believe persuaded satisfied",
    "held": "held concluded found ruled reasoned determined agreed rejected noted explained",
    "disposes": "affirm reverse vacate remand grant deny dismiss grants denies dismisses "
    "recommends overrule sustain modify",
    "disposed": "affirmed reversed vacated remanded granted denied dismissed overruled sustained "
    "allowed quashed modified",
    "decree": "judgment order ordered decree hereby adjudged recommended",
    "error": "err erred error erroneous erroneously abuse abused improperly",
    "right": "properly correctly correct proper entitled",
    "fails": "fails fail lacks merit meritless unavailing unpersuasive misplaced insufficient",
    "therefore": "therefore thus accordingly hence consequently follows foregoing sum reasons",
    "because": "because since given",
    "here": "here instant present",
    "not": "not no nor neither nothing cannot never none",
    "but": "but however although though yet nevertheless nonetheless",
    "moreover": "moreover furthermore also indeed further additionally",
    "in turn": "first second third next finally lastly",
    "must": "must may shall requires require generally ordinarily",
    "would": "would could should might",
    "is": "is are has have does do",
    "was": "was were had did",
    "cites": "see id ibid v cf supra quoting citing §",
    "testified": "testified stated said told testimony",
    "month": "january february march april june july august september october november december",
    "quotes": '“ "',
}
CUE_OF_WORD = {word: kind for kind, words in enumerate(CUES.values()) for word in words.split()}
