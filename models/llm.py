"""The language model that the user named, behind two calls: write text, or fill a schema."""

import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from copy import copy
from functools import cached_property
from typing import TYPE_CHECKING, TypeVar
from urllib.parse import urlsplit

from pydantic import BaseModel, ValidationError

from models.errors import LLMError

if TYPE_CHECKING:
    from langchain_core.language_models import BaseChatModel

Schema = TypeVar("Schema", bound=BaseModel)

OPENAI_URL = "https://api.openai.com/v1"
IN_PROCESS = "hf:"
TIMEOUT_SECONDS = 90.0
# Local servers cut prompts past about 4,000 tokens without a word, so tools send at most this
# many words in one call and split what is longer.
PROMPT_WORDS = 2000
_CUT_SHORT = ("length", "content_filter")


class LLM:
    def __init__(
        self, name: str, url: str = OPENAI_URL, key: str = "", timeout: float = TIMEOUT_SECONDS
    ) -> None:
        self.name = name
        self.url = url
        self._key = key
        self._timeout = timeout
        self._watcher: Callable[[str], None] | None = None

    @property
    def host(self) -> str:
        """Where prompts go."""
        return "this process" if self.is_in_process else _hostname(self.url) or self.url

    @property
    def is_in_process(self) -> bool:
        return self.name.startswith(IN_PROCESS)

    @cached_property
    def chat(self) -> "BaseChatModel":
        if self.is_in_process:
            from models.local_llm import LocalChat

            return LocalChat(repository=self.name.removeprefix(IN_PROCESS))
        if not _hostname(self.url):
            raise LLMError("The LLM's address must look like http://localhost:11434/v1.")

        from langchain_openai import ChatOpenAI
        from pydantic import SecretStr

        return ChatOpenAI(
            model=self.name,
            base_url=self.url,
            # An empty key would make the client fall back on the one in the environment.
            api_key=SecretStr(self._key or "none"),
            timeout=self._timeout,
            # A retry would double the timeout, or wait two minutes when told to.
            max_retries=0,
            # OpenAI always says that it has finished. Other servers may not.
            require_finish_signal=self.url == OPENAI_URL,
            use_responses_api=False,
        )

    def watched_by(self, watcher: Callable[[str], None]) -> "LLM":
        """The same model, showing its draft as it grows. The watcher may raise to stop it."""
        watched = copy(self)
        if self.is_in_process:
            watched.chat = self.chat  # the copies share its weights
        watched._watcher = watcher
        return watched

    def complete(self, instructions: str, prompt: str) -> str:
        messages = [("system", instructions), ("user", prompt)]
        reply, is_cut = "", False
        with self.explaining_failures():
            for piece in (
                self.chat.stream(messages) if self._watcher else [self.chat.invoke(messages)]
            ):
                reply += piece.text
                is_cut |= piece.response_metadata.get("finish_reason") in _CUT_SHORT
                if self._watcher:
                    self._watcher(reply)
        if is_cut:
            raise LLMError(f"{self.host} cut the reply short. Raise the server's length limits.")
        # Local servers leave a reasoning model's thoughts in its reply.
        if not (reply := reply.rpartition("</think>")[2].strip()):
            raise LLMError(f"{self.name} sent an empty reply. Try again, or use another model.")
        return reply

    def fill(self, schema: type[Schema], instructions: str, prompt: str) -> Schema:
        """Asks for JSON in the prompt, the one way that every server supports."""
        layout = json.dumps(schema.model_json_schema(), separators=(",", ":"))
        reply = self.complete(
            f"{instructions}\n\nReply with one JSON object that fits this schema:\n{layout}", prompt
        )
        try:
            return schema.model_validate_json(reply[reply.find("{") : reply.rfind("}") + 1])
        except ValidationError as error:
            raise LLMError(
                f"{self.name} did not reply in the form that was asked for. Try a larger model."
            ) from error

    @contextmanager
    def explaining_failures(self) -> Iterator[None]:
        """Names the cause in our own words: a server's message may repeat the key."""
        import httpx2
        import openai
        from langchain_core.exceptions import IncompleteStreamError

        try:
            yield
        except (openai.APITimeoutError, httpx2.TimeoutException) as error:
            raise LLMError(
                f"{self.host} did not answer in {self._timeout:g} s. Try again, or a smaller model."
            ) from error
        except openai.APIStatusError as error:
            raise LLMError(self._refusal(error.status_code, error.message.lower())) from error
        except (openai.APIError, httpx2.RequestError, IncompleteStreamError) as error:
            cause: BaseException | None = error
            while cause and not isinstance(cause, httpx2.ConnectError):
                cause = cause.__cause__
            raise LLMError(
                f"Could not reach {self.host}. Check the address and that the server is running."
                if cause
                else f"The reply from {self.host} broke off. Try again."
            ) from error
        except (ValueError, LookupError, TypeError) as error:
            # LangChain raises these for a web page, or an error, that comes with status 200.
            raise LLMError(
                f"{self.host} did not send a chat reply. Check the address: most end in /v1."
            ) from error

    def _refusal(self, status: int, message: str) -> str:
        if status in (401, 403):
            return f"{self.host} refused the API key ({status}). Check the key."
        if status == 404:
            return f"{self.host} has no model named {self.name} (404). Check the name and address."
        if status == 429:
            return f"{self.host} is limiting requests or the quota is spent (429). Try later."
        if "context" in message or "too long" in message:
            return f"The prompt is too long for {self.name}. Raise the server's context length."
        if "tool" in message:
            return f"{self.name} cannot call tools on this server. Choose a model that can."
        return f"{self.host} answered with error {status}. Check the server's log."


def _hostname(url: str) -> str | None:
    """None unless it is a web address."""
    with suppress(ValueError):
        parts = urlsplit(url)
        if parts.scheme in ("http", "https") and parts.port != 0:  # a malformed port raises
            return parts.hostname
    return None
