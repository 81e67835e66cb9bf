import asyncio
import copy
import time

from bot.storage import database
from bot.storage import tables as store
from tests.evenings.evening import cards_in
from tests.wire.crowd import is_table
from tests.wire.limits import RateLimits
from tests.wire.rig import GUILD, buttons, shown, tables_in, until
from tests.wire.server import Fault

SIX = [1, 2, 3, 4, 5, 6]


async def test_double_clicks_and_six_at_once(rig):
    await rig.do(1, "/join")
    await rig.answered(*[await rig.click(who, "Join") for who in SIX[1:]])
    await rig.do(1, "/deal", cards=1)

    written = []
    rig.discord.on_write = written.append
    # Presses merge while a redraw is under way, and on loopback one is over between two commits.
    rig.discord.faults.append(Fault("POST /interactions", 1.0))
    with rig.bot.paused():
        presses = [await rig.click(who, "Draw") for who in SIX]
    await rig.answered(*presses)
    await rig.settled()
    assert "Pack: 40" in shown(rig.channel) and not any(press.said for press in presses)
    assert sum(map(is_table, written)) == 2

    first, second = await rig.click(1, "Draw"), await rig.click(1, "Draw")
    await rig.answered(first, second)
    await rig.settled()
    await until(lambda: "Your last move has counted" in second.said)
    assert "Pack: 39" in shown(rig.channel)

    await rig.open_game("/blackjack casino", [1])
    await rig.answered(*[await rig.click(who, "Bet 10") for who in SIX + SIX])
    await rig.settled()
    assert rig.bot.sql("SELECT count(*), sum(amount) FROM ledger WHERE reason = 'bet'") == [
        (6, -60)
    ]


async def test_a_click_or_a_reaction_that_races_its_timeout_counts_once_or_not_at_all(idle):
    idle.bot.configure(turn_seconds=2)
    await idle.bot.start()

    async def race(number):
        channel = idle.discord.add_channel(GUILD)
        await asyncio.sleep(number * 0.25)
        await idle.open_game("/blackjack simple", [1, 2], channel, seed=1, face_up=True)
        (table,) = copy.deepcopy(tables_in(channel))
        ((ends,),) = idle.bot.sql("SELECT wake_at FROM tables WHERE channel = ?", channel.id)
        await asyncio.sleep(ends - time.time() + (number // 2 - 1.5) * 0.004)
        if number % 2:
            await idle.click(1, "Stay", channel, table)
        else:
            await idle.react(1, "🇳", channel, table)
        await until(lambda: "Round 1:" in str(channel.messages))
        with database.reading(idle.bot.database) as db:
            return " ".join(line.text for line in store.history(db, channel.id, 0))

    for history in await asyncio.gather(*map(race, range(8))):
        assert history.count("{1} stays") == history.count("{2} stays") == 1
        assert "{2} is out of time" in history


async def test_a_flood_is_refused_and_another_table_plays_on(idle):
    idle.bot.configure(commands_per_second=1)
    await idle.bot.start()
    other = idle.discord.add_channel(GUILD)
    flood = [await idle.command(1, "shuffle") for _ in range(200)]
    await idle.do(2, "/deal", other, cards=5)
    await idle.answered(*flood)
    assert idle.bot.revision(idle.channel) <= 13 and "too fast" in flood[-1].said


async def test_rate_limits_hold_up_the_table_but_never_an_answer(rig):
    await rig.do(1, "/deal", cards=1)
    rig.discord.rate_limits = RateLimits()
    for _ in range(8):
        await rig.answered(await rig.command(1, "draw"))
        await asyncio.sleep(0.05)
    await rig.settled()
    assert "Pack: 43" in shown(rig.channel)
    assert not [call for call in rig.discord.calls if call[2] == 429]


async def test_a_slow_edit_never_lands_on_a_newer_one(rig):
    await rig.do(1, "/deal", cards=1)
    slow = Fault("POST /interactions", 0.5)
    rig.discord.faults.append(slow)
    first = await rig.click(1, "Draw")
    await until(lambda: not slow.times)
    second = await rig.answered(await rig.click(2, "Join"))
    await rig.answered(first)
    await rig.settled()
    assert second.kind == 6 and "P2" in tables_in(rig.channel)[0]["content"]


async def test_my_hand_catches_up_with_a_deal_that_passed_it_by(rig):
    await rig.open_game("/blackjack simple", [1, 2], seed=1)
    await rig.do(1, "Stay")
    await rig.do(2, "Stay")
    opened = await rig.do(1, "My hand")
    await until(lambda: opened.private)
    slow = Fault("POST /interactions", 0.5)
    rig.discord.faults.append(slow)
    press = await rig.click(1, "Play again", message=opened.private[0])
    await until(lambda: not slow.times)
    await rig.click(2, "Play again")
    await until(lambda: press.private and "Hit" in buttons(press.private[-1]))
    assert cards_in(press.private[-1]["content"]) == ["6♠", "6♦"]


async def test_a_press_on_a_my_hand_that_has_just_been_replaced_leaves_a_hand_to_look_at(rig):
    await rig.open_game("/blackjack simple", [1, 2], seed=1)
    first = await rig.do(1, "My hand")
    await rig.do(1, "My hand")
    hands = rig.channel.private[1]
    await until(lambda: int(first.private[0]["id"]) not in hands)
    (second,) = [number for number, each in hands.items() if "Your hand" in each["content"]]

    await rig.answered(await rig.click(1, "Stay", message=first.private[0]))
    await until(lambda: second not in hands)
    (hand,) = [each["content"] for each in hands.values() if "Your hand" in each["content"]]
    assert "P2: Hit?" in hand


async def test_a_dm_that_is_pressed_while_it_is_being_retired_stays_a_hand(rig):
    await rig.open_game("/blackjack simple", [1, 2], seed=1)
    await rig.do(1, "Stay")
    await rig.do(2, "Stay")
    dm = rig.discord.dms[1]
    (old,) = dm.messages.values()
    stale = buttons(old)["Play again"]
    await rig.do(1, "Play again")

    edit = f"PATCH /channels/{dm.id}/"
    rig.discord.calls.clear()
    rig.discord.faults.append(slow := Fault(edit, 0.5))
    await rig.click(2, "Play again")
    await until(lambda: not slow.times)
    await rig.answered(await rig.press(1, old, stale))
    await until(lambda: sum(edit in call for _, call, _ in rig.discord.calls) == 2)  # both DMs
    assert [each for each in dm.messages.values() if "Your hand" in each["content"]] == [old]


async def test_an_edit_of_my_hand_that_fails_is_made_again(rig):
    await rig.open_game("/blackjack simple", [1, 2], seed=1)
    opened = await rig.do(2, "My hand")
    await until(lambda: opened.private)
    rig.discord.faults.append(reset := Fault("PATCH /webhooks", "reset"))
    await rig.do(1, "Stay")
    await until(lambda: "Your turn" in opened.private[0]["content"] and not reset.times)


async def test_a_reaction_counts_while_a_call_waits_out_its_limit_or_the_table_moves_down(rig):
    await rig.open_game("/blackjack simple", [1, 2, 3], seed=2, face_up=True)
    rig.discord.rate_limits = RateLimits()
    for _ in range(4):
        rig.discord.rate_limits.take("PATCH", "", str(rig.channel.id))
    before = rig.bot.revision(rig.channel)
    await rig.react(1, "🇳")
    await until(lambda: "P2: Hit?" in shown(rig.channel))
    await asyncio.sleep(1.2)
    await rig.react(2, "🇳")
    await until(lambda: "P3: Hit?" in shown(rig.channel))
    (old,) = tables_in(rig.channel)
    await rig.do(1, "/table show")
    await rig.react(3, "🇳", message=old)
    await until(lambda: rig.bot.revision(rig.channel) == before + 4)


async def test_a_hung_answer_does_not_hold_up_the_deal(rig):
    rig.discord.faults.append(Fault("POST /interactions", "hang"))
    await rig.command(1, "deal", cards=1)
    await until(lambda: tables_in(rig.channel) and rig.discord.dm(1).messages, seconds=8)
