"""A small file beside the database, in which the running bot says how it stands with Discord."""

import os
import time
from contextlib import suppress
from pathlib import Path

import msgspec
from msgspec import Struct

FRESH_SECONDS = 30  # how often it is written when nothing changes
STALE_SECONDS = 90


class Status(Struct, frozen=True):
    written: float = 0  # 0 once the bot has stopped
    in_reach: bool = False
    commands: str = ""  # why the slash commands could not be registered
    logins_paid_by: float = 0  # see `ConnectionWatch`; kept to see a crash loop across restarts

    @property
    def is_running(self) -> bool:
        return abs(time.time() - self.written) < STALE_SECONDS


def _file(database: str) -> Path:
    return Path(f"{database}.status")


def read(database: str) -> Status:
    try:
        return msgspec.json.decode(_file(database).read_bytes(), type=Status)
    except (OSError, msgspec.DecodeError):
        return Status()


def write(database: str, status: Status) -> None:
    """Failing to, as on a full disk, only makes the bot look unwell."""
    # It takes the old one's place whole, so that a kill or a reader never finds it empty.
    partial = f"{_file(database)}.partial"
    with suppress(OSError):
        with open(partial, "wb", opener=lambda path, flags: os.open(path, flags, 0o600)) as file:
            file.write(msgspec.json.encode(status))
        os.replace(partial, _file(database))
