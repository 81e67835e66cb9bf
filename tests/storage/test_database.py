import sqlite3
from contextlib import closing

import pytest

from bot.config import Config
from bot.storage import database, wallets
from bot.storage import tables as store
from bot.storage.database import DatabaseError
from bot.storage.migrations import MIGRATIONS, Migration
from bot.storage.records import actions
from bot.storage.wallets import Wallet
from bot.tables.transactions import Refused, Transactions
from cards.free.recipes import from_recipe
from cards.moves import Move

ANN = actions.Caller(1, 2, 3, "Ann")


@pytest.fixture
def db(tmp_path):
    with closing(database.connect(tmp_path / "test.db")) as db:
        db.execute("PRAGMA synchronous = OFF")
        yield db


def test_a_migration_comes_after_a_backup_and_is_all_or_nothing(db, tmp_path, monkeypatch):
    Wallet(db, 1, 3).add(5, "win", "Ann", 0)
    path, change = tmp_path / "test.db", "ALTER TABLE wallets ADD extra"
    monkeypatch.setattr(database, "MIGRATIONS", (*MIGRATIONS, Migration(f"{change}; nonsense")))
    with pytest.raises(DatabaseError):
        database.connect(path)
    monkeypatch.setattr(database, "MIGRATIONS", (*MIGRATIONS, Migration(change)))
    database.connect(path).close()
    assert db.execute("SELECT chips, extra FROM wallets").fetchall() == [(1005, None)]
    with database.reading(path.with_name(f"test.db.v{len(MIGRATIONS)}.backup")) as backup:
        assert Wallet(backup, 1, 3).chips() == 1005
    monkeypatch.undo()
    with pytest.raises(DatabaseError, match="newer Cardnight"):
        database.connect(path)


@pytest.mark.parametrize(
    "mishap",
    [lambda db: 1 / 0, lambda db: db.commit(), lambda db: db.executescript("SELECT 1")],
    ids=["an error", "a commit", "a script"],
)
def test_a_python_step_counts_together_with_its_sql_and_version(db, tmp_path, monkeypatch, mishap):
    def double(db):
        (chips,) = db.execute("SELECT chips FROM wallets").fetchone()
        db.execute("UPDATE wallets SET chips = ?, extra = 'doubled'", (2 * chips,))

    def half_done(db):
        double(db)
        mishap(db)

    def migrate(step):
        migration = Migration("ALTER TABLE wallets ADD extra", step)
        monkeypatch.setattr(database, "MIGRATIONS", (*MIGRATIONS, migration))
        database.connect(tmp_path / "test.db").close()

    Wallet(db, 1, 3).add(5, "win", "Ann", 0)
    before = list(db.iterdump())
    with pytest.raises(DatabaseError, match=f"still in format {len(MIGRATIONS)}"):
        migrate(half_done)
    assert list(db.iterdump()) == before
    migrate(double)
    migrate(double)  # the version has gone up, so this does nothing
    assert db.execute("SELECT chips, extra FROM wallets").fetchall() == [(2010, "doubled")]


def test_another_programs_database_is_left_alone(tmp_path):
    path = tmp_path / "other.db"
    with closing(sqlite3.connect(path)) as other:
        other.execute("CREATE TABLE recipes (name)")
    before = path.read_bytes()
    with pytest.raises(DatabaseError, match="not a Cardnight database"):
        database.connect(path)
    assert path.read_bytes() == before


def test_the_ledger_is_bounded_and_still_explains_the_balance(db):
    wallet = Wallet(db, 1, 3)
    for number in range(wallets.LEDGER_ENTRIES + 50):
        wallet.add(number % 7 - 2, "bet", "Ann", number)
    ledger = wallet.ledger()
    assert len(ledger) == wallets.LEDGER_ENTRIES and ledger[0].reason == "carried forward"
    assert sum(entry.amount for entry in ledger) == ledger[-1].balance == wallet.chips()


def test_history_and_unsent_notices_are_bounded(db):
    transactions = Transactions(db, Config())
    transactions.act(ANN, actions.Command(Move("deal", amount=1)), 0)
    for _ in range(store.HISTORY_MOVES + 10):
        transactions.act(ANN, actions.Command(Move("show-own")), 0)
    assert len(store.history(db, ANN.channel, ANN.user)) == store.HISTORY_MOVES
    assert len(store.notices(db, ANN.channel)) == store.MOST_NOTICES


def test_a_table_holds_a_bounded_number_of_cards(db):
    transactions, cards = Transactions(db, Config()), from_recipe("52", packs=8)
    with pytest.raises(Refused) as refusal:
        for number in range(30):
            transactions.act(ANN, actions.Command(Move("deck-new", cards, text=str(number))), 0)
    assert "10,000 cards at most" in refusal.value.line.text
