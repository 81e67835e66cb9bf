"""Whole evenings in a made-up language, in which any word in Latin letters has slipped past."""

import asyncio
import re
from gettext import NullTranslations
from string import ascii_letters

import pytest

from bot.demo.club import NAMES
from bot.display import language
from bot.display.language import Translation
from bot.display.pictures.scene import Scene
from bot.display.pictures.text import Pen
from cards.hearts import Hearts
from tests.evenings.transcripts import EVENINGS, recording
from tests.texts.catalogue import extracted

GREEK = str.maketrans(ascii_letters, "αβψδεφγηιξκλμνοπϊρστθωςχυζ" * 2)
NOT_WORDS = re.compile(
    r"`/[a-z :_-]+`|<[@#th][^>]*>|v1\.\S+|\b[0-9a-f]{64}\b"  # commands, links, proofs, hashes
    rf"|[AKQJ][♠♥♦♣]|\b({'|'.join(NAMES)}|Card Club)\b"
)
# What the players type, and the names that they would type for decks and cards.
TYPED = {
    "clover", "lots", "banana", "Zed", "trumps", "are", "small", "big", "runes", "Fehu", "Uruz",
    "Ansuz", "The", "Fool", "main", "Euchre", "QH", "x",
}  # fmt: skip

pytestmark = pytest.mark.long


class Pseudo(NullTranslations):
    """It knows only what Babel has extracted."""

    def pgettext(self, context, message):
        if not extracted().get(message, context):
            return message
        return in_greek(message)

    def gettext(self, message):
        return self.pgettext(None, message)

    def ngettext(self, one, many, count):
        return in_greek(one if count == 1 else many) if extracted().get(one) else one


def in_greek(sentence):
    return re.sub(r"(\{\w+\})|[a-zA-Z]", lambda at: at[1] or at[0].translate(GREEK), sentence)


def _sync_in_english(sync):
    sync._task = asyncio.create_task(sync.tree.sync())


@pytest.fixture
def slips(monkeypatch):
    drawn, line = set(), Pen.line
    monkeypatch.setattr(Pen, "line", lambda pen, text: drawn.add(text) or line(pen, text))
    monkeypatch.setattr(Scene, "png", lambda scene: b"picture")  # most of the time, and no words

    monkeypatch.setattr(language, "language", {"de": Translation("el", Pseudo())}.__getitem__)
    monkeypatch.setattr("bot.chat.command_sync.CommandSync.start", _sync_in_english)

    async def play(name):
        async with recording(name, locale="de") as e:
            await EVENINGS[name](e)
        assert drawn and len(e.texts) > 50
        return {
            word: text
            for text in {*e.texts, *drawn}
            for word in re.findall("[A-Za-z]+", NOT_WORDS.sub("", text))
            if word not in TYPED
        }

    return play


@pytest.mark.parametrize("name", EVENINGS)
async def test_no_word_reaches_a_player_untranslated(name, slips):
    assert not await slips(name)


async def test_a_bare_string_is_caught(slips, monkeypatch):
    monkeypatch.setattr(Hearts, "title", f"{Hearts.title}")
    assert list(await slips("hearts-in-silence")) == ["Hearts"]
