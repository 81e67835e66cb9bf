"""A bot process, the loopback Discord that it talks to, and people at its tables."""

import asyncio
import json
import os
import re
import signal
import sqlite3
import sys
import time
from contextlib import closing, contextmanager
from pathlib import Path

from tests.wire.server import TOKEN, Discord
from tests.wire.world import Interaction, snowflake, user

ROOT = Path(__file__).parents[2]
GUILD = 2 << 22
PATIENCE = 30


async def until(condition, seconds=PATIENCE):
    end = time.monotonic() + seconds
    while not (found := condition()):
        assert time.monotonic() < end, "it never came about"
        await asyncio.sleep(0.01)
    return found


def buttons(message):
    return {
        item["label"]: item
        for row in message["components"]
        for item in row["components"]
        if "label" in item
    }


def tables_in(channel):
    return [message for message in channel.messages.values() if "Rules" in buttons(message)]


def shown(channel):
    """The newest table message's words, with those of its picture under the title."""
    if not tables_in(channel):
        return ""
    table = tables_in(channel)[-1]
    title, *rest = table["content"].splitlines()
    pictured = "".join(each.get("description", "") for each in table["attachments"])
    return re.sub("[`*\ufe0e]", "", "\n".join([title, *pictured.splitlines()[1:], *rest]))


def revision_shown(channel):
    return int(buttons(tables_in(channel)[-1])["Rules"]["custom_id"].split("|")[2])


def asked(channel):
    return [int(each) for each in re.findall(r"(?:P|<@)(\d+)", shown(channel).splitlines()[-1])]


class Process:
    def __init__(self, discord, folder, name="bot", **settings):
        self.discord = discord
        self.database = folder / f"{name}.db"
        self.config = folder / f"{name}.toml"
        self.env = {}
        self.log = ""
        self.child = None
        self.configure(**settings)

    def configure(self, **settings):
        settings = {
            "token": TOKEN,
            "database": str(self.database),
            "commands_per_second": 1000,
        } | settings
        self.config.write_text("".join(f"{k} = {json.dumps(v)}\n" for k, v in settings.items()))
        self.config.chmod(0o600)

    async def spawn(self, *args):
        self.child = await asyncio.create_subprocess_exec(
            *(sys.executable, "-m", "tests.wire.launch", str(self.discord.port), *args),
            *("--config", self.config),
            cwd=ROOT,
            env={k: v for k, v in os.environ.items() if k != "DISCORD_TOKEN"} | self.env,
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.STDOUT,
        )
        self._reader = asyncio.create_task(self._read(self.child))

    async def _read(self, child):
        async for line in child.stdout:
            self.log += line.decode()

    async def start(self):
        ready_at = self.discord.ready_at
        await self.spawn("run")
        await until(lambda: self.discord.ready_at > ready_at or self.child.returncode is not None)
        assert self.child.returncode is None, self.log

    async def wait(self):
        await until(self._reader.done)  # not cancelled, so that a process that hangs can be killed
        self._reader.result()
        return await self.child.wait()

    async def run(self, *args):
        await self.spawn(*args)
        return await self.wait()

    async def stop(self, how=signal.SIGKILL):
        if self.child and self.child.returncode is None:
            self.child.send_signal(how)
            return await self.wait()
        return None

    @contextmanager
    def paused(self):
        """What is sent meanwhile arrives all at once."""
        self.child.send_signal(signal.SIGSTOP)
        yield
        self.child.send_signal(signal.SIGCONT)

    def sql(self, query, *values):
        with closing(sqlite3.connect(self.database)) as db, db:
            return db.execute(query, values).fetchall()

    def revision(self, channel):
        return self.sql("SELECT revision FROM tables WHERE channel = ?", channel.id)[0][0]


class Rig:
    def __init__(self, folder, **options):
        self.folder = folder
        self.discord = Discord(**options)
        self.channel = self.discord.add_channel(GUILD)
        self.processes = []
        self.bot = self.process()

    def process(self, name="bot", **settings):
        self.processes.append(Process(self.discord, self.folder, name, **settings))
        return self.processes[-1]

    async def __aenter__(self):
        await self.discord.start()
        return self

    async def __aexit__(self, *_):
        for process in self.processes:
            await process.stop()
        await self.discord.stop()

    async def interact(self, who, channel, kind, data, message=None):
        token = f"secret{snowflake()}"
        interaction = self.discord.interactions[token] = Interaction(channel, message, who)
        event = {
            "id": str(snowflake()),
            "application_id": "900",
            "type": kind,
            "token": token,
            "version": 1,
            "attachment_size_limit": 10 << 20,
            "data": data,
            "channel": channel.payload(),
            "app_permissions": str(channel.granted.value),
        } | ({"message": message} if message else {})
        if channel.guild:
            member = {"user": user(who), "roles": [], "flags": 0, "permissions": "0"}
            event |= {"guild_id": str(channel.guild), "member": member}
        else:
            event["user"] = user(who)
        await self.discord.dispatch(channel.guild, "INTERACTION_CREATE", event)
        return interaction

    async def command(self, who, name, channel=None, **options):
        kinds = {str: 3, int: 4, bool: 5}
        given = [{"name": k, "type": kinds[type(v)], "value": v} for k, v in options.items()]
        top, *sub = name.split()
        given = [{"name": sub[0], "type": 1, "options": given}] if sub else given
        data = {"id": "1", "name": top, "type": 1, "options": given}
        return await self.interact(who, channel or self.channel, 2, data)

    async def click(self, who, label, channel=None, message=None):
        message = message or tables_in(channel or self.channel)[-1]
        return await self.press(who, message, buttons(message)[label])

    async def press(self, who, message, item, values=()):
        """A button or a menu of any message: the table, a DM or an ephemeral one."""
        channel = self.discord.channels[int(message["channel_id"])]
        data = {"custom_id": item["custom_id"], "component_type": item["type"]}
        data |= {"values": list(values)} if values else {}
        return await self.interact(who, channel, 3, data, message)

    async def react(self, who, emoji, channel=None, message=None):
        channel = channel or self.channel
        message = message or tables_in(channel)[-1]
        message["marks"].append([who, emoji])
        event = {
            "user_id": str(who),
            "channel_id": str(channel.id),
            "message_id": message["id"],
            "guild_id": str(channel.guild),
            "emoji": {"id": None, "name": emoji},
            "type": 0,
            "member": {"user": user(who), "roles": [], "flags": 0},
        }
        await self.discord.dispatch(channel.guild, "MESSAGE_REACTION_ADD", event)

    async def answered(self, *interactions):
        await asyncio.wait_for(asyncio.gather(*(each.answered.wait() for each in interactions)), 4)
        return interactions[0]

    async def settled(self, channel=None, bot=None):
        """Wait until the channel holds one table, the true one, and everything owed is sent."""
        channel, bot = channel or self.channel, bot or self.bot
        sql = (
            "SELECT revision FROM tables JOIN screens USING (channel) "
            "WHERE channel = ? AND published = revision"
        )

        def is_true():
            tables = tables_in(channel)
            return len(tables) == 1 and bot.sql(sql, channel.id) == [(revision_shown(channel),)]

        await until(is_true)

    async def do(self, who, what, channel=None, bot=None, **options):
        """A command or a press, with all that follows from it."""
        act = (
            self.command(who, what[1:], channel, **options)
            if what[0] == "/"
            else self.click(who, what, channel)
        )
        interaction = await self.answered(await act)
        await self.settled(channel, bot)
        return interaction

    async def open_game(self, game, players, channel=None, bot=None, **options):
        await self.do(players[0], game, channel, bot, **options)
        for who in players[1:]:
            await self.do(who, "Join", channel, bot)
        await self.do(players[0], "Deal", channel, bot)
