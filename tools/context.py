"""What a tool may use to answer one message."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from models.llm import LLM
from tools.services import Services

if TYPE_CHECKING:
    from tools.documents.document import Document

LOCAL_STUDENT = "local"


@dataclass(frozen=True)
class Context:
    services: Services
    llm: LLM | None = None
    # Tools never see a path or a URL, so neither can an LLM or a visitor make them open one.
    documents: tuple["Document", ...] = ()  # this conversation's files, the newest last
    student: str = LOCAL_STUDENT
    progress: Callable[[str], None] = lambda _: None
