"""Every entrant is at exactly one table or has a place, and chips are conserved across tables."""

import os
import random
from itertools import combinations

import pytest

from bot.club.night import course, draw
from bot.club.night.formats import FORMATS, TOURNAMENT
from bot.storage.records import actions
from bot.storage.records.result import Unrated
from cards.result import Ending
from tests.tables.walks.night import NightWalk

WALKS = int(os.environ.get("WALKS", 2))


def walk(g, game, people, seed, **options):
    random.seed(seed)  # of the draw for tables
    return NightWalk(g.db, game, people, seed, **options)


@pytest.mark.long
@pytest.mark.parametrize("seed", range(WALKS))
@pytest.mark.parametrize("game", [each for each in FORMATS if each != TOURNAMENT])
def test_a_night_of_rounds_comes_to_its_end(g, game, seed):
    assert walk(g, game, 5 + seed % 5, seed, rounds=2).run().ending


@pytest.mark.long
@pytest.mark.parametrize("seed", range(6 * WALKS))
def test_a_tournament_comes_to_its_end(g, seed):
    people = (2, 7, 13, 20, 33, 60)[seed % 6]
    assert walk(g, TOURNAMENT, people, seed).run(trouble=0.15).ending


def test_an_untroubled_tournament_has_one_winner_with_every_chip(g):
    night = walk(g, TOURNAMENT, 14, 1).run(trouble=0)
    assert night.ending is Ending.FINISHED and len(night.tables) == 1
    assert [each.score for each in night.present] == [14_000]
    assert all(each.rating for each in night.players)


def test_each_round_is_counted_once(g):
    night = walk(g, "go-fish", 8, 1, rounds=2).run(trouble=0)
    assert sum(each.score for each in night.players) == 2 * 2 * 12  # rounds, tables, points
    assert g.db.execute("SELECT count(*), count(unrated) FROM results").fetchone() == (4, 0)


@pytest.mark.parametrize(
    ("players", "seats", "sizes"), [(14, 4, [4, 4, 3, 3]), (5, 2, [2, 2, 1]), (60, 4, [4] * 15)]
)
def test_tables_are_even_and_follow_the_standings(players, seats, sizes):
    drawn = draw.tables(range(players), seats, dict.fromkeys(range(players), ()))
    assert list(map(len, drawn)) == sizes
    assert [each for table in drawn for each in table] == list(range(players))


@pytest.mark.parametrize(("players", "seats", "rounds"), [(6, 2, 3), (16, 4, 2), (60, 4, 4)])
def test_nobody_meets_twice_where_that_is_easily_avoided(players, seats, rounds):
    met = {each: [] for each in range(players)}
    for _ in range(rounds):
        for table in draw.tables(range(players), seats, met):
            for one, other in combinations(table, 2):
                assert other not in met[one]
                met[one].append(other), met[other].append(one)


def seated(g, game, people):
    night = walk(g, game, people, 1)
    while not all(each.stage == "playing" for each in night.night.tables.values()):
        night.play(night.night)
    return night


def test_an_organiser_who_stops_a_tournament_places_below_those_still_in(g):
    night = seated(g, TOURNAMENT, 4)
    while not night.night.under_way:
        night.play(night.night), night.carry_out(lambda *_: None)
    night.ask(course.stop, 1001)
    assert night.night.player(1001).rating.change < 0


def test_a_tournament_in_which_nobody_moved_is_not_rated(g):
    night = seated(g, TOURNAMENT, 4)
    for user in night.users:
        night.ask(course.leave, user)
    assert night.night.unrated is Unrated.UNPLAYED


def test_the_organiser_can_have_a_hand_played_out_but_not_their_own(g):
    night = seated(g, TOURNAMENT, 8)
    for number in (1, 2):
        night.ask(course.end_table, 1001, number=number)
    night.carry_out(lambda *_: None)
    own = night.night.player(1001).table
    assert (night.night.tables[own].hands, night.night.tables[3 - own].hands) == (1, 2)


def test_a_break_does_not_hold_up_the_night_for_good(g):
    night = seated(g, "gin", 2)
    thread = night.night.tables[1].thread
    night.at_table(thread, 1001, actions.Pause())
    night.now += 1000
    night.carry_out(lambda *_: None)
    assert not night.transactions.look(thread, night.now).paused


def test_someone_forgotten_in_a_tournament_goes_at_once(g):
    night = seated(g, TOURNAMENT, 4)
    night.transactions.forget(1002, 0)
    assert "P1002" not in "".join(g.db.iterdump())
    night.users.remove(1002)
    assert night.run().ending
