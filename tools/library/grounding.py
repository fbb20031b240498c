"""An LLM cites source keys, and this code resolves them and checks its quotations.

A claim that fails is kept and marked. It is never dropped, and neither is its citation.
"""

import re
from collections.abc import Iterator, Sequence

from pydantic import BaseModel

from models.llm import PROMPT_WORDS
from tools.library.case_citations import CaseCitation
from tools.library.case_names import same_name
from tools.library.citations import Citation, find_citations
from tools.library.quotations import find_quotations, holds
from tools.source import Source

CITATION_RULES = (
    "Use only the sources that you are given. End each sentence with the key of its source, "
    "such as [S1]. Put quotation marks only around a source's exact words. Never present a "
    "dissent, a concurrence or a note as the law."
)

_KEYS = r"[\[(]S\d{1,4}(?:[,;] ?S?\d{1,4}){0,20}[\])]"
_KEY_RUN = re.compile(rf" ?{_KEYS}(?:,? ?{_KEYS}){{0,20}}")
_SENTENCE_END = re.compile(
    rf"(?:{_KEY_RUN.pattern}[.?!]|[.?!][\"”]?{_KEY_RUN.pattern}|(?<=[a-z\d)]{{3}})[.?!][\"”]?)"
    r"(?= +[A-Z“\"])"
)


class Claim(BaseModel, frozen=True):
    text: str  # one sentence, without its keys
    line: int  # claims on one line make a paragraph or a list item
    sources: tuple[Source, ...]
    problems: tuple[str, ...]


class Grounded(BaseModel, frozen=True):
    claims: tuple[Claim, ...]


def keyed(sources: Sequence[Source], first: int = 1, words: int = PROMPT_WORDS) -> str:
    """The sources as a prompt, sharing the given words. One that is cut short says so."""
    share = words // max(len(sources), 1)
    blocks = []
    for number, source in enumerate(sources, first):
        text = source.text.split()
        cut = " [the rest is left out]" if len(text) > share else ""
        about = f"{source.citation} ({source.kind}: {source.title})"
        blocks.append(f"[S{number}] {about}\n{' '.join(text[:share])}{cut}")
    return "\n\n".join(blocks)


def ground(reply: str, sources: Sequence[Source]) -> Grounded:
    """Resolves [S1] to the first source, and so on."""
    claims = [
        _claim(sentence, number, sources)
        for number, line in enumerate(reply.splitlines())
        for sentence in _sentences(line)
    ]
    return Grounded(claims=tuple(claims))


def _sentences(line: str) -> Iterator[str]:
    """A full stop inside a citation or a quotation ends no sentence."""
    spans = [(citation.start, citation.end) for citation in find_citations(line)]
    spans += [(start, end) for start, end, _ in find_quotations(line)]
    inside = {position for start, end in spans for position in range(start, end)}
    start = 0
    for end in (*(m.end() for m in _SENTENCE_END.finditer(line)), len(line)):
        if end not in inside and line[start:end].strip():
            yield line[start:end].strip()
            start = end


def _claim(sentence: str, line: int, sources: Sequence[Source]) -> Claim:
    keys = dict.fromkeys(map(int, re.findall(r"\d+", "".join(_KEY_RUN.findall(sentence)))))
    cited = tuple(sources[key - 1] for key in keys if 0 < key <= len(sources))
    text = _KEY_RUN.sub("", sentence)
    problems = [f"there is no source S{key}" for key in keys if not 0 < key <= len(sources)]
    if not keys and _is_assertion(text):
        problems.append("no source is given")
    problems += [
        f"“{quoted}” is not in the source"
        for _, _, quoted in find_quotations(text)
        if not any(holds(source.text, quoted) for source in cited or sources)
    ]
    problems += [
        f"{citation} is not among the sources"
        for citation in find_citations(text)
        if not any(_mentions(source, citation) for source in sources)
    ]
    return Claim(text=text, line=line, sources=cited, problems=tuple(problems))


def _is_assertion(text: str) -> bool:
    """A heading, a lead-in, a question or a bare "Yes." needs no source."""
    return len(text.split()) > 3 and not text.startswith("#") and text.rstrip("*")[-1] not in ":?"


def _mentions(source: Source, citation: Citation) -> bool:
    named = find_citations(f"{source.citation}; {source.text}")
    if isinstance(citation, CaseCitation):
        return any(
            isinstance(case, CaseCitation)
            and case.report.startswith(citation.report)
            and (not citation.name or same_name(citation.name, str(case)))
            for case in named
        )
    if source.citation in citation.parents():  # one of the subdivisions that the source sets out
        return citation.path[-1] in source.text
    return any(
        not isinstance(law, CaseCitation) and str(citation) in (str(law), *law.parents())
        for law in named
    )
