"""Today's bot, started on a database that a release wrote."""

import json
import re
import sqlite3
from contextlib import asynccontextmanager, closing
from pathlib import Path
from unittest.mock import patch

import discord

from bot.demo.club import open_club
from bot.demo.watcher import items
from tests.evenings.evening import Evening, bare
from tests.evenings.transcripts import without_real_time

FILES = sorted(Path(__file__).parent.glob("format-*.sql"))
ID = r"\b\d{19}\b"
PERSON = rf'\[({ID}),"(\w+)"\]'  # as a line names them
LATER_SECONDS = 100  # than anything in the files, so that no new message gets an old one's id

# The tables of format-1.sql and format-1-more.sql, by id.
HEARTS, EIGHTS, HOLDEM, CASINO = "0z-PIN11", "Ueq-ZdT-", "FYm8kxNf", "gV4sd08a"
SIMPLE, LOBBY, GUIDE, RUMMY = "hSchtSiz", "NwX-yrFw", "VyqcPPlX", "g7bPAltE"
FORGETTING, BROKE, BIG, PASSING = "e9XUfs7C", "FI3tfoiN", "xUdagbJk", "jePalwOU"
UNDO, FORGOTTEN, STAND_IN, LEAVER = "6MojzxYh", "l35mzBCN", "7KwEKRdy", "CNBS9pvm"
NOTICE = "hdaj7jGM"


class OldEvening(Evening):
    async def load(self, table="", control=None, *, file=None, pictures=False):
        """Go to the saved table with this id, whose old message has `control` on it.

        The file's server, people and channels get the ids that they have here.
        """
        dumps = (each.read_text("utf-8") for each in ([file] if file else FILES))
        dump = next(each for each in dumps if table in each)
        await self.env.advance_time(LATER_SECONDS)
        ids, self.channels = {}, []
        with closing(restored(dump)) as old:
            saved = old.execute("SELECT channel, guild, data FROM tables ORDER BY channel")
            for channel, guild, data in saved.fetchall():
                self.channels.append(await self._place(ids.get(str(json.loads(data).get("night")))))
                ids |= {str(guild): self.club.guild.id, str(channel): self.channels[-1].id}
                if f'"{table}"' in data:
                    self.move_to(self.channels[-1])
                    self.old_message = await self._post(control)
                    ids[str(table_message(old, channel))] = self.old_message.id
        for user, name in set(re.findall(PERSON, dump)):
            member = self.people[name.lower()].member
            ids[user] = member.id
            if dm := re.search(rf'"{user}":\[\d+,"\w*",({ID})', dump):
                ids[dm[1]] = member.user.dm_channel.id
        dump = re.sub(ID, lambda found: str(ids.get(found[0], found[0])), dump)
        with (
            closing(restored(dump)) as old,
            closing(sqlite3.connect(self.club.bot.config.database)) as live,
        ):
            old.backup(live)
        with patch("discord.app_commands.CommandTree.sync"):  # done already, and slow
            await self.club.restart()
        if not pictures:  # which would be most of the time taken
            await self.deny("attach_files")

    async def _place(self, night):
        """A new channel, or for a night's table a thread in the night's."""
        if not night:
            return self.club.guild.create_text_channel("old")
        parent = next(each for each in self.channels if each.id == night)
        await self.club.bot.get_channel(night).create_thread(
            name="old", type=discord.ChannelType.public_thread
        )
        return parent.threads[-1]

    async def _post(self, control):
        view = discord.ui.View()
        if control:
            view.add_item(control)
        view.stop()
        return await self.club.bot.get_partial_messageable(self.channel.id).send("old", view=view)

    def everything(self, name):
        """All that one person can read in the channel, oldest first."""
        texts = []
        for message in reversed(self.people[name].sees()):
            texts.append(message.content)
            for item in items(message):
                texts += [each.label for each in getattr(item, "options", [item])]
        return bare("\n".join(texts))


def table_message(db, channel):
    """Format 1 keeps the id alone."""
    sql = "SELECT coalesce(json_extract(data, '$.message.id'), json_extract(data, '$.message'))"
    return db.execute(f"{sql} FROM screens WHERE channel = ?", (channel,)).fetchone()[0]


def restored(dump):
    db = sqlite3.connect(":memory:")
    db.executescript(dump)
    return db


@asynccontextmanager
async def opened(*where, **options):
    with without_real_time():
        async with open_club() as club:
            evening = OldEvening(club)
            await evening.load(*where, **options)
            yield evening
