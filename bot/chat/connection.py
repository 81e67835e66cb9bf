"""Getting connected, however long that takes, and stopping cleanly."""

import asyncio
import logging
import signal
from collections.abc import Callable
from contextlib import suppress

from bot.chat import failures, library_patches, permissions, unreachable
from bot.chat.client import client_for
from bot.chat.connection_watch import ConnectionWatch
from bot.config import Config

log = logging.getLogger(__name__)

LONGEST_BACK_OFF = 300
CLOSING_SECONDS = 4  # of the five that a stop may take


async def stay_connected(config: Config, on_invite: Callable[[str], None]) -> None:
    """Returns on SIGTERM or Ctrl-C."""
    library_patches.apply()
    serving = asyncio.create_task(_serve(config, on_invite))
    for stop in (signal.SIGTERM, signal.SIGINT):
        with suppress(NotImplementedError):  # Windows has only Ctrl-C, which cancels us anyway
            asyncio.get_running_loop().add_signal_handler(stop, serving.cancel)
    with suppress(asyncio.CancelledError):
        await serving
    log.info("Stopped.")


async def _serve(config: Config, on_invite: Callable[[str], None]) -> None:
    """Waits here and does not exit, since a crash loop gets the token reset."""
    delay = 2
    while True:
        client, watch = client_for(config), None
        try:
            _ = client.router  # a database that cannot be used is reported before any wait
            watch = ConnectionWatch(client)
            await client.login(config.token)
            on_invite(permissions.invite_link(client.application_id or 0))
            await watch.run()
            return
        except failures.CALL_FAILED as error:
            if not failures.may_pass(error):
                raise
            log.warning("%s Trying again in %s s.", unreachable.explained(error), delay)
        finally:
            if watch:
                watch.stopped()
            with suppress(TimeoutError):
                await asyncio.wait_for(client.close(), CLOSING_SECONDS)
        await asyncio.sleep(delay)
        delay = min(2 * delay, LONGEST_BACK_OFF)
