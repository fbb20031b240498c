"""The costly things that all visitors share. Each is imported and loaded on first use."""

from functools import cached_property
from typing import TYPE_CHECKING

from models.llm import LLM
from tools.settings import Settings

if TYPE_CHECKING:
    from models.answers.classifier import AnswerClassifier
    from models.encoder import Encoder
    from models.irc.tagger import Tagger
    from models.summarizer import Summarizer
    from tools.database import Database
    from tools.library.bank import Bank
    from tools.library.guide import Guide
    from tools.library.library import Library
    from tools.study.course import Course


class Services:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings

    @cached_property
    def llm(self) -> LLM | None:
        """The LLM that the owner named, if any."""
        settings = self.settings
        if not settings.llm:
            return None
        return LLM(settings.llm, settings.llm_url, settings.llm_key.get_secret_value())

    @cached_property
    def encoder(self) -> "Encoder":
        from models.encoder import Encoder

        return Encoder()

    @cached_property
    def tagger(self) -> "Tagger":
        from models.irc.tagger import Tagger

        return Tagger(self.encoder)

    @cached_property
    def answer_classifier(self) -> "AnswerClassifier":
        from models.answers.classifier import AnswerClassifier
        from models.answers.run import SHIPPED

        return AnswerClassifier(self.settings.answer_model or SHIPPED)

    @cached_property
    def summarizer(self) -> "Summarizer":
        from models.summarizer import Summarizer

        return Summarizer(self.encoder)

    @cached_property
    def database(self) -> "Database":
        from tools.database import Database

        return Database(self.settings.home / "pennoyer.sqlite3")

    @cached_property
    def course(self) -> "Course":
        from tools.study.course import open_course

        return open_course(self.settings.home)

    @cached_property
    def guide(self) -> "Guide":
        from tools.library.guide import load_guide

        return load_guide() | self.course.guide

    @cached_property
    def library(self) -> "Library":
        from tools.library.library import Library

        return Library(self)

    @cached_property
    def bank(self) -> "Bank":
        from tools.library.bank import load_bank

        return load_bank() | self.course.bank
