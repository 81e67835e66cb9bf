"""The real process under load, on loopback: `python -m tests.bench.load [--memory]`. Linux only.

The bot gets one core, and the loopback Discord and its players another.
"""

import argparse
import asyncio
import os
import time
from collections import deque
from itertools import cycle
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

import msgspec

from bot.chat.message import Message
from bot.chat.outbound.posted import OWED, Screen, SentHand, TableMessage
from bot.chat.widgets import controls
from bot.config import Config
from bot.display import words
from bot.display.reader import Reader
from bot.storage import database
from bot.storage import tables as store
from bot.storage.records import actions
from bot.tables.transactions import Transactions
from cards.moves import Move
from tests.bench.pictures import baseline_picture
from tests.wire.rig import GUILD, Rig, asked, buttons, shown, tables_in, until

TABLES_TO_A_SERVER = 50
EASY_RATE = 50  # presses a second
MISSED_SECONDS = 3
BOT_CORE, *OTHER_CORES = sorted(os.sched_getaffinity(0))


def lay_tables(rig, count, **rules):
    """Six-seat casino tables in mid-hand, saved and shown as a bot that then stopped left them."""
    db = database.connect(rig.bot.database)
    db.execute("PRAGMA synchronous = OFF")
    transactions, now, channels, views = Transactions(db, Config()), time.time(), [], []
    for number in range(count):
        channel = rig.discord.add_channel(GUILD + (number // TABLES_TO_A_SERVER << 22))
        users = [10**17 + 6 * number + seat for seat in range(6)]

        def act(user, action, channel=channel):
            caller = actions.Caller(channel.guild, channel.id, user, f"P{user - 10**17}")
            return transactions.act(caller, action, now).table

        for user in users:
            act(user, actions.Sit())
        table = act(users[0], actions.Start("blackjack-casino", rules))
        while not table.view.question or table.view.question.kind != "hit":
            verb = {"lobby": "start", "bet": "repeat"}.get(table.view.question.kind, "decline")
            table = act([*table.asked, users[0]][0], actions.Press(Move(verb), table.revision))
        reader = Reader(people=table.people)
        rows = Message(
            words.whole_table(reader, table), controls.under_table(reader, table)
        ).to_edit()
        body = {"content": rows["content"], "components": rows["view"].to_components()}
        message = rig.discord.create(channel, body | {"allowed_mentions": {"parse": []}})
        at = table.revision
        posted = TableMessage(int(message["id"]), 1, at, now, at, offered="🇾🇳")
        screen = Screen(table.id, posted, finished=at, delivered=at)
        for user in table.seats:
            sent = screen.sent_hands[user] = SentHand(table.deal_revision)
            if table.hand(user).has_secrets:
                dm = rig.discord.dm(user)
                sent.channel, sent.message = dm.id, int(rig.discord.create(dm, {})["id"])
                sent.digest = OWED
        data = msgspec.json.encode(screen).decode()
        store.save_screens(db, [store.SavedScreen(channel.id, at, 1 << 60, data)])
        channels.append(channel)
        views += [table] * (number < 30)
    db.close()
    return channels, views


def on_turn(channel):
    user = asked(channel)[0]
    return user if user >= 10**17 else user + 10**17


def next_press(channel):
    """Hit on a low total and otherwise stand, so that most moves are in mid-hand."""
    (table, *_) = tables_in(channel)[::-1]
    lit = [label for label, item in buttons(table).items() if not item["disabled"]]
    turn = next((line for line in shown(channel).splitlines() if "►" in line), "")
    low = any(f"({total} ·" in turn for total in range(4, 17))
    wanted = ["No insurance", "Hit" if low else "Stand", "Bet 10"]
    return next(label for label in wanted if label in lit)


def cpu_seconds(rig):
    fields = Path(f"/proc/{rig.bot.child.pid}/stat").read_text().split()
    return (int(fields[13]) + int(fields[14])) / os.sysconf("SC_CLK_TCK")


def megabytes(rig):
    status = Path(f"/proc/{rig.bot.child.pid}/status").read_text()
    return int(status.split("VmRSS:")[1].split()[0]) * 1024 / 1e6


def baseline_ms(views):
    """On the bot's core, while no player is moving."""
    os.sched_setaffinity(0, [BOT_CORE])
    costs = []
    for table in views:
        start = time.process_time()
        baseline_picture(table.view, Reader(people=table.people))
        costs.append(time.process_time() - start)
    os.sched_setaffinity(0, OTHER_CORES)
    return median(costs) * 1000


async def start(rig):
    rig.bot.configure(turn_seconds=86_400)
    os.sched_setaffinity(0, [BOT_CORE])
    await rig.bot.spawn("run")
    os.sched_setaffinity(0, OTHER_CORES)
    await until(lambda: rig.discord.ready_at)


async def steadily(per_second, count, move):
    began = time.monotonic()
    for number in range(count):
        await asyncio.sleep(began + number / per_second - time.monotonic())
        await move()


async def drained(rig):
    """Until the bot is idle, since a press that it missed is never answered."""
    before = -1
    while (now := cpu_seconds(rig)) - before > 0.1:
        before = now
        await asyncio.sleep(0.5)


def wait_of(press):
    return press.took if press.kind else MISSED_SECONDS


def report_waits(title, waits):
    quick = sum(wait <= 0.1 for wait in waits) / len(waits)
    cuts = quantiles(waits, n=100)
    print(
        f"{title}: {quick:.2%} of {len(waits):,} within 100 ms, median {cuts[49] * 1000:.0f} ms, "
        f"99th {cuts[98] * 1000:.0f} ms, worst {max(waits) * 1000:.0f} ms, "
        f"{sum(wait >= MISSED_SECONDS for wait in waits)} past {MISSED_SECONDS} s"
    )


async def buttons_at(folder, count, moves):
    """Gives the CPU of a move as a share of the baseline's."""
    async with Rig(folder, rate_limited=True) as rig:
        channels, views = lay_tables(rig, count)
        baseline_ms(views)  # fills its caches
        await start(rig)
        first = await rig.answered(await rig.command(1, "help"))
        answered = first.sent_at + first.took - rig.discord.ready_at
        tables, presses = cycle(channels), []

        async def press():
            channel = next(tables)
            presses.append(await rig.click(on_turn(channel), next_press(channel), channel))

        await steadily(20, 100, press)  # draws the cards' faces
        await rig.answered(*presses)
        waits, costs, baselines = {}, [], []
        for _ in range(3):  # in turns, since a shared machine's speed drifts
            presses.clear()
            cpu = cpu_seconds(rig)
            await steadily(EASY_RATE, 500, press)
            await drained(rig)
            costs.append(2 * (cpu_seconds(rig) - cpu))  # seconds for 1,000 are milliseconds for one
            baselines.append(baseline_ms(views))
            waits.setdefault(EASY_RATE, []).extend(map(wait_of, presses))
        presses.clear()
        await steadily(100, moves, press)
        await drained(rig)
        waits[100] = [*map(wait_of, presses)]
        cost, baseline = median(costs), median(baselines)
        paced = [at for at, call, _ in rig.discord.calls if "/channels/" in call]
        busiest = max((sum(at <= other < at + 1 for other in paced) for at in paced), default=0)
        print(f"{count:,} tables: first answer {answered:.2f} s after READY")
        print(f"  busiest second: {busiest} calls under the global limit")
        for rate, each in waits.items():
            report_waits(f"  {rate} presses a second", each)
        print(f"  {sum(bool(each.said) for each in presses)} refused, {rig.discord.violations}")
        print(
            f"  CPU a move {cost:.2f} ms, baseline {baseline:.1f} ms, ratio {cost / baseline:.3f}"
        )
        return cost / baseline


async def reactions(folder):
    """A reaction has no acknowledgement, so the wait is until the table shows the move."""
    async with Rig(folder, rate_limited=True) as rig:
        channels, _ = lay_tables(rig, 150, face_down=True)
        await start(rig)
        tables, sent = cycle(channels), []

        async def react():
            channel = next(tables)
            sent.append((time.monotonic(), channel.id))
            await rig.react(on_turn(channel), "🇾", channel)

        await steadily(5, 50, react)
        await asyncio.sleep(1)
        sent.clear()
        rig.discord.calls.clear()
        await steadily(15, 400, react)
        calls, made = rig.discord.calls, 0
        while len(calls) > made:  # until the pacer has sent all that it held back
            made = len(calls)
            await asyncio.sleep(3)
        posted = [
            (at, call) for at, call, status in calls if call[:2] in ("PA", "PO") and status < 400
        ]
        waits = [
            next(at for at, call in posted if at > since and f"/{channel}/" in call) - since
            for since, channel in sent
        ]
        report_waits("15 reactions a second, with DMs, over 150 tables", waits)
        limited = sum(status == 429 for _, _, status in calls)
        print(f"  {len(calls) / len(sent):.2f} calls a move, {limited} rate-limited")


async def memory(folder, moves):
    async with Rig(folder) as rig:
        rig.bot.env["CALLS_A_SECOND"] = "10000"  # or it measures tables that wait for the pacer
        channels, _ = lay_tables(rig, 5000)
        await start(rig)
        waiting = deque(channels)

        async def play(count):
            for _ in range(count):
                channel = waiting.popleft()
                await rig.answered(await rig.click(on_turn(channel), next_press(channel), channel))
                waiting.append(channel)

        for done in range(10_000, moves + 1, 10_000):
            await asyncio.gather(*[play(2500) for _ in range(4)])
            print(f"5,000 tables, {done:,} moves: {megabytes(rig):.1f} MB", flush=True)
            rig.discord.calls.clear()
            rig.discord.nonces.clear()
            for token in list(rig.discord.interactions)[:-5000]:  # the bot may use a recent one
                del rig.discord.interactions[token]


async def idle(folder):
    async with Rig(folder) as rig:
        await start(rig)
        await asyncio.sleep(3)
        print(f"Idle: {megabytes(rig):.1f} MB")


def run(scenario, *args):
    with TemporaryDirectory() as folder:
        return asyncio.run(scenario(Path(folder), *args))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Measure the bot under load.")
    parser.add_argument("--memory", action="store_true", help="100,000 moves, in about 20 minutes")
    if parser.parse_args().memory:
        run(idle)
        run(memory, 100_000)
    else:
        few, many = run(buttons_at, 500, 1000), run(buttons_at, 5000, 3000)
        print(f"CPU a move at 5,000 tables against 500: {many / few:.2f}")
        run(reactions)
