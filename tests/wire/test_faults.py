"""Whatever goes wrong, no move is lost or doubled, and the table ends up showing the truth."""

import asyncio
import resource
import sqlite3
import sys
from contextlib import closing

import pytest

from tests.evenings.evening import cards_in
from tests.wire.rig import GUILD, buttons, shown, tables_in, until
from tests.wire.server import Fault


async def test_errors_resets_and_hung_or_slow_replies(idle):
    idle.bot.env["CALL_SECONDS"] = "2"
    await idle.bot.start()

    async def play_through(number, what, applied):
        channel, who = idle.discord.add_channel(GUILD), number + 1
        dm = idle.discord.dm(who)
        faults = [
            Fault(f"{method} /channels/{where.id}/messages", what, applied=applied)
            for method in ("POST", "PATCH")
            for where in (channel, dm)
        ]
        idle.discord.faults += faults
        await idle.do(who, "/deal", channel, cards=1, shuffle=False)
        await idle.do(who, "/draw", channel)
        (hand,) = dm.messages.values()
        assert cards_in(hand["content"].partition("**You**")[2])[:2] == [
            "2♠",
            "A♠",
        ] and "Pack: 50" in shown(channel)
        assert not any(fault.times for fault in faults)

    cases = [(429, False), (0.5, False)]
    cases += [(what, applied) for what in (500, 503, "reset", "hang") for applied in (False, True)]
    await asyncio.gather(*(play_through(number, *case) for number, case in enumerate(cases)))


async def test_an_answer_that_fails_still_leaves_the_move_shown(rig):
    await rig.do(1, "/deal", cards=1)
    rig.discord.faults.append(Fault("POST /interactions", "reset"))
    await rig.click(1, "Draw")
    await until(lambda: "Pack: 50" in shown(rig.channel))


async def test_a_resume_replays_a_press_and_a_fresh_identify_keeps_the_buttons(rig):
    await rig.do(1, "/deal", cards=1)
    socket = rig.discord.sockets.pop(0)
    missed = await rig.click(1, "Draw")
    await socket.close(code=4000)
    await rig.answered(missed)
    await rig.discord.sockets[0].send_json({"op": 9, "d": False})
    await until(lambda: len(rig.discord.handshakes) == 3)
    await rig.do(1, "Draw")
    assert rig.discord.handshakes == ["identify", "resume", "identify"]
    assert "Pack: 49" in shown(rig.channel)


async def test_deleted_messages_archived_threads_and_lost_permissions(rig):
    thread = rig.discord.add_channel(GUILD, kind=11)
    await rig.do(1, "/deal", thread, cards=1)
    thread.archived = True
    await rig.do(1, "/draw", thread)
    thread.messages.clear()
    rig.discord.dm(1).messages.clear()
    await rig.do(1, "/draw", thread)
    assert "Pack: 49" in shown(thread) and len(rig.discord.dm(1).messages) == 1

    await rig.open_game("/blackjack simple", [1, 2], seed=1)
    rig.channel.granted.update(attach_files=False, manage_messages=False)
    await rig.react(1, "🇳")
    await until(lambda: "P2: Hit?" in shown(rig.channel))
    await rig.settled()
    await until(
        lambda: any(
            "/reactions/" in call and status == 403 for _, call, status in rig.discord.calls
        )
    )
    await rig.do(1, "/table show")
    assert not tables_in(rig.channel)[0]["attachments"]
    rig.channel.granted.view_channel = False
    await rig.answered(await rig.click(2, "Stay"))
    assert "I lack View Channel" in shown(rig.channel) and "Play again?" in shown(rig.channel)
    rig.channel.granted.view_channel = True
    await rig.do(1, "Play again")
    assert "Round 1: dealer" in str(rig.channel.messages)


async def test_a_staked_hand_is_settled_wherever_the_bot_is_shut_out(idle):
    idle.bot.configure(turn_seconds=1)
    discord, ways = idle.discord, ["thread", "silently", "server", "permission"]
    channels = {
        who: discord.add_channel(GUILD + (who << 22), kind=11 * (how == "thread"))
        for who, how in enumerate(ways, 1)
    }
    await idle.bot.start()

    async def shut_out(who, how):
        channel = channels[who]
        await idle.answered(await idle.command(who, "blackjack casino", channel, bet=100))
        await until(lambda: tables_in(channel))
        gone = {"id": str(channel.id), "guild_id": str(channel.guild), "type": 11, "parent_id": "1"}
        if how in ("thread", "silently"):
            del discord.channels[channel.id]
        else:
            channel.granted.view_channel = False
        if how == "thread":
            await discord.dispatch(channel.guild, "THREAD_DELETE", gone)
        elif how == "server":
            await discord.dispatch(channel.guild, "GUILD_DELETE", {"id": str(channel.guild)})
        sql = "SELECT 1 FROM tables WHERE channel = ? AND wake_at"
        await until(lambda: not idle.bot.sql(sql, channel.id))
        assert (
            sum(status >= 400 for _, call, status in discord.calls if str(channel.id) in call) <= 4
        )

    await asyncio.gather(*map(shut_out, channels, ways))
    assert idle.bot.sql("SELECT sum(count) FROM tallies WHERE name = 'hands'") == [(4,)]
    assert (
        not idle.bot.sql("SELECT * FROM stakes") and len(idle.bot.sql("SELECT 1 FROM tables")) == 2
    )
    assert idle.bot.sql("SELECT guild FROM departures") == [(GUILD + (3 << 22),)]


@pytest.mark.skipif(sys.platform != "linux", reason="a file size limit stands in for the full disk")
async def test_a_locked_database_or_a_full_disk_refuses_the_move(rig):
    await rig.do(1, "/deal", cards=1)
    with closing(sqlite3.connect(rig.bot.database)) as other:
        other.execute("BEGIN IMMEDIATE")
        presses = [await rig.click(1, "Draw") for _ in range(20)]
        await rig.answered(*presses)
        await until(lambda: "nothing has changed: my database is locked" in presses[-1].said)
    limit = resource.prlimit(rig.bot.child.pid, resource.RLIMIT_FSIZE, (1, resource.RLIM_INFINITY))
    assert "my disk is full" in (await rig.answered(await rig.click(1, "Draw"))).said
    resource.prlimit(rig.bot.child.pid, resource.RLIMIT_FSIZE, limit)
    await rig.do(1, "Draw")
    assert "Pack: 50" in shown(rig.channel)


async def test_one_damaged_table_is_kept_and_the_others_go_on(rig):
    other = rig.discord.add_channel(GUILD)
    await rig.open_game("/blackjack casino", [1, 2])
    await rig.do(1, "Bet 10")
    await rig.do(3, "/deal", other, cards=1)
    await rig.bot.stop()
    rig.bot.sql("UPDATE tables SET data = substr(data, 1, 999) WHERE channel = ?", rig.channel.id)
    await rig.bot.start()
    assert "damaged" in (await rig.answered(await rig.click(2, "Bet 10"))).said
    await rig.do(3, "Draw", other)
    await rig.do(2, "/join")
    assert "Shuffle" in buttons(tables_in(rig.channel)[0])
    assert rig.bot.sql("SELECT chips FROM wallets") == [(1000,)]
    assert rig.bot.sql("SELECT length(data) FROM damaged") == [(999,)]


async def test_refusals_that_the_permissions_do_not_foretell(rig):
    rig.channel.refuses_uploads = rig.discord.dm(1).refuses_uploads = True
    await rig.do(1, "/deal", cards=1, shuffle=False)
    assert "A♠" in str(rig.discord.dm(1).messages) and "A♠" in (await rig.do(1, "My hand")).said
    rig.discord.calls.clear()
    await rig.do(1, "Draw")
    assert not [
        call for _, call, status in rig.discord.calls if status > 400 and "/interactions" in call
    ]

    thread = rig.discord.add_channel(GUILD, kind=11)
    thread.shut = True
    command = await rig.command(1, "cards", thread)
    await until(lambda: "In a private thread, mention me" in command.said)
    thread.shut = False
    await rig.do(1, "/table show", thread)


async def test_a_turn_that_could_not_be_shown_is_not_lost(idle):
    idle.bot.configure(turn_seconds=2)
    await idle.bot.start()
    await idle.open_game("/blackjack simple", [1, 2], seed=1, face_up=True)
    idle.discord.faults.append(Fault("PATCH", 503, times=2))
    await idle.react(1, "🇳")
    await until(lambda: "P1 stays" in shown(idle.channel))
    assert "P2: Hit?" in shown(idle.channel)
