"""An evening on simcord, written as the lines of the text demo."""

import re
import sqlite3
from contextlib import closing

import discord

from bot.chat import permissions
from bot.demo.hands_on import Person
from bot.demo.watcher import items
from bot.display.language import CODES
from bot.display.reader import Reader
from cards.text import Text

CARD = re.compile(r"(?:10|[2-9AJQK])[♠♥♦♣]")
RULES = {"Rules", *(Reader.of(code).plain(Text("Rules")) for code in CODES)}


def bare(text):
    return re.sub("[`*\ufe0e]", "", text)


def cards_in(text):
    return CARD.findall(text)


def labels(message, *, enabled=False):
    buttons = [item for item in items(message) if isinstance(item, discord.Button)]
    return [bare(button.label) for button in buttons if not (enabled and button.disabled)]


def own_line(message):
    """The line of a hand that begins "You:", in any language."""
    found = re.search(r"^\*\*\w+\*\*: .*", message.content, re.MULTILINE)
    return found[0] if found else ""


def is_table(message):
    return not RULES.isdisjoint(labels(message))


class Evening:
    def __init__(self, club):
        self.club, self.env, self.channel = club, club.env, club.channel
        self.people = {name: Person(club, member) for name, member in club.players.items()}
        self.calls = []

    def __getattr__(self, name):
        return self.people[name].member

    def move_to(self, channel):
        self.channel = channel
        for person in self.people.values():
            person.channel = channel

    async def __call__(self, script, pace=2):
        """Play each line, and give the answer to the last one."""
        for line in re.split(r"[\n;]", script.strip()):
            name, rest = line.split(maxsplit=1)
            await self.env.advance_time(float(rest) if name == "wait" else pace)
            before, result = len(self.env.http_requests), None
            if name != "wait":
                result = await self.people[name].do(rest)
            self.calls = self.env.http_requests[before:]
            self.check(result)
        return self.answer(result)

    def answer(self, result):
        messages = [result.response, *result.followups] if result else []
        return bare(
            "\n".join(each.content for each in messages if each and not is_table(each.message))
        )

    async def refused(self, line):
        """The answer to a line, which must be private and change nothing."""
        before = self.saved()
        answer = await self(line, pace=0)
        assert self.people[line.split()[0]].last.ephemeral or self.panel(line.split()[0])
        assert self.saved() == before
        return answer

    def check(self, result):
        """What simcord lets pass and Discord does not."""
        assert result is None or result.acknowledged
        assert sum(map(is_table, self.channel.history())) <= 1
        for call in self.calls:
            body = (call.json or {}).get("data") or call.json or {}
            assert all(
                len(each.get("description", "")) <= 1024 for each in body.get("attachments", ())
            )
            assert not body.get("content") or body["allowed_mentions"]["parse"] == []

    @property
    def message(self):
        (message,) = filter(is_table, self.channel.history())
        return message

    @property
    def table(self):
        """Its words, with those of its picture under the title."""
        title, *rest = self.message.content.splitlines()
        pictured = [each.description for each in self.message.attachments if each.description]
        return bare("\n".join([title, *"".join(pictured).splitlines()[1:], *rest]))

    @property
    def said(self):
        """The channel's other public messages."""
        others = (m for m in self.channel.history() if not is_table(m) and not m.flags.ephemeral)
        return [bare(message.content) for message in others]

    def dms(self, name):
        return self.people[name].member.user.dm_channel.history()

    def hand(self, name):
        """Their own cards, in whichever hand is live."""
        return cards_in(re.split("; (Meld|Played)", own_line(self.live_hand(name)))[0])

    def live_hands(self, name):
        private = [each for each in self.people[name].sees() if each.flags.ephemeral]
        return [each for each in (*private, *self.dms(name)[::-1]) if own_line(each)]

    def live_hand(self, name):
        return self.live_hands(name)[0]

    @property
    def counted_calls(self):
        """Those of the last line that count against Discord's global limit."""
        return [each for each in self.calls if not re.match("/(interactions|webhooks)/", each.path)]

    def panel(self, name):
        return next((each for each in self.people[name].sees() if each.flags.ephemeral), None)

    def sql(self, query, *values):
        with closing(sqlite3.connect(self.club.bot.config.database)) as db, db:
            return db.execute(query, values).fetchall()

    def saved(self):
        return [self.sql(f"SELECT * FROM {name}") for name in ("tables", "wallets", "stakes")]

    def chips(self, name):
        return self.sql("SELECT chips FROM wallets WHERE user = ?", self.people[name].member.id)[0][
            0
        ]

    async def deny(self, *names):
        granted = discord.Permissions(permissions.INVITED.value)
        granted.update(**dict.fromkeys(names, False))
        self.club.allow_bot(granted, self.channel)
        await self.env.settle()

    async def close_dms(self, name):
        path = f"/channels/{self.people[name].member.user.dm_channel.id}/messages"
        self.env.inject_error("POST", path, status=403, code=50007, times=None)

    def add(self, key, name, **granted):
        roles = [self.club.guild.create_role("role", permissions=discord.Permissions(**granted))]
        member = self.club.guild.add_member(self.env.create_user(key), nick=name, roles=roles)
        self.club.players[key], self.people[key] = member, Person(self.club, member)
        return member
