"""What the largest table costs everyone else: `python -m tests.bench.hog [--emoji]`. Linux only.

One player holds 99 decks of 100 long names, and sends bursts. A bystander at another table asks
for their hand ten times a second meanwhile. The bot is the real process, on loopback.
"""

import argparse
import asyncio
import time
from pathlib import Path

from bot.config import Config
from bot.storage import database
from bot.storage import tables as store
from bot.storage.records import actions
from bot.tables.stage import FREE, free_state, saved
from bot.tables.transactions import Transactions
from cards.card import Card
from cards.fair import Shuffler
from cards.free.recipes import LONGEST_NAME
from cards.moves import Move
from tests.bench.load import cpu_seconds, run
from tests.wire.rig import GUILD, Rig

HOG, BYSTANDER = 1, 2
DECKS, NAMES = 99, 100


def long_name(deck, number, filler="x"):
    return f"Deck {deck:02} card {number:02} ".ljust(LONGEST_NAME, filler)


def crowded(state, filler="x"):
    """With every card of 99 more decks in the hand of its one player."""
    (seat,) = state.seats
    for deck in range(DECKS):
        cards = tuple(Card(name=long_name(deck, number, filler)) for number in range(NAMES))
        for move in (
            Move("deck-new", cards, text=f"Deck {deck:02} ".ljust(32, filler)),
            Move("deck-use", target=f"pack:{deck + 2}"),
            Move("deal-as-is", amount=NAMES, target="1"),
        ):
            state = FREE.play(state, seat, move, Shuffler()).state
    return state


def lay_table(rig, filler):
    db, now = database.connect(rig.bot.database), time.time()
    caller = actions.Caller(GUILD, rig.channel.id, HOG, "Hog")
    Transactions(db, Config()).act(caller, actions.Sit(), now)
    table = store.load(db, rig.channel.id)
    table.free = saved(crowded(free_state(table), filler))
    store.save(db, table, None, [], now)
    db.close()


def peak_megabytes(rig):
    status = Path(f"/proc/{rig.bot.child.pid}/status").read_text()
    return int(status.split("VmHWM:")[1].split()[0]) * 1024 / 1e6


async def measure(rig, elsewhere, title, count, ask):
    cpu, posted, looks = cpu_seconds(rig), len(rig.channel.messages), []
    asked = [await ask() for _ in range(count)]
    spent, end = [-1.0] * 5, time.monotonic() + 60
    while cpu_seconds(rig) - spent[-5] > 0.06 and time.monotonic() < end:  # until it is quiet
        spent.append(cpu_seconds(rig))
        looks.append(await rig.command(BYSTANDER, "hand", elsewhere))
        await asyncio.sleep(0.1)

    def waits(interactions):
        took = [each.took for each in interactions if each.answered.is_set() and each.took <= 3]
        return f"{max(took, default=0):.2f} s at worst, {len(interactions) - len(took)} missed"

    print(
        f"{count} {title}: CPU {cpu_seconds(rig) - cpu:.2f} s, peak {peak_megabytes(rig):.0f} MB, "
        f"{len(rig.channel.messages) - posted} messages; "
        f"own wait {waits(asked)}; bystander's {waits(looks)}",
        flush=True,
    )


async def hog(folder, filler):
    async with Rig(folder) as rig:
        lay_table(rig, filler)
        elsewhere = rig.discord.add_channel(GUILD)
        await rig.bot.start()
        await rig.do(BYSTANDER, "/deal", elsewhere, cards=5)
        await rig.settled()

        def command(what, **options):
            return f"/{what}", lambda: rig.command(HOG, what, **options)

        names = (long_name(8, number, filler) for number in range(NAMES))

        def throw_the_next():
            return rig.command(HOG, "throw", cards=next(names))

        def typing():
            option = {"name": "cards", "type": 3, "value": "card 7", "focused": True}
            data = {"id": "1", "name": "throw", "type": 1, "options": [option]}
            return rig.interact(HOG, rig.channel, 4, data)

        for count, (title, ask) in (
            (1, command("hand")),
            (45, command("hand")),
            (45, ("presses of Throw", lambda: rig.click(HOG, "Throw"))),
            (45, ("autocompletes", typing)),
            (45, command("deck list")),
            (1, command("throw", cards=long_name(7, 7, filler))),
            (1, command("show hand")),
            (45, command("show hand")),
            (1, command("history")),
            (45, command("history")),
            (45, ("/throw of other cards", throw_the_next)),
            (1, command("gather")),
        ):
            await measure(rig, elsewhere, title, count, ask)
        print(f"{len(rig.discord.violations)} calls broke Discord's rules")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Measure what the largest table costs the others.")
    parser.add_argument("--emoji", action="store_true", help="names of four bytes to a letter")
    run(hog, "🍎" if parser.parse_args().emoji else "x")
