"""One exchange in a conversation, as it is stored."""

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
