"""Answers one message on its own thread, so that the page can show progress and stop it."""

import logging
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from threading import Event, Lock, Thread

from assistant.calls import MAX_CHARACTERS, Reply
from assistant.conversation import respond
from assistant.page.site import Visit
from assistant.render.markdown import escape
from assistant.turn import Turn
from models.errors import UserError
from tools.documents.document import Document
from tools.documents.reader import read_file

MAX_FILES = 10


class StoppedError(Exception):
    pass


class Answering(Thread):
    """The thread stores the turn itself, so a reload in the middle loses nothing."""

    def __init__(self, visit: Visit, text: str, files: Sequence[Path]) -> None:
        super().__init__(daemon=True)
        self._visit, self._text, self._files = visit, text, files
        self._finishing = Lock()
        self.finished = Event()
        self.steps: list[str] = []
        self.draft = ""
        self.earlier, self.first = visit.recent_turns()
        self.turn = self._plain_turn("")

    @property
    def is_working(self) -> bool:
        return not self.finished.is_set()

    def run(self) -> None:
        try:
            self._finish(*self._respond())
        except StoppedError:
            pass
        except UserError as error:
            self._finish(self._plain_turn(str(error)))
        except Exception:
            logging.getLogger(__name__).exception("A message failed")
            self._finish(self._plain_turn("Something went wrong inside Pennoyer. See its log."))

    def stop(self) -> None:
        self._finish(self._plain_turn("Stopped."))

    def _respond(self) -> tuple[Turn, list[Document]]:
        visit = self._visit
        if len(self._files) > MAX_FILES:
            raise UserError(f"One message takes at most {MAX_FILES} files. Send them in turn.")
        files, unread = self._read_files()
        llm = visit.site.spend_llm(visit.student)
        context = replace(
            visit.context,
            llm=llm.watched_by(self._drafting) if llm else None,
            documents=visit.documents(),
            progress=self._step,
        )
        turn, new = respond(context, self._text, files, self.earlier)
        first, *rest = turn.replies
        return turn.model_copy(update={"replies": (first.after(*unread), *rest)}), new

    def _read_files(self) -> tuple[list[Document], list[str]]:
        """One bad file does not cost the student the others."""
        files, mistakes = [], []
        for path in self._files:
            try:
                files.append(read_file(path, self._step))
            except UserError as error:
                mistakes.append(str(error))
        if mistakes and not files:
            raise UserError(" ".join(mistakes))
        return files, [f"**Left out.** {escape(mistake)}" for mistake in mistakes]

    def _step(self, step: str) -> None:
        self._drafting("")
        self.steps.append(step)

    def _drafting(self, draft: str) -> None:
        if self.finished.is_set():
            raise StoppedError
        self.draft = draft

    def _finish(self, turn: Turn, documents: Sequence[Document] = ()) -> None:
        with self._finishing:
            if self.finished.is_set():
                return
            try:
                self._visit.store(turn, documents)
            except UserError as error:
                unsaved = Reply(text=f"**This turn was not saved.** {escape(str(error))}")
                turn = turn.model_copy(update={"replies": (*turn.replies, unsaved)})
            finally:
                self.turn = turn
                self.finished.set()

    def _plain_turn(self, reply: str) -> Turn:
        return Turn(
            message=self._text[:MAX_CHARACTERS],
            files=tuple(path.name for path in self._files),
            replies=(Reply(text=escape(reply)),),
        )
