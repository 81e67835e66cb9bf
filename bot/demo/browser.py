"""The demo in a browser page that looks like Discord."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress

import simcord

from bot.demo.club import Club, open_club
from bot.demo.watcher import Watcher

TICK_SECONDS = 0.5


@asynccontextmanager
async def serving(
    say: Callable[[str], None], port: int | None = None
) -> AsyncIterator[tuple[Club, simcord.Preview]]:
    async with open_club() as club:
        viewers = list(club.players.values())
        async with club.env.preview(
            club.channel, viewers=viewers, layout="channel", port=port
        ) as page:
            clock = asyncio.create_task(_keep_time(club, page, say))
            try:
                yield club, page
            finally:
                clock.cancel()
                await asyncio.wait([clock])


async def _keep_time(club: Club, page: simcord.Preview, say: Callable[[str], None]) -> None:
    """The simulated clock moves only when told to, and the page shows no DMs."""
    watcher, env = Watcher(club), club.env
    began, simulated = time.time(), env.now().timestamp()
    while True:
        await asyncio.sleep(TICK_SECONDS)
        with suppress(simcord.SetupError):  # the page is in the middle of an action
            calls = len(env.http_requests)
            behind = (time.time() - began) - (env.now().timestamp() - simulated)
            await env.advance_time(max(behind, 0))
            if len(env.http_requests) > calls:
                await page.refresh()
            for message in watcher.news(dms_only=True):
                say(message)


async def play(say: Callable[[str], None], show: Callable[[str], object], port: int | None) -> None:
    async with serving(say, port) as (_, page):
        say(f"Cardnight on a simulated Discord: {page.url}")
        say("Type /blackjack simple or /cards in the page. Its menu at the top switches player.")
        say("DMs appear here. Ctrl-C ends the demo. With no browser, use `cardnight demo --text`.")
        show(page.url)
        await page.wait_closed()
