"""Results are kept once, and nobody escapes a loss."""

import pytest

from bot.club import records
from bot.club.servers import _new_season
from bot.storage import tallies
from bot.storage.records import actions
from bot.storage.records.people import Person
from bot.storage.records.result import Placing, Result, Unrated
from bot.tables.match.records import keep
from cards.catalogue import GAMES
from cards.pace import DAY
from cards.result import Ending, Standing
from tests.tables.group import CHANNEL, GUILD, USERS

TWO, THREE, FOUR = ["Ann", "Bob"], ["Ann", "Bob", "Cal"], ["Ann", "Bob", "Cal", "Dee"]


def under_way(g, game, names, **options):
    easy = {} if game == "eights" else {"level": "easy"}
    g.begin(game, names, seed=None, **easy | options)
    g.take_turn()


def agree(g, *names):
    for name in names:
        g.act(name, actions.Answer(g.table.requests[0].number, True))


def changes(g):
    return {p.person.name: p.rating.change for p in g.table.result.placings if p.rating}


def board(g, game="gin", period="season"):
    ratings = records.leaderboard(g.db, GUILD, game, period, g.now).ratings
    return [(each.name, each.points, each.games, each.wins) for each in ratings]


def win(g, *names, game="gin"):
    placings = [
        Placing(Person(USERS[name], name), place, place, Standing(0), place)
        for place, name in enumerate(names, 1)
    ]
    keep(g.db, GUILD, Result(game, Ending.FINISHED, False, tuple(placings)), g.now)


def test_a_finished_game_is_kept_once_and_rated(g):
    under_way(g, "gin", TWO, target=1)
    g.play_out()
    winner, loser = (name for _, name, _ in g.placings)
    g.act("Ann", actions.Rematch()), g.act("Ann", actions.Stop()), g.wait(DAY)
    assert board(g) == [(winner, 1516, 1, 1), (loser, 1484, 1, 0)]
    assert g.db.execute("SELECT count(*) FROM results").fetchone() == (1,)


@pytest.mark.parametrize(
    ("names", "seed", "moves", "why"),
    [
        (TWO, 1, True, Unrated.PRACTICE),
        (["Ann"], None, True, Unrated.NO_OPPONENT),
        (TWO, None, False, Unrated.UNPLAYED),
    ],
)
def test_what_is_not_rated_says_why(g, names, seed, moves, why):
    g.begin("gin", names, seed, level="easy")
    if moves:
        g.take_turn()
    outcome = g.act("Ann", actions.Stop())
    assert g.table.result.unrated is why and not board(g)
    assert any("not rated" in line.text for line in outcome.lines)


@pytest.mark.parametrize("game", ["gin", "eights", "cribbage", "holdem-tournament"])
@pytest.mark.parametrize("moderator", [False, True])
def test_stopping_alone_is_a_loss_even_for_a_moderator(g, game, moderator):
    g.moderators = {"Ann"} if moderator else set()
    g.begin(game, TWO, seed=None)
    g.wait(61) if game == "holdem-tournament" else None
    g.take_turn()
    g.act("Ann", actions.Stop())
    assert changes(g) == {"Bob": 16, "Ann": -16}


def test_closing_the_table_alone_is_a_loss(g):
    under_way(g, "gin", TWO)
    g.act("Ann", actions.Close()), agree(g, "Ann")
    assert [name for name, *_ in board(g)] == ["Bob", "Ann"]


def test_it_is_called_off_by_everyone_or_by_a_moderator_who_is_not_in_it(g):
    under_way(g, "hearts", THREE)
    g.act("Ann", actions.Stop(call_off=True)), agree(g, "Bob")
    assert g.table.refereed
    agree(g, "Cal")
    assert g.table.result.unrated is Unrated.AGREED
    under_way(g, "hearts", THREE)
    g.moderators = {"Fay"}
    g.act("Fay", actions.Stop())
    assert g.table.result.unrated is Unrated.MODERATOR and not board(g, "hearts")


def test_the_hosts_yes_alone_is_no_agreement(g):
    under_way(g, "hearts", THREE)
    g.act("Cal", actions.Stop()), agree(g, "Ann")
    assert changes(g)["Cal"] < 0 < changes(g)["Ann"] == changes(g)["Bob"]


def test_a_deleted_channel_rates_nobody(g):
    under_way(g, "gin", TWO)
    g.transactions.abandon(CHANNEL, g.now)
    assert g.db.execute("SELECT unrated FROM results").fetchall() == [("moderator",)]


@pytest.mark.parametrize("game", ["gin", "eights", "go-fish"])
def test_whoever_walks_out_first_loses_though_the_other_goes_too(g, game):
    g.act("Ann", actions.Start(game))
    g.act("Bob", actions.Sit())
    if game != "gin":
        g.act("Ann", actions.AddComputer())
    g.press("Ann", "start"), g.take_turn()
    g.act("Bob", actions.Leave()), g.act("Ann", actions.Leave())
    assert changes(g) == {"Ann": 16, "Bob": -16}


def test_a_leaver_who_is_back_is_placed_by_the_cards(g):
    under_way(g, "hearts", THREE, target=1)
    g.act("Cal", actions.Leave()), g.act("Cal", actions.Sit())
    g.play_out()
    scores = [score for _, _, score in g.placings]
    assert scores == sorted(scores) and not any(each.left for each in g.table.result.placings)


def test_if_all_fall_silent_nobody_is_to_blame(g):
    under_way(g, "go-fish", TWO)
    for _ in range(60):
        g.wait(61)
    placings = g.table.result.placings
    assert (placings[0].place == placings[1].place) == (placings[0].merit == placings[1].merit)
    assert placings[0].merit >= placings[1].merit


@pytest.mark.parametrize("game", ["gin", "eights", "holdem-tournament"])
def test_a_kick_wins_nothing(g, game):
    under_way(g, game, TWO)
    g.act("Ann", actions.Kick(USERS["Bob"]))
    g.play_out()
    assert changes(g) == {"Ann": -16, "Bob": 16}


def test_the_last_one_in_can_call_it_off(g):
    under_way(g, "gin", TWO)
    g.act("Bob", actions.Leave()), g.act("Ann", actions.Stop(call_off=True))
    assert g.table.result.unrated is Unrated.AGREED


def test_a_latecomer_is_not_rated_where_others_had_a_start(g):
    g.begin("blackjack-simple", ["Ann"], seed=None)
    for turn in range(12):
        g.act("Bob", actions.Sit()) if turn == 6 else g.take_turn()
    g.act("Ann", actions.Stop())
    assert len(g.placings) == 2 and g.table.result.unrated is Unrated.NO_OPPONENT


def test_partners_are_rated_as_a_side_but_not_blamed_for_a_leaver(g):
    under_way(g, "euchre", FOUR, target=1)
    g.play_out()
    assert sorted(changes(g).values()) == [-14, -14, 14, 14]
    under_way(g, "euchre", FOUR, target=1)
    g.act("Dee", actions.Leave()), g.play_out()
    assert [(place, name) for place, name, _ in g.placings][-1] == (3, "Dee")
    won = {name: place == 1 for place, name, _ in g.placings}
    assert all(
        (change > 10) if won[name] else (change < -10) for name, change in changes(g).items()
    )


def test_two_partners_against_computers_are_not_rated(g):
    g.act("Ann", actions.Start("euchre", {"level": "easy"})), g.act("Bob", actions.Sit())
    g.press("Ann", "partner", target="2"), g.press("Ann", "start"), g.take_turn()
    g.act("Ann", actions.Stop())
    assert g.table.result.unrated is Unrated.NO_OPPONENT


def test_holdem_ranks_by_net_chips_and_a_stop_gives_up_the_pot(g, stack):
    stack("2S AS 7H AH KC 9D 4C 3D JH")
    g.begin("holdem", TWO, seed=None)
    g.press("Ann", "raise", amount=1000), g.press("Bob", "call")
    g.press("Ann", "next"), g.press("Bob", "next")
    g.act("Bob", actions.Stop()), agree(g, "Ann")
    (first, second), rated = g.table.result.placings, changes(g)
    assert (first.merit, second.merit, second.standing.rebuys) == (1000, -1000, 1)
    assert rated[first.person.name] == 16
    g.begin("holdem", TWO, seed=None)
    g.press("Ann", "raise", amount=500), g.act("Ann", actions.Stop())
    assert changes(g)["Ann"] < 0 and g.placings == [(1, "Bob", 1000), (2, "Ann", 1000)]


def test_a_new_season_and_a_new_month_start_afresh_and_all_time_goes_on(g):
    win(g, "Ann", "Bob"), win(g, "Ann", "Bob", game="hearts")
    _new_season(g.db, GUILD, 1)
    g.now += 40 * DAY
    win(g, "Bob", "Ann")
    assert board(g) == board(g, period="month") == [("Bob", 1516, 1, 1), ("Ann", 1484, 1, 0)]
    assert board(g, period="last-season")[0] == ("Ann", 1516, 1, 1)
    assert [each[2:] for each in board(g, period="all-time")] == [(2, 1), (2, 1)]
    assert [each[2:] for each in board(g, "", "all-time")] == [(3, 2), (3, 1)]


def test_a_record_has_the_course_and_the_rivalry(g):
    win(g, "Ann", "Bob"), win(g, "Ann", "Bob"), win(g, "Bob", "Cal", "Ann"), win(g, "Ann", "Cal")
    record = records.record(g.db, GUILD, USERS["Ann"], "gin", USERS["Bob"])
    assert record.rivalry == (2, 1, 0) and [each.place for each in record.recent] == [1, 3, 1, 1]
    assert record.course[:2] == [1500, 1516] and record.course[-1] == record.ratings["gin"].points


def test_forgetting_changes_nobody_elses_record(g):
    win(g, "Ann", "Bob"), win(g, "Bob", "Ann")
    before = records.record(g.db, GUILD, USERS["Ann"], "gin", USERS["Cal"])
    g.transactions.forget(USERS["Bob"], g.now)
    assert records.record(g.db, GUILD, USERS["Ann"], "gin", USERS["Cal"]) == before
    assert "Bob" not in "".join(g.db.iterdump()) and ",102," not in "".join(g.db.iterdump())


def test_being_forgotten_in_mid_game_still_gives_the_other_their_win(g):
    under_way(g, "gin", TWO, target=1)
    g.transactions.forget(USERS["Bob"], g.now), g.wait(0), g.play_out()
    assert board(g) == [("Ann", 1516, 1, 1)]


@pytest.mark.parametrize("game", ["hearts", "cribbage", "eights", "go-fish", "holdem-tournament"])
def test_feats_are_kept_but_not_in_practice(g, game):
    def kept():
        return {name for user in USERS.values() for name in tallies.load(g.db, GUILD, user)}

    options = {"hearts": {"target": 1}, "cribbage": {"target": 31}, "eights": {"target": 1}}
    options = options.get(game, {"stack": 40} if "holdem" in game else {})
    options |= {} if game == "eights" else {"level": "easy"}
    names = list(USERS) if game == "hearts" else TWO
    g.begin(game, names, seed=1, **options), g.play_out()
    assert not kept()
    g.begin(game, names, seed=None, **options), g.play_out()
    assert kept() and kept() <= {feat.name for feat in GAMES[game].feats}


def test_a_stop_in_mid_hand_gives_the_stake_to_the_others(g):
    g.begin("holdem", TWO, seed=None)
    g.press("Ann", "raise", amount=300), g.press("Bob", "raise", amount=600), g.press("Ann", "fold")
    g.press("Ann", "next"), g.press("Bob", "next"), g.act("Ann", actions.MakeHost(USERS["Bob"]))
    g.press("Bob", "raise", amount=500), g.press("Ann", "call"), g.act("Bob", actions.Stop())
    assert changes(g) == {"Ann": 16, "Bob": -16}  # from 700 against 1,300
