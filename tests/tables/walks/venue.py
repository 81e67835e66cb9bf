"""The table service with a clock that stands still, and the steps that can be taken at it."""

import asyncio
import random
from concurrent.futures import Executor, Future
from types import SimpleNamespace
from typing import Any, NamedTuple

from msgspec.structs import replace

from bot.config import Config
from bot.storage import privacy
from bot.storage import tables as store
from bot.tables import clocks, database_thread, searches
from bot.tables.service import Refused, SavedScreen, TableService, actions
from cards import fair

GUILD = 1
CHANNELS = (1, 2)
NAMES = dict(enumerate(["Ann", "Bob", "Cal", "Dee", "Eve", "Fay", "Gus"], 101))  # one too many


class Step(NamedTuple):
    kind: str  # a method of `Venue`
    channel: int = 0
    user: int = 0
    what: Any = None

    def __str__(self):
        where = f"#{self.channel}" if self.channel else ""
        parts = where, NAMES.get(self.user), self.kind, self.what
        return " ".join(str(part) for part in parts if part)


class Bell:
    """Stands in for the timer, and rings only when told to."""

    def __init__(self, clock, ring):
        self.ring, self.times = ring, {}

    def set(self, channel, when):
        self.times.pop(channel, None)
        if when is not None:
            self.times[channel] = when

    def __contains__(self, channel):
        return channel in self.times

    def soonest(self):
        """None, so that the only heartbeats are those before a deadline."""

    def run(self):
        pass

    pause = run


class SameThread(Executor):
    def __init__(self, *_):
        pass

    def submit(self, work):
        future = Future()
        try:
            future.set_result(work())
        except Exception as error:
            future.set_exception(error)
        return future


class SameProcess:
    """Stands in for the worker, whose start would take longer than a walk."""

    def __init__(self, *_):
        pass

    async def run(self, job):
        return job()

    def close(self):
        pass


class Sight:
    """One table as chat sees it, and as it is saved."""

    def __init__(self, shown, saved):
        self.shown, self.saved = shown, saved
        self.game, self.state = shown._game, shown._state
        self.playing = bool(saved.match and saved.match.begun)
        self.host = saved.person(saved.host).user if saved.host else None


class Venue:
    def __init__(self, path, seed, monkeypatch):
        secrets = random.Random(seed)
        seeded = SimpleNamespace(token_hex=lambda size: secrets.randbytes(size).hex())
        monkeypatch.setattr(fair, "secrets", seeded)
        monkeypatch.setattr(clocks, "Timer", Bell)
        monkeypatch.setattr(database_thread, "ThreadPoolExecutor", SameThread)
        monkeypatch.setattr(searches, "Worker", SameProcess)
        self.config, self.now = Config(database=str(path)), 1_000_000.0
        self.sights, self.started = {}, False
        self._open()

    def _open(self):
        self.service = TableService(self.config, lambda: self.now, in_reach)
        self.alarms = self.service._clocks._timer.times
        self._skip_the_disk()

    async def _start(self):
        await self.service.start_clocks()
        self.started = True
        self._skip_the_disk()

    def _skip_the_disk(self):
        self.service.database.db.execute("PRAGMA synchronous = OFF")

    async def take(self, step):
        """Whether it was accepted."""
        if not self.started:
            await self._start()
        self.now += 1
        try:
            await getattr(self, step.kind)(step)
        except Refused:
            return False
        while tasks := [each for each in self.service._tasks if not each.done()]:
            await asyncio.gather(*tasks)
        for channel in CHANNELS:
            if shown := await self.service.look(channel):
                self.sights[channel] = Sight(shown, store.load(self.service.database.db, channel))
                self.service.note_shown(channel, shown.revision)
                if shown.notices:
                    posted = SavedScreen(channel, shown.revision, shown.notices[-1][0], "")
                    await self.service.save_screens([posted])
                    self._skip_the_disk()
        return True

    async def refusal(self, channel, user, action):
        """Why the action would not be carried out, if it would not. Nothing changes."""
        try:
            await self.service.rehearse(caller(channel, user), self._current(channel, action))
        except Refused as refused:
            return str(refused.line.text)
        return ""

    def being_forgotten(self):
        return set(privacy.being_forgotten(self.service.database.db))

    def _current(self, channel, action):
        """Everyone has the newest table in front of them."""
        if isinstance(action, actions.Press | actions.React) and channel in self.sights:
            return replace(action, revision=self.sights[channel].shown.revision)
        return action

    async def does(self, step):
        action = self._current(step.channel, step.what)
        await self.service.act(caller(step.channel, step.user), action)

    async def answers(self, step):
        """The oldest request that waits for them."""
        for request in self.sights[step.channel].shown.requests:
            if step.user in [person.user for person in request.waiting]:
                answer = actions.Answer(request.number, step.what == "yes")
                return await self.does(step._replace(what=answer))
        return None

    async def tops_up(self, step):
        await self.service.top_up(caller(step.channel, step.user))

    async def is_forgotten(self, step):
        await self.service.forget(step.user)

    async def silence(self, step):
        """Until a table's next deadline."""
        if when := self.alarms.pop(step.channel, None):
            self.now = max(self.now, when)
            self.service._clocks._timer.ring(step.channel, when)

    async def restart(self, step):
        self.service.close()
        self.now += step.what
        self._open()
        await self._start()


async def in_reach():
    return True


def caller(channel, user):
    return actions.Caller(GUILD, channel, user, NAMES[user])
