"""`kill -9`. For the long run: KILLS=200 pytest tests/wire/test_kills.py"""

import asyncio
import os
import random
import re
from collections import Counter

import pytest

from bot.storage.records.table import Table
from bot.tables.stage import stage_of
from cards import snapshot
from cards.card import PACK
from tests.wire.rig import GUILD, asked, buttons, revision_shown, tables_in, until
from tests.wire.server import Fault

SIX = [1, 2, 3, 4, 5, 6]
RICH = 100_000  # so that nobody goes broke in the long run, and plays for nothing


@pytest.mark.parametrize("arrived", [False, True])
async def test_a_deal_that_was_saved_reaches_its_players_once(rig, arrived):
    await rig.do(1, "/join")
    await rig.do(2, "Join")
    hung = Fault(r"POST /channels/\d+/messages", "hang", times=3, applied=arrived)
    rig.discord.faults.append(hung)
    await rig.command(1, "deal", cards=1, shuffle=False)
    await until(lambda: not hung.times)
    await rig.bot.stop()
    await rig.bot.start()
    await rig.settled()
    for who, card in ((1, "A♠"), (2, "2♠")):
        (hand,) = rig.discord.dm(who).messages.values()
        assert card in hand["content"]


async def keep_playing(rig, rng, presses):
    while True:
        seen, lit = revision_shown(rig.channel), buttons(tables_in(rig.channel)[-1])
        moves = ["Bet 10", "Hit", "Stand", "Double", "Insure", "No insurance"]
        label = rng.choice([each for each in moves if each in lit and not lit[each]["disabled"]])
        presses.append(await rig.click(rng.choice(asked(rig.channel)), label))
        await until(lambda seen=seen: revision_shown(rig.channel) > seen)


def check_nothing_lost(rig):
    ((data,),) = rig.bot.sql("SELECT data FROM tables")
    game, state = stage_of(snapshot.load(Table, data))
    held = [card for hand in state.hands for card in hand.cards]
    assert Counter([*state.shoe, *state.discards, *state.dealer, *held]) == Counter(PACK * 6)

    results = [
        m["content"] for m in rig.channel.messages.values() if m["content"].startswith("Round")
    ]
    rounds = [int(re.match(r"Round (\d+)", each)[1]) for each in results]
    assert rounds == list(range(1, state.round + (state.phase == "betting")))
    for who in SIX:
        parts = [
            part for each in results for part in each.split(" · ") if part.startswith(f"P{who} ")
        ]
        gains = re.findall(r"(wins |loses |\+|−)(\d+)", " ".join(parts))
        net = sum(int(chips) * (1 if sign in ("wins ", "+") else -1) for sign, chips in gains)
        wallet = rig.bot.sql("SELECT chips FROM wallets WHERE user = ?", who)
        assert wallet[0][0] + game.stakes(state).get(who, 0) == RICH + net
        dms = list(rig.discord.dm(who).messages.values())
        assert len(dms) <= state.round
        for hand in state.hands_of(who):
            assert all(f"`{card}" in dms[-1]["content"] for card in hand.cards)
    assert dict(rig.bot.sql("SELECT user, chips FROM stakes")) == game.stakes(state)


async def test_kills_at_random_moments_of_six_player_rounds(rig):
    rng = random.Random(1)
    await rig.open_game("/blackjack casino", SIX, face_down=True)
    for who in SIX:
        rig.bot.sql("INSERT INTO wallets VALUES (?, ?, '', ?, 0, NULL)", GUILD, who, RICH)
    for _ in range(int(os.environ.get("KILLS", "4"))):
        presses, before = [], rig.bot.revision(rig.channel)
        playing = asyncio.create_task(keep_playing(rig, rng, presses))
        await asyncio.sleep(rng.uniform(0.2, 0.7))
        assert not playing.done(), playing.exception()
        playing.cancel()
        await rig.bot.stop()
        confirmed = sum(press.kind in (6, 7) for press in presses)
        assert confirmed <= rig.bot.revision(rig.channel) - before <= len(presses)
        await rig.bot.start()
        await rig.settled()
        check_nothing_lost(rig)
