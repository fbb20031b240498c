"""A search result: the short answer, then the authority."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from assistant.render import grounding
from assistant.render.markdown import blocks, bullets, cite, escape, quote, section
from tools.search_library import SearchResult
from tools.source import Source

EXCERPT_WORDS = 160
_RIVALS = "Your question fits these about as well"

_NOTHING = {
    "not_in_library": "I will not guess at it. Check the citation, or add your own copy with "
    "`pennoyer library add`. The library is small, so a real authority may well be absent.",
    "not_fetched": "The Rules and statutes are not downloaded yet. Run `pennoyer library fetch`.",
    "other_field": "That looks to be outside my library, so I will not guess. I cover US federal "
    "civil procedure, with the Appellate and Evidence Rules. If it is a procedure question, try "
    "naming the step or the rule.",
    "not_in_files": "I found nothing on that in your files.",
}


def render(result: SearchResult) -> str:
    missing = [f"**{escape(citation)}** is not in the library." for citation in result.missing]
    notices = [*missing, *map(escape, result.corrections)]
    if not result.sources:
        return " ".join(notices if result.corrections else [*missing, _NOTHING[result.outcome]])
    explanation = result.explanation
    others = [source for source in result.sources if source != explanation]
    texts = [source for source in others if not _is_guide(source)]
    # A lookup shows every text in full; a search quotes the first, and a file's too.
    shown = texts if result.outcome == "cited" else _quoted(others, explanation)
    seen = {source.citation for source in (*shown, explanation) if source}
    further = {s.citation: s for s in reversed(others) if s.citation not in seen}
    return blocks(
        " ".join(notices),
        "I am not sure that the library answers this. Here is what comes closest."
        if result.outcome == "unsure"
        else None,
        _answer(result),
        None if result.composed else section(_RIVALS, bullets(map(_rival, result.rivals))),
        *(_text(source, whole=result.outcome == "cited") for source in shown),
        "**See also**" if further else None,
        bullets(_see_also(reversed(further.values()))),
    )


def _see_also(sources: Iterable[Source]) -> Iterator[str]:
    """Authorities for one point share a line. A case's name is title enough."""
    by_title: dict[str, list[Source]] = defaultdict(list)
    for source in sources:
        by_title[source.citation if source.kind == "opinion" else source.title].append(source)
    for title, alike in by_title.items():
        cited = "; ".join(map(cite, alike))
        yield cited if title in alike[0].citation else f"{cited}: {escape(_short_title(alike[0]))}"


def _answer(result: SearchResult) -> str | None:
    if result.composed:
        basis = "*Written by the LLM from the sources below, and checked against them.*"
        return blocks(grounding.render(result.composed), basis)
    if not (source := result.explanation):
        return None
    first, *rest = map(escape, source.text.splitlines())
    origin = "Study guide" if source.kind == "guide" else "Your professor"
    basis = f"*{origin} ({escape(source.credit)}), on* {escape(source.citation)}"
    return blocks(first if result.outcome == "unsure" else f"**{first}**", *rest, basis)


def _rival(source: Source) -> str:
    return f"{escape(source.text.splitlines()[0])} {cite(source)}"


def _quoted(sources: list[Source], explanation: Source | None) -> list[Source]:
    """Passages of one work are read together. Otherwise the leading authority is enough."""
    if {source.kind for source in sources[:3]} in ({"file"}, {"opinion"}, {"note"}):
        return sources[: 1 if explanation else 3]
    first = [s for s in sources[:1] if not (explanation and _is_guide(s))]
    helpful = ("file",) if explanation else ("file", "textbook", "glossary")
    return list(dict.fromkeys(first + [source for source in sources if source.kind in helpful][:1]))


def _text(source: Source, whole: bool) -> str:
    lines, words = source.text.splitlines(), 0
    for count, line in enumerate(lines):
        if words > EXCERPT_WORDS and not whole:
            lines[count:] = [". . . (ask for the citation to read the rest)"]
            break
        words += len(line.split())
    credit = f" *({escape(source.credit)})*" if source.credit else ""
    title = "" if source.title in source.citation else f" · {escape(_short_title(source))}"
    heading = f"**{escape(source.citation)}**{title}{credit}"
    return blocks(heading, quote("\n".join(lines)))


def _short_title(source: Source) -> str:
    """A subdivision's last two headings say enough."""
    return " — ".join(source.title.split(" — ")[-2:])


def _is_guide(source: Source) -> bool:
    return source.kind in ("guide", "professor")
