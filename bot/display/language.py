"""The languages: sentences from gettext catalogues, and lists and numbers from Babel."""

from functools import cache
from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from pathlib import Path
from typing import Literal

from babel import Locale
from babel.lists import format_list
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po
from babel.numbers import format_decimal

from cards.text import Text, data_of
from cards.text_data import Figure, Sentence
from cards.wording import Wording

CATALOGUES = Path(__file__).parents[1] / "locales"
CODES = ("en", *sorted(file.stem for file in CATALOGUES.glob("*.po")))


class Language(Wording):
    """English, as the sentences are written."""


class Translation(Language):
    def __init__(self, code: str, catalogue: NullTranslations) -> None:
        self._locale = Locale.parse(code)
        self._catalogue = catalogue

    def sentence(self, sentence: Sentence) -> str:
        if sentence.plural:
            count = sentence.args["count"]
            assert isinstance(count, int)
            return self._catalogue.ngettext(sentence.english, sentence.plural, abs(count))
        if sentence.context:
            return self._catalogue.pgettext(sentence.context, sentence.english)
        return self._catalogue.gettext(sentence.english)

    def figure(self, figure: Figure) -> str:
        whole = "#,##0" if figure.grouped else "0"
        digits = f"{whole}.{'0' * figure.places}" if figure.places else whole
        pattern = f"+{digits};-{digits}" if figure.signed else digits
        return format_decimal(figure.value, pattern, self._locale)

    def enumerate(self, parts: list[str], last: Literal["and", "or"]) -> str:
        return format_list(parts, "or" if last == "or" else "standard", self._locale)


ENGLISH = Language()


@cache
def language(code: str) -> Language:
    """English, for a language whose catalogue is no longer there."""
    return Translation(code, _catalogue(code)) if code in CODES[1:] else ENGLISH


def _catalogue(code: str) -> NullTranslations:
    """Compiled here, so that a corrected file needs only a restart."""
    compiled = BytesIO()
    with (CATALOGUES / f"{code}.po").open("rb") as source:
        write_mo(compiled, read_po(source))
    return GNUTranslations(BytesIO(compiled.getvalue()))


@cache
def code_for(locale: str) -> str:
    """Ours for a locale such as `pt-BR` or `es-419`. Empty if we have none."""
    exact = locale.replace("-", "_")
    alike = (code for code in CODES if code.partition("_")[0] == exact.partition("_")[0])
    return exact if exact in CODES else next(alike, "")


def own_name(code: str) -> str:
    """As its speakers call it. Asking Babel would keep 7 MB of its data in an idle bot."""
    return language(code).word(data_of(Text.in_context("the name of this language", "English")))
