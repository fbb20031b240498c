"""Answers a question from the law, the study guide and the student's own files."""

from typing import TYPE_CHECKING, Literal

from models.errors import UserError
from models.llm import LLM, PROMPT_WORDS
from tools.context import Context
from tools.library.grounding import CITATION_RULES, Grounded, ground, keyed
from tools.library.search.by_citation import by_citation, corrections
from tools.library.search.findings import Findings
from tools.library.search.request import Request, read_request

if TYPE_CHECKING:
    from tools.library.search.index import Query
    from tools.library.search.ranking import Hit

MAX_WORDS = 1000
# Past this many other words, a citation is a detail of the question and no longer its subject.
SHORT_TOPIC = 12
NO_ANSWER = "NO ANSWER"
INSTRUCTIONS = (
    "You help a student of US civil procedure. Answer in at most five plain sentences, the short "
    f"answer first. {CITATION_RULES} If the sources do not answer the question, write {NO_ANSWER}."
)


class SearchResult(Findings, frozen=True):
    answered: bool
    corrections: list[str]  # what is wrong with the question's citations
    basis: Literal["rules", "llm"] = "rules"
    composed: Grounded | None = None  # the LLM's answer, checked against the sources


def search_library(context: Context, question: str, in_files: bool = False) -> SearchResult:
    """Finds the rule, statute or case that governs a question of US civil procedure, and explains
    it. Also looks up a citation ("FRCP 26(b)(1)", "§ 1331", "Twombly") or a dissent in a case.
    Set in_files to answer only from the student's own files."""
    if not question.strip():
        raise UserError("The question is empty. Ask something, or give a citation.")
    if len(question.split()) > MAX_WORDS or len(question) > 20 * MAX_WORDS:
        raise UserError(f"A search takes at most {MAX_WORDS:,} words. Ask a shorter question.")
    library = context.services.library
    request = read_request(question, library.cases)
    findings = (_in_files if in_files else _find)(context, question, request)
    wrong = [] if in_files else corrections(library, request.citations)
    result = SearchResult(**dict(findings), answered=bool(findings.sources), corrections=wrong)
    if context.llm and findings.outcome in ("answered", "unsure"):
        return _compose(context.llm, question, result)
    return result


def _find(context: Context, question: str, request: Request) -> Findings:
    library = context.services.library
    named = by_citation(library, request.citations) if request.citations else None
    if named and named.outcome == "not_in_library" and _is_in_files(context, named.missing[0]):
        return _in_files(context, question, request).model_copy(update={"missing": named.missing})
    if named and _is_settled(request, named):
        return named

    from tools.library.search.by_meaning import by_meaning
    from tools.library.search.within import in_notes, in_voice, narrowed

    # A word that the library lacks may be an attached file's own, so files get it as typed.
    typed, meant = library.query(question), library.respelled(question)
    query = typed if meant == question else library.query(meant)
    found = by_meaning(library, query, _file_hits(context, typed))
    if not named:
        return found
    if not named.sources or len(request.topic.split()) > SHORT_TOPIC:
        return found.model_copy(update={"missing": named.missing})
    if request.voice == "note":
        return in_notes(library, named.sources[0].citation, request, query)
    if request.voice and (case := library.case(named.sources[0].citation)):
        if library.holds_opinion(case):
            return in_voice(library, case, request)
        named = named.model_copy(update={"missing": [f"The text of {case}"]})
    return narrowed(library, query, named, found)


def _is_settled(request: Request, named: Findings) -> bool:
    """Whether the lookup is the whole reply. "Is a § 1983 claim removable?" needs a search."""
    if named.sources:
        return not (request.topic or request.voice)
    background = named.outcome == "not_fetched" or all(
        " U.S.C. " in citation and not citation.startswith("28") for citation in named.missing
    )
    return len(request.topic.split()) <= (1 if background else SHORT_TOPIC)


def _is_in_files(context: Context, citation: str) -> bool:
    """The student's own files may set out a case or a local rule that the library lacks."""
    name, snapshot = citation.partition(",")[0].lower(), context.services.library.snapshot
    attached = any(name in document.text.lower() for document in context.documents)
    return attached or bool(snapshot and snapshot.files_mention(name))


def _in_files(context: Context, question: str, request: Request) -> Findings:
    from tools.library.search.by_meaning import in_files

    library = context.services.library
    hits = _file_hits(context, library.query(question), attached_only=bool(context.documents))
    return in_files([hit for hit in hits if hit.passage.voice == request.voice] or hits)


def _file_hits(context: Context, query: "Query", attached_only: bool = False) -> list["Hit"]:
    from tools.library.search.attachments import attachment_hits
    from tools.library.search.ranking import shelf_hits

    services = context.services
    snapshot = services.library.searchable(context.progress)
    hits = [] if attached_only else shelf_hits(snapshot, "files", query)
    for document in context.documents:
        hits += attachment_hits(document, query, services.encoder, context.progress)
    return sorted(hits, key=lambda hit: -hit.score)


def _compose(llm: LLM, question: str, result: SearchResult) -> SearchResult:
    room = PROMPT_WORDS - len(question.split()) - 300
    reply = llm.complete(
        INSTRUCTIONS, f"{keyed(result.sources, words=room)}\n\nQuestion: {question}"
    )
    if reply.upper().startswith(NO_ANSWER):
        return result.model_copy(update={"outcome": "unsure", "answered": False, "basis": "llm"})
    return result.model_copy(update={"composed": ground(reply, result.sources), "basis": "llm"})
