"""Who reads what in which language, and whole evenings in each."""

import pytest

from bot.chat.widgets import rows
from bot.demo.club import locale_for
from bot.display.language import CODES
from bot.display.pictures.scene import Scene
from bot.display.pictures.text import Pen
from bot.display.reader import Reader
from cards.text import BLANK, Text
from tests.evenings.playing import look
from tests.evenings.transcripts import EVENINGS, recording


def speaks(e, **locales):
    e.club.locales.by_user |= {e.people[name].member.id: each for name, each in locales.items()}


async def language(e):
    return (await look(e)).language


async def test_a_tables_language_is_its_own_the_servers_the_locales_or_its_openers(e):
    speaks(e, bob="es-419")
    await e("bob /join")
    assert await language(e) == "es"
    e.club.locales.server = "pt-BR"
    e.move_to(e.club.guild.create_text_channel("other"))
    await e("bob /join")
    assert await language(e) == "pt_BR"
    await e("ann /server language:de")
    assert await language(e) == "de"
    await e("bob /table language en")
    assert await language(e) == "en" and e.table.startswith("Free play")
    await e("bob /table language automatic")
    assert await language(e) == "de"


async def test_what_one_person_sees_is_in_their_own_language(e):
    speaks(e, bob="de", cal="fr", dee="es-ES")
    await e("ann /hearts seed:1; ann /table language pt_BR; bob /join; cal /join; dee /join")
    await e("dee /settings language:en")
    await e.club.restart()
    await e.ann.react(e.message, "🇾")
    hands = {name: e.dms(name)[-1].content for name in ("ann", "bob", "cal", "dee")}
    assert "Your hand" in hands["ann"] and "Your hand" in hands["dee"]
    assert "Deine Hand" in hands["bob"] and "Sua mão" in hands["cal"]
    assert "Karten" in await e("bob /help") and "cartas" in await e("cal /help")


@pytest.mark.long
@pytest.mark.parametrize("name", EVENINGS)
@pytest.mark.parametrize("code", CODES)
async def test_no_row_wraps_and_nothing_is_cut_short(code, name, monkeypatch):
    cut, written, line = set(), {}, Pen.line

    thinking = Reader.of(code).plain(Text("{player} is thinking…", player=BLANK))

    def noting(pen, text):
        sprite = line(pen, text)
        written[id(sprite)] = sprite, text
        return sprite

    def png(scene):
        texts = (written[id(layer)][1] for layer, _ in scene.layers if id(layer) in written)
        cut.update(text for text in texts if "…" in text and not text.endswith(thinking))
        return b"picture"

    monkeypatch.setattr(Pen, "line", noting)
    monkeypatch.setattr(Scene, "png", png)
    async with recording(name, locale=locale_for(code)) as evening:
        await EVENINGS[name](evening)
    wide = {
        row
        for row in evening.rows
        if sum(rows.width(x) + rows.GAP for x in row) > rows.ROOM + rows.GAP
    }
    assert not wide
    assert not {each for row in evening.rows for each in row if each.endswith("…")}
    assert not cut
