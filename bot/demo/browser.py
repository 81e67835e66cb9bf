"""The demo in a browser: the files in page/, and a WebSocket for each open copy, on loopback."""

import asyncio
import json
import socket
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from importlib.resources import files
from typing import Any

from aiohttp import WSMsgType, web
from aiohttp.typedefs import Handler

from bot.demo import screen
from bot.demo.clock import Clock
from bot.demo.club import Club, open_club
from bot.demo.visitor import Visitor

LOOK_SECONDS = 0.1
_TYPES = {"html": "text/html", "css": "text/css", "js": "text/javascript", "ttf": "font/ttf"}
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data:; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-cache",
}


class Site:
    def __init__(self, club: Club, port: int) -> None:
        self.club, self.clock = club, Clock(club)
        self.url = f"http://127.0.0.1:{port}/"
        self._dismissed: set[int] = set()
        self._sockets: set[web.WebSocketResponse] = set()
        folders = files("bot.demo") / "page", files("font_roboto") / "files"
        self._assets = {each.name: each for folder in folders for each in folder.iterdir()}
        self.app = web.Application(middlewares=[_only_our_own_page])
        self.app.router.add_get("/socket", self._socket)
        self.app.router.add_get("/file", self._attachment)
        self.app.router.add_get("/{name:.*}", self._asset)
        self.app.on_shutdown.append(self._hang_up)

    async def _asset(self, request: web.Request) -> web.Response:
        name = request.match_info["name"] or "index.html"
        if name not in self._assets or not (kind := _TYPES.get(name.rpartition(".")[2])):
            raise web.HTTPNotFound
        body = self._assets[name].read_bytes()
        return web.Response(body=body, content_type=kind, charset="utf-8", headers=_HEADERS)

    async def _attachment(self, request: web.Request) -> web.Response:
        """From simcord's memory: the address is only a key."""
        if (data := self.club.file(request.query.get("url", ""))) is None:
            raise web.HTTPNotFound
        kind = "image/png" if screen.is_picture(data) else "text/plain; charset=utf-8"
        return web.Response(body=data, headers=_HEADERS | {"Content-Type": kind})

    async def _socket(self, request: web.Request) -> web.WebSocketResponse:
        line = web.WebSocketResponse(compress=False, timeout=1)
        await line.prepare(request)
        visitor, sent = Visitor(self.club, self.clock, self._dismissed), None

        async def send(**more: Any) -> None:
            nonlocal sent
            sent = self.clock.version()
            with suppress(ConnectionError):
                await line.send_json({"screen": visitor.sees(), **more})

        async def keep_current() -> None:
            while True:
                await asyncio.sleep(LOOK_SECONDS)
                if sent and sent != self.clock.version():
                    await send()

        self._sockets.add(line)
        watching = asyncio.create_task(keep_current())
        try:
            async for message in line:
                if message.type is WSMsgType.TEXT:
                    answer = await visitor.do(_request(message.data))
                    first = {} if sent else {"club": screen.surroundings(self.club)}
                    await send(answer=answer, **first)
        finally:
            watching.cancel()
            self._sockets.discard(line)
        return line

    async def _hang_up(self, _: web.Application) -> None:
        await asyncio.gather(*(line.close() for line in self._sockets))


def _request(text: str) -> dict[str, Any]:
    with suppress(ValueError):
        if isinstance(request := json.loads(text), dict):
            return request
    return {}


@web.middleware
async def _only_our_own_page(request: web.Request, handler: Handler) -> web.StreamResponse:
    """Any site that the visitor has open can send requests to loopback."""
    ours = f"http://{request.host}"
    local = request.host.partition(":")[0] in ("127.0.0.1", "localhost")
    if not local or request.headers.get("Origin", ours) != ours:
        raise web.HTTPForbidden
    return await handler(request)


@asynccontextmanager
async def serving(club: Club, port: int | None = None) -> AsyncIterator[Site]:
    with socket.create_server(("127.0.0.1", port or 0)) as listener:
        site = Site(club, listener.getsockname()[1])
        runner = web.AppRunner(site.app, access_log=None, shutdown_timeout=2)
        await runner.setup()
        ticking = asyncio.create_task(site.clock.run())
        try:
            await web.SockSite(runner, listener).start()
            yield site
        finally:
            await runner.cleanup()
            ticking.cancel()
            with suppress(asyncio.CancelledError):
                await ticking


async def play(
    say: Callable[[str], None], show: Callable[[str], object], port: int | None, locale: str
) -> None:
    async with open_club(locale=locale) as club, serving(club, port) as site:
        say(f"Cardnight on a simulated Discord: {site.url}")
        say("Tap a game in the page. Its menu at the top switches player.")
        say("Ctrl-C ends the demo. With no browser, use `cardnight demo --text`.")
        show(site.url)
        await asyncio.Event().wait()
