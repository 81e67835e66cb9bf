"""What is left in the files and the log."""

from contextlib import closing
from unittest.mock import AsyncMock, Mock

import discord
import pytest

import bot.chat.inbound.commands.common  # noqa: F401
from bot.config import Config
from bot.storage import database
from bot.storage.records import actions
from bot.storage.wallets import Wallet
from bot.tables.transactions import Transactions
from cards.moves import Move

ZELDA = actions.Caller(1, 2, 987654321987654321, "Zeldamarie")


@pytest.mark.parametrize("during_a_backup", [False, True])
def test_no_file_holds_a_forgotten_name(tmp_path, during_a_backup):
    def remembered():
        content = b"".join(file.read_bytes() for file in tmp_path.glob("test.db*"))
        return ZELDA.name.encode() in content or str(ZELDA.user).encode() in content

    with closing(database.connect(tmp_path / "test.db")) as db:
        transactions = Transactions(db, Config())
        transactions.finish_forgetting(0)
        transactions.act(ZELDA, actions.Command(Move("deal", amount=40)), 0)
        for _ in range(30):
            transactions.act(ZELDA, actions.Command(Move("show-own")), 0)
        Wallet(db, 1, ZELDA.user).add(5, "win", ZELDA.name, 0)
        assert remembered()
        if during_a_backup:
            with database.reading(tmp_path / "test.db") as reader:
                reader.executescript("BEGIN; SELECT * FROM wallets")
                transactions.forget(ZELDA.user, 0)
            assert transactions.may_forget
            transactions.finish_forgetting(0)
        else:
            transactions.forget(ZELDA.user, 0)
        assert not remembered() and not transactions.may_forget


def test_a_file_copied_into_place_becomes_private_with_its_wal(tmp_path):
    path = tmp_path / "test.db"
    database.connect(path).close()
    path.chmod(0o644)
    with closing(database.connect(path)) as db:
        assert [file.stat().st_mode & 0o777 for file in tmp_path.glob("test.db*")] == [0o600] * 3
        assert db.execute("PRAGMA fullfsync").fetchone() == (1,)


@pytest.mark.parametrize(
    ("error", "words"),
    [
        (discord.NotFound(Mock(status=404), {"code": 10062}), "(HTTP 404, code 10062)"),
        (ZeroDivisionError(), "Traceback"),
    ],
)
async def test_a_failed_autocomplete_logs_no_user(caplog, error, words):
    tree = discord.app_commands.CommandTree(discord.Client(intents=discord.Intents.none()))
    command = Mock(qualified_name="throw", _invoke_autocomplete=AsyncMock(side_effect=error))
    options = [{"name": "cards", "type": 3, "value": "", "focused": True}]
    tree._get_app_command_options = lambda data: (command, options)
    typing = Mock(type=discord.InteractionType.autocomplete, data={}, user=Mock(id=ZELDA.user))
    await tree._call(typing)
    assert "/throw failed" in caplog.text and words in caplog.text
    assert str(ZELDA.user) not in caplog.text
    caplog.clear()
