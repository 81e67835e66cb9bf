"""Hold'em by stacked decks. Blinds are 10/20, and seat 1 has the button."""

import pytest
from msgspec.structs import replace

from cards import IllegalMove, parse_cards, snapshot
from cards.holdem import Holdem, Rules, ranking
from cards.moves import Move
from cards.result import Standing
from tests.rules.helpers import Playing

GAME = Holdem()
HOLES = ("AS AH", "KS KH", "QS QH", "JS JH", "6S 6H", "5S 5H")  # the lower the seat, the better
BOARD = "2C 7D 9C 3D 10S"
ROYAL = "AC KC QC JC 10C"


def table(*stacks, holes=HOLES, board=BOARD):
    """A hand dealt to seats 1, 2, … with these stacks."""
    seats = range(1, len(stacks) + 1)
    in_order = [holes[seat - 1].split() for seat in (*seats[1:], 1)]
    deck = " ".join([*(card for cards in zip(*in_order, strict=True) for card in cards), board])
    play = Playing(GAME, Rules(), seats, deck, deck)
    hand = replace(play.state.hand, big_blind_seat=play.state.hand.big_blind_seat - 1)
    state = replace(play.state, hand=hand, scores=dict(zip(seats, stacks, strict=True)))
    play.steps.append(GAME.next_hand(state, play.shuffler))
    return play


def act(play, script):
    """Such as "1 call, 2 raise 60"."""
    for line in script.split(", "):
        seat, verb, *amount = line.split()
        play.move(int(seat), verb, amount=int(amount[0]) if amount else None)
    return play


def check_down(play):
    while play.state.playing:
        play.move(turn(play), "check")
    return play


def turn(play):
    (seat,) = GAME.waiting_on(play.state)
    return seat


def stacks(play):
    return [stack for _, stack in sorted(play.state.scores.items())]


def bets(play):
    return {seat: each.bet for seat, each in play.state.hand.players.items() if each.bet}


def raises(play):
    return GAME.choices(play.state, turn(play))[-1].amount


def face_up(play):
    return [place.seat for place in play.view().places if any(g.cards for g in place.groups)]


def refused(play, script, why):
    with pytest.raises(IllegalMove, match=why):
        act(play, script)


class TestBlinds:
    def test_stacks_start_equal_and_the_blinds_follow_the_button(self):
        play = Playing(GAME, Rules(500, 25), [2, 3, 5, 6])
        assert stacks(play) == [500] * 4
        assert (play.state.hand.button, bets(play), turn(play)) == (2, {3: 12, 5: 25}, 6)

    def test_the_big_blind_has_an_option_and_the_small_blind_opens_the_flop(self):
        play = act(table(1000, 1000, 1000), "1 call, 2 call")
        assert play.verbs(3) == {"check", "raise"}
        assert act(play, "3 check").said.endswith("Flop: `2♣` `7♦` `9♣`.")
        assert turn(play) == 2

    def test_heads_up_the_button_posts_small_and_acts_first_only_before_the_flop(self):
        play = Playing(GAME, Rules(), [1, 2])
        assert (play.state.hand.button, bets(play), turn(play)) == (1, {1: 10, 2: 20}, 1)
        assert turn(act(play, "1 call, 2 check")) == 2

    def test_the_button_moves_left(self):
        play = act(table(1000, 1000, 1000), "1 fold, 2 fold, 1 next, 2 next, 3 next")
        assert (play.state.hand.button, bets(play)) == (2, {3: 10, 1: 20})

    @pytest.mark.parametrize(("leaver", "blinds"), [(1, {3: 10, 2: 20}), (2, {3: 10, 1: 20})])
    def test_nobody_posts_the_big_blind_twice_on_going_heads_up(self, leaver, blinds):
        play = act(table(1000, 1000, 1000), f"1 fold, 2 fold, {leaver} quit")
        assert bets(act(play, f"{3 - leaver} next, 3 next")) == blinds

    def test_a_short_big_blind_does_not_make_the_flop_cheaper(self):
        play = table(1000, 1000, 5, holes=HOLES[::-1][3:])
        assert play.view().question.text == "20 to call."
        assert stacks(check_down(act(play, "1 call, 2 call"))) == [980, 1010, 15]

    def test_blinds_that_put_everyone_all_in_play_the_hand_out(self):
        play = table(8, 15)
        assert stacks(play) == [16, 7] and play.state.undecided == (1, 2)

    @pytest.mark.parametrize("rules", [(1000, 1), (39, 20), (1_000_001, 20), (-5, 20)])
    def test_unplayable_stakes_are_refused(self, rules):
        with pytest.raises(IllegalMove, match="must be from"):
            Rules(*rules)


class TestRaising:
    def test_a_raise_is_at_least_the_last_raise_and_starts_again_each_round(self):
        play = table(1000, 1000, 1000)
        refused(play, "1 raise 39", "from 40 to 1,000")
        refused(play, "1 raise 1001", "from 40 to 1,000")
        assert raises(act(play, "1 raise 70")).least == 120
        assert raises(act(play, "2 raise 200")).least == 330
        assert raises(act(play, "3 fold, 1 call")).least == 20

    def test_the_buttons_size_a_raise_by_the_pot_after_calling(self):
        play = act(table(1000, 1000, 1000), "1 raise 60")
        sizes = {"Minimum": 100, "Half pot": 130, "Pot": 200, "All in": 1000}
        assert dict(raises(play).suggested) == sizes

    def test_a_stack_short_of_a_full_raise_may_only_go_all_in(self):
        play = table(30, 1000, 1000)
        assert raises(play).suggested == (("All in", 30),)
        refused(play, "1 raise 25", "only raise is all in")

    def test_a_short_all_in_does_not_reopen_the_betting(self):
        play = act(table(1000, 130, 1000), "1 raise 100, 2 raise 130")
        assert raises(play).least == 210  # the big blind has yet to act
        assert act(play, "3 call").verbs(1) == {"fold", "call"}
        refused(play, "1 raise 400", "does not reopen")

    def test_an_all_in_of_a_full_raise_does(self):
        play = act(table(1000, 180, 1000), "1 raise 100, 2 raise 180, 3 call")
        assert raises(play).least == 260

    def test_short_all_ins_that_add_up_reopen_it_only_for_whoever_faces_them_all(self):
        play = table(140, 1000, 180, 1000)
        act(play, "4 raise 100, 1 raise 140, 2 call, 3 raise 180")
        assert raises(play).least == 260
        assert act(play, "4 call").verbs(2) == {"fold", "call"}

    def test_unlike_in_pokerkit_a_limper_cannot_raise_a_short_all_in(self):
        play = act(table(1000, 30, 1000), "1 call, 2 raise 30, 3 call")
        assert play.verbs(1) == {"fold", "call"}

    def test_unlike_in_pokerkit_a_checker_cannot_raise_a_short_all_in(self):
        play = act(table(1000, 1000, 25), "1 call, 2 call, 3 check, 2 check, 3 raise 5")
        assert raises(play).least == 25
        assert act(play, "1 call").verbs(2) == {"fold", "call"}

    def test_unlike_in_pokerkit_a_caller_cannot_raise_a_second_short_all_in(self):
        play = act(table(1000, 35, 1000, 25), "4 raise 25, 1 call, 2 raise 35, 3 call")
        assert play.verbs(1) == {"fold", "call"}

    def test_refusals_say_why(self):
        play = table(100, 1000, 60)
        refused(play, "2 call", r"waiting for \{1\}")
        refused(play, "1 check", "20 to call")
        refused(act(play, "1 raise 100"), "2 raise 200", "Nobody has the chips")
        refused(act(play, "2 call"), "3 raise 60", "You don't have the chips")
        refused(act(table(100, 100), "1 call"), "2 fold", "check for free")

    def test_silence_checks_if_it_can_and_else_folds(self):
        assert act(table(100, 100), "1 call").time_out().said.startswith("{2} checks.")
        assert table(100, 100).time_out().said.startswith("{1} folds.")


class TestPots:
    def test_each_all_in_wins_only_what_it_covered(self):
        play = act(table(50, 200, 500, 900), "4 raise 900, 1 call, 2 call, 3 call")
        assert stacks(play) == [200, 450, 600, 400]
        assert "{4} takes back 400 uncalled." in play.said
        assert play.said.endswith(
            "{1} wins 200 with `A♠` `A♥` (pair of aces). {2} wins 450 on the side (pair of kings). "
            "{3} wins 600 on the side (pair of queens)."
        )

    def test_a_folded_players_chips_stay_in_the_pots_that_they_reached(self):
        play = act(table(50, 1000, 1000), "1 raise 50, 2 call, 3 call")
        act(play, "2 raise 100, 3 call, 2 check, 3 raise 300, 2 fold")
        assert stacks(play) == [150, 850, 1050]

    def test_an_uncalled_raise_is_not_counted_as_won(self):
        play = act(table(1000, 1000, 1000), "1 raise 300, 2 fold, 3 fold")
        assert stacks(play) == [1030, 990, 980]
        assert "{1} wins 50." in play.said

    def test_unlike_in_pokerkit_odd_chips_go_one_each_from_the_buttons_left(self):
        play = table(100, 100, 100, 100, board=ROYAL)
        act(play, "4 raise 41, 1 call, 2 call, 3 call, 2 check, 3 raise 20, 4 call, 1 call, 2 fold")
        assert stacks(check_down(play)) == [113, 59, 114, 114]

    def test_a_main_pot_can_be_split_while_the_side_pot_is_not(self):
        play = table(45, 200, 200, holes=("AS KH", "AH KS", "QS JH"))
        assert stacks(act(play, "1 raise 45, 2 raise 200, 3 call")) == [67, 378, 0]

    def test_a_kicker_counts_only_among_the_best_five(self):
        holes = ("AS 6H", "AH 4S")
        for board, after in (("AC KD 9C 3D 2S", [120, 80]), ("AC KD 9C 8D 7S", [100, 100])):
            play = act(table(100, 100, holes=holes, board=board), "1 call")
            assert stacks(check_down(play)) == after


class TestShowing:
    def test_beaten_hands_are_mucked_unseen(self):
        play = check_down(act(table(1000, 1000, 1000), "1 call, 2 call"))
        assert face_up(play) == [1]
        assert "K♠" not in play.said and "Q♠" not in play.said

    def test_a_pot_won_by_folds_shows_nothing(self):
        play = act(table(1000, 1000), "1 raise 1000, 2 fold")
        assert not face_up(play) and "`" not in play.said

    def test_an_all_in_shows_every_hand_that_was_not_folded(self):
        play = act(table(100, 1000, 1000), "1 call, 2 raise 1000, 3 fold, 1 call")
        assert face_up(play) == [1, 2]
        assert play.view().places[1].groups[0].cards == parse_cards("KS KH")

    def test_a_player_is_told_what_they_hold(self):
        play = act(table(100, 100), "1 call, 2 check")
        assert play.view(2).hands[0].note == "pair of kings"
        assert not play.view().hands

    def test_hands_are_ranked_and_named(self):
        best_first = {
            "AS KS QS JS 10S 9S 2D": "royal flush",
            "KS QS JS 10S 9S AD AH": "straight flush, king high",
            "AS 2S 3S 4S 5S 6D KS": "straight flush, five high",
            "6S 6H 6D 6C AS AH AD": "four sixes",
            "4S 4H 4D 3C 3S 3H KD": "full house, fours over threes",
            "2S 2H 2D AC AS KH KD": "full house, twos over aces",
            "AS 9S 7S 4S 2S KD KH": "flush, ace high",
            "AS KD QS JH 10S 9D 2C": "straight, ace high",
            "AS 2D 3S 4H 5S KD QC": "straight, five high",
            "JS JD JH 4H 5S KD 9C": "three jacks",
            "KS KD 4S 4H 2S 2D AC": "two pair, kings and fours",
            "2S 2D 3S 4H AS KD QC": "pair of twos",
            "QS KD AS 2H 3S 8D 9C": "ace high",
            "7S 5D 4S 3H 2S": "seven high",
        }
        hands = [parse_cards(text) for text in best_first]
        assert [ranking.in_words(hand) for hand in hands] == list(best_first.values())
        ranks = [ranking.rank(hand) for hand in hands]
        assert ranks == sorted(set(ranks))


class TestRebuys:
    def busted(self):
        return act(table(1000, 1000, 100), "1 raise 100, 2 fold, 3 call")

    def test_yes_is_a_rebuy_only_for_a_player_with_no_chips(self):
        play = self.busted()
        assert "For {3}, yes is a rebuy of 1,000." in play.view().question.text
        assert stacks(act(play, "1 next, 2 next, 3 next")) == [1110, 990, 1000]
        assert play.game.standings(act(play, "2 fold, 3 fold").state)[3] == Standing(990, rebuys=1)
        assert not any(step.transfers for step in play.steps)

    def test_silence_is_no_rebuy(self):
        play = act(self.busted(), "1 next, 2 next").time_out()
        assert sorted(play.state.hand.players) == [1, 2]

    def test_a_computer_does_not_rebuy(self):
        play = self.busted()
        moves = [GAME.computer_move(play.view(s), GAME.choices(play.state, s)) for s in (2, 3)]
        assert moves == [Move("next"), Move("quit")]

    def test_the_game_ends_with_one_player_left(self):
        play = act(table(100, 100), "1 raise 100, 2 call, 2 quit")
        assert play.said.endswith("Game over. The final stacks are {1}: 200, {2}: 0.")
        assert not GAME.players(play.state)


class TestLeaving:
    def test_leaving_out_of_turn_folds_and_keeps_the_turn_where_it_was(self):
        play = act(table(1000, 1000, 1000), "2 leave")
        assert play.said == "{2} folds. {2} is out with 990." and turn(play) == 1
        check_down(act(play, "1 call"))
        assert play.state.scores == {1: 1030, 3: 980}

    def test_leaving_on_turn_passes_it_on(self):
        assert turn(act(table(1000, 1000, 1000), "1 leave")) == 2

    def test_a_leavers_raise_still_has_to_be_called(self):
        play = act(table(1000, 1000, 1000), "1 raise 100, 1 leave")
        assert play.view().question.text == "90 to call."
        assert stacks(check_down(act(play, "2 call, 3 call"))) == [1200, 900]

    def test_the_last_opponent_leaving_ends_the_hand_and_the_game(self):
        play = act(table(1000, 1000), "1 raise 100, 2 leave")
        assert play.said.endswith("Game over. The final stacks are {1}: 1,020, {2}: 980.")

    def test_an_all_in_leaver_keeps_the_seat_until_the_showdown(self):
        play = act(table(100, 1000, 1000), "1 raise 100, 1 leave, 1 leave")
        refused(play, "1 join", "already in")
        check_down(act(play, "2 call, 3 call"))
        assert "{1} wins 300" in play.said
        assert GAME.players(play.state) == (2, 3) and stacks(play) == [900, 900]

    def test_chips_that_leavers_put_in_above_an_all_in_are_not_lost(self):
        play = act(table(200, 200, 1000, 50), "4 raise 50, 1 raise 150, 2 call, 1 leave, 2 leave")
        assert stacks(act(play, "3 call")) == [1350, 0]

    @pytest.mark.parametrize("before", ["1 call", "1 call, 2 fold, 3 check, 3 raise 20, 1 fold"])
    def test_a_newcomer_gets_a_new_stack_and_nothing_of_the_leavers(self, before):
        play = act(table(1000, 1000, 400), f"{before}, 3 leave, 3 join")
        assert play.view(3) == play.view() and not play.verbs(3)
        assert b'"QS"' not in snapshot.dump(play.view(3))
        while play.state.number == 1:
            play.time_out()
        assert play.state.scores[3] == 1000 and play.view(3).hands
