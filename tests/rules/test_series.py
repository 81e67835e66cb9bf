"""What the games of many hands share: the pause, comings and goings, and computer players."""

import random
import statistics

import pytest
from msgspec.structs import replace

from cards import IllegalMove, eights, hearts, holdem
from cards.fair import Shuffler
from cards.game import SEATS
from cards.moves import JOIN, LEAVE, Move
from cards.wording import seats_in
from tests.bench.players.common import Timed, at_random, play_hand
from tests.rules.contract import random_move
from tests.rules.helpers import Playing

HOLDEM, EIGHTS, HEARTS = holdem.Holdem(), eights.Eights(), hearts.Hearts()


def paused():
    return Playing(HOLDEM, holdem.Rules(), [1, 2, 3]).move(1, "fold").move(2, "fold")


def test_the_next_hand_waits_for_everyone_and_silence_stays_in():
    play = paused().move(3, "next").move(1, "next")
    assert HOLDEM.waiting_on(play.state) == (2,) and not play.steps[-1].dealt
    assert play.time_out().steps[-1].dealt
    assert (play.state.number, play.state.seats) == (2, (1, 2, 3))


def test_the_last_undecided_player_leaving_starts_the_next_hand():
    play = paused().move(1, "next").move(2, "next").move(3, "leave")
    assert play.steps[-1].dealt and sorted(play.state.hand.players) == [1, 2]


def test_a_newcomer_in_the_pause_is_dealt_in_without_being_asked():
    play = paused().move(5, "join").move(1, "next").move(2, "next").move(3, "next")
    assert sorted(play.state.hand.players) == [1, 2, 3, 5]


def test_a_deck_is_retired_when_its_hand_ends_and_not_before():
    play = Playing(HOLDEM, holdem.Rules(), [1, 2, 3]).move(1, "fold")
    assert not play.shuffler.retired
    assert play.move(2, "fold").shuffler.retired and not play.shuffler.in_play


def test_a_finished_game_takes_no_move():
    play = paused().move(1, "quit").move(2, "quit")
    assert HOLDEM.question(play.state) is None and not play.view().controls
    with pytest.raises(IllegalMove, match="game is over"):
        play.move(1, "join")


@pytest.mark.parametrize(
    ("game", "rules"),
    [(HOLDEM, holdem.Rules(60, 20)), (EIGHTS, eights.Rules(60, True, True, True))],
    ids=["holdem", "eights"],
)
def test_a_revolving_door_never_stalls_the_table_or_names_an_empty_seat(game, rules):
    for seed in range(150):
        rng, shuffler = random.Random(seed), Shuffler(seed)
        state = game.start(rules, rng.sample(SEATS, rng.randint(2, 6)), shuffler).state
        newcomers = set()
        for _ in range(60):
            before, in_use = game.players(state), game.seats_in_use(state)
            if not before:
                break
            if rng.random() < 0.3:
                seat = rng.choice(SEATS)
                move = Move(LEAVE if seat in before else JOIN)
                newcomers |= {seat} - {*before}
            else:
                seat = rng.choice(game.waiting_on(state))
                move = random_move(rng.choice(game.choices(state, seat)), rng)
            step = game.apply(state, seat, move, shuffler)
            state = step.state
            newcomers = set() if step.dealt else newcomers
            named = seats_in(" ".join(event.text for event in step.events))
            assert named <= {*in_use, *game.players(state)}
            assert bool(game.waiting_on(state)) == bool(game.players(state))
            assert {*game.waiting_on(state)} <= {*state.seats}
            public = game.view(state)
            asked_alike = {"question": public.question, "controls": public.controls}
            assert all(replace(game.view(state, s), **asked_alike) == public for s in newcomers)
            assert all(event.text.endswith((".", "!")) for event in step.events)


def mean_result(game, players, measure, hands, **rules):
    """Of one computer, against random legal players."""
    results = []
    for seed in range(hands):
        rng, shuffler, seats = random.Random(seed), Shuffler(seed), SEATS[:players]
        others = dict.fromkeys(
            seats, lambda s, seat, rng=rng: at_random(game.choices(s, seat), rng)
        )
        state, seat = (
            game.start(game.rules_type(**rules), seats, shuffler).state,
            seats[seed % players],
        )
        results.append(
            measure(play_hand(game, state, shuffler, others | {seat: Timed(game)}), seat)
        )
    return statistics.fmean(results)


@pytest.mark.long
@pytest.mark.parametrize(("level", "hands", "least"), [("easy", 600, 1060), ("strong", 3000, 1005)])
def test_the_holdem_computer_beats_random_players(level, hands, least):
    """The strong one believes their raises, and so wins less from them."""
    stack = mean_result(HOLDEM, 6, lambda state, seat: state.scores[seat], hands, level=level)
    assert stack > least  # an even game is 1,000


def test_the_eights_computer_beats_random_players():
    wins = mean_result(EIGHTS, 4, lambda state, seat: seat in state.hand.gains, 80)
    assert wins > 0.6  # an even game is 0.25


@pytest.mark.long
def test_the_hearts_computer_beats_random_players():
    points = mean_result(HEARTS, 4, lambda state, seat: state.scores[seat], 30)
    assert points < 5  # an even game is about 6.5
