"""Joining, leaving, the host and closing."""

import pytest

SIX = "ann /join; bob /join; cal /join; dee /join; eve /join; fay /join"


async def test_the_first_command_opens_the_table_and_tables_are_independent(e):
    await e("bob /deal cards:5")
    first = e.channel
    e.move_to(e.club.guild.create_text_channel("other"))
    await e("ann /shuffle; bob press Join; ann /deal cards:2")
    assert "Ann (host)" in e.table and "Pack: 48" in e.table
    assert [first.mention in dm.content for dm in e.dms("bob")] == [True, False]
    e.move_to(first)
    assert "Bob (host)" in e.table and "Pack: 47" in e.table


async def test_a_seventh_is_refused_unless_someone_with_no_cards_is_long_idle(e):
    e.add("gus", "Gus")
    await e(f"{SIX}; ann /deal cards:1 shuffle:false")
    assert "all six seats are taken" in await e.refused("gus /join")
    await e("wait 1000")
    assert "all six seats are taken" in await e.refused("gus /join")
    await e("cal /throw 3s")
    assert "all six seats are taken" in await e.refused("gus /join")
    await e("wait 1000; gus /join")
    assert "3 · Gus" in e.table and "Cal gives up the seat" in e.table


async def test_a_leavers_cards_go_under_the_pack_and_the_host_passes_on(e):
    await e("ann /join; bob /join; ann /deal cards:1 shuffle:false; ann press Leave")
    assert "Ann (host)" in e.table
    await e("ann press Yes, leave; bob /show deck")
    assert "Bob (host)" in e.table and e.said[-1].endswith("K♣ A♠")


async def test_gathering_others_cards_takes_the_hosts_yes(e):
    await e("ann /join; bob /join; bob /deal cards:1; bob /gather; bob react y; cal react y")
    assert "Pack: 50" in e.table
    assert "not for you" in await e.refused("cal press Yes")
    assert "already" in await e.refused("bob /gather")
    await e("ann react 👍")
    assert "Answer with 🇾 or 🇳" in e.said[-1]
    await e("ann react y")
    assert "Deck: 52" in e.table and not any("all right?" in each for each in e.said)


async def test_a_kicked_player_needs_the_hosts_yes_to_return(e):
    await e("ann /join; bob /join; ann /table kick bob; bob /join; ann react n")
    assert "2 · Bob" not in e.table
    await e("bob press Join; ann react y; bob /leave; bob /join")
    assert "2 · Bob" in e.table


async def test_a_locked_table(e):
    await e("ann /table lock; bob /join; wait 61")
    assert "locked" in e.table and "2 · Bob" not in e.table
    await e("bob /blackjack simple; ann react y")
    assert "2 · Bob" in e.table and "Bob presses Deal" in e.table
    await e("ann /table lock; cal /join")
    assert "3 · Cal" in e.table


async def test_closing_always_confirms_what_is_lost(e):
    await e("ann /deal cards:2 players:2; ann /table close")
    assert "loses 1 deck, 2 hands and the history" in e.said[-1]
    await e("ann react n")
    assert "Pack: 48" in e.table
    await e("ann /table close; ann press Yes")
    assert any("This table is closed" in each for each in e.said)
    assert not e.sql("SELECT * FROM tables")
    assert "No table is open" in await e("ann /hand")
    await e("bob /shuffle")
    assert "Bob (host)" in e.table


async def test_manage_channels_can_kick_change_the_host_and_close_without_a_seat(e):
    e.add("mod", "Mod", manage_channels=True)
    await e("ann /join; bob /join; cal /join")
    for line in ("dee /table kick ann", "dee /table host bob", "dee /table close"):
        assert "not seated" in await e.refused(line)
    await e("mod /table host cal; mod /table kick seat:1")
    assert "Cal (host)" in e.table and "1 · Ann" not in e.table
    await e("mod /table close; mod react y")
    assert not e.sql("SELECT * FROM tables")


async def test_others_can_close_a_table_whose_host_has_wandered_off(e):
    await e("ann /join; bob /join; bob /table close; wait 61")
    assert "Ann (host)" in e.table
    await e("wait 900; bob /table close; wait 61; bob /table close; bob react y")
    assert not e.sql("SELECT * FROM tables")


async def test_a_button_of_a_closed_table_does_nothing_to_the_next(e):
    await e("ann /deal cards:2; ann press My hand")
    panel = e.panel("ann")
    await e.club.restart()  # after which it cannot be retired
    await e("ann /table close; ann react y; ann /deal cards:2")
    before = e.saved()
    assert "has closed" in e.answer(await e.ann.click(panel, label="Draw"))
    assert e.saved() == before


async def test_table_show_brings_the_one_table_to_the_bottom(e):
    await e("ann /join")
    await e.bob.send(e.channel, "hello")
    await e("bob /table show")
    assert e.channel.last_message.id == e.message.id


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("@everyone", "\\@\u200beveryone"),
        ("<@1> **x** `y` {2}", "\\<\\@\u200b1\\> \\*\\*x\\*\\* 'y' {2}"),
        ("[a](http://b.c) ||d", "\\[a\\]\\(http\\:\\/\\/b.c\\) \\|\\|d"),
        ("1. # \u202eevil", "1\\. \\# evil"),
    ],
)
async def test_no_name_can_ping_or_format(e, name, shown):
    e.add("gus", name)
    await e.deny("attach_files")
    await e("gus /join; bob /join; gus /mark note `@here` <@1> **")
    assert f"**{shown}** (host)" in e.message.content
    assert "`'@here' <@1> **`" in e.message.content


async def test_limits_on_tables_and_on_haste(evening_with):
    async with evening_with(max_tables=1, commands_per_second=1) as e:
        await e("ann /join")
        e.move_to(e.club.guild.create_text_channel("other"))
        assert "1 table open, which is the limit" in await e.refused("bob /join")
        answers = [await e("cal /help", pace=0) for _ in range(40)]
        assert "Cardnight" in answers[9] and any("too fast" in each for each in answers)
        assert "Cardnight" in await e("dee /help")


async def test_a_refereed_game_interrupts_others_only_with_the_hosts_yes(e):
    await e("ann /join; bob /join; ann /setup rummy; cal /holdem; ann react n")
    assert e.table.startswith("Rummy")
    await e("cal /holdem; ann react y")
    assert "Cal presses Deal" in e.table and "The free table waits" in e.table


async def test_an_abandoned_table_makes_way_unless_something_would_be_lost(evening_with):
    async with evening_with(max_tables=2) as e:
        dealt, plain = e.channel, e.club.guild.create_text_channel("plain")
        await e("ann /deal cards:1")
        e.move_to(plain)
        await e("ann /shuffle")
        e.move_to(e.club.guild.create_text_channel("new"))
        assert dealt.mention in await e.refused("ann /join")
        await e("wait 90000; ann /join")
        assert set(e.sql("SELECT channel FROM tables")) == {(dealt.id,), (e.channel.id,)}


async def test_a_request_means_what_it_said_and_is_done_whole_or_not_at_all(e):
    await e("ann /join; bob /join; bob /table lock; ann /table lock; ann press Yes")
    assert "locked" in e.table.splitlines()[0]
    await e("ann /blackjack simple; cal /hearts; ann press Yes")
    assert "no longer possible" in e.said[-1] and "3 · Cal" not in e.table


async def test_a_computer_gives_up_its_seat_once_its_hand_is_settled(e):
    await e("ann /blackjack simple seed:1 face_up:true" + "; ann press Add a computer" * 5)
    await e("ann press Deal")
    assert "when this hand ends" in await e.refused("bob /join")
    await e("ann press Stay; bob /join")
    assert "2 · Bob" in e.table
