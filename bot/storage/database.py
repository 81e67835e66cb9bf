"""The SQLite file: opening, checking, migrating and writing to it.

One connection writes and checkpoints, under `claim`, and every other is read-only. That keeps clear
of SQLite's WAL-reset bug, which takes two that do (docs/backups.md).
"""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

import filelock

from bot.storage import files
from bot.storage.migrations import MIGRATIONS, Migration

Db = sqlite3.Connection
Failure = sqlite3.OperationalError  # a lock or the disk, which may pass
APPLICATION_ID = int.from_bytes(b"Card")
BUSY_SECONDS = 0.2  # every table waits while one write does
_JSON_COLUMNS = {
    "tables": "data",
    "screens": "data",
    "settings": "data",
    "servers": "data",
    "nights": "data",
    "fights": "data",
    "decks": "data",
    "history": "lines",
    "notices": "line",
    "proofs": "proof",
}


class DatabaseError(Exception):
    """The message names the cause and the fix."""


class Damaged(DatabaseError):
    """Only a backup helps."""


class Foreign(DatabaseError):
    """The file is another program's."""


def is_damage(error: BaseException) -> bool:
    name: str = getattr(error, "sqlite_errorname", "")
    return isinstance(error, Damaged) or name.startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB"))


def damage_sentence(path: Path | str) -> str:
    return f"{path} is damaged. Restore a backup: stop the bot and run `cardnight restore FILE`."


def claim(path: Path) -> filelock.BaseFileLock:
    """Keep other processes off the database until the lock is released or this one dies."""
    lock = filelock.FileLock(files.lock_of(path), mode=0o600, thread_local=False, is_singleton=True)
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
        if not path.exists():
            _create(path)
        _refuse_if_emptied(path)
        db = sqlite3.connect(path, BUSY_SECONDS, isolation_level=None, check_same_thread=False)
        try:
            version = version_of(db, path)
            files.make_private(path)  # a file copied into place may have come with any mode
            db.execute("PRAGMA journal_mode = WAL")
            _flush_fully(db)
            db.execute("PRAGMA secure_delete = ON")  # FAST leaves long rows in the free pages
            if 0 < version < len(MIGRATIONS):
                with files.drafting(path.with_name(f"{path.name}.v{version}.backup")) as draft:
                    copy_checked(db, path, draft)
            for number, migration in enumerate(MIGRATIONS[version:], version + 1):
                _migrate(db, migration, number)
        except BaseException:
            db.close()
            raise
    return db


def _create(path: Path) -> None:
    """A new database is never an empty file, even after a kill, so an empty one means loss."""
    with files.drafting(path) as draft, closing(sqlite3.connect(draft)) as db:
        db.execute("PRAGMA journal_mode = OFF")
        db.execute(f"PRAGMA application_id = {APPLICATION_ID}")


def _refuse_if_emptied(path: Path) -> None:
    """SQLite would take it for a new database, and delete its `-wal`."""
    if path.is_file() and not path.stat().st_size:
        raise _emptied(path)


def _emptied(path: Path) -> Damaged:
    return Damaged(
        f"{path} is empty. Run `cardnight restore` with your latest backup, "
        "or delete the file to start afresh."
    )


def _flush_fully(db: Db) -> None:
    db.execute("PRAGMA synchronous = FULL")
    db.execute("PRAGMA fullfsync = ON")  # on macOS a plain fsync stops at the drive's cache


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
                if is_damage(error):
                    raise
                raise DatabaseError(
                    f"Cannot bring the database to format {number}: {error!r}. It is still in "
                    f"format {number - 1}. Run the Cardnight that wrote it, and report this."
                ) from error
            finally:
                db.set_authorizer(None)
        db.execute(f"PRAGMA user_version = {number}")


def _forbid_commits(action: int, *_: str | None) -> int:
    """A step that committed, as `executescript` does unasked, could be left half done."""
    return sqlite3.SQLITE_DENY if action == sqlite3.SQLITE_TRANSACTION else sqlite3.SQLITE_OK


def version_of(db: Db, path: Path) -> int:
    version: int = db.execute("PRAGMA user_version").fetchone()[0]
    if db.execute("PRAGMA application_id").fetchone()[0] != APPLICATION_ID:
        if not db.execute("SELECT 1 FROM sqlite_master").fetchone():
            raise _emptied(path)
        raise Foreign(f"{path} is not a Cardnight database. Set `database` to another file.")
    if version > len(MIGRATIONS):
        raise DatabaseError(f"{path} was written by a newer Cardnight. Upgrade this one.")
    return version


@contextmanager
def reading(path: Path) -> Iterator[Db]:
    """The database as it is, read-only, which is safe beside a running bot."""
    with explained(path):
        if not path.is_file():
            raise DatabaseError(f"There is no database at {path}. `cardnight run` makes it.")
        _refuse_if_emptied(path)
        with closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True)) as db:
            version_of(db, path)
            yield db


def examine(path: Path) -> tuple[bool, int, int]:
    """Whether the file is whole, and how many tables are open and how many set aside."""
    try:
        with reading(path) as db:
            if not _is_whole(db):
                return False, 0, 0
            if not version_of(db, path):
                return True, 0, 0
            sql = "SELECT (SELECT count(*) FROM tables), (SELECT count(*) FROM damaged)"
            tables, damaged = db.execute(sql).fetchone()
            return True, tables, damaged
    except Damaged:
        return False, 0, 0


def _is_whole(db: Db) -> bool:
    if db.execute("PRAGMA integrity_check(1)").fetchall() != [("ok",)]:
        return False
    # SQLite does not look inside a long row's last page. JSON never has a zero byte.
    present = {name for (name,) in db.execute("SELECT name FROM sqlite_master")}
    return not any(
        db.execute(f"SELECT 1 FROM {table} WHERE instr(CAST({column} AS BLOB), x'00')").fetchone()
        for table, column in _JSON_COLUMNS.items()
        if table in present
    )


def copy_checked(db: Db, path: Path, draft: Path) -> None:
    """Copy `db`, which is at `path`, as one file that needs no `-wal`."""
    try:
        with closing(sqlite3.connect(draft)) as copy:
            _flush_fully(copy)
            db.backup(copy)
            copy.execute("PRAGMA journal_mode = DELETE")
        with closing(sqlite3.connect(draft)) as copy:  # anew, to read the file and not a cache
            if _is_whole(copy):
                return
    except sqlite3.DatabaseError as error:
        if not is_damage(error):
            raise
    raise Damaged(damage_sentence(path))


def empty_wal(db: Db) -> bool:
    """Rid the `-wal` of deleted rows. This fails while a backup reads, and does not wait for it."""
    db.execute("PRAGMA busy_timeout = 0")
    try:
        return not db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]
    except Failure:
        return False
    finally:
        db.execute(f"PRAGMA busy_timeout = {BUSY_SECONDS * 1000:.0f}")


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
        if is_damage(error):
            raise Damaged(damage_sentence(path)) from None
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
