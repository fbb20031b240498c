"""The running site, and what each visitor may do in it."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import date
from hashlib import sha256
from secrets import token_hex
from threading import Lock

import gradio as gr

from assistant.history import History
from assistant.turn import Turn
from models.errors import UserError
from models.llm import LLM
from tools.context import LOCAL_STUDENT, Context
from tools.documents.document import Document
from tools.services import Services

RECENT_TURNS = 12  # the fewest that a long chat shows, and that a follow-up can lean on

# What the browser remembers: a secret that stands for the visitor, and the open conversation.
Seat = dict[str, str]
Unsaved = list[tuple[Turn, Sequence[Document]]]


@dataclass
class Site:
    services: Services
    is_hosted: bool
    # Visitors' LLMs, keys included, live in memory only. None means that they turned it off.
    connections: dict[str, LLM | None] = field(default_factory=dict)
    unsaved: dict[tuple[str, str], Unsaved] = field(default_factory=dict)  # by `Visit.key`
    _shared_use: Counter[date] = field(default_factory=Counter)
    _lock: Lock = field(default_factory=Lock)

    def visit(self, seat: Seat | None, request: gr.Request) -> "Visit":
        seat = {"secret": token_hex(), "conversation": token_hex(8)} | (seat or {})
        if not self.is_hosted:
            student = LOCAL_STUDENT
        elif request.username:
            student = f"login:{request.username}"
        else:
            student = f"visitor:{sha256(seat['secret'].encode()).hexdigest()}"
        return Visit(self, student, seat)

    def llm_of(self, student: str) -> LLM | None:
        if student in self.connections:
            return self.connections[student]
        limit = self.services.settings.shared_llm_messages
        is_spent = self.is_hosted and self._shared_use[date.today()] >= limit
        return None if is_spent else self.services.llm

    def spend_llm(self, student: str) -> LLM | None:
        """The LLM for one message, counted against the owner's cap if it is the owner's."""
        with self._lock:
            llm = self.llm_of(student)
            if llm and student not in self.connections:
                self._shared_use[date.today()] += 1
            return llm

    def require_local(self) -> None:
        if self.is_hosted:
            raise UserError("Only the owner can change a hosted library. Attach files in the chat.")


@dataclass(frozen=True)
class Visit:
    site: Site
    student: str
    seat: Seat

    @property
    def conversation(self) -> str:
        return self.seat["conversation"]

    @property
    def key(self) -> tuple[str, str]:
        return self.student, self.conversation

    @property
    def history(self) -> History:
        return History(self.site.services.database, self.student)

    @property
    def context(self) -> Context:
        """With no LLM: only a message may spend one."""
        return Context(self.site.services, student=self.student)

    def recent_turns(self) -> tuple[list[Turn], int]:
        """The turns that the chat shows, and how many come before them.

        Old ones go in blocks, so that most messages leave the browser's rows where they are.
        """
        blocks = self.history.count(self.conversation) // RECENT_TURNS
        first = max(0, blocks - 1) * RECENT_TURNS
        unsaved = [turn for turn, _ in self._unsaved]
        return self.history.turns(self.conversation, first) + unsaved, first

    def documents(self) -> tuple[Document, ...]:
        unsaved = (document for _, documents in self._unsaved for document in documents)
        return (*self.history.documents(self.conversation), *unsaved)

    def store(self, turn: Turn, documents: Sequence[Document] = ()) -> None:
        """If this fails, the turn stays in the chat and is stored with the next one."""
        waiting = [*self.site.unsaved.pop(self.key, []), (turn, documents)]
        try:
            while waiting:
                self.history.add(self.conversation, *waiting[0])
                del waiting[0]
        except UserError:
            self.site.unsaved[self.key] = waiting[-RECENT_TURNS:]
            raise

    @property
    def _unsaved(self) -> Unsaved:
        return self.site.unsaved.get(self.key, [])

    def in_conversation(self, conversation: str | None = None) -> "Visit":
        """The given conversation, or a new one."""
        seat = self.seat | {"conversation": conversation or token_hex(8)}
        return Visit(self.site, self.student, seat)
