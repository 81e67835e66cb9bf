"""What the loopback Discord holds: channels, messages and interactions, with their rules."""

import asyncio
import itertools
import time
from dataclasses import dataclass, field

from discord import Permissions

from bot.chat.permissions import INVITED
from tests.wire import limits

BOT = 900
EPHEMERAL = 64
_serial = itertools.count()


def snowflake():
    return (int(time.time() * 1000) - 1420070400000) << 22 | next(_serial) % (1 << 22)


def user(number):
    return {"id": str(number), "username": f"P{number}", "discriminator": "0", "avatar": None}


class Refusal(Exception):
    def __init__(self, status, code):
        self.status, self.code = status, code


@dataclass
class Channel:
    id: int
    guild: int = 0  # 0 for a DM
    kind: int = 0  # 11 for a thread
    granted: Permissions = field(default_factory=lambda: Permissions(INVITED.value))
    archived: bool = False
    refuses_uploads: bool = False  # as in a server that Discord has limited
    shut: bool = False  # as a private thread is, whatever the permissions say
    closed: bool = False  # a DM that is refused
    messages: dict = field(default_factory=dict)
    private: dict = field(default_factory=dict)  # each user's ephemeral messages, by id
    has_bot: bool = True  # False in a server that installed the commands alone

    def payload(self):
        base = {"id": str(self.id), "type": self.kind, "name": "cards", "position": 0}
        thread = {"archived": self.archived, "auto_archive_duration": 60, "archive_timestamp": NOON}
        extra = {"parent_id": "1", "owner_id": "1", "message_count": 0, "member_count": 0}
        return base | (extra | {"thread_metadata": thread} if self.kind == 11 else {})

    def need(self, *names):
        if self.guild and (self.shut or not self.has_bot or not self.granted.view_channel):
            raise Refusal(403, 50001)
        if self.guild and not all(getattr(self.granted, name) for name in names):
            raise Refusal(403, 50013)

    def message(self, number, *, to_change=True):
        self.need()
        if int(number) not in self.messages:
            raise Refusal(404, 10008)
        if self.archived and to_change:
            raise Refusal(400, 50083)
        return self.messages[int(number)]


NOON = "2026-01-01T12:00:00+00:00"


@dataclass
class Interaction:
    channel: Channel
    message: dict | None
    user: int = 0
    sent_at: float = field(default_factory=time.monotonic)
    answered: asyncio.Event = field(default_factory=asyncio.Event)
    took: float = 0
    kind: int = 0  # of the first answer
    original: dict | None = None
    private: list = field(default_factory=list)  # the ephemeral messages that it brought

    @property
    def said(self):
        return "\n".join(message["content"] for message in self.private)


class World:
    def __init__(self):
        self.channels = {}
        self.dms = {}
        self.interactions = {}
        self.nonces = {}
        self.violations = []
        self.on_write = lambda message: None  # told of each message that is posted or edited

    def add_channel(self, guild, kind=0):
        channel = Channel(snowflake(), guild, kind)
        self.channels[channel.id] = channel
        return channel

    def channel(self, number):
        if int(number) not in self.channels:
            raise Refusal(404, 10003)
        return self.channels[int(number)]

    def dm(self, recipient):
        if recipient not in self.dms:
            self.dms[recipient] = self.add_channel(0, kind=1)
        return self.dms[recipient]

    def check(self, faults):
        if faults := list(faults):
            self.violations += faults
            raise Refusal(400, 50035)

    def write(self, message, body, files):
        self.check(limits.message_faults(body, files))
        if files and self.channels.get(int(message["channel_id"]), Channel(0)).refuses_uploads:
            raise Refusal(403, 400001)
        message |= {key: body[key] for key in ("content", "components") if key in body}
        if "attachments" in body:
            where = {"url": "http://127.0.0.1/file", "proxy_url": "http://127.0.0.1/file"}
            message["attachments"] = [
                each | where | {"id": str(snowflake()), "size": len(data)}
                for each, data in zip(body["attachments"], files, strict=True)
            ]
        self.on_write(message)
        return message

    def create(self, channel, body, files=(), viewer=0):
        blank = {
            "id": str(snowflake()),
            "channel_id": str(channel.id),
            "type": 0,
            "content": "",
            "author": user(BOT),
            "timestamp": NOON,
            "flags": body.get("flags", 0),
            "components": [],
            "attachments": [],
            "embeds": [],
            "mentions": [],
            "marks": [],
            "viewer": viewer,  # who asked for it; not a field of Discord's
        }
        message = self.write(blank, body, files)
        if not message["flags"] & EPHEMERAL:
            channel.messages[int(message["id"])] = message
        else:
            channel.private.setdefault(viewer, {})[int(message["id"])] = message
        return message

    def send(self, channel, body, files):
        channel.need("send_messages_in_threads" if channel.kind == 11 else "send_messages")
        channel.need(*["attach_files"] * bool(files))
        if channel.closed:
            raise Refusal(403, 50007)
        self.check(["an empty message"] * (not body.get("content") and not files))
        channel.archived = False
        key = (channel.id, body.get("nonce"))
        if not body.get("enforce_nonce") or key not in self.nonces:
            self.nonces[key] = self.create(channel, body, files)
        return channel.message(self.nonces[key]["id"])  # 10008 if it has been deleted since

    def answer(self, token, body, files):
        interaction = self.interactions[token]
        took, kind, data = (
            time.monotonic() - interaction.sent_at,
            body["type"],
            body.get("data", {}),
        )
        if interaction.kind:
            raise Refusal(400, 40060)
        if took > 3:
            raise Refusal(404, 10062)
        if kind in (4, 5):
            interaction.original = self.follow_up(token, data, files)
        elif kind == 6:
            interaction.original = interaction.message
        elif kind == 7:
            interaction.original = self.write(interaction.message, data, files)
        interaction.kind, interaction.took = kind, took
        interaction.answered.set()
        resource = {"type": kind} | ({"message": interaction.original} if kind in (4, 7) else {})
        made = {"response_message_id": interaction.original["id"]} if interaction.original else {}
        return {"interaction": {"id": "1", "type": 3} | made, "resource": resource}

    def follow_up(self, token, body, files):
        interaction = self.interactions[token]
        message = self.create(interaction.channel, body, files, interaction.user)
        interaction.private += [message] * bool(message["flags"] & EPHEMERAL)
        return message

    def by_token(self, token, which):
        """A message that a token can reach, and what holds it."""
        interaction = self.answered(token)
        channel, original = interaction.channel, interaction.original
        number = int(original["id"] if which == "@original" and original else which)
        for holder in (channel.private.get(interaction.user, {}), channel.messages):
            if number in holder:
                return holder[number], holder
        raise Refusal(404, 10008)

    def answered(self, token):
        interaction = self.interactions[token]
        if not interaction.kind or time.monotonic() - interaction.sent_at > 900:
            raise Refusal(404, 10015)
        return interaction
