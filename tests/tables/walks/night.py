"""A seeded walk through a night, with leavers, silences, deleted threads and lost calls."""

import random
from collections import Counter
from contextlib import suppress
from functools import partial
from itertools import count

from bot.club.night import course, standings, work
from bot.club.night.formats import FORMATS, TOURNAMENT
from bot.config import Config
from bot.storage import nights
from bot.storage import tables as store
from bot.storage.records import actions
from bot.tables.picking import card_key
from bot.tables.stage import stage_of
from bot.tables.transactions import Refused, Transactions
from cards import IllegalMove
from cards.moves import Move
from tests.rules.contract import random_move

GUILD, CHANNEL, STACK = 1, 2, 1000
MOST_STEPS = 20_000


class NightWalk:
    def __init__(self, db, game, people, seed, rounds=None):
        self.db, self.game, self.rng = db, game, random.Random(seed)
        self.transactions, self.now = Transactions(db, Config()), 0
        self.users, self.threads = list(range(1001, 1001 + people)), count(5000)
        self.seen = Counter()
        self.together(
            partial(work.open_night, caller=self.caller(1001), game=game, rounds=rounds, speed=None)
        )
        for user in self.users:
            self.ask(course.join, user)
        self.ask(course.start, 1001)

    @property
    def night(self):
        return nights.load(self.db, CHANNEL)

    def caller(self, user, channel=CHANNEL):
        return actions.Caller(GUILD, channel, user, f"P{user}")

    def together(self, job):
        for outcome in self.transactions.together(job, self.now)[1]:
            self.with_computers(outcome)

    def with_computers(self, outcome):
        """They do what silence would, which is quick."""
        while outcome and outcome.search:
            channel = outcome.table.channel
            outcome = self.transactions.play_found(channel, outcome.search, None, self.now)

    def carry_out(self, act):
        with suppress(IllegalMove):
            self.together(partial(work.carry_out, channel=CHANNEL, act=act))

    def ask(self, act, user, **more):
        self.carry_out(partial(act, caller=self.caller(user), **more))

    def at_table(self, thread, user, action):
        with suppress(Refused):
            self.with_computers(self.transactions.act(self.caller(user, thread), action, self.now))

    def run(self, trouble=0.04):
        for _ in range(MOST_STEPS):
            night = self.night
            if night.ending:
                return self.check_the_end(night)
            self.now += 1
            self.make_trouble(night) if self.rng.random() < trouble else self.play(night)
            if self.rng.random() < 0.8:  # or else a restart has lost the call
                self.together(partial(work.advance, channel=CHANNEL))
                self.check(self.night)
        raise AssertionError(f"the night stalls: {self.night}")

    def play(self, night):
        number, table = self.rng.choice(list(night.tables.items()))
        seen = self.transactions.look(table.thread, self.now) if table.thread else None
        if not table.thread:
            self.carry_out(partial(course.note_thread, number=number, thread=next(self.threads)))
        elif seen and seen.asked:
            user = self.rng.choice(seen.asked)
            choices = [each for each in seen.choices(user) if each.verb != "quit"]
            move = random_move(self.rng.choice(choices), self.rng)
            begun = Move(move.verb, amount=move.amount, target=move.target)
            press = actions.Press(begun, seen.revision, tuple(map(card_key, move.cards)))
            self.at_table(table.thread, user, press)

    def make_trouble(self, night):
        user, (number, table) = (
            self.rng.choice(self.users),
            self.rng.choice(list(night.tables.items())),
        )
        kind = self.rng.choices(
            ["leave", "join", "silence", "table", "latecomer", "delete", "end", "forget"],
            [3, 12, 6, 10, 1, 1, 1, 0.2],
        )[0]
        self.seen[kind] += 1
        if kind in ("leave", "join"):
            self.ask(getattr(course, kind), user)
        elif kind == "latecomer":
            self.users.append(self.users[-1] + 1)
            self.ask(course.join, self.users[-1])
        elif kind == "silence":
            self.now += 61
            self.with_computers(self.transactions.wake(table.thread, [], self.now))
        elif kind == "table":
            tries = [
                actions.Sit(),
                actions.Leave(),
                actions.Stop(),
                actions.Close(),
                actions.Rematch(),
            ]
            tries += [actions.Start("gin"), actions.AddComputer(), actions.Kick(seat=1)]
            if table.thread and store.load(self.db, table.thread):
                self.at_table(table.thread, user, self.rng.choice(tries))
        elif kind == "delete":
            self.transactions.abandon(table.thread, self.now)
        elif kind == "end":
            self.ask(course.end_table, night.organiser, number=number)
        else:
            self.users.remove(user)
            for outcome in self.transactions.forget(user, self.now):
                self.with_computers(outcome)

    def check(self, night):
        if night.ending:
            return
        tables = {n: store.load(self.db, each.thread) for n, each in night.tables.items()}
        playing = {number: table for number, table in tables.items() if table and table.match}
        at_tables = [
            (entrant.person.user, number)
            for number, table in playing.items()
            for entrant in table.match.entrants
            if entrant.person.is_known
        ]
        assert len(dict(at_tables)) == len(at_tables), "somebody is at two tables"
        for user, number in at_tables:
            assert not night.player(user) or night.player(user).table == number
        for number in night.tables:
            in_it = [each for each in night.at(number) if not each.place]
            assert len(in_it) <= FORMATS[self.game].seats
        if self.game == TOURNAMENT:
            self.check_chips(night, playing)

    def check_chips(self, night, playing):
        in_transit = sum(each.score for each in night.players if not each.seat)
        on_tables = sum(sum(stage_of(each).state.scores.values()) for each in playing.values())
        assert in_transit + on_tables == STACK * len(night.players)
        for player in night.players:
            assert player.place or player.table in night.tables
            assert bool(player.place) != bool(player.score)

    def check_the_end(self, night):
        ranked = standings.best_first(night)
        places = [each.place for each in ranked]
        assert places == [places.index(place) + 1 for place in places]
        for (thread,) in self.db.execute("SELECT channel FROM tables").fetchall():
            table = store.load(self.db, thread)
            assert not table.night and not table.match
        kept = self.db.execute("SELECT count(*) FROM results").fetchone()[0]
        if self.game == TOURNAMENT:
            assert sum(each.score for each in night.players) == STACK * len(night.players)
            assert kept == 1
        else:
            most = 2 * (FORMATS[self.game].seats - 1) * night.rounds
            assert all(each.score <= most for each in night.players)
        return night
