import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest
from msgspec.structs import replace

from bot.config import Config
from bot.storage import backups, database
from bot.storage.wallets import Wallet

DAY = 86_400


@pytest.fixture
def config(tmp_path):
    database.connect(tmp_path / "test.db").close()
    return Config(database=str(tmp_path / "test.db"))


def kept(config):
    return sorted(backups.daily_folder(Path(config.database)).glob("*"))


def test_a_week_is_kept_with_one_for_each_day(config):
    for half_days in range(18):
        backups.keep_daily(config, half_days * DAY / 2)
    assert [file.name for file in kept(config)] == [f"1970-01-0{day}.db" for day in range(3, 10)]
    for name in ("mine.db", "1970-01-09.db.abc.partial"):
        kept(config)[0].with_name(name).touch()
    backups.keep_daily(replace(config, daily_backups=1), 0)  # the clock has been put back
    assert [file.name for file in kept(config)] == ["1970-01-01.db", "mine.db"]
    backups.keep_daily(replace(config, daily_backups=0), 20 * DAY)
    assert [file.name for file in kept(config)] == ["mine.db"]


def test_damage_is_logged_and_costs_no_good_backup(config, caplog):
    config, path = replace(config, daily_backups=1), Path(config.database)
    backups.keep_daily(config, 0)
    whole = path.read_bytes()
    path.write_bytes(whole[:4096] + bytes(4096) + whole[8192:])
    backups.keep_daily(config, DAY)
    assert [file.name for file in kept(config)] == ["1970-01-01.db"]
    assert database.damage_sentence(path) in caplog.text
    caplog.clear()
    with closing(database.connect(path)) as db, pytest.raises(sqlite3.DatabaseError) as met:
        list(db.iterdump())
    assert database.is_damage(met.value) and not database.is_damage(database.Failure())


def test_backups_beside_a_writer_are_each_of_one_moment(config):
    with closing(database.connect(Path(config.database))) as db, ThreadPoolExecutor(3) as pool:
        jobs = [pool.submit(backups.keep_daily, config, n // 3 * DAY) for n in range(12)]
        while not all(job.done() for job in jobs):
            with database.transaction(db):
                Wallet(db, 1, 2).add(1, "win", "Ann", 0)
                Wallet(db, 1, 3).add(1, "win", "Bob", 0)
            database.empty_wal(db)
    assert [job.result() for job in jobs] and len(kept(config)) == 4
    for file in kept(config):
        with database.reading(file) as copy:
            assert Wallet(copy, 1, 2).chips() == Wallet(copy, 1, 3).chips()
