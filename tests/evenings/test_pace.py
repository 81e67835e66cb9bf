"""Slow games, breaks and threads."""

import re

import pytest

from cards.pace import DAY, HOUR
from tests.evenings.evening import labels
from tests.evenings.playing import asked, look, take_turn

pytestmark = pytest.mark.long

DAILY = "ann /eights pace:daily seed:1 target:1; bob /join; ann press Deal"


async def left(e):
    return (await look(e)).deadline - e.env.now().timestamp()


def pings(e, name):
    user = e.people[name].member.id
    return sum(user in each.ping_user_ids for each in e.club.stored(e.channel, user))


async def until_asked(e, name):
    while await asked(e) != name:
        await take_turn(e, dm=True)


@pytest.mark.parametrize(("pace", "turn"), [("live", 60), ("relaxed", 600), ("daily", DAY)])
async def test_each_pace_has_its_turn_and_a_rematch_keeps_it(e, pace, turn):
    await e(f"ann /eights pace:{pace}; ann press Deal; ann /table stop; ann press Rematch")
    await e("ann press Deal")
    assert await left(e) == pytest.approx(turn, abs=3)


async def test_a_turn_comes_as_a_new_dm_with_one_reminder(e):
    await e(f"{DAILY}; bob press My hand")
    before = len(e.dms("bob"))
    await until_asked(e, "bob")
    assert len(e.dms("bob")) == before + 1 and "Your turn" in e.dms("bob")[-1].content
    await e(f"wait {15 * HOUR}")
    assert len(e.dms("bob")) == before + 1
    await e(f"wait {8 * HOUR}")
    assert len(e.dms("bob")) == before + 2 and not pings(e, "bob")
    assert len(e.live_hands("bob")) == 1
    await take_turn(e, dm=True)
    assert "out of time" not in await e("ann /history")


@pytest.mark.parametrize("dms", ["closed", "off"])
async def test_someone_without_dms_is_pinged(e, dms):
    await (e.close_dms("bob") if dms == "closed" else e("bob /settings dms:false"))
    await e(DAILY)
    assert not pings(e, "bob")
    await until_asked(e, "bob")
    assert pings(e, "bob") == 1 and "My hand" in e.message.content


async def test_a_restart_gives_back_only_the_time_that_the_bot_was_down(e):
    await e(f"{DAILY}; wait {10 * HOUR}")
    await e.club.restart(down_for=HOUR)
    await e(f"wait {6 * HOUR}")  # past the reminder's first time, when the clock is put right
    assert 8 * HOUR - 10 <= await left(e) <= 8 * HOUR + 610


async def test_a_break_stops_the_clock_until_anyone_seated_resumes(e):
    await e("ann /eights seed:1; bob /join; ann press Deal; wait 20; ann /table pause")
    assert "the clock is stopped" in e.table and "time is up" not in e.table
    assert "stopped already" in await e.refused("bob /table pause")
    assert "not seated" in await e.refused("cal press Resume")
    await e("wait 5000")
    await e.club.restart(down_for=100)
    await e("bob press Resume")
    assert await left(e) == pytest.approx(38, abs=1) and "Resume" not in labels(e.message)
    assert "out of time" not in await e("ann /history")
    await e("wait 40")
    assert "Ann is out of time" in await e("ann /history")


async def test_a_slow_game_moves_to_a_thread_whole_and_frees_the_channel(e):
    await e("ann /eights")
    assert "Move to a thread" not in labels(e.message)
    assert "relaxed or daily" in await e.refused("ann /table thread")
    await e("ann /eights pace:daily seed:1; bob /join")
    assert "Move to a thread" in labels(e.message)
    await e("ann press Deal")
    hand, channel = e.hand("ann"), e.channel
    await e("bob /table thread")
    assert not any("Rules" in labels(each) for each in channel.history())
    e.move_to(*channel.threads)
    assert e.hand("ann") == hand and len(e.live_hands("ann")) == 1
    assert "Bob sits down" in await e("ann /history")
    await take_turn(e, dm=True)
    await e(f"wait {DAY + 5}")
    assert "out of time" in await e("ann /history")
    e.move_to(channel)
    await e("cal /hearts")
    assert "Cal (host)" in e.table


async def test_without_the_permission_the_table_says_what_to_grant(e):
    await e.deny("create_public_threads")
    await e("ann /eights pace:relaxed")
    assert "Move to a thread" not in labels(e.message) and "Create Public Threads" in e.table
    assert "Create Public Threads" in await e.refused("ann /table thread")
    await e("ann press Deal")
    assert await asked(e) == "ann"


async def test_games_lists_your_turns_first(e):
    assert "no table" in await e("bob /games")
    first = e.channel
    await e(DAILY)
    e.move_to(e.club.guild.create_text_channel("other"))
    await e("bob /gin pace:relaxed; bob press Deal")
    mine, theirs = (await e("bob /games")).splitlines()[1:]
    assert re.match(f"- Your turn · Gin Rummy · <#{e.channel.id}> · time is up", mine)
    assert theirs == f"- Crazy Eights (practice) · <#{first.id}>"


async def test_a_daily_game_is_played_over_a_week_in_an_archived_thread(e):
    await e.deny("attach_files")
    await e("ann /eights pace:daily seed:1 target:1; bob /join; cal /join")
    await e("ann press Move to a thread")
    e.move_to(*e.channel.threads)
    await e("ann press Deal")
    began, turns = e.env.now(), 0
    while (await look(e)).refereed:
        if turns < 8:
            await e(f"wait {21 * HOUR}")
            edits = f"/channels/{e.channel.id}/messages/{e.message.id}"
            e.env.inject_error("PATCH", edits, status=400, code=50083, times=None)
        if turns in (2, 5):
            await e.club.restart(down_for=HOUR)
        if turns == 3:
            await e("cal /leave")
        await take_turn(e, dm=True)
        turns += 1
    assert (e.env.now() - began).days >= 7 and (await look(e)).result.ending == "finished"
    assert "Game over" in e.table and "out of time" not in await e("ann /history")
