"""The loopback Discord's REST API and gateway, with faults to order."""

import asyncio
import json
import random
import re
import time
from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass

from aiohttp import WSMsgType, web

from tests.wire import limits
from tests.wire.world import BOT, Refusal, World, user

TOKEN = "wire.test.token"
ALWAYS = -1  # as a fault's `times`: until `mend`
SYNC = r"PUT /applications/\d+/commands"
OPEN_DM = "POST /users/@me/channels"


@dataclass
class Fault:
    call: str  # a pattern for "METHOD /path"
    what: str | int | float  # "reset", "hang", an HTTP status, or seconds of delay
    times: int = 1
    applied: bool = False  # the call takes effect, and only its answer goes wrong
    code: int = 0
    until: float = 0  # when a 429 ends, on the monotonic clock; 0 for a brief one
    everywhere: bool = False  # a 429 is the global one

    def strikes(self, call):
        is_over = self.until and time.monotonic() >= self.until
        return self.times and not is_over and re.match(self.call, call)


def _json(body, status=200, headers=()):
    headers = {"Content-Type": "application/json", "Via": "1.1 loopback", **dict(headers)}
    return web.Response(body=json.dumps(body), status=status, headers=headers)


async def _read(request):
    if request.content_type == "multipart/form-data":
        parts = {part.name: await part.read() async for part in await request.multipart()}
        return json.loads(parts.pop("payload_json")), list(parts.values())
    return await request.json() if request.can_read_body else {}, []


class Discord(World):
    def __init__(self, *, rate_limited=False, latency=None):
        """With `latency`, a seed, a call takes 150 to 400 ms, and one in a hundred takes 2 s."""
        super().__init__()
        self.delays = None if latency is None else random.Random(latency)
        self.global_refusals = 0  # for going over the limit, and not to order
        self.rate_limits = limits.RateLimits() if rate_limited else None
        self.calls = []  # time, "METHOD /path" and status
        self.faults = []
        self.commands = []
        self.endpoint = None
        self.port = 0
        self.gateway_up = True
        self.resume_host_up = True
        self.drops_frames = False  # both ways, with the connection left open
        self.heartbeat_seconds = 41.25
        self.shards = 1
        self.sockets = {}
        self.events = defaultdict(list)  # of each shard's session, for a resume to replay
        self.handshakes = []
        self.ready_at = 0

    async def start(self):
        app = web.Application(client_max_size=25 << 20)
        app.router.add_get("/{host:gateway|resume}", self._gateway)
        app.router.add_route("*", "/api{path:.*}", self._rest)
        self._runner = web.AppRunner(app, shutdown_timeout=0.05, access_log=None)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", self.port).start()
        self.port = self._runner.addresses[0][1]

    async def stop(self):
        await self._runner.cleanup()

    def fail(self, call="", what=503, code=0):
        """Every such call goes wrong until `mend`: `fail(OPEN_DM, 400, 40003)`."""
        self.faults.append(Fault(call, what, ALWAYS, code=code))
        return self.faults[-1]

    def hold_off(self, seconds, call=r"\w+ /(channels|users|oauth2)/", *, everywhere=False):
        """Every such call gets a 429 that asks for what is left of `seconds`."""
        until = time.monotonic() + seconds
        self.faults.append(Fault(call, 429, ALWAYS, until=until, everywhere=everywhere))
        return self.faults[-1]

    def mend(self):
        self.faults.clear()
        self.gateway_up, self.resume_host_up, self.drops_frames = True, True, False

    def guilds(self):
        guilds = defaultdict(list)
        for channel in self.channels.values():
            if channel.has_bot:
                guilds[channel.guild].append(channel)
        guilds.pop(0, None)
        return guilds

    def shard_of(self, guild):
        return (guild >> 22) % self.shards

    async def dispatch(self, guild, name, data, shard=None):
        shard = self.shard_of(guild) if shard is None else shard
        events = self.events[shard]
        events.append(json.dumps({"op": 0, "t": name, "s": len(events) + 1, "d": data}))
        if len(events) > 1000:
            events[-1000] = None
        socket = self.sockets.get(shard)
        if socket is not None and not socket.closed and not self.drops_frames:
            with suppress(ConnectionError):
                await socket.send_str(events[-1])

    async def _gateway(self, request):
        resuming = request.match_info["host"] == "resume"
        if not self.gateway_up or (resuming and not self.resume_host_up):
            return web.Response(status=502)
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        while self.drops_frames:
            await asyncio.sleep(0.05)
        with suppress(ConnectionError):
            await self._converse(socket)
        return socket

    async def _converse(self, socket):
        hello = {"heartbeat_interval": int(self.heartbeat_seconds * 1000)}
        await socket.send_json({"op": 10, "d": hello})
        async for frame in socket:
            match frame.json() if frame.type is WSMsgType.TEXT and not self.drops_frames else None:
                case {"op": 1}:
                    await socket.send_json({"op": 11})
                case {"op": 2, "d": identify}:
                    await self._identify(socket, identify)
                case {"op": 6, "d": {"session_id": session, "seq": seen}}:
                    if None in self.events[int(session)][seen:]:  # too much was missed
                        await socket.send_json({"op": 9, "d": False})
                        continue
                    self.handshakes.append("resume")
                    for event in self.events[int(session)][seen:]:
                        await socket.send_str(event)
                    self.sockets[int(session)] = socket
                    await self.dispatch(0, "RESUMED", {}, int(session))

    async def _identify(self, socket, identify):
        self.handshakes.append("identify")
        self.violations += ["a privileged intent"] * bool(identify["intents"] & (2 | 256 | 32768))
        shard, self.shards = identify.get("shard", (0, 1))
        self.sockets[shard], self.events[shard] = socket, []
        guilds = {id: each for id, each in self.guilds().items() if self.shard_of(id) == shard}
        ready = {
            "session_id": str(shard),
            "user": user(BOT),
            "shard": [shard, self.shards],
            "resume_gateway_url": f"ws://127.0.0.1:{self.port}/resume",
            "guilds": [{"id": str(guild), "unavailable": True} for guild in guilds],
        }
        await self.dispatch(0, "READY", ready, shard)
        self.ready_at = time.monotonic()
        for guild, channels in guilds.items():
            listed = [channel.payload() for channel in channels if channel.kind == 0]
            created = {"id": str(guild), "name": "Club", "unavailable": False, "channels": listed}
            await self.dispatch(guild, "GUILD_CREATE", created)

    async def _rest(self, request):
        call = f"{request.method} {request.match_info['path']}"
        try:
            body, files = await _read(request)
        except (ConnectionError, ValueError):  # killed in mid-call
            return web.Response(status=400)
        fault = next((each for each in self.faults if each.strikes(call)), None)
        response = None
        if fault:
            fault.times -= 1
            if fault.applied:
                response = await self._serve(request, call, body, files)
            response = await self._go_wrong(request, fault) or response
        if response is None:
            response = await self._serve(request, call, body, files)
        self.calls.append((time.monotonic(), call, response.status))
        return response

    async def _go_wrong(self, request, fault):
        if isinstance(fault.what, float):
            return await asyncio.sleep(fault.what)
        if fault.what == "hang":
            await asyncio.sleep(300)
        elif fault.what == "reset" and request.transport:
            request.transport.abort()
        status = fault.what if isinstance(fault.what, int) else 500
        wait = max(fault.until - time.monotonic(), 0.3)
        refusal = {"code": fault.code, "retry_after": wait, "global": fault.everywhere}
        return _json(refusal, status, {"X-RateLimit-Global": "true"} if fault.everywhere else {})

    def _delay(self):
        return 2 if self.delays.random() < 0.01 else self.delays.uniform(0.15, 0.4)

    async def _serve(self, request, call, body, files):
        """A call is counted as it arrives, and takes effect halfway to its answer."""
        method, path = call.split(" ", 1)
        parts, headers = path.split("/")[1:], {}
        if parts[0] not in ("interactions", "webhooks"):
            if request.headers.get("Authorization") != f"Bot {TOKEN}":
                return _json({"code": 0}, 401)
            if self.rate_limits:
                channel = parts[1] if parts[0] == "channels" else ""
                headers, wait = self.rate_limits.take(method, path, channel)
                if wait:
                    everywhere = "X-RateLimit-Global" in headers
                    self.global_refusals += everywhere
                    return _json({"retry_after": wait, "global": everywhere}, 429, headers)
        if not self.delays:
            return self._apply(method, parts, request.query, body, files, headers)
        delay = self._delay()
        await asyncio.sleep(delay / 2)
        response = self._apply(method, parts, request.query, body, files, headers)
        await asyncio.sleep(delay / 2)
        return response

    def _apply(self, method, parts, query, body, files, headers):
        try:
            result = self._route(method, parts, query, body, files)
        except Refusal as refusal:
            return _json({"code": refusal.code, "message": "no"}, refusal.status, headers)
        return (
            web.Response(status=204, headers=headers)
            if result is None
            else _json(result, 200, headers)
        )

    def _route(self, method, parts, query, body, files):
        match method, *parts:
            case "GET", "users", "@me":
                return user(BOT)
            case "GET", "oauth2", "applications", "@me":
                blank = dict.fromkeys(["name", "description", "verify_key"], "")
                flags = {"icon": None, "bot_public": True, "bot_require_code_grant": False}
                own = {"id": str(BOT), "owner": user(1), "interactions_endpoint_url": self.endpoint}
                return blank | flags | own
            case "GET", "users", "@me", "guilds":
                return [
                    {
                        "id": str(guild),
                        "name": "Club",
                        "permissions": str(channels[0].granted.value),
                    }
                    for guild, channels in self.guilds().items()
                    if guild > int(query.get("after", 0))
                ]
            case "GET", "applications", _, "commands":
                return self.commands
            case "PUT", "applications", _, "commands":
                self.check(fault for command in body for fault in limits.command_faults(command))
                self.commands = [each | {"id": "1", "application_id": str(BOT)} for each in body]
                return self.commands
            case "POST", "users", "@me", "channels":
                recipient = int(body["recipient_id"])
                return {
                    "id": str(self.dm(recipient).id),
                    "type": 1,
                    "recipients": [user(recipient)],
                }
            case "POST", "interactions", _, token, "callback":
                return self.answer(token, body, files)
            case "POST", "webhooks", _, token:
                self.answered(token)
                return self.follow_up(token, body, files)
            case "PATCH", "webhooks", _, token, "messages", which:
                return self.write(self.by_token(token, which)[0], body, files)
            case "DELETE", "webhooks", _, token, "messages", which:
                message, holder = self.by_token(token, which)
                del holder[int(message["id"])]
                return None
            case _, "channels", channel, "messages", *rest:
                return self._in_channel(method, self.channel(channel), rest, body, files)
        self.violations.append(f"no such route: {method} {parts}")
        raise Refusal(404, 0)

    def _in_channel(self, method, channel, rest, body, files):
        match method, *rest:
            case ("POST",):
                return self.send(channel, body, files)
            case "PATCH", message:
                channel.need(*["attach_files"] * bool(files))
                return self.write(channel.message(message), body, files)
            case "DELETE", message:
                del channel.messages[int(channel.message(message, to_change=False)["id"])]
            case "PUT", message, "reactions", emoji, "@me":
                channel.need("add_reactions", "read_message_history")
                channel.message(message)["marks"].append([BOT, emoji])
            case "DELETE", message, "reactions", emoji, whose:
                whose = BOT if whose == "@me" else int(whose)
                channel.need(*["manage_messages"] * (whose != BOT))
                marks = channel.message(message)["marks"]
                marks[:] = [each for each in marks if each != [whose, emoji]]
        return None
