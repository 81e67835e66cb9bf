"""A busy night of whole games, on a slow loopback Discord: `python -m tests.bench.night`.

Four players a table, an even mix of the catalogue, pictures on, thinking 2 to 4 s. Linux only.
Nothing is judged until the play is over, so that the players take little of the machine.
"""

import argparse
import asyncio
import pickle
import re
import time
from collections import Counter, defaultdict
from itertools import cycle
from pathlib import Path
from statistics import quantiles
from tempfile import TemporaryDirectory

from bot.chat.outbound import hand_message
from bot.display.reader import Reader
from bot.storage.records.people import Settings
from cards.catalogue import GAMES
from tests.bench.load import cpu_seconds, megabytes
from tests.wire.crowd import DM, MY_HAND, TABLE, Crowd
from tests.wire.rig import Rig, until
from tests.wire.world import EPHEMERAL

CURRENT_SECONDS = 3
LONGEST_DRAIN = 120  # for the bot to catch up, once the players have stopped
LONGEST_ROUNDS = 1800  # for two whole deals of Go Fish, whose players here ask at random
NEVER = float("inf")
PLACES = {TABLE: "the table", MY_HAND: "My hand", DM: "DMs"}


class Record:
    """What was true, what Discord showed, and when."""

    def __init__(self, crowd):
        self.truths = defaultdict(list)  # by party
        self.tables = defaultdict(list)  # by party
        self.hands = defaultdict(list)  # by user
        self.opened = {}  # when each user first had a My hand
        crowd.on_change, crowd.on_table, crowd.on_hand = self._changed, self._table, self._hand

    def _changed(self, party, since):
        self.truths[party].append((since, pickle.dumps(party.view)))

    def _table(self, party, revision):
        self.tables[party].append((time.monotonic(), revision))

    def _hand(self, user, message):
        self.hands[user].append((time.monotonic(), message["content"]))
        if message["flags"] & EPHEMERAL:
            self.opened.setdefault(user, time.monotonic())

    def waits(self):
        """For each kind of update, when each fell due and how long it took to be shown."""
        waits = defaultdict(list)
        for party, saved in self.truths.items():
            truths = [(at, pickle.loads(view)) for at, view in saved]
            for at, view in truths:
                shown = (when for when, revision in self.tables[party] if revision >= view.revision)
                waits["tables"].append((at, next(shown, NEVER) - at))
            for user in party.styles:
                for kind, at, wait in self._hand_waits(user, truths):
                    waits[kind].append((at, wait))
        return waits

    def _hand_waits(self, user, truths):
        due = list(self._hands_due(user, truths))
        shown = []  # when, and the newest of `due` that the message agrees with
        for when, content in self.hands[user]:
            lines = set(re.sub(r" at <#\d+>( in Club)?", "", content).splitlines())
            agreeing = [n for n, (at, words, *_) in enumerate(due) if at <= when and words <= lines]
            shown += [(when, n) for n in agreeing[-1:]]
        for number, (at, _, deal, is_dealt, is_needed) in enumerate(due):
            when, which = next(((when, n) for when, n in shown if n >= number), (NEVER, number))
            if when == NEVER and due[-1][2] < truths[-1][1].deal_revision:
                when = next(at for at, view in truths if view.deal_revision > deal)  # it was spent
            yield "needed" if is_needed else "other", at, when - at
            if is_dealt:
                yield "dealt", at, when - at if due[which][2] == deal else NEVER

    def _hands_due(self, user, truths):
        """Each change to a live hand. It is needed now if it is new, or its player is asked."""
        words, dealt, asked = None, None, None
        for at, view in truths:
            if user not in view.seats or view.in_lobby or view.is_over:
                continue
            hand, deal = view.hand(user), view.deal_revision
            is_dealt = hand.has_secrets and dealt != deal
            dealt = deal if is_dealt else dealt
            if dealt != deal and at < self.opened.get(user, NEVER):
                continue
            is_asked = user in view.asked and asked != hand.revision
            asked = hand.revision if is_asked else asked
            message = hand_message.live(Reader(people=view.people), view, user, Settings())
            if (now := set(message.words.text.splitlines())) != words:
                words = now
                yield at, words, deal, is_dealt, is_dealt or is_asked


def report(title, waits):
    if len(waits) < 2:
        print(f"  {title}: too few to tell")
        return
    share = sum(wait <= CURRENT_SECONDS for wait in waits) / len(waits)
    cuts = quantiles([min(wait, 999) for wait in waits], n=100, method="inclusive")
    print(
        f"  {title} current within {CURRENT_SECONDS} s: {share:.2%} of {len(waits):,} "
        f"(median {cuts[49]:.1f} s, 99th {cuts[98]:.1f} s, never {waits.count(NEVER)})"
    )


def report_log(log):
    lines = log.splitlines()
    print(f"  log: {len(lines)} lines")
    kinds = Counter(re.sub(r"\d+", "N", line[24:]) for line in lines if line[:2] == "20")
    for kind, count in kinds.most_common(8):
        print(f"    {count} x {kind}")


async def drain(rig):
    owed = "SELECT 1 FROM tables LEFT JOIN screens USING (channel) WHERE published IS NOT revision"
    began = time.monotonic()
    await asyncio.sleep(CURRENT_SECONDS)
    while rig.bot.sql(owed) and time.monotonic() < began + LONGEST_DRAIN:
        await asyncio.sleep(0.5)
    return time.monotonic() - began


async def night(folder, tables, seconds, warm_up, styles):
    async with Rig(folder, rate_limited=True, latency=1) as rig:
        discord, crowd = rig.discord, Crowd(rig, thinking=(2, 4), patience=6, reacting=0.2)
        for number, game in zip(range(tables), cycle(GAMES)):
            crowd.seat(game, styles, after=warm_up * number / tables / 2)
        record = Record(crowd)
        await rig.bot.start()
        async with crowd:
            await asyncio.sleep(warm_up)
            began, cpu, own_cpu = time.monotonic(), cpu_seconds(rig), time.process_time()
            sizes = [megabytes(rig)]
            for _ in range(seconds):
                await asyncio.sleep(1)
                sizes.append(megabytes(rig))
            ended, timeouts = time.monotonic(), crowd.timeouts()
            cpu, own_cpu = cpu_seconds(rig) - cpu, time.process_time() - own_cpu
            for party in crowd.parties.values():
                party.rests_if = lambda _: True
            drained = await drain(rig)
    span, every = ended - began, record.waits()
    waits = {kind: [w for at, w in every[kind] if began <= at < ended] for kind in list(every)}
    presses = [each for each in discord.interactions.values() if began <= each.sent_at < ended]
    counted = [at for at, call, _ in discord.calls if re.match(r"\w+ /(chan|users|oauth)", call)]
    dealt = [wait for at, wait in every["dealt"] if at < ended]
    playing = sum(bool(party.deals) for party in crowd.parties.values())
    print(f"{tables} tables ({playing} dealt) for {span:.0f} s, after {warm_up} s of opening them")
    print(
        f"  {len(waits.get('tables', ())) / span:.1f} changes and "
        f"{sum(began <= at < ended for at in counted) / span:.1f} counted calls a second"
    )
    others = sum(status == 429 for *_, status in discord.calls) - discord.global_refusals
    print(f"  429s, opening included: {discord.global_refusals} global, {others} of a route")
    report("tables", waits.get("tables", []))
    report("hands needed now", waits.get("needed", []))
    report("other hands", waits.get("other", []))
    print(f"  presses unanswered after 3 s: {sum(not p.kind for p in presses)} of {len(presses):,}")
    print(f"  timeouts: {len(timeouts)}")
    print(f"  hands delivered within their deal: {len(dealt) - dealt.count(NEVER)} of {len(dealt)}")
    print(f"  caught up {drained:.0f} s after the last move")
    print(
        f"  memory: {sizes[0]:.0f} MB at first, {sizes[-1]:.0f} at last, {max(sizes):.0f} at most"
    )
    print(f"  of one core: the bot {cpu / span:.0%}, Discord and the players {own_cpu / span:.0%}")
    print(f"  against Discord's rules: {dict(Counter(discord.violations)) or 'nothing'}")
    report_log(rig.bot.log)


async def calls_of_a_round(folder, style):
    """At quiet tables, from the second deal on, when everybody has settled where they play."""
    (folder := folder / style).mkdir()
    async with Rig(folder) as rig:
        # A move of two taps, such as an ask in Go Fish, waits out the patience between them.
        crowd = Crowd(rig, thinking=(0.3, 0.4), patience=1)
        parties = [crowd.seat(game, [style] * 4) for game in GAMES]
        for party in parties:
            party.rests_if = lambda party: len(party.deals) >= 7
        await rig.bot.start()
        async with crowd:
            await until(lambda: all(len(party.deals) >= 3 for party in parties), LONGEST_ROUNDS)
    calls, costs = crowd.counted_calls(), []
    for party in parties:
        _, first, *later = party.deals.values()
        count = sum(first <= at < later[-1] for at in calls[party])
        costs.append(f"{party.game} {count / len(later):.0f}")
    return f"  from {PLACES[style]}: {', '.join(costs)}"


async def main(folder, options):
    if options.tables:
        styles = [options.place] * 4 if options.place else [TABLE, MY_HAND] * 2
        warm_up = options.warm_up or 10 + options.tables // 5
        await night(folder, options.tables, options.seconds, warm_up, styles)
    if options.calls:
        lines = await asyncio.gather(*(calls_of_a_round(folder, each) for each in PLACES))
        print("Counted calls for a round of four players, by button", *lines, sep="\n")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Measure the bot on a busy night.")
    parser.add_argument("--tables", type=int, default=100, help="0 only counts a round's calls")
    parser.add_argument("--seconds", type=int, default=120)
    parser.add_argument("--warm-up", type=int, help="seconds in which the tables open")
    parser.add_argument("--from", dest="place", choices=PLACES, help="else the table or My hand")
    parser.add_argument(
        "--no-calls", dest="calls", action="store_false", help="skip counting a round's calls"
    )
    with TemporaryDirectory() as folder:
        asyncio.run(main(Path(folder), parser.parse_args()))
