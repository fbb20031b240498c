"""A practice question as a student pastes it: facts, a call, options, and remarks around them."""

import re
from dataclasses import dataclass
from itertools import islice

from tools.checker.lettering import Marker, find_list, items

MOST_OPTIONS = 6
MOST_OPTION_WORDS = 130
MOST_CHARACTERS = 12_000

_NAMES_AN_OPTION = re.compile(
    r"""(?ix)\b(?:i\ (?:\w+\ ){0,2}?(?:picked|chose|choose|selected|put|said|answered|guessed|think
    |thought|went\ with|got)|my\ (?:answer|pick|choice|guess)|why|how\ come|what\ about|wrong\ with
    |explain|is\ it|is)
    \W{1,4}(?:(?:is|isn['’]?t|was|wasn['’]?t|not|it|it['’]?s|option|answer|choice|the)\W{1,4}){0,5}
    (?P<label>[a-z]|[ivx]{2,3}|[1-9])
    (?:\W*$|\s*[,.;:?!)]|\s+(?:wrong|right|correct|incorrect|not|but|and|why|is|isn|because
    |instead|the\ (?:right|correct|best|answer))\b)"""
)
_REMARK = re.compile(
    r"""(?ixm)(?:^|(?<=[.?!]\s))[^\w\n]{0,4}(?:
    i\ (?:\w+\ ){0,2}?(?:picked|chose|choose|selected|put|said|answered|guessed|think|thought|went)
    |my\ (?:answer|pick|choice|guess)|(?:but\ )?why\ (?:is|isn|was|not)|how\ come|what\ about
    |(?:the\ )?(?:correct\ |right\ )?(?:answer|key)(?::|\ is\b)|(?:can|could)\ you|please\b
    |(?:is|was)\ (?:that|this|it|my\ answer|this\ answer)\ (?:right|correct|wrong)|am\ i\ right
    |which\ (?:one\ |answer\ |option\ )?is\ (?:it|right|correct)\?|check\ (?:this|my)|thanks)"""
)
_CANDIDATE = re.compile(
    r"""(?ixm)(?:^|(?<=[\s*]))(?:
    (?:(?:my|candidate|proposed|suggested|student['’]?s?)\ |(?<![a-z]\ )|(?=(?-i:A)))
    answer(?:\ candidate)?\*{0,2}:\*{0,2}|candidate:|my\ answer\ (?:is|was):?
    |i\ (?:answered|wrote):?|i\ think\ the\ answer\ is:?|(?:^|(?<=\?\ ))a:
    |is\ (?:this|the\ following)\ (?:answer\ )?(?:right|correct)[:?](?=\s*[\w"“]))"""
)
_HEADING = re.compile(r"(?i)^\W{0,4}(?:(?:question|q)\ ?\d{0,3}\*{0,2}[:.]\*{0,2}|\d{1,3}[.)])\s")
_CHOOSE = re.compile(
    r"(?i)\b(?:which (?:one )?of (?:the following|these)|true or false|except:?$|best answer"
    r"|(?:choose|select|pick) the (?:best|correct))"
)
_VERDICT = re.compile(
    r"(?i)\W*(?:yes|no|true|false|grant(?:ed)?|den(?:y|ied)|(?:none|all) of the above)\b"
)
_OPEN_QUESTION = re.compile(r"(?i)\b(?:which|what|how|where|when|whom?)\b.*\?$")
_CONTINUES = re.compile(r"(?:;|[;,] (?:and|or))$")
_CAPTION = re.compile(
    r"[A-Z][\w'-]*(?: (?:[A-Z][\w';,-]*|of|to|and|for|in|a|the)){0,8}[.\n]\s*[A-Z(]"
)
_SENTENCE_END = re.compile(r"(?<=[a-z0-9)\"”][.?!])\s+(?=[A-Z])|(?<=State [A-Z]\.)\s+")
_NEGATIVE = re.compile(
    r"\bNOT\b|\bEXCEPT\b|(?i:\bexcept\W*$|\bleast\b(?<!at least)|\bweakest\b|\bworst\b"
    r"|\bwhich\b.{0,80}\b(?:not|false|incorrect|untrue|inaccurate|cannot)\b)"
)
_ABOUT_OTHERS = re.compile(
    r"(?i:\b(?:all|none|both|neither) of (?:the above|these)\b)"
    r"|^(?:Only |Both |Neither )?\(?(?:I{1,3}|IV|[A-E1-4])\)?(?:,| and| nor| only|\.$)"
)


@dataclass(frozen=True)
class PastedQuestion:
    stem: str
    options: dict[str, str]  # by label; a lone candidate answer is A
    asked_about: str | None = None  # the label in "I picked B, why is it wrong?"

    @property
    def call(self) -> str:
        """The sentence that asks."""
        return _SENTENCE_END.split(self.stem)[-1]

    @property
    def is_negative(self) -> bool:
        """Whether the right option is the one that fails: "Which is NOT ...?"."""
        return bool(_NEGATIVE.search(self.call))

    @property
    def has_cross_references(self) -> bool:
        """Whether an option points elsewhere: "None of the above", "I and III only"."""
        return any(map(_ABOUT_OTHERS.search, self.options.values()))


def read_question(text: str) -> PastedQuestion | None:
    """The question in the text, even if only its layout says that it is one."""
    return _read(text)[0]


def is_practice_question(text: str) -> bool:
    """Whether the text asks to choose among options, or to judge one candidate answer."""
    return len(text) <= MOST_CHARACTERS and _read(text)[1]


def _read(text: str) -> tuple[PastedQuestion | None, bool]:
    text = "\n".join(line.rstrip() for line in text.replace("\xa0", " ").splitlines())
    markers = find_list(text)
    listed = _with_options(text, markers) if markers else None
    if listed and _asks_to_choose(listed, markers[0].is_lettered):
        return listed, True
    candidate = _with_candidate(text)
    return candidate or listed, candidate is not None


def _with_options(text: str, markers: list[Marker]) -> PastedQuestion | None:
    *options, rest = items(text, markers)
    last, after = _split_remarks(rest)
    before, stem = _split_opening(text[: markers[0].start])
    options.append(last)
    if not stem or not all(options) or sum(map(bool, map(_CAPTION.match, options))) == len(options):
        return None
    labelled = {m.label: _one_line(option) for m, option in zip(markers, options, strict=True)}
    named = (
        match["label"].upper()
        for remark in reversed(f"{before}\n{after}".splitlines())
        for match in reversed(list(_NAMES_AN_OPTION.finditer(remark)))
    )
    return PastedQuestion(stem, labelled, next((each for each in named if each in labelled), None))


def _with_candidate(text: str) -> PastedQuestion | None:
    for marker in islice(_CANDIDATE.finditer(text), 3):
        _, stem = _split_opening(text[: marker.start()])
        answer, _ = _split_remarks(text[marker.end() :].strip())
        is_asked = "?" in stem or marker[0].rstrip("*").endswith(":")
        if stem and is_asked and 0 < len(answer.split()) <= 2 * MOST_OPTION_WORDS:
            return PastedQuestion(stem, {"A": _one_line(answer)})
    return None


def _asks_to_choose(question: PastedQuestion, is_lettered: bool) -> bool:
    """Tells options from a rule's subdivisions, numbered facts and the parts of an essay."""
    options, call = list(question.options.values()), question.call
    if any(len(option.split()) > MOST_OPTION_WORDS or option.endswith("?") for option in options):
        return False
    if _CHOOSE.search(question.stem) or sum(map(bool, map(_VERDICT.match, options))) > 1:
        return True
    if any(map(_CONTINUES.search, options)):
        return False
    if not is_lettered:
        return bool(_OPEN_QUESTION.search(call))
    is_unfinished = not call.endswith(".") and not call.split()[-1].istitle()
    return "?" in question.stem[-300:] or (is_unfinished and len(options) > 2)


def _split_remarks(text: str) -> tuple[str, str]:
    """The last option, and whatever the student or the book added after it."""
    option = text.partition("\n\n")[0]
    if remark := _REMARK.search(option, 1):
        option = option[: remark.start()]
    elif "\n" in option and option.endswith("?"):
        option = option.rpartition("\n")[0]
    return option.strip(), text[len(option) :]


def _split_opening(text: str) -> tuple[str, str]:
    """The student's remarks before the question, and the question's stem."""
    text, remarks = text.strip(), ""
    while _REMARK.match(text) and (end := re.search(r"[.?!:]\s+|\n", text)):
        remarks, text = f"{remarks} {text[: end.end()].strip()}", text[end.end() :].lstrip()
    return remarks, _one_line(_HEADING.sub("", text)).removesuffix("Options:").strip()


def _one_line(text: str) -> str:
    return " ".join(text.replace("**", "").split())
