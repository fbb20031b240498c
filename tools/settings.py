"""Settings, read from the environment."""

from pathlib import Path

from platformdirs import user_data_path
from pydantic import Field, SecretStr
from pydantic_settings import BaseSettings, SettingsConfigDict

from models.llm import OPENAI_URL


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix="PENNOYER_", env_ignore_empty=True, validate_by_name=True
    )

    home: Path = user_data_path("pennoyer", appauthor=False)
    # Only this turns an LLM on: a key that happens to be in the environment is not consent.
    llm: str | None = None
    llm_url: str = Field(default=OPENAI_URL, validation_alias="OPENAI_BASE_URL")
    llm_key: SecretStr = Field(default=SecretStr(""), validation_alias="OPENAI_API_KEY")
    chroma_url: str | None = None
    mirror: str | None = None
    # The --out folder of `pennoyer train answers`, to use in place of the shipped classifier.
    answer_model: Path | None = None
    # For a hosted page: "name:password,name:password", and how many messages a day all
    # visitors together may send to the owner's LLM.
    logins: SecretStr = SecretStr("")
    shared_llm_messages: int = 0
