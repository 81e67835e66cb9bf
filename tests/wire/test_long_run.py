"""Every fault and `kill -9`, over every game, with players who always answer what they can see.

For longer, or another mix: LONG_RUN_SECONDS=600 LONG_RUN_SEED=2 pytest tests/wire/test_long_run.py
"""

import asyncio
import os
import random
import re
import time
from contextlib import suppress

from bot.chat.outbound import hand_message
from bot.display.reader import Reader
from bot.storage.records.people import Settings
from bot.storage.records.table import Table
from bot.tables.stage import stage_of
from cards import snapshot
from cards.catalogue import GAMES
from tests.wire.crowd import DM, MY_HAND, TABLE, Crowd
from tests.wire.rig import shown, tables_in, until
from tests.wire.server import OPEN_DM, Fault

TURN = 9
SECONDS = float(os.environ.get("LONG_RUN_SECONDS", "25"))
SEED = int(os.environ.get("LONG_RUN_SEED", "1"))


async def outage(rig, seconds):
    rig.discord.fail()
    await asyncio.sleep(seconds)


async def silence(rig, seconds):
    rig.discord.drops_frames = True
    await asyncio.sleep(seconds)


async def pause(rig, seconds):
    with rig.bot.paused():
        await asyncio.sleep(seconds)


async def long_429(rig, seconds):
    rig.discord.hold_off(seconds)
    await asyncio.sleep(seconds)


async def no_dms(rig, seconds):
    rig.discord.fail(OPEN_DM, 400, 40003)
    for dm in rig.discord.dms.values():
        rig.discord.fail(rf"\w+ /channels/{dm.id}/")
    await asyncio.sleep(seconds)


async def lost_answers(rig, seconds):
    """What was posted meanwhile is deleted too, which spoils its nonce."""
    channels = [each for each in rig.discord.channels.values() if each.guild]
    before = {number for channel in channels for number in channel.messages}
    rig.discord.faults.append(Fault(r"\w+ /channels/", "reset", times=20, applied=True))
    await asyncio.sleep(min(seconds, 0.8))
    for channel in channels:
        for number in channel.messages.keys() - before:
            if not tables_in(channel) or channel.messages[number] is not tables_in(channel)[-1]:
                del channel.messages[number]


async def dead_resume_host(rig, seconds):
    rig.discord.resume_host_up = False
    await rig.discord.sockets[0].close(code=4000)
    await asyncio.sleep(seconds)


async def kill(rig, _):
    await rig.bot.stop()
    await rig.bot.start()


TROUBLES = [outage, silence, pause, long_429, no_dms, lost_answers, dead_resume_host, kill, kill]


async def make_trouble(rig, rng):
    """Each kind at least once. One in a round of them outlasts a turn."""
    end = time.monotonic() + SECONDS
    while time.monotonic() < end:
        longest = rng.choice([outage, silence, pause, long_429, no_dms, dead_resume_host])
        for trouble in rng.sample(TROUBLES, len(TROUBLES)):
            print(time.strftime("%X"), trouble.__name__, "at length" * (trouble is longest))
            await trouble(rig, TURN + 1 if trouble is longest else rng.uniform(0.5, 1.5))
            rig.discord.mend()
            await asyncio.sleep(rng.uniform(0.5, 1.5))


def untrue_screens(rig, party):
    view, owed = party.view, "SELECT published FROM screens WHERE channel = ?"
    if len(tables_in(party.channel)) != 1 or party.shown != view.revision:
        yield party.game, "the table", shown(party.channel)
    if rig.bot.sql(owed, party.channel.id) != [(view.revision,)]:
        yield party.game, "something is still owed"
    for user in view.seats:
        if not view.is_over and view.hand(user).has_secrets:
            true = hand_message.live(Reader(people=view.people), view, user, Settings()).words.text
            hands = [re.sub(r" at <#\d+>.*?(?= ·|\n)", "", m["content"]) for m in party.hands(user)]
            is_sent_to_look = f"P{user}" in "".join(re.findall(".*My hand.*", shown(party.channel)))
            if not is_sent_to_look and not any(
                {*true.splitlines()} <= {*hand.splitlines()} for hand in hands
            ):
                yield party.game, true, hands


def check_chips(rig):
    sql = rig.bot.sql
    assert sql("SELECT user, chips FROM wallets ORDER BY 1") == sql(
        "SELECT user, sum(amount) FROM ledger GROUP BY 1 ORDER BY 1"
    )
    staked = {}
    for (data,) in sql("SELECT data FROM tables"):
        table = snapshot.load(Table, data)
        game, state = stage_of(table)
        if game.plays_for_chips:
            staked |= {table.players[seat].user: n for seat, n in game.stakes(state).items()}
    assert dict(sql("SELECT user, chips FROM stakes")) == staked
    assert not sql("SELECT 1 FROM damaged")


async def test_no_trouble_costs_a_turn_a_screen_or_a_chip(idle):
    idle.discord.delays = random.Random(SEED)
    idle.bot.configure(turn_seconds=TURN)
    crowd = Crowd(idle, seed=SEED, thinking=(0.2, 0.6), patience=1.5, reacting=0.2)
    parties = [crowd.seat(game, [TABLE, MY_HAND, DM, DM]) for game in GAMES]
    await idle.bot.start()
    async with crowd:
        await until(lambda: all(party.deals for party in parties))
        await make_trouble(idle, random.Random(SEED))
        before = {party: party.view.revision for party in parties}
        await until(lambda: all(party.view.revision > before[party] + 2 for party in parties), 60)
        assert not crowd.timeouts()
        for party in parties:
            party.rests_if = lambda _: True
        await asyncio.sleep(0.5)
        with suppress(AssertionError):
            await until(lambda: not any(any(untrue_screens(idle, party)) for party in parties), 6)
        assert not [each for party in parties for each in untrue_screens(idle, party)]
    check_chips(idle)
