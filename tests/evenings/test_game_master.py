"""Flipping, decks of one's own, and initiative."""

import re

import pytest

from bot.club.fights import Order
from bot.display.pictures.text import Pen
from bot.tables.service import Refused, actions
from tests.evenings.evening import bare, labels
from tests.evenings.playing import look

OMENS = "ann /deck new omens kind:list; ann type Crow: Bad news|2x Owl: A secret|Hare"


async def lying(e, label):
    groups = (await look(e)).view.middle
    return next(([str(card) for card in g.cards] for g in groups if g.label == label), [])


def boxes(e, name):
    return [row["component"].get("value") for row in e.people[name].last.modal["components"]]


async def test_a_coin_is_flipped_by_three_with_no_deal(e):
    await e("ann /join; bob /join; cal /join; ann /deck new coin kind:own; ann type Heads|Tails")
    await e("ann /deck use coin")
    assert "/flip needs no deal" in await e.refused("ann /deal cards:1")
    assert re.search("cards:0.*/flip", await e.refused("bob /draw"))
    await e("dee /flip; bob press Flip; cal /leave")
    assert sorted(await lying(e, "Flipped")) == ["Heads", "Tails"]
    assert "Gather" in await e.refused("ann /flip")
    await e("ann press Clear; ann press Gather; ann /flip count:9 replace:true")
    assert len(await lying(e, "Flipped and put back")) == 9
    await e(
        "bob press Flip and put back; ann /deal cards:0; bob /draw; eve /join; ann /deal 1 to:eve"
    )
    assert "Eve: 1 face down" in e.table and "Bob: 1 face down" in e.table


async def test_meanings_are_shown_to_whoever_sees_the_card(e):
    await e(f"{OMENS}; bob /join; ann /deal cards:0; ann /move search Crow; bob /draw count:3")
    assert "Ann searches the pack omens and finds Crow.\n- Crow: Bad news" in e.said
    assert "Owl: A secret" in bare(e.dms("bob")[-1].content)
    assert "A secret" not in " ".join([*e.said, e.table, await e("ann /history")])
    await e("ann /move search owl")
    assert "Owl is not in it" in e.table


async def test_the_top_cards_go_back_in_the_order_chosen(e):
    await e("ann /join; bob /join; ann /move peek count:3")
    seen = re.findall(r"\w+[♠♥♦♣]", (await e("ann /history")).splitlines()[-1])
    assert "Peek" in await e.refused(f"bob /move arrange {seen[0]}")
    await e(f"ann /move arrange {seen[2]} {seen[0]}; ann /flip count:3")
    assert await lying(e, "Flipped") == [seen[2], seen[0], seen[1]]
    await e(f"bob /move put-back {seen[0]}; bob /move put-back {seen[1]} where:bottom; bob /flip")
    assert await lying(e, "Flipped") == [seen[2], seen[0]]
    await e("bob /move shuffle-pack")
    assert len(await lying(e, "Flipped")) == 2


async def test_a_tarot_has_reversed_cards(e):
    await e("ann /deck new tarot kind:tarot; ann /flip count:20; ann /flip count:20")
    flipped = (await look(e)).view.middle[-1]
    assert 2 < len(flipped.upside_down) < 38 and "is reversed" in e.said[-1]
    await e("ann /deck use main; ann /move search tower")
    assert "The Tower" in (await e("ann /history")).rpartition("Ann searches")[2]


async def test_a_bad_line_costs_nothing_even_over_a_restart(e):
    await e("ann /deck new omens kind:own")
    assert "40 characters" in e.people["ann"].last.modal["components"][0]["description"]
    assert "Line 2" in await e(f"ann type Crow|{'x' * 41}")
    await e.club.restart()
    await e("ann press Open my list")
    assert boxes(e, "ann")[0] == f"Crow\n{'x' * 41}"
    await e("ann type Crow: no meaning|3x Owl; ann /flip count:2 deck:omens")
    assert sorted(await lying(e, "Flipped")) == ["3x Owl", "Crow: no meaning"]
    assert not e.sql("SELECT * FROM drafts")


async def test_a_file_is_read_edited_and_exported(e):
    file = ("omens.csv", "\ufeffName;Copies;Meaning\r\nOwl;2;A secret\r\n".encode())
    await e.ann.slash(e.channel, "deck new", name="omens", file=file)
    await e("ann /deck edit omens")
    assert boxes(e, "ann")[0] == "2x Owl: A secret"
    await e("ann type 3x Owl; ann /deck export omens")
    assert e.club.download(e.panel("ann").attachments[0]) == b"3x Owl\n"
    await e("ann /flip")
    assert "are out" in await e.refused("ann /deck edit omens")


async def test_a_file_past_the_limit_is_refused_unread(e, monkeypatch):
    monkeypatch.setattr("discord.Attachment.read", None)
    answer = await e.ann.slash(e.channel, "deck new", name="big", file=("a.txt", b"x" * 100_001))
    assert "100 kB" in answer.response.content


async def test_a_saved_deck_serves_any_channel_and_stays_its_makers(e):
    e.add("mod", "Mod", manage_channels=True)
    await e(f"{OMENS}; ann /deck edit omens secret:true; ann /deck save omens")
    e.move_to(e.club.guild.create_text_channel("other"))
    assert "omens" in await e("bob /deck list")
    assert "maker" in await e.refused("bob /flip deck:omens")
    await e("ann /deck use Omens; bob press Flip")
    assert len(await lying(e, "Flipped")) == 1
    for line in ("/show deck", "/move peek", "/move search Owl", "/deck export omens"):
        assert "secret" in await e.refused(f"bob {line}")
    assert "maker" in await e.refused("bob /deck unsave omens")
    await e("ann /move peek; ann /gather; ann /deck edit omens; ann type Fox")
    assert "Fox" in str(e.sql("SELECT data FROM decks"))
    await e(
        "mod /deck unsave omens; ann /deck save omens; ann /forget-me; ann press Delete my data"
    )
    assert not e.sql("SELECT * FROM decks")


async def test_a_name_that_the_font_lacks_has_one_number_in_picture_and_words(e, monkeypatch):
    drawn, line = [], Pen.line
    monkeypatch.setattr(Pen, "line", lambda pen, text: drawn.append(text) or line(pen, text))
    await e("ann /deck new 牌 kind:own; ann type 魔術師; ann /flip deck:牌")
    (number,) = set(re.findall(r"魔術師 (#\d+)", e.table))
    assert number in drawn and not any("?" in each for each in drawn)


def fight(e):
    (message,) = [m for m in e.channel.history() if "Initiative" in m.content]
    return message


async def test_a_fight_runs_beside_a_game_with_pings_undo_and_a_restart(e):
    await e("ann /eights; ann press Deal; dee /initiative add Ogre, 3x Goblin")
    await e("bob /initiative add Rin edge:level-headed ping:true; dee /initiative deal")
    assert "in the fight" in await e("cal /initiative next") and "Crazy Eights" in e.table
    dealt, pings = fight(e).content, 0
    assert re.search(r"Rin · .*over", dealt)
    await e("dee press Next; dee press Undo")
    assert fight(e).content.split("\n> ")[0] == dealt.split("\n> ")[0]
    await e.club.restart()
    while "Next" in labels(fight(e)):
        (stored,) = [m for m in e.club.stored(e.channel, e.bob.id) if m.id == fight(e).id]
        pings += e.bob.id in stored.ping_user_ids
        await e("bob press Next")
    assert pings == 1 and "The round is over" in fight(e).content
    await e("dee /initiative end")
    assert "No fight" in await e("dee /initiative deal")
    await e("dee press Undo; bob /forget-me; bob press Delete my data")
    assert "Rin" in fight(e).content and str(e.bob.id) not in str(e.sql("SELECT data FROM fights"))


async def test_hold_and_redraw_by_buttons_and_a_double_tap_counts_once(e):
    await e("ann /initiative add a, b, c; ann press Deal")
    fights, ann = e.club.bot.router.fights, actions.Caller(0, e.channel.id, e.ann.id, "Ann")
    again = Order("hold", revision=(await fights.look(e.channel.id)).revision)
    await e("ann press Hold")
    with pytest.raises(Refused):
        await fights.act(ann, again)
    assert fight(e).content.count("· on hold") == 1
    await e("ann press Act now; ann press Redraw; ann pick b")
    assert "b draws again" in fight(e).content and "on hold" not in fight(e).content


async def test_thirty_long_names_fit_one_message(e):
    names = ", ".join(f"{number}{'_' * 29}" for number in range(10, 40))
    await e(f"ann /initiative add {names} edge:improved-level-headed-quick; ann press Deal")
    assert fight(e).content.count("\n") == 32 and "at most" in await e("ann /initiative add x")


async def test_a_stale_copy_overwrites_no_saved_deck(e):
    first = e.channel
    await e(f"{OMENS}; ann /deck save omens")
    e.move_to(e.club.guild.create_text_channel("other"))
    await e("ann /deck edit omens; ann type Fox")
    e.move_to(first)
    await e("ann /deck edit omens reversible:true")
    assert "Fox" in str(e.sql("SELECT data FROM decks"))


async def test_a_secret_outlasts_burning_and_its_maker(e):
    await e(f"bob /join; ann /join; {OMENS}; ann /deck edit omens secret:true")
    await e("bob /deal cards:0; bob /move burn")
    assert "secret" in await e.refused("bob /move peek zone:burn")
    await e("ann /forget-me; ann press Delete my data")
    assert "secret" in await e.refused("bob /deck export omens")
