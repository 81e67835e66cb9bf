from contextlib import closing

import pytest

from bot.storage import database
from tests.tables.group import Group


@pytest.fixture
def g(tmp_path):
    with closing(database.connect(tmp_path / "test.db")) as db:
        db.execute("PRAGMA synchronous = OFF")
        yield Group(db)
