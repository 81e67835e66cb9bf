"""A process for long thought. A thread would slow every table's moves."""

import asyncio
import os
import pickle
import subprocess
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from threading import Timer
from typing import TypeVar, cast

T = TypeVar("T")

LONGEST_SECONDS = 60


class WorkerFailed(Exception):
    """The process died or took too long. The next job gets a new one."""


class Worker:
    """It does one job at a time. Its process is started on demand, and ends when it is idle."""

    def __init__(self, name: str, idle_seconds: float) -> None:
        self.jobs = 0  # running or waiting
        self._idle_seconds = idle_seconds
        self._thread = ThreadPoolExecutor(1, name)
        self._process: subprocess.Popen[bytes] | None = None
        self._idle: asyncio.TimerHandle | None = None
        self._closed = False

    async def run(self, job: Callable[[], T]) -> T:
        """`job` and its result must be picklable."""
        loop = asyncio.get_running_loop()
        if self._idle:
            self._idle.cancel()
        self.jobs += 1
        try:
            return await loop.run_in_executor(self._thread, self._run, job)
        finally:
            self.jobs -= 1
            if not self.jobs and not self._closed:
                self._idle = loop.call_later(self._idle_seconds, self._thread.submit, self._stop)

    def close(self) -> None:
        self._closed = True
        if self._idle:
            self._idle.cancel()
        if process := self._process:
            process.kill()
        self._thread.shutdown(cancel_futures=True)
        self._stop()

    def _run(self, job: Callable[[], T]) -> T:
        process = self._process = self._process or _start()
        assert process.stdin and process.stdout
        too_long = Timer(LONGEST_SECONDS, process.kill)
        too_long.start()
        try:
            pickle.dump(job, process.stdin)
            process.stdin.flush()
            return cast(T, pickle.load(process.stdout))
        except (EOFError, OSError, pickle.UnpicklingError):
            self._stop()
            raise WorkerFailed from None
        finally:
            too_long.cancel()

    def _stop(self) -> None:
        process, self._process = self._process, None
        if process:
            with suppress(OSError), process:  # which closes its pipes and waits for it
                process.kill()


def _start() -> subprocess.Popen[bytes]:
    # -P keeps a `cards` folder in the working directory from being imported instead.
    return subprocess.Popen(
        [sys.executable, "-P", "-m", __name__],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        env=os.environ | {"PYTHONPATH": str(Path(__file__).parents[2])},
    )


def _serve() -> None:
    if hasattr(os, "nice"):
        os.nice(10)  # on one core, the tables go first
    with suppress(EOFError, BrokenPipeError, KeyboardInterrupt):  # the bot has stopped
        while True:
            pickle.dump(pickle.load(sys.stdin.buffer)(), sys.stdout.buffer)
            sys.stdout.flush()


if __name__ == "__main__":
    _serve()
