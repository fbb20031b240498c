"""The chat's summarizer, with its summaries kept on disk."""

import hashlib

from models.summarizer import SUMMARY_WORDS
from tools.context import Context
from tools.disk import save_whole
from tools.documents.sentences import split_sentences


class CachedSummaries:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._folder = context.services.settings.home / "summaries-1"
        self.name = f"llm:{context.llm.name}" if context.llm else "extractive"

    def summarize(self, explanation: str, question: str) -> str:
        if len(explanation.split()) <= SUMMARY_WORDS:
            return explanation
        key = hashlib.sha256(repr((self.name, explanation, question)).encode()).hexdigest()
        path = self._folder / f"{key}.txt"
        if not path.exists():
            self._context.progress(f"Summarizing for “{question[:60]}…”")
            sentences = [explanation[start:end] for start, end in split_sentences(explanation)]
            summary = self._context.services.summarizer.summarize(
                sentences, question, self._context.llm
            )
            self._folder.mkdir(parents=True, exist_ok=True)
            save_whole(path, summary.text.encode())
        return path.read_text(encoding="utf-8")
