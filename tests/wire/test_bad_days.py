"""Discord's bad days cost nobody a turn, and a busy night gets nobody banned."""

import asyncio
import signal
from contextlib import asynccontextmanager

import pytest

from cards.catalogue import GAMES
from cards.pace import Wait
from tests.wire.crowd import DM, Crowd
from tests.wire.limits import RateLimits
from tests.wire.rig import GUILD, shown, tables_in, until
from tests.wire.server import OPEN_DM, Fault

TURN = 6
OUTLASTING = TURN + 3
STOOD_STILL, OUT_OF_TIME = "clock stood still", "out of time"


@pytest.fixture
async def brisk(idle):
    idle.bot.configure(turn_seconds=TURN)
    await idle.bot.start()
    return idle


def is_mid_hand(party):
    """Somebody is on turn, and something is at stake if the game has stakes."""
    view = party.view
    if not view or not party.deals or not view.view.question:
        return False
    question = view.view.question
    has_stakes = not GAMES[party.game].plays_for_chips or question.kind == "hit"
    return question.wait is Wait.TURN and question.kind != "again" and has_stakes


@asynccontextmanager
async def every_game_in_mid_hand(rig):
    """From then on, nobody moves."""
    crowd = Crowd(rig, patience=1)
    parties = [crowd.seat(game, [DM] * max(2, GAMES[game].fewest)) for game in GAMES]
    for party in parties:
        party.rests_if = lambda party: (
            bool(party.view and party.view.in_lobby)
            and all(user in party.view.seats for user in party.styles)
        )
    async with crowd:
        # The casino is the slowest to get there, so the others' clocks start once it has.
        for group in (True, False):
            chosen = [each for each in parties if GAMES[each.game].plays_for_chips is group]
            await until(lambda: all(each.rests_if(each) for each in parties))
            for party in chosen:
                party.rests_if = is_mid_hand
            await until(lambda chosen=chosen: all(map(is_mid_hand, chosen)))
        await asyncio.gather(*(rig.settled(party.channel) for party in parties))
        yield parties


def chips(rig):
    return rig.bot.sql("SELECT * FROM wallets"), rig.bot.sql("SELECT * FROM stakes")


async def told_and_then_timed_out(channel):
    await until(lambda: STOOD_STILL in shown(channel) or OUT_OF_TIME in shown(channel))
    assert OUT_OF_TIME not in shown(channel)
    await until(lambda: OUT_OF_TIME in shown(channel))


def timeouts(rig):
    return rig.bot.sql("SELECT channel FROM history WHERE lines LIKE ?", f"%{OUT_OF_TIME}%")


@pytest.mark.parametrize("trouble", ["503", "dropped frames", "paused"])
async def test_no_clock_runs_while_discord_is_out_of_reach(brisk, trouble):
    async with every_game_in_mid_hand(brisk) as parties:
        before = chips(brisk)
        if trouble == "paused":
            with brisk.bot.paused():
                await asyncio.sleep(OUTLASTING)
        else:
            if trouble == "503":
                brisk.discord.fail()
            brisk.discord.drops_frames = trouble == "dropped frames"
            await asyncio.sleep(OUTLASTING)
            brisk.discord.mend()
        await until(lambda: timeouts(brisk) or all(STOOD_STILL in p.words for p in parties))
        assert not timeouts(brisk) and chips(brisk) == before
        await until(lambda: all(OUT_OF_TIME in party.words for party in parties))


async def ask_the_second_player_unseen(rig, seconds):
    """A reaction brings no token, so only a counted call can show the next question."""
    await rig.open_game("/blackjack simple", [1, 2], seed=1, face_up=True)
    await asyncio.sleep(1.1)  # a reaction that comes sooner is taken for a late one
    rig.discord.hold_off(seconds)
    await rig.react(1, "🇳")
    await asyncio.sleep(OUTLASTING)
    assert "P1: Hit?" in shown(rig.channel) and not timeouts(rig)


async def test_no_clock_runs_while_a_429_keeps_the_question_back(brisk):
    await ask_the_second_player_unseen(brisk, OUTLASTING + 1)
    await told_and_then_timed_out(brisk.channel)


async def test_a_429_of_twenty_minutes_is_obeyed_and_presses_are_still_answered(brisk):
    await ask_the_second_player_unseen(brisk, 20 * 60)
    press = await brisk.answered(await brisk.click(2, "My hand"))
    await until(lambda: "Your hand" in press.said)
    refused = [call for _, call, status in brisk.discord.calls if status == 429]
    assert len(refused) == len(set(refused))


async def test_no_clock_runs_while_a_hand_cannot_be_delivered(brisk):
    dm = brisk.discord.dm(1)
    brisk.discord.fail(f"POST /channels/{dm.id}/")
    await brisk.do(1, "/blackjack simple", seed=1)
    await brisk.do(2, "Join")
    await brisk.click(1, "Deal")
    await asyncio.sleep(OUTLASTING)
    assert "P1: Hit?" in shown(brisk.channel) and not timeouts(brisk)
    brisk.discord.mend()
    await until(lambda: dm.messages or timeouts(brisk))
    await told_and_then_timed_out(brisk.channel)


async def test_a_lasting_refusal_stops_no_clock(brisk):
    shut = brisk.discord.add_channel(GUILD)
    brisk.discord.dm(1).closed = True
    await brisk.open_game("/blackjack simple", [1, 2], seed=1)
    await brisk.open_game("/blackjack simple", [3, 4], shut, seed=1)
    await asyncio.sleep(1.1)
    shut.shut = True
    await brisk.react(3, "🇳", shut)
    await until(lambda: {*timeouts(brisk)} == {(brisk.channel.id,), (shut.id,)}, TURN + 5)
    assert STOOD_STILL not in shown(brisk.channel)


def opens(rig):
    return [status for _, call, status in rig.discord.calls if call == OPEN_DM]


async def test_after_40003_tables_point_to_my_hand_and_no_more_dms_are_opened(rig):
    other = rig.discord.add_channel(GUILD + (1 << 22))
    await rig.do(9, "/deal", rig.discord.add_channel(GUILD), cards=1)
    rig.discord.fail(OPEN_DM, 400, 40003)
    rig.discord.calls.clear()
    for channel, players, seed in ((rig.channel, [1], 1), (other, [2, 3, 9], 2)):
        await rig.open_game("/blackjack simple", players, channel, seed=seed)
        await until(lambda channel=channel: "Press My hand" in shown(channel), 2)
        await rig.do(players[0], "Stay", channel)
    assert opens(rig) == [400]
    assert str(other.id) in str(rig.discord.dm(9).messages)  # whose DM was open already


async def test_a_dm_is_opened_once_whatever_the_table_and_across_a_restart(rig):
    for number in range(3):
        await rig.do(1, "/deal", rig.discord.add_channel(GUILD + (number << 22)), cards=1)
        if number == 1:
            await rig.bot.stop()
            await rig.bot.start()
    assert opens(rig) == [200] and len(rig.discord.dm(1).messages) == 3


async def test_the_nonce_of_a_deleted_message_is_replaced(rig):
    """The table and the hand are posted, their answers are lost, and somebody deletes both."""
    dm = rig.discord.dm(1)
    rig.discord.faults += [
        Fault(f"POST /channels/{each.id}/", 500, applied=True) for each in (rig.channel, dm)
    ]
    command = await rig.command(1, "deal", cards=1, shuffle=False)

    async def delete_the_first(channel):
        await until(lambda: tables_in(channel) if channel.guild else channel.messages)
        channel.messages.clear()

    await asyncio.gather(delete_the_first(rig.channel), delete_the_first(dm))
    await until(lambda: tables_in(rig.channel) and "A♠" in str(dm.messages), 10)
    await rig.settled()
    assert sum(status == 404 for *_, status in rig.discord.calls) == 2
    assert "can't DM" not in shown(rig.channel) and "moderator" not in command.said


@pytest.mark.parametrize("processes", [1, 2])
async def test_many_tables_that_deal_at_once_stay_under_the_global_limit(idle, processes):
    discord = idle.discord
    channels = [discord.add_channel(GUILD + (number << 22)) for number in range(50)]
    bots = [
        idle.process(f"part{shard}", shard_count=processes, shard_ids=[shard])
        for shard in range(processes)
    ]
    for bot in bots:
        await bot.start()
    discord.rate_limits = RateLimits()
    discord.rate_limits.DM_OPENS = RateLimits.GLOBAL  # so that only the bot holds itself back
    for who, channel in enumerate(channels, 1):
        await idle.command(who, "deal", channel, cards=1)
    await until(
        lambda: all(tables_in(c) and discord.dm(who).messages for who, c in enumerate(channels, 1))
    )
    assert not discord.global_refusals
    for bot in bots:
        assert await bot.stop(signal.SIGTERM) == 0


async def test_a_dm_that_is_slow_to_open_holds_up_no_other_hand(rig):
    rig.discord.faults.append(Fault(OPEN_DM, 6.0))
    await rig.do(1, "/blackjack simple", seed=1)
    await rig.do(2, "Join")
    await rig.click(1, "Deal")
    await until(lambda: "Hit?" in shown(rig.channel))
    opened = await rig.click(2, "My hand")
    await until(lambda: opened.private)
    await rig.click(1, "Stay")
    await until(lambda: "Your turn" in opened.private[-1]["content"])
    assert not any(call.startswith(OPEN_DM) for _, call, _ in rig.discord.calls)
    await until(lambda: 1 in rig.discord.dms and rig.discord.dms[1].messages)
