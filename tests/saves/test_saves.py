"""A database written by any release opens whole, and its games can be finished."""

import sqlite3
from contextlib import closing
from pathlib import Path

import msgspec
import pytest

from bot.chat import rendering, taps
from bot.chat.screens import Screen
from bot.config import Config
from bot.tables import actions, database, store
from bot.tables.keeper import Keeper
from bot.tables.picking import key
from bot.tables.schema import MIGRATIONS
from bot.tables.stage import stage_of
from cards import parse_card
from cards.catalogue import GAMES
from cards.fair import Proof

HERE = Path(__file__).parent


@pytest.fixture(params=range(1, len(MIGRATIONS) + 1))
def keeper(request, tmp_path):
    with closing(sqlite3.connect(tmp_path / "old.db")) as old:
        old.executescript((HERE / f"format-{request.param}.sql").read_text("utf-8"))
    with closing(database.connect(tmp_path / "old.db")) as db:
        db.execute("PRAGMA synchronous = OFF")
        yield Keeper(db, Config())


def tables(keeper):
    return [store.load(keeper.db, channel) for channel, *_ in store.unfinished(keeper.db)]


def caller(table, seat):
    return actions.Caller(table.guild, table.channel, *msgspec.structs.astuple(table.person(seat)))


def test_everything_in_it_can_be_shown(keeper):
    for table in tables(keeper):
        screen = msgspec.json.decode(store.screen(keeper.db, table.channel), type=Screen)
        assert rendering.table(keeper.look(table.channel, 0), screen, 0).picture
        assert screen.message and store.history(keeper.db, table.channel, 0)
    proofs = [Proof.parse(proof) for (proof,) in keeper.db.execute("SELECT proof FROM proofs")]
    assert proofs and all(proof.holds for proof in proofs)


def test_each_game_is_in_mid_hand_and_plays_on_to_its_result(keeper):
    playing = [table for table in tables(keeper) if table.match and table.match.begun]
    assert {table.match.game for table in playing} == set(GAMES)
    for table in playing:
        assert table.match.shuffler.in_play
        lines = []
        while not any(line.kept for line in lines):
            table = store.load(keeper.db, table.channel)
            game, state = stage_of(table)
            seat = next(seat for seat in game.waiting_on(state) if seat in table.people())
            move = game.computer_move(game.view(state, seat), game.choices(state, seat))
            press = actions.Press(move, table.revision, cards=tuple(map(key, move.cards)))
            lines = keeper.act(caller(table, seat), press, 0).lines
    assert not keeper.db.execute("SELECT * FROM stakes").fetchall()
    sql = "SELECT chips - (SELECT sum(amount) FROM ledger WHERE user = wallets.user) FROM wallets"
    assert keeper.db.execute(sql).fetchall() == [(0,), (0,)]


def test_an_open_request_can_be_answered(keeper):
    (table,) = [table for table in tables(keeper) if table.requests]
    sight = keeper.act(caller(table, 2), actions.Answer(table.requests[0].number, True), 0).sight
    assert [len(sight.hand(user).groups[0].cards) for user in sight.seats] == [11, 10]


def test_a_released_button_id_keeps_its_meaning():
    assert taps.read("card|aB3_-xyz|12|give|2|1|0123456789") == taps.Tap(
        taps.Kind.CARD, "aB3_-xyz", 12, verb="give", target="2", hand=1, value="0123456789"
    )
    assert key(parse_card("QH")) == "a3ae7cf9a8"
