"""Checked copies of the database: on request, once a day, and back into place."""

import itertools
import logging
import threading
from datetime import UTC, datetime
from pathlib import Path

from bot.config import Config
from bot.storage import database, files
from bot.storage.database import Damaged, DatabaseError, explained

log = logging.getLogger(__name__)

_DAILY = "[0-9][0-9][0-9][0-9]-[0-9][0-9]-[0-9][0-9].db"
_one_at_a_time = threading.Lock()


def daily_folder(path: Path) -> Path:
    return path.with_name(f"{path.name}.backups")


def back_up(path: Path, copy: Path) -> None:
    with explained(copy):
        if files.belongs_to(copy, path):
            raise DatabaseError(f"{copy} is one of the database's own files. Name another.")
        for file in files.parts(copy):
            if file.exists():
                raise DatabaseError(f"{file} exists already. Name a new file.")
    with database.reading(path) as db, explained(copy), files.drafting(copy) as draft:
        database.copy_checked(db, path, draft)


def restore(path: Path, backup: Path) -> Path | None:
    """Gives the new name of the database that was there."""
    with explained(backup):
        if files.belongs_to(backup, path):
            raise DatabaseError(f"{backup} is one of the database's own files. Name a backup.")
        if not backup.is_file():
            raise DatabaseError(f"There is no file {backup}. Look in {daily_folder(path)}.")
    lock = database.claim(path)
    try:
        with explained(path), files.drafting(path) as draft:
            _fetch(backup, draft)
            return _set_aside(path.resolve())
    finally:
        lock.release()


def _fetch(backup: Path, draft: Path) -> None:
    try:
        with database.reading(backup) as db, explained(draft.parent):
            database.copy_checked(db, backup, draft)
    except (Damaged, database.Foreign):
        raise DatabaseError(
            f"{backup} is damaged or is no Cardnight backup, so nothing has changed. Try another."
        ) from None


def _set_aside(path: Path) -> Path | None:
    """Its `-wal` goes with it, as that may hold the last moves."""
    if not path.is_file():
        return None
    names = (path.with_name(f"{path.name}.replaced-{number}") for number in itertools.count(1))
    aside = next(name for name in names if not any(map(Path.exists, files.parts(name))))
    for old, new in zip(files.parts(path), files.parts(aside), strict=True):
        if old.exists():
            old.replace(new)
    return aside


def keep_daily(config: Config, now: float) -> None:
    """Make today's backup if there is none, then delete the oldest. A failure is only logged.

    This blocks, and is safe on any thread beside the running bot.
    """
    path = Path(config.database)
    folder = daily_folder(path)
    today = folder / f"{datetime.fromtimestamp(now, UTC):%Y-%m-%d}.db"
    try:
        with _one_at_a_time, explained(folder):
            for left_by_a_kill in folder.glob(f"{_DAILY}.*{files.PARTIAL}*"):
                left_by_a_kill.unlink()
            if config.daily_backups and not today.exists():
                folder.mkdir(mode=0o700, exist_ok=True)
                back_up(path, today)
                log.info("Backed up the database to %s.", today)
            # Today's comes first even if a wrong clock once dated others later.
            kept = sorted(folder.glob(_DAILY), key=lambda file: (file == today, file), reverse=True)
            for old in kept[config.daily_backups :]:
                old.unlink()
    except DatabaseError as error:
        log.error("The daily backup failed. %s", error)
