"""Each catalogue has every sentence and no other, with the same placeholders and commands."""

import re

import pytest

from bot.chat import command_sync
from bot.chat.client import Cardnight
from bot.config import Config
from bot.display import font, help
from bot.display.language import CODES, code_for, own_name
from bot.display.reader import Reader
from cards import parse_card
from cards.card import JOKER, PACK
from cards.free import tarot
from cards.free.recipes import LONGEST_NAME
from cards.names import card_name
from cards.text import Text, joined, listed, number
from tests.texts.catalogue import extracted, is_translated, load
from tests.texts.test_sentences import placeholders

each_language = pytest.mark.parametrize("code", CODES[1:])
_COMMAND = re.compile(r"`(/[a-z-]+(?: [a-z-]+)?)")


def keys(catalogue):
    return {(each.context, each.id) for each in catalogue if each.id}


def forms(words):
    return [words] if isinstance(words, str) else list(words)


def marks(sentence):
    """What must come through as it is."""
    small_print = sentence.startswith("-# ")
    return (
        set(_COMMAND.findall(sentence)),
        sentence.count("**") % 2,
        sentence.count("`") % 2,
        small_print,
    )


@each_language
def test_no_sentence_is_missing_or_stale(code):
    catalogue = load(code)
    assert keys(catalogue) == keys(extracted()), "run `python -m tests.texts.catalogue`"
    assert not [each.id for each in catalogue if each.id and not is_translated(each)]
    assert not catalogue.obsolete


@each_language
def test_placeholders_and_commands_are_those_of_the_english(code):
    for message in filter(is_translated, list(load(code))[1:]):
        english = forms(message.id)[-1]
        spare = {"count"} if message.pluralizable else set()
        for words in forms(message.string):
            assert placeholders(words) | spare == placeholders(english) | spare, words
            assert marks(words) == marks(english), words
        assert placeholders(forms(message.string)[-1]) >= placeholders(english), english


@each_language
def test_pictures_can_draw_its_letters(code):
    words = "".join(each for message in list(load(code))[1:] for each in forms(message.string))
    assert all(map(font.can_draw, filter(str.isalpha, set(words) - {"🇾", "🇳"})))


@pytest.mark.parametrize("code", CODES)
def test_a_card_is_read_as_the_bot_writes_it(code):
    reader = Reader.of(code)
    assert [parse_card(reader.plain(card_name(card))) for card in PACK] == list(PACK)
    assert parse_card(reader.plain(listed([JOKER]))) == JOKER


@pytest.mark.parametrize("code", CODES)
def test_help_fits_a_message_and_the_tarot_its_cards(code):
    reader = Reader.of(code)
    assert all(
        len(reader.markdown(each)) <= 2000 for each in (help.OVERVIEW, *help.TOPICS.values())
    )
    names = {reader.plain(each) for each in tarot.NAMES}
    assert len(names) == 78 and max(map(len, names)) <= LONGEST_NAME


def test_each_language_goes_by_a_name_of_its_own():
    names = [own_name(code) for code in CODES]
    assert len(set(names)) == len(CODES)
    assert {"English", "Deutsch", "Español", "Português (Brasil)"} <= set(names)


def test_lists_numbers_and_locales_follow_the_language():
    both = joined([number(12_345), number(6)])
    assert [Reader.of(code).plain(both) for code in ("es", "pt_BR", "de")] == [
        "12.345 y 6",
        "12.345 e 6",
        "12.345 und 6",
    ]
    assert list(map(code_for, ("es-ES", "es-419", "pt-BR", "en-GB", "fr"))) == [
        "es",
        "es",
        "pt_BR",
        "en",
        "",
    ]
    assert Reader.of("de").plain(Text.plural("{count} card", "{count} cards", 2)) == "2 Karten"


def longest(part, key):
    return max(map(len, [part.get(key, ""), *part.get(f"{key}_localizations", {}).values()]))


def size(part):
    """As Discord counts a command: each field by its longest translation."""
    inner = [*part.get("options", ()), *part.get("choices", ())]
    own = longest(part, "name") + longest(part, "description") + len(str(part.get("value", "")))
    assert longest(part, "name") <= 100 and longest(part, "description") <= 100, part["name"]
    assert "value" in part or not part.get("name_localizations"), "a command's name stays English"
    for locale in ("es-ES", "es-419", "pt-BR", "de"):
        assert "value" in part or part["description_localizations"][locale]
        choices = [
            each.get("name_localizations", {}).get(locale, each["name"])
            for each in part.get("choices", ())
        ]
        assert len(set(choices)) == len(choices), choices
    return own + sum(map(size, inner))


async def test_commands_keep_within_discords_limits_in_every_language():
    for command in await command_sync.payloads(Cardnight(Config()).tree):
        assert size(command) <= 8000, command["name"]
