"""Text in both languages, and the errors that carry it."""

from typing import Literal, NamedTuple

Lang = Literal["ru", "en"]


class Phrase(NamedTuple):
    ru: str
    en: str

    def say(self, lang: Lang) -> str:
        return self.ru if lang == "ru" else self.en


class ExplainedError(Exception):
    """A fault in what a user gave us, with words fit to show them."""

    def __init__(self, ru: str, en: str) -> None:
        super().__init__(en)
        self.phrase = Phrase(ru, en)


class MalformedError(ExplainedError):
    """A record, deal or deck that makes no sense."""


class IllegalMoveError(ExplainedError):
    """A well-formed move that the rules forbid now."""
