"""A Hugging Face chat model run in this process, for `PENNOYER_LLM=hf:NAME`."""

from functools import cached_property
from threading import Lock
from typing import Any

from langchain_core.language_models import SimpleChatModel
from langchain_core.messages import BaseMessage, convert_to_openai_messages

from models.errors import LLMError

MAX_NEW_TOKENS = 400
_one_at_a_time = Lock()


class LocalChat(SimpleChatModel):
    repository: str

    @property
    def _llm_type(self) -> str:
        return "transformers"

    @cached_property
    def pipeline(self) -> Any:
        from transformers import pipeline

        return pipeline("text-generation", self.repository, model_kwargs={"use_safetensors": True})

    def _call(self, messages: list[BaseMessage], *_: Any, **__: Any) -> str:
        try:
            with _one_at_a_time:
                [reply] = self.pipeline(
                    convert_to_openai_messages(messages),
                    max_new_tokens=MAX_NEW_TOKENS,
                    return_full_text=False,
                )
        except (OSError, ValueError) as error:
            raise LLMError(
                f"Could not run {self.repository}. Check its name, and that it is a chat model "
                "with safetensors weights."
            ) from error
        text = str(reply["generated_text"])
        return text + " […]" * (len(self.pipeline.tokenizer.tokenize(text)) >= MAX_NEW_TOKENS)
