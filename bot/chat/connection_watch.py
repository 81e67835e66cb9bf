"""Watches one client's connection: logs in afresh when resuming fails, and keeps the status."""

import asyncio
import logging
import time

from msgspec.structs import replace

from bot.chat import library_patches, status
from bot.chat.client import Cardnight

log = logging.getLogger(__name__)

LOOK_SECONDS: float = 1
RESUME_SECONDS: float = 30
PROBE_SECONDS: float = 30
# Discord resets the token at 1,000 logins in a day. These allow 300 at once, and 480 a day more.
FREE_LOGINS = 300
LOGIN_SECONDS: float = 180


class ConnectionWatch:
    """Each login is paid for with `LOGIN_SECONDS`, and one waits while too many are owed."""

    def __init__(self, client: Cardnight) -> None:
        """The client must hold the database by now, or this would speak for another process."""
        self.client, config = client, client.config
        self._status = status.read(config.database)
        # Processes share the limit in proportion to their shards.
        self._cost = (
            LOGIN_SECONDS * config.shard_count / len(config.shard_ids or range(config.shard_count))
        )
        self._answered_at = time.monotonic()
        client.note_login = self._note_login

    async def run(self) -> None:
        """Until the client closes, or Discord turns it away for good."""
        probing = asyncio.create_task(self._probe())
        try:
            while await self._connect_until_lost():
                log.warning("Discord has not resumed the session, so the bot logs in afresh.")
                await library_patches.drop_gateway(self.client)
        finally:
            probing.cancel()

    def stopped(self) -> None:
        self._write(written=0, in_reach=False)

    async def _connect_until_lost(self) -> bool:
        """discord.py retries a dead resume host for ever, unless it is sharded."""
        await self._wait_for_a_login()
        connecting = asyncio.create_task(self._connect())
        seen = time.monotonic()
        try:
            while not (await asyncio.wait([connecting], timeout=LOOK_SECONDS))[0]:
                self._look()
                if not self.client.reach.offline or self.client.config.shard_count > 1:
                    seen = time.monotonic()
                elif time.monotonic() - seen > RESUME_SECONDS:
                    return True
            connecting.result()
            return False
        finally:
            connecting.cancel()
            await asyncio.gather(connecting, return_exceptions=True)

    async def _connect(self) -> None:
        try:
            await self.client.connect()
        except AttributeError:
            if library_patches.has_had_a_gateway(self.client):
                raise
            # discord.py stumbles over a first gateway connection that fails, instead of retrying.
            raise ConnectionError from None

    async def _probe(self) -> None:
        """An idle bot would not otherwise notice a silent gateway, or that every call fails."""
        while True:
            await asyncio.sleep(PROBE_SECONDS)
            if await self.client.reach.check(self.client):
                self._answered_at = time.monotonic()

    async def _wait_for_a_login(self) -> None:
        owed = self._status.logins_paid_by - time.time()
        if (wait := min(owed - FREE_LOGINS * LOGIN_SECONDS, self._cost)) > 0:
            log.warning("The bot has logged in very often today, so it waits %.0f s.", wait)
            self._write(written=time.time(), in_reach=False)
            await asyncio.sleep(wait)

    def _note_login(self) -> None:
        self._write(logins_paid_by=max(self._status.logins_paid_by, time.time()) + self._cost)

    def _look(self) -> None:
        now, said = time.time(), self._status
        answers = time.monotonic() - self._answered_at < 2 * PROBE_SECONDS
        in_reach = answers and not self.client.reach.offline
        commands = self.client.command_sync.problem
        is_fresh = abs(now - said.written) < status.FRESH_SECONDS
        if not is_fresh or (in_reach, commands) != (said.in_reach, said.commands):
            self._write(written=now, in_reach=in_reach, commands=commands)

    def _write(self, **changes: object) -> None:
        self._status = replace(self._status, **changes)
        status.write(self.client.config.database, self._status)
