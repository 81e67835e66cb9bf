"""A language: its sentences from a gettext catalogue, and its lists and numbers from Babel."""

from gettext import NullTranslations
from typing import Literal

from cards.text_data import Figure, Sentence
from cards.wording import Wording


class Language(Wording):
    """English, as the sentences are written."""


class Translation(Language):
    """Babel is imported on first use, so a bot that speaks only English never loads it."""

    def __init__(self, locale: str, catalogue: NullTranslations) -> None:
        self._locale = locale
        self._catalogue = catalogue

    def sentence(self, sentence: Sentence) -> str:
        if sentence.plural:
            count = sentence.args["count"]
            assert isinstance(count, int)
            return self._catalogue.ngettext(sentence.english, sentence.plural, count)
        if sentence.context:
            return self._catalogue.pgettext(sentence.context, sentence.english)
        return self._catalogue.gettext(sentence.english)

    def figure(self, figure: Figure) -> str:
        from babel.numbers import format_decimal

        whole = "#,##0" if figure.grouped else "0"
        digits = f"{whole}.{'0' * figure.places}" if figure.places else whole
        pattern = f"+{digits};-{digits}" if figure.signed else digits
        return format_decimal(figure.value, pattern, self._locale)

    def enumerate(self, parts: list[str], last: Literal["and", "or"]) -> str:
        from babel.lists import format_list

        return format_list(parts, "or" if last == "or" else "standard", self._locale)


ENGLISH = Language()
