"""The SQLite file: opening, migrating, backing up and writing to it."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

import filelock

from bot.storage.migrations import MIGRATIONS, Migration

Db = sqlite3.Connection
Failure = sqlite3.OperationalError  # a lock or the disk, which may pass
APPLICATION_ID = int.from_bytes(b"Card")
BUSY_SECONDS = 0.2  # every table waits while one write does


class DatabaseError(Exception):
    """The message names the cause and the fix."""


def claim(path: Path) -> filelock.BaseFileLock:
    """Keep other processes off the database until the lock is released or this one dies."""
    lock = filelock.FileLock(
        f"{path.resolve()}.lock", mode=0o600, thread_local=False, is_singleton=True
    )
    with explained(path):
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        try:
            lock.acquire(blocking=False)
        except filelock.Timeout:
            raise DatabaseError(
                f"Another Cardnight is using {path}. Stop it, or set another `database`."
            ) from None
    return lock


def connect(path: Path) -> Db:
    """Open the database, making or migrating it if need be."""
    with explained(path):
        path.touch(mode=0o600)
        db = sqlite3.connect(path, BUSY_SECONDS, isolation_level=None, check_same_thread=False)
        try:
            version = version_of(db, path)
            path.chmod(0o600)  # a restored copy may have come with any mode
            db.execute("PRAGMA journal_mode = WAL")
            db.execute("PRAGMA synchronous = FULL")
            db.execute("PRAGMA secure_delete = FAST")
            if 0 < version < len(MIGRATIONS):
                _copy(db, path.with_name(f"{path.name}.v{version}.backup"))
            for number, migration in enumerate(MIGRATIONS[version:], version + 1):
                _migrate(db, migration, number)
        except BaseException:
            db.close()
            raise
    return db


def _migrate(db: Db, migration: Migration, number: int) -> None:
    with db:
        # `executescript` commits whatever is open, so the transaction has to begin inside it.
        db.executescript(f"BEGIN; {migration.sql}")
        if migration.step:
            db.set_authorizer(_forbid_commits)
            try:
                migration.step(db)
            except sqlite3.OperationalError:
                raise  # the disk or a lock, which `explained` has words for
            except Exception as error:
                raise DatabaseError(
                    f"Cannot bring the database to format {number}: {error!r}. It is still in "
                    f"format {number - 1}. Run the Cardnight that wrote it, and report this."
                ) from error
            finally:
                db.set_authorizer(None)
        db.execute(f"PRAGMA user_version = {number}")
        db.execute(f"PRAGMA application_id = {APPLICATION_ID}")


def _forbid_commits(action: int, *_: str | None) -> int:
    """A step that committed, as `executescript` does unasked, could be left half done."""
    return sqlite3.SQLITE_DENY if action == sqlite3.SQLITE_TRANSACTION else sqlite3.SQLITE_OK


def version_of(db: Db, path: Path) -> int:
    version: int = db.execute("PRAGMA user_version").fetchone()[0]
    ours = db.execute("PRAGMA application_id").fetchone()[0] == APPLICATION_ID
    if not ours and db.execute("SELECT 1 FROM sqlite_master").fetchone():
        raise DatabaseError(f"{path} is not a Cardnight database. Set `database` to another file.")
    if version > len(MIGRATIONS):
        raise DatabaseError(f"{path} was written by a newer Cardnight. Upgrade this one.")
    return version


@contextmanager
def reading(path: Path) -> Iterator[Db]:
    """The database as it is, which is safe beside a running bot."""
    if not path.is_file():
        raise DatabaseError(f"There is no database at {path}. `cardnight run` makes it.")
    with explained(path), closing(sqlite3.connect(path)) as db:
        version_of(db, path)
        yield db


def examine(path: Path) -> tuple[bool, int, int]:
    """Whether the file is whole, and how many tables are open and how many set aside."""
    with reading(path) as db:
        if db.execute("PRAGMA integrity_check").fetchone()[0] != "ok":
            return False, 0, 0
        if not version_of(db, path):
            return True, 0, 0
        sql = "SELECT (SELECT count(*) FROM tables), (SELECT count(*) FROM damaged)"
        tables, damaged = db.execute(sql).fetchone()
        return True, tables, damaged


def back_up(path: Path, copy: Path) -> None:
    if copy.exists():
        raise DatabaseError(f"{copy} exists already. Name a new file.")
    with reading(path) as db, explained(copy):
        _copy(db, copy)


def _copy(db: Db, copy: Path) -> None:
    """The copy gets its name only once it is whole."""
    partial = copy.with_name(f"{copy.name}.partial")
    partial.unlink(missing_ok=True)
    partial.touch(mode=0o600)
    try:
        with closing(sqlite3.connect(partial)) as target:
            db.backup(target)
            target.execute("PRAGMA journal_mode = DELETE")
        os.replace(partial, copy)
    finally:
        partial.unlink(missing_ok=True)


@contextmanager
def explained(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise DatabaseError(
            f"Cannot use {path}: {error.strerror}. Check the folder and who may write to it."
        ) from None
    except sqlite3.OperationalError as error:
        raise DatabaseError(
            f"Cannot use {path}: {error}. Check the path, the disk and other programs that use it."
        ) from None
    except sqlite3.DatabaseError as error:
        raise DatabaseError(f"Cannot read {path}: {error}. Restore a backup.") from None


@contextmanager
def transaction(db: Db) -> Iterator[None]:
    db.execute("BEGIN IMMEDIATE")
    with db:
        yield


@contextmanager
def unflushed_transaction(db: Db) -> Iterator[None]:
    """For what a power cut may take."""
    db.execute("PRAGMA synchronous = NORMAL")
    try:
        with transaction(db):
            yield
    finally:
        db.execute("PRAGMA synchronous = FULL")


@contextmanager
def savepoint(db: Db) -> Iterator[None]:
    """A part of a transaction that is rolled back alone if it raises."""
    db.execute("SAVEPOINT part")
    try:
        yield
    except Exception:
        if db.in_transaction:
            db.execute("ROLLBACK TO part")
        raise


def is_locked(error: Failure) -> bool:
    return error.sqlite_errorname.startswith(("SQLITE_BUSY", "SQLITE_LOCKED"))
