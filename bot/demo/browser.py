"""The demo in a browser page that looks like Discord."""

import asyncio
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
    async with open_club(real_time=True) as club:
        viewers = list(club.players.values())
        async with club.env.preview(
            club.channel, viewers=viewers, layout="channel", port=port
        ) as page:
            watching = asyncio.create_task(_watch(club, page, say))
            try:
                yield club, page
            finally:
                watching.cancel()
                await asyncio.wait([watching])


async def _watch(club: Club, page: simcord.Preview, say: Callable[[str], None]) -> None:
    """The page shows no DMs, nor what a deadline changes until it is refreshed."""
    watcher, seen = Watcher(club), 0
    while True:
        await asyncio.sleep(TICK_SECONDS)
        if (calls := len(club.env.http_requests)) == seen:
            continue
        with suppress(simcord.SetupError):  # the page is in the middle of an action
            if calls > club.calls_by_last_action:
                await page.refresh()
            seen = calls
        for message in watcher.news(dms_only=True):
            say(message)


async def play(say: Callable[[str], None], show: Callable[[str], object], port: int | None) -> None:
    async with serving(say, port) as (_, page):
        say(f"Cardnight on a simulated Discord: {page.url}")
        say("Type /blackjack simple or /cards in the page. Its menu at the top switches player.")
        say("DMs appear here. Ctrl-C ends the demo. With no browser, use `cardnight demo --text`.")
        show(page.url)
        await page.wait_closed()
