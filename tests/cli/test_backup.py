"""`backup` and `restore`, and what `run` says of a damaged file."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import discord
import filelock
import pytest
from click.testing import CliRunner

from bot import load_config
from bot.cli import main
from bot.storage import database, files
from bot.storage.wallets import Wallet

PAGE = 4096


def cardnight(*args):
    return CliRunner().invoke(main, list(map(str, args)), catch_exceptions=False)


def refusal(*args):
    result = cardnight(*args)
    assert result.exit_code == 1
    return result.output


def chips(path):
    with database.reading(path) as db:
        return Wallet(db, 1, 2).chips()


@pytest.fixture
def path():
    path = Path(load_config().database)
    path.parent.mkdir(parents=True)
    with closing(database.connect(path)) as db:
        Wallet(db, 1, 2).add(5, "win", "Ann", 0)
        db.execute("INSERT INTO tables VALUES (1, 1, 1, 0, 0, ?)", (f'"{"x" * 3 * PAGE}"',))
    return path


@pytest.fixture
def copy(tmp_path):
    (tmp_path / "odd 100% #folder").mkdir()
    return tmp_path / "odd 100% #folder" / "copy.db"


def killed_after_a_win(path):
    with closing(database.connect(path)) as db:
        Wallet(db, 1, 2).add(70, "win", "Ann", 0)
        left = {file: file.read_bytes() for file in (path, files.sidecars(path)[0])}
    for file, content in left.items():
        file.write_bytes(content)
    return left


def test_any_zeroed_page_is_refused(path, copy):
    with database.reading(path) as db:
        assert db.execute("PRAGMA freelist_count").fetchone() == (0,)
    whole = path.read_bytes()
    for start in range(0, len(whole), PAGE):
        path.write_bytes(whole[:start] + bytes(PAGE) + whole[start + PAGE :])
        assert f"{path} is damaged" in refusal("backup", copy)
        assert not list(copy.parent.iterdir())
        assert database.examine(path) == (False, 0, 0)


@pytest.mark.parametrize("end", ["", "-wal", "-shm", "-journal", "-WAL", ".lock"])
@pytest.mark.parametrize("command", ["backup", "restore"])
def test_the_databases_own_files_are_refused(path, command, end, monkeypatch):
    monkeypatch.chdir(path.parent)
    assert "own files" in refusal(command, path.name + end)


@pytest.mark.parametrize(("size", "words"), [(0, "is empty"), (2 * PAGE, "is damaged")])
def test_a_file_cut_short_is_not_whole(path, copy, size, words, monkeypatch):
    monkeypatch.setenv("DISCORD_TOKEN", "a.b.c")
    monkeypatch.setattr(discord.Client, "login", lambda *_: pytest.fail("it tried to connect"))
    path.write_bytes(path.read_bytes()[:size])
    assert not database.examine(path)[0]
    assert words in refusal("backup", copy) and words in refusal("run")
    assert path.stat().st_size == size


def test_looking_writes_nothing(path, copy):
    left = killed_after_a_win(path)
    assert database.examine(path) == (True, 1, 0)
    assert cardnight("backup", copy).exit_code == 0 and chips(copy) == 1075
    assert {file: file.read_bytes() for file in left} == left


def test_a_restore_ignores_a_stale_wal_and_can_be_undone(path, copy):
    cardnight("backup", copy)
    copy.chmod(0o644)
    killed_after_a_win(path)
    assert "replaced-1" in cardnight("restore", copy).output
    assert chips(path) == 1005 and path.stat().st_mode & 0o777 == 0o600
    assert "replaced-2" in cardnight("restore", f"{path}.replaced-1").output
    assert chips(path) == 1075


def test_a_restore_on_a_new_machine(path, copy):
    cardnight("backup", copy)
    shutil.rmtree(path.parent)
    assert cardnight("restore", copy).exit_code == 0 and chips(path) == 1005


def test_a_refused_restore_changes_nothing(path, copy):
    assert "no file" in refusal("restore", copy)
    cardnight("backup", copy)
    left, whole = killed_after_a_win(path), copy.read_bytes()
    with filelock.FileLock(files.lock_of(path)):
        assert "Stop it" in refusal("restore", copy)
    with closing(sqlite3.connect(copy)) as db:
        db.execute("PRAGMA user_version = 999")
    assert "newer Cardnight" in refusal("restore", copy)
    for content in (b"", b"token = 1\n" * 99, whole[:-PAGE], whole[:-PAGE] + bytes(PAGE)):
        copy.write_bytes(content)
        assert "nothing has changed" in refusal("restore", copy)
    assert {file: file.read_bytes() for file in left} == left
    assert set(path.parent.iterdir()) <= {*left, files.lock_of(path)}
