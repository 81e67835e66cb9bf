"""People who press anything, type anything and wander off. Nothing may fail or go missing."""

import os
import random
from contextlib import suppress

import discord
import pytest

from bot.demo.hands_on import Mistake
from bot.demo.watcher import items

pytestmark = pytest.mark.long

LINES = """
    /join; /leave; /cards; /deal cards:5; /draw; /gather; /undo; /show deck; /show hand seat:2;
    /setup cribbage; /setup euchre; /blackjack simple; /blackjack casino bet:500; /holdem stack:60;
    /blackjack casino face_down:true decks:1; /eights skip:true; /hearts; /table stop; /table close;
    /table kick seat:2; /table lock; /table add-bot; /table host bob; /hand; /luck x; /history;
    /forget-me; /chips; /settings dms:false; react y; react y; react y; react n; react 👍; type 20
"""
SEEDS = range(int(os.environ.get("MONKEYS", "2")))


@pytest.mark.parametrize("seed", SEEDS)
async def test_monkeys(e, seed, monkeypatch):
    rng, names = random.Random(seed), ["ann", "bob", "cal"]
    monkeypatch.setattr("secrets.token_hex", lambda size: rng.randbytes(size).hex())
    for _ in range(100):
        name = rng.choice(names)
        person, roll = e.people[name], rng.random()
        controls = [
            (message, item)
            for message in person.sees()[:6]
            for item in items(message)
            if not item.disabled and getattr(item, "label", "") not in ("Hint", "Leave", "Rules")
        ]
        if roll < 0.04:
            await e(f"wait {rng.choice([21, 61, 1000])}")
        elif roll < 0.05:
            await e.club.restart()
        elif roll < 0.35 or not controls:
            with suppress(Mistake):
                await e(f"{name} {rng.choice(LINES.split(';')).strip()}")
        else:
            message, item = rng.choice(controls)
            if isinstance(item, discord.SelectMenu):
                values = [each.value for each in rng.sample(item.options, item.min_values)]
                person.last = await person.member.select(message, values, custom_id=item.custom_id)
            else:
                person.last = await person.member.click(message, custom_id=item.custom_id)
            e.check(person.last)
    await e("wait 5000")
    assert not e.sql("SELECT * FROM stakes") and not e.sql("SELECT * FROM notices")
    assert not e.sql(
        "SELECT 1 FROM tables JOIN screens USING (channel) WHERE published != revision"
    )
