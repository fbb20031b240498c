"""What a question names: citations, a case by its short name, or one voice within a case."""

import re
from dataclasses import dataclass

from tools.library.case_citations import CaseCitation, parse_case
from tools.library.case_names import CaseNames, dated_names
from tools.library.citations import Citation, LawCitation, find_citations

# Words that ask for an authority and add nothing about what is wanted from it.
_ASKING = frozenset(
    re.findall(
        r"[\w']+",
        """a about according again all an and are argue argued as between brief by can case citation
        cite compare could court decide decided decision define describe did difference do does
        explain facts find for from full give happen happened held help hold holding holdings i
        important in is issue it its know language look matter me mean means of on open opinion
        please provide provides pull quote read reasoning require requirements requires rule ruled
        ruling said say says see show stand stands state states summarise summarize summary supreme
        takeaway tell text that the to under understand up us want was were what what's whats who
        why with wording you""",
    )
)
_VOICES = {
    "dissent": re.compile(r"\bdissent\w*", re.IGNORECASE),
    "concurrence": re.compile(r"\bconcurr(?:ence|ences|ing|ed)\b", re.IGNORECASE),
    "note": re.compile(r"\b(?:advisory )?committee(?:'s)? notes?\b", re.IGNORECASE),
    "plurality": re.compile(r"\bplurality\b", re.IGNORECASE),
}
_WORD = re.compile(r"[^\W_][\w&'’-]*")
_HELD_IN = re.compile(r"\b(?:hold|holding|held|happened|decided?|ruling|facts) (?:in|of) [A-Z]")
_SPACED = re.compile(r"(?<=\d)[ .-][a-z](?:[ .-]?\d{1,2}(?:[ .-][a-z])?)?\??$")  # "26 b 1"
_ABOUT_A_CASE = re.compile(
    r"\b(?:h[eo]ld|holding|sa(?:y|id)|deci[ds]\w+|rul(?:e|ed|ing)|stands?|explain|summar\w+|brief|"
    r"under|according|apply|test|why|opinion|important|significance)\b",
    re.IGNORECASE,
)
_LONGEST_NAME = 4


@dataclass(frozen=True)
class Request:
    citations: list[Citation]
    topic: str  # the words that are left, which say what is wanted
    voice: str = ""


def read_request(question: str, cases: CaseNames) -> Request:
    question = _SPACED.sub(lambda typed: re.sub("[ .-]", "", typed[0]), question.strip())
    if number := re.fullmatch(r"(\d{1,2}(?:\.\d|[a-z])?|\d{3})|([12]\d{3})", question):
        question = f"{'Rule' if number[1] else '§'} {question}"
    cited = find_citations(question, also=dated_names(question, cases))
    citations = [each for each in cited if not _is_no_case(each, question, cases)]
    starts = [citation.start for citation in citations] + [len(question)]
    ends = [0] + [citation.end for citation in citations]
    rest = " ".join(question[end:start] for end, start in zip(ends, starts, strict=True))
    voice = next((name for name, form in _VOICES.items() if form.search(rest)), "")
    rest = _VOICES[voice].sub("", rest) if voice else rest
    words = [re.sub(r"['’]s$", "", word) for word in _WORD.findall(rest)]
    words = ["v" if word.lower() in ("vs", "versus") else word for word in words]
    words = [word for word in words if word.lower() not in _ASKING]
    topic = "" if words == ["v"] else " ".join(words)
    if citations:  # what is left of "Twombly, 550 U.S. 544" is no topic
        is_short_name = not any(" v. " in str(c) or isinstance(c, LawCitation) for c in citations)
        return Request(citations, "" if is_short_name and cases.named(topic) else topic, voice)
    if _is_case_name(words, cases, question):
        return Request([parse_case(topic)], "", voice)
    if voice and (name := _name_among(words, cases)):
        return Request([CaseCitation(0, 0, name)], topic.replace(name, "").strip(), voice)
    return Request([], topic)


def _is_no_case(citation: Citation, question: str, cases: CaseNames) -> bool:
    """A contrast, such as "Twombly vs. Iqbal", or the parties of a hypothetical."""
    if not isinstance(citation, CaseCitation) or citation.volume or cases.named(citation.name):
        return False
    two_cases = " vs" in question and all(map(cases.named, citation.name.split(" v. ")))
    hypothetical = len(question.split()) > 14 and not (
        citation.year or _ABOUT_A_CASE.search(question)
    )
    return two_cases or hypothetical or cases.is_everyday(citation.name)


def _is_case_name(words: list[str], cases: CaseNames, question: str) -> bool:
    if not 0 < len(words) <= 2 * _LONGEST_NAME:
        return False
    name = " ".join(words)
    cited = parse_case(name.replace(" v ", " v. "))
    versus = " v " in name and not _is_no_case(cited, question, cases)
    unknown = versus or (_HELD_IN.search(question) and name.istitle())
    return bool(cases.named(name) or unknown)


def _name_among(words: list[str], cases: CaseNames) -> str | None:
    """The longest run of words that names a case, and of those the one that is capitalised."""
    runs = [
        " ".join(words[start : start + length])
        for length in range(_LONGEST_NAME, 0, -1)
        for start in range(min(len(words), 40) - length + 1)
    ]
    return next((run for run in sorted(runs, key=str.islower) if cases.named(run)), None)
