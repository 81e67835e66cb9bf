"""Every game in the catalogue, with people coming and going. `WALKS=200` tries more seeds."""

import os

import pytest

from cards.catalogue import GAMES
from tests.tables.walks.walk import Walk

pytestmark = pytest.mark.long

WALKS = int(os.environ.get("WALKS", 2))
STEPS = 100


@pytest.mark.parametrize("seed", range(WALKS))
@pytest.mark.parametrize("game", GAMES)
async def test_a_table_keeps_its_promises(game, seed, tmp_path, monkeypatch):
    walk = Walk(game, seed, tmp_path / "walk.db", monkeypatch)
    try:
        await walk.run(STEPS)
    except Exception:
        print(*walk.steps, sep="\n")
        raise
    finally:
        walk.venue.service.close()
