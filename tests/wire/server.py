"""The loopback Discord's REST API and gateway, with faults to order."""

import asyncio
import json
import re
import time
from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass

from aiohttp import WSMsgType, web

from tests.wire import limits
from tests.wire.world import BOT, Refusal, World, user

TOKEN = "wire.test.token"


@dataclass
class Fault:
    call: str  # a pattern for "METHOD /path"
    what: str | int | float  # "reset", "hang", an HTTP status, or seconds of delay
    times: int = 1
    applied: bool = False  # the call takes effect, and only its answer goes wrong
    code: int = 0


def _json(body, status=200, headers=()):
    headers = {"Content-Type": "application/json", "Via": "1.1 loopback", **dict(headers)}
    return web.Response(body=json.dumps(body), status=status, headers=headers)


async def _read(request):
    if request.content_type == "multipart/form-data":
        parts = {part.name: await part.read() async for part in await request.multipart()}
        return json.loads(parts.pop("payload_json")), list(parts.values())
    return await request.json() if request.can_read_body else {}, []


class Discord(World):
    def __init__(self, *, rate_limited=False):
        super().__init__()
        self.rate_limits = limits.RateLimits() if rate_limited else None
        self.calls = []  # time, "METHOD /path" and status
        self.faults = []
        self.commands = []
        self.endpoint = None
        self.port = 0
        self.gateway_up = True
        self.shards = 1
        self.sockets = {}
        self.events = defaultdict(list)  # of each shard's session, for a resume to replay
        self.handshakes = []
        self.ready_at = 0

    async def start(self):
        app = web.Application(client_max_size=25 << 20)
        app.add_routes(
            [web.get("/gateway", self._gateway), web.route("*", "/api{path:.*}", self._rest)]
        )
        self._runner = web.AppRunner(app, shutdown_timeout=0.05, access_log=None)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", self.port).start()
        self.port = self._runner.addresses[0][1]

    async def stop(self):
        await self._runner.cleanup()

    def guilds(self):
        guilds = defaultdict(list)
        for channel in self.channels.values():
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
        if (socket := self.sockets.get(shard)) is not None and not socket.closed:
            with suppress(ConnectionError):
                await socket.send_str(events[-1])

    async def _gateway(self, request):
        if not self.gateway_up:
            return web.Response(status=502)
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        await socket.send_json({"op": 10, "d": {"heartbeat_interval": 41250}})
        async for frame in socket:
            match frame.json() if frame.type is WSMsgType.TEXT else None:
                case {"op": 1}:
                    await socket.send_json({"op": 11})
                case {"op": 2, "d": identify}:
                    await self._identify(socket, identify)
                case {"op": 6, "d": {"session_id": session, "seq": seen}}:
                    self.handshakes.append("resume")
                    for event in self.events[int(session)][seen:]:
                        await socket.send_str(event)
                    self.sockets[int(session)] = socket
                    await self.dispatch(0, "RESUMED", {}, int(session))
        return socket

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
            "resume_gateway_url": f"ws://127.0.0.1:{self.port}/gateway",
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
        fault = next((f for f in self.faults if f.times and re.match(f.call, call)), None)
        response = None
        if fault:
            fault.times -= 1
            if fault.applied:
                response = self._serve(request, call, body, files)
            response = await self._go_wrong(request, fault) or response
        if response is None:
            response = self._serve(request, call, body, files)
        self.calls.append((time.monotonic(), call, response.status))
        return response

    async def _go_wrong(self, request, fault):
        if isinstance(fault.what, float):
            return await asyncio.sleep(fault.what)
        if fault.what == "hang":
            await asyncio.sleep(300)
        elif fault.what == "reset":
            request.transport.abort()
        status = fault.what if isinstance(fault.what, int) else 500
        return _json({"code": fault.code, "retry_after": 0.3}, status)

    def _serve(self, request, call, body, files):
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
                    return _json({"retry_after": wait, "global": everywhere}, 429, headers)
        try:
            result = self._route(method, parts, request.query, body, files)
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
            case "PATCH" | "DELETE", "webhooks", _, token, "messages", which:
                interaction = self.answered(token)
                by_id = {each["id"]: each for each in interaction.private}
                message = self.write(by_id.get(which, interaction.original), body, files)
                return message if method == "PATCH" else None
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
