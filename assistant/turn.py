"""One exchange in a conversation, as it is stored."""

from collections.abc import Sequence

from pydantic import BaseModel

from assistant.calls import Call, Reply


class Turn(BaseModel, frozen=True):
    message: str
    files: tuple[str, ...] = ()
    calls: tuple[Call, ...] = ()
    replies: tuple[Reply, ...]  # one for each call, or just one where no tool was called

    @property
    def reply(self) -> Reply:
        """Every reply's text, with the last one's result."""
        text = "\n\n---\n\n".join(reply.text for reply in self.replies)
        return self.replies[-1].model_copy(update={"text": text})


def latest(turns: Sequence[Turn], *tools: str) -> Turn | None:
    """The last turn that one of these tools answered."""
    return next((turn for turn in reversed(turns) if turn.replies[-1].tool in tools), None)


def latest_call(turns: Sequence[Turn], *tools: str) -> Turn | None:
    """As `latest`, but not a turn that only said more about an earlier result."""
    return latest([turn for turn in turns if turn.calls], *tools)
