import random
from contextlib import closing

import pytest

from bot.storage import database
from tests.tables.group import Group


@pytest.fixture
def g(tmp_path, monkeypatch):
    monkeypatch.setattr("secrets.token_bytes", random.Random(1).randbytes)  # for rated games
    with closing(database.connect(tmp_path / "test.db")) as db:
        db.execute("PRAGMA synchronous = OFF")
        yield Group(db)
