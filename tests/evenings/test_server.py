"""`/server`. Ann has Manage Server."""

import pytest

from tests.evenings.playing import look


async def test_the_default_pace_and_turn_time(e):
    assert "A live turn: 90 seconds" in await e("ann /server turn_seconds:90 pace:relaxed")
    for start, turn in (("/eights", 600), ("/eights pace:live", 90)):
        await e(f"bob {start}; bob press Deal")
        assert (await look(e)).deadline - e.env.now().timestamp() == pytest.approx(turn, abs=3)
        await e("bob /table stop")


async def test_betting_can_be_turned_off_and_a_refusal_names_the_setting(e):
    await e("bob /holdem; bob press Deal; bob /table stop; ann /server turn_off:betting")
    for line in ("/holdem", "/holdem tournament:true", "/blackjack casino", "press Rematch"):
        assert "/server turn_on" in await e.refused(f"bob {line}")
    await e("bob /blackjack simple; ann /server turn_on:holdem; bob /holdem")
    assert "Hold'em" in e.table


async def test_tables_open_only_in_the_allowed_channels(e):
    allowed, other = e.channel, e.club.guild.create_text_channel("other")
    await e.ann.slash(other, "server", allow_channel=allowed)
    e.move_to(other)
    refusal = await e.refused("bob /cards")
    assert f"<#{allowed.id}>" in refusal and "/server allow_channel" in refusal
    last = await e.ann.slash(other, "server", drop_channel=allowed)
    assert "last channel" in last.response.content
    e.move_to(allowed)
    await e("bob /gin pace:daily; bob press Move to a thread")
    e.move_to(*allowed.threads)
    await e("bob /table close; bob press Yes; bob /cards; ann /server all_channels:true")
    e.move_to(other)
    await e("bob /join")
    assert "Bob (host)" in e.table


async def test_a_new_season_asks_first_and_begins_once(e):
    assert "cannot be undone" in await e("ann /server new_season:true")
    await e("ann press No")
    assert "Season: 1" in await e("ann /server")
    await e("ann /server new_season:true; ann /server new_season:true; ann press Start a new")
    assert "Season 2 has begun already" in await e("ann press Start a new")
    assert "Season: 2" in await e("ann /server")
