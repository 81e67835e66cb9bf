import math

import pytest

from cards import IllegalMove, parse_cards
from cards.blackjack.simple import Rules, SimpleBlackjack, is_bust, total
from cards.fair import Shuffler
from cards.moves import Move
from tests.rules.contract import RefereedContract
from tests.rules.helpers import Playing

GAME = SimpleBlackjack()


class TestContract(RefereedContract):
    game = GAME
    takes_people_back = True

    def rules(self, rng):
        return Rules(face_up=rng.random() < 0.3)

    def cards(self, state):
        return [*state.pack, *state.dealer, *(c for hand in state.hands.values() for c in hand)]

    def visible(self, state, seat):
        over = not state.to_play
        seen = list(state.dealer) if over else []
        for owner, hand in state.hands.items():
            if (
                over
                or state.rules.face_up
                or len(state.hands) == 1
                or owner == seat
                or is_bust(hand)
            ):
                seen += hand
        return seen


def alone(player, dealer, then=""):
    (first, second), (up, hole) = player.split(), dealer.split()
    return Playing(GAME, Rules(), [1], f"{first} {up} {second} {hole} {then}")


@pytest.mark.parametrize(
    ("player", "dealer", "then", "wins", "dealer_total"),
    [
        ("KH 9H", "KS 8S", "", True, 18),
        ("KH 8H", "KS 8S", "", False, 18),  # a tie
        ("AH KH", "5S 6S", "QS", False, 21),  # no naturals
        ("2H 3H", "KS 6S", "AS", True, 27),  # her ace is 11 too
        ("2H 3H", "AS AC", "", True, 22),
        ("KH 8H", "AS 6S", "4S", True, 17),
    ],
)
def test_who_wins_after_staying(player, dealer, then, wins, dealer_total):
    state = alone(player, dealer, then).move(1, "stay").state
    assert (state.has_won(1), total(state.dealer)) == (wins, dealer_total)
    assert state.score == {1: (1, 0) if wins else (0, 1)}


def test_two_aces_lose_at_once_even_to_two_aces():
    game = alone("AH AD", "AS AC")
    assert "{1} is bust with `A♥` `A♦` (22)" in game.said
    assert game.state.score == {1: (0, 1)}


def test_the_dealer_does_not_draw_when_nobody_is_left():
    assert len(alone("KH QH", "2S 3S", "5H").move(1, "hit").state.dealer) == 2


def test_five_cards_are_no_win_and_the_dealers_show_in_the_order_drawn():
    game = alone("2H 3H", "9S 2S", "2D 2C 3D KS")
    game.move(1, "hit").move(1, "hit").move(1, "hit").move(1, "stay")
    assert not game.state.has_won(1)
    assert game.view().middle[0].cards == parse_cards("9S 2S KS")


def test_a_bust_is_shown_while_the_others_play_on():
    game = Playing(GAME, Rules(), [1, 2], "KH 2D 5S QH 3D 6S JH").move(1, "hit")
    bust, playing = game.view().places
    assert bust.groups[0].cards == parse_cards("KH QH JH")
    assert (playing.groups[0].cards, playing.on_turn) == ((), True)
    with pytest.raises(IllegalMove, match=r"not your turn.*\{2\}"):
        game.move(1, "hit")


def test_a_lone_players_cards_lie_face_up_and_are_in_their_hand_too():
    game = alone("2H 3H", "9S 2S", "4D").move(1, "hit")
    assert game.said == "{1} hits and gets `4♦`."
    game.move(2, "join")
    (shown,), (held,) = game.view().places[0].groups, game.view(1).hands
    assert shown.cards == held.cards == parse_cards("2H 3H 4D")


def test_cards_stay_down_when_the_only_other_player_leaves():
    game = Playing(GAME, Rules(), [1, 2], "2H 2D 5S 3H 3D 6S 4H").move(2, "leave").move(1, "hit")
    assert game.said == "{1} hits." and not game.view().places[0].groups[0].cards


def test_a_no_takes_only_that_player_out():
    game = Playing(GAME, Rules(), [1, 2], "2H").move(1, "stay").move(2, "stay")
    game.move(2, "again").move(1, "quit")
    assert (game.state.round, list(game.state.hands)) == (2, [2])


def test_silence_all_round_ends_the_game():
    game = Playing(GAME, Rules(), [1, 2], "2H").time_out().time_out().time_out().time_out()
    assert GAME.players(game.state) == ()


# Exact figures, by enumerating every deal of one deck in rational arithmetic.
@pytest.mark.parametrize(
    ("below", "exact"), [(12, 0.446717273), (15, 0.429517357), (17, 0.401493003)]
)
@pytest.mark.long
def test_win_rates(below, exact):
    rounds, shuffler, wins = 20_000, Shuffler(below), 0
    for _ in range(rounds):
        state = GAME.start(Rules(), [1], shuffler).state
        while state.to_play:
            move = Move("hit" if total(state.hands[1]) < below else "stay")
            state = GAME.apply(state, 1, move, shuffler).state
        wins += state.has_won(1)
    assert abs(wins / rounds - exact) < 3 * math.sqrt(exact * (1 - exact) / rounds)
