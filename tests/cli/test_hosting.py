"""`init` and `backup`. `run` and `doctor` need a Discord, and are in tests/wire."""

import shutil
import stat
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest
from click.testing import CliRunner

from bot import load_config
from bot.cli import main
from bot.config import default_config_path
from bot.storage import database
from bot.storage.wallets import Wallet

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="file modes and systemd")


def cardnight(*args, typed=None):
    return CliRunner().invoke(main, list(map(str, args)), input=typed, catch_exceptions=False)


def test_init_writes_a_private_config_and_never_overwrites_it():
    assert cardnight("init", typed="two words\n").exit_code == 1
    assert "a.b.c" not in cardnight("init", typed=" a.b.c \nn\n").output
    assert stat.S_IMODE(default_config_path().stat().st_mode) == 0o600
    assert "stays as it is" in cardnight("init", typed="n\n").output
    assert load_config().token == "a.b.c"


@pytest.mark.skipif(not shutil.which("systemd-analyze"), reason="systemd-analyze is not installed")
def test_the_unit_passes_systemds_own_check(tmp_path):
    config = tmp_path / "a 100% odd folder" / "config.toml"
    assert cardnight("init", "--config", config, typed="a.b.c\ny\n").exit_code == 0
    unit = shutil.copy(config.with_name("cardnight.service"), tmp_path)
    checked = subprocess.run(["systemd-analyze", "verify", unit], capture_output=True, text=True)
    assert checked.returncode == 0 and "cardnight.service" not in checked.stderr
    text = Path(unit).read_text()
    assert f'ReadWritePaths="{Path(load_config(config).database).parent}"' in text
    assert "a.b.c" not in text


def test_a_backup_is_whole_private_and_overwrites_nothing(tmp_path):
    copy, path = tmp_path / "copy.db", Path(load_config().database)
    assert "no database" in cardnight("backup", copy).output
    with database.claim(path), closing(database.connect(path)) as db:
        Wallet(db, 1, 2).add(5, "win", "Ann", 0)
        db.execute("BEGIN IMMEDIATE")
        Wallet(db, 1, 2).add(7, "not committed", "Ann", 0)
        assert cardnight("backup", copy).exit_code == 0
    assert "exists already" in cardnight("backup", copy).output
    assert "Cannot use" in cardnight("backup", tmp_path / "nowhere" / "copy.db").output
    assert stat.S_IMODE(copy.stat().st_mode) == 0o600
    shutil.copy(copy, path)
    with closing(database.connect(path)) as restored:
        assert Wallet(restored, 1, 2).chips() == 1005
