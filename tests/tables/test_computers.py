"""A computer's search is applied between transactions, and partners are chosen in the lobby."""

import os

import pytest

from bot.storage.records import actions
from bot.tables.worker import Worker, WorkerFailed
from tests.tables.group import CHANNEL, GUILD, USERS


def searching(g):
    """Hearts, with everyone having passed but a computer."""
    g.begin("hearts", ["Ann", "Bob", "Cal"], level="easy")
    for name in ("Ann", "Bob"):
        g.press(name, "pass", g.table.choices(USERS[name])[0].cards.among[:3])
    caller = actions.Caller(GUILD, CHANNEL, USERS["Cal"], "Cal")
    return g.transactions.act(caller, actions.Leave(), g.now).search


def test_a_found_move_counts_once(g):
    search = searching(g)
    move = search.find_move()
    assert g.transactions.play_found(CHANNEL, search, move, g.now)
    revision = g.table.revision
    assert not g.transactions.play_found(CHANNEL, search, move, g.now)
    assert g.table.revision == revision


def test_someone_who_returns_during_a_search_makes_their_own_move(g):
    search = searching(g)
    g.act("Cal", actions.Sit())
    assert not g.transactions.play_found(CHANNEL, search, search.find_move(), g.now)
    assert g.table.asked == [USERS["Cal"]]


async def test_a_worker_that_dies_is_replaced():
    worker = Worker("test", idle_seconds=60)
    try:
        first = await worker.run(os.getpid)
        assert await worker.run(os.getpid) == first != os.getpid()
        os.kill(first, 9)
        with pytest.raises(WorkerFailed):
            await worker.run(os.getpid)
        assert await worker.run(os.getpid) != first
    finally:
        worker.close()


def lobby(g, game, names, seed=1):
    g.act(names[0], actions.Start(game, {"level": "easy", "target": 1}, seed))
    for name in names[1:]:
        g.act(name, actions.Sit())


def partner_of(g, name):
    """Who sits opposite."""
    table = g.table
    names = [table.people[place.seat].name for place in table.view.places]
    return names[names.index(name) - 2] or "computer"


@pytest.mark.parametrize("game", ["spades", "euchre", "cribbage"])
@pytest.mark.parametrize("partner", ["Ann", "Cal", "Dee"])
def test_chosen_partners_sit_opposite(g, game, partner):
    lobby(g, game, ["Ann", "Bob", "Cal", "Dee"])
    g.press("Bob", "partner", target=str(g.table.seats[USERS[partner]]))
    g.press("Ann", "start")
    assert partner_of(g, "Bob") == partner


def test_two_friends_can_each_have_a_computer(g):
    lobby(g, "spades", ["Ann", "Bob"])
    g.press("Ann", "partner", target="0")
    g.press("Ann", "start")
    assert partner_of(g, "Ann") == partner_of(g, "Bob") == "computer"


def test_partners_are_drawn_unless_chosen(g):
    drawn = set()
    for seed in range(12):
        lobby(g, "euchre", ["Ann", "Bob", "Cal", "Dee"] if not seed else ["Ann"], seed)
        g.press("Ann", "start")
        drawn.add(partner_of(g, "Ann"))
        g.act("Ann", actions.Stop())
    assert drawn == {"Bob", "Cal", "Dee"}


def test_a_choice_falls_when_the_partner_leaves(g):
    lobby(g, "spades", ["Ann", "Bob", "Cal"])
    g.press("Ann", "partner", target="2")
    g.act("Bob", actions.Leave())
    assert "Partners will be drawn" in g.table.view.status


def test_cribbage_has_partners_only_for_four(g):
    lobby(g, "cribbage", ["Ann", "Bob", "Cal"])
    assert not g.table.choices(USERS["Ann"], "partner")


def test_a_rematch_keeps_the_partners_who_share_a_place(g):
    lobby(g, "euchre", ["Ann", "Bob", "Cal", "Dee"])
    g.press("Ann", "partner", target="2")
    g.press("Ann", "start")
    g.play_out()
    places = {name: place for place, name, _ in g.placings}
    assert places["Ann"] == places["Bob"] != places["Cal"] == places["Dee"]
    g.act("Cal", actions.Rematch())
    assert "{3} plays with {4}" in g.table.view.status


def test_partners_share_a_line_of_the_result(g):
    lobby(g, "cribbage", ["Ann", "Bob", "Cal", "Dee"])
    g.press("Ann", "partner", target="2")
    g.press("Ann", "start")
    g.play_out()
    view = g.table.view
    rows = sorted(row[3:].split(":")[0] for row in view.standings)
    assert rows == ["`Ann` and `Bob`", "`Cal` and `Dee`"]
    assert view.pegboard


def test_a_private_line_keeps_its_place_among_the_public_ones(g):
    g.begin("go-fish", ["Ann", "Bob"], level="easy")
    for _ in range(10):
        user = g.table.asked[0]
        name, (choice, *_) = g.table.names[user], g.table.choices(user)
        outcome = g.press(name, choice.verb, choice.cards.among[:1], target=choice.target)
        told = [line for line in outcome.lines if not line.to or user in line.to]
        assert outcome.table.hand(user).news == told
