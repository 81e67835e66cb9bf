"""The files that make up a database.

Only SQLite may open them: closing a file drops every POSIX lock that the process has on it.
"""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

PARTIAL = ".partial"


def sidecars(path: Path) -> list[Path]:
    """SQLite takes these for parts of whatever file is at `path`."""
    return [Path(f"{path.resolve()}-{end}") for end in ("wal", "shm", "journal")]


def parts(path: Path) -> list[Path]:
    return [path, *sidecars(path)]


def lock_of(path: Path) -> Path:
    return Path(f"{path.resolve()}.lock")


def belongs_to(file: Path, database: Path) -> bool:
    """Case is ignored, as macOS and Windows do."""
    own = (database.resolve(), lock_of(database), *sidecars(database))
    return str(file.resolve()).casefold() in (str(each).casefold() for each in own)


def make_private(path: Path) -> None:
    for file in parts(path):
        with suppress(FileNotFoundError):
            file.chmod(0o600)


@contextmanager
def drafting(path: Path) -> Iterator[Path]:
    """A private file that becomes `path` only if the block ends well."""
    path = path.resolve()
    handle, name = tempfile.mkstemp(PARTIAL, f"{path.name}.", path.parent)
    os.close(handle)
    draft = Path(name)
    try:
        yield draft
        for stale in sidecars(path):
            stale.unlink(missing_ok=True)
        draft.replace(path)
        _flush(path.parent)
    finally:
        for file in parts(draft):
            file.unlink(missing_ok=True)


def _flush(folder: Path) -> None:
    with suppress(OSError):  # Windows and some file systems cannot
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)
