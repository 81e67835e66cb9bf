"""People who play any game of the catalogue over the wire.

They learn whose turn it is from the bot's database, but act only on what Discord shows them.
"""

import asyncio
import random
import sqlite3
import time
from collections import defaultdict
from contextlib import closing, suppress

from bot.chat.widgets.custom_id import CustomId, Kind
from bot.config import Config
from bot.display.help import command_of
from bot.display.words import NO, YES
from bot.tables.service import card_key
from bot.tables.transactions import Transactions
from cards.catalogue import GAMES
from cards.moves import Move
from tests.wire.rig import GUILD
from tests.wire.world import EPHEMERAL

TICK = 0.1
TABLE, MY_HAND, DM = "table", "hand", "dm"  # where somebody likes to play from


def controls(message):
    """The buttons and menus that can be used, each with what it stands for."""
    return [
        (CustomId.read(item["custom_id"]), item)
        for row in (message["components"] if message else ())
        for item in row["components"]
        if "custom_id" in item and not item.get("disabled")
    ]


def revision_on(message):
    return max((id.revision for id, _ in controls(message)), default=-1)


def is_table(message):
    return any(id.kind is Kind.RULES for id, _ in controls(message))


class Party:
    """The players of one table. The first of them opens it."""

    def __init__(self, crowd, game, channel, styles, opens_at):
        self.crowd, self.rig, self.rng = crowd, crowd.rig, crowd.rng
        self.game, self.channel, self.styles = game, channel, styles
        self.host = next(iter(styles))
        self.view = None  # the table as it is saved
        self.message, self.shown = None, -1  # the table as Discord has it
        self.words = ""  # all that the channel has shown of late
        self.timeouts = set()
        self.deals = {}  # when each was first seen, by its revision
        self.rests_if = lambda party: False
        self._plans = {self.host: ("open", opens_at)}  # what each is mulling over, and until when
        self._looked = {}  # the deal for which each last pressed My hand

    def note(self, view, now):
        self.view = view
        if view.refereed and not view.in_lobby:
            self.deals.setdefault(view.deal_revision, now)
        self.timeouts |= {
            (line.revision, str(line.data))
            for line in view.recent
            if "out of time" in str(line.data)
        }

    def hands(self, user):
        """Their newest My hand and DM."""
        dm = self.rig.discord.dms.get(user)
        holders = (self.channel.private.get(user, {}), dm.messages if dm else {})
        newest = (
            next((each for each in reversed(holder.values()) if _is_hand(each)), None)
            for holder in holders
        )
        return [each for each in newest if each]

    async def step(self, now):
        view = self.view
        if self.rests_if(self):
            return
        if not view:
            if self._is_time(self.host, "open", now):
                # The players here choose as the computers do, and must be quick about it.
                level = {"level": "easy"} if GAMES[self.game].computers_search else {}
                command, is_tournament, _ = command_of(self.game).partition(" tournament")
                options = level | ({"tournament": True} if is_tournament else {})
                await self.rig.command(self.host, command, self.channel, **options)
        elif view.in_lobby or view.is_over:
            await self._begin(now)
        else:
            for user, style in self.styles.items():
                if user not in view.seats:
                    continue
                looks = style == MY_HAND and self._looked.get(user) != view.deal_revision
                if looks and self.deals and self.shown >= view.deal_revision:
                    if self._is_time(user, ("look", view.deal_revision), now, haste=0.3):
                        await self._look(user)
                elif user in view.asked:
                    await self._take_turn(user, now)
                elif view.may_come_back(user) and self._is_time(user, "return", now):
                    await self._press_table(user, Kind.JOIN)

    def _is_time(self, user, matter, now, haste=1):
        """Once they have thought about it, and again whenever nothing seems to come of it."""
        planned, at = self._plans.get(user, (None, 0))
        if planned != matter:
            at = now + self.rng.uniform(*self.crowd.thinking) * haste
        self._plans[user] = (matter, now + self.crowd.patience if now >= at else at)
        return now >= at

    async def _begin(self, now):
        view = self.view
        missing = [user for user in self.styles if user not in view.seats]
        for user in missing:
            if self.shown >= 0 and self._is_time(user, "join", now, haste=0.3):
                await self._press_table(user, Kind.JOIN)
        ready = not missing and self.shown >= view.revision
        if ready and self._is_time(self.host, view.revision, now, haste=0.3):
            kind, verb = (Kind.REMATCH, "") if view.is_over else (Kind.MOVE, "start")
            await self._press_table(self.host, kind, verb)

    async def _take_turn(self, user, now):
        view, style, hand = self.view, self.styles[user], self.view.hand(user)
        matter, on_table = ("turn", hand.revision), self.shown >= hand.revision
        planned, at = self._plans.get(user, (None, 0))
        if planned == matter and now < at:
            return
        own = next((each for each in self.hands(user) if revision_on(each) >= hand.revision), None)
        if not own and (hand.has_secrets or not on_table):
            would_look = on_table and (style != DM or "My hand" in self.message["content"])
            if would_look and self._is_time(user, ("wait", hand.revision), now):
                await self._look(user)
            return
        if not self._is_time(user, matter, now):
            return
        move, question = self._choose(user), view.view.question
        by_reaction = move.verb in (question.yes, question.no) and style != DM
        if by_reaction and on_table and self.rng.random() < self.crowd.reacting:
            await self.rig.react(user, YES if move.verb == question.yes else NO, self.channel)
        elif own and (style == DM or own["flags"] & EPHEMERAL) and (style != TABLE or move.cards):
            await self._make(user, own, move)
        elif move.cards:
            await self._look(user)
            self._plans[user] = (matter, now + min(self.crowd.thinking))
        elif not await self._make(user, self.message, move) and own:
            await self._make(user, own, move)

    def _choose(self, user):
        """As a computer would, short of typing an amount or leaving."""
        view, choices = self.view.hand(user).view, self.view.choices(user)
        question, verbs = view.question, [each.verb for each in choices if not each.amount]
        if question.yes in verbs:
            is_in_play = question.kind in ("hit", "insurance") and question.no in verbs
            return Move(question.no if is_in_play and self.rng.random() < 0.6 else question.yes)
        with suppress(NotImplementedError):
            if (move := GAMES[self.game].computer_move(view, choices)).verb in verbs:
                return move
        return Move(verbs[-1] if verbs else choices[0].verb)

    async def _make(self, user, message, move):
        keys = [card_key(card) for card in move.cards]
        fitting = [(id, item) for id, item in controls(message) if id.verb == move.verb]
        fitting.sort(key=lambda each: (each[0].target != move.target, [each[0].value] != keys))
        for _, item in fitting[:1]:
            values = [each["value"] for each in item.get("options", ())]
            values.sort(key=lambda value: value.partition("|")[0] not in keys)
            await self.rig.press(user, message, item, values[: item.get("min_values", 1)])
        return bool(fitting)

    async def _look(self, user):
        self._looked[user] = self.view.deal_revision
        await self._press_table(user, Kind.HAND)

    async def _press_table(self, user, kind, verb=""):
        for id, item in controls(self.message):
            if (id.kind, id.verb) == (kind, verb):
                await self.rig.press(user, self.message, item)


def _is_hand(message):
    return message["content"].startswith("**Your hand**")


class Crowd:
    """`async with Crowd(rig) as crowd`, once the bot has started."""

    def __init__(self, rig, *, seed=1, thinking=(0, 0), patience=4, reacting=0):
        self.rig, self.rng = rig, random.Random(seed)
        self.thinking, self.patience, self.reacting = thinking, patience, reacting
        self.parties = {}  # by channel
        self.party_of = {}  # by user
        self.on_change = lambda party, since: None  # its table changed, no earlier than `since`
        self.on_table = lambda party, revision: None
        self.on_hand = lambda user, message: None
        self._owners = {}  # of the DM channels

    def seat(self, game, styles, *, after=0):
        number = len(self.parties)
        channel = self.rig.discord.add_channel(GUILD + (number // 10 << 22))
        styles = styles[: GAMES[game].most]
        users = {1000 + 10 * number + seat: style for seat, style in enumerate(styles)}
        party = Party(self, game, channel, users, time.monotonic() + after)
        self.parties[channel.id] = party
        self.party_of |= dict.fromkeys(users, party)
        self._owners |= {self.rig.discord.dm(user).id: user for user in users}
        return party

    def timeouts(self):
        return [(party.game, each) for party in self.parties.values() for each in party.timeouts]

    def counted_calls(self):
        """When each party's calls under the global limit were made, opening DMs aside."""
        times = defaultdict(list)
        for at, call, _ in self.rig.discord.calls:
            if (path := call.split("/"))[1] == "channels":
                party = self.parties.get(int(path[2])) or self.party_of[self._owners[int(path[2])]]
                times[party].append(at)
        return times

    async def __aenter__(self):
        self.rig.discord.on_write = self._written
        self._playing = asyncio.create_task(self._play())
        return self

    async def __aexit__(self, *_):
        self._playing.cancel()
        with suppress(asyncio.CancelledError):
            await self._playing

    def _written(self, message):
        channel = int(message["channel_id"])
        if user := self._owners.get(channel) or (
            message["flags"] & EPHEMERAL and message["viewer"]
        ):
            self.on_hand(user, message)
        elif party := self.parties.get(channel):
            party.words = f"{party.words[-10_000:]}\n{message['content']}"
            is_newest = not party.message or int(message["id"]) >= int(party.message["id"])
            if is_newest and is_table(message):
                party.message, party.shown = message, revision_on(message)
                self.on_table(party, party.shown)

    async def _play(self):
        with closing(sqlite3.connect(self.rig.bot.database, isolation_level=None)) as db:
            saved, before = Transactions(db, Config()), time.monotonic()
            while True:
                now = time.monotonic()
                revisions = db.execute("SELECT channel, revision FROM tables").fetchall()
                for channel, revision in revisions:
                    party = self.parties.get(channel)
                    if party and (not party.view or party.view.revision < revision):
                        party.view = saved.look(channel, time.time())
                        self.on_change(party, before)
                        party.note(party.view, now)
                for party in list(self.parties.values()):
                    await party.step(now)
                before = now
                await asyncio.sleep(TICK)
