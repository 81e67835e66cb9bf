"""Leaving, coming back, and what is on show at the end."""

import random

import pytest
from msgspec.structs import replace

from cards import eights, holdem
from cards.blackjack import simple
from cards.fair import Shuffler
from cards.moves import JOIN, LEAVE, Move
from cards.result import Standing
from cards.seats import SEATS
from tests.rules.contract import random_move
from tests.rules.helpers import Playing
from tests.rules.test_holdem_rules import GAME, act, check_down, face_up, table
from tests.rules.test_standings import standings


def come_back(play, seat, standing=None):
    play.steps.append(play.game.come_back(play.state, seat, standing, play.shuffler))
    return play


class TestHoldem:
    def test_an_all_in_leavers_stack_is_said_when_the_hand_ends(self):
        play = act(table(1000, 1000, 1000), "1 raise 1000, 1 leave")
        assert not play.said and GAME.seats_in_use(play.state) == (1, 2, 3)
        assert act(play, "2 call, 3 fold").said.endswith("{1} is out with 2,020.")
        assert GAME.seats_in_use(play.state) == (2, 3)
        assert come_back(play, 4, standings(play)[1]).said.endswith("next hand, with 2,020.")

    def test_a_seat_is_in_use_while_its_bet_may_come_back(self):
        play = act(table(1000, 1000, 1000), "1 call, 2 call, 3 check, 2 raise 500, 2 leave")
        assert play.said == "{2} folds."
        assert (GAME.players(play.state), GAME.seats_in_use(play.state)) == ((1, 3), (1, 2, 3))
        assert act(play, "3 fold").said.endswith("{2} is out with 980.")

    @pytest.mark.parametrize("verb", ["quit", "leave"])
    def test_between_hands_a_leavers_stack_is_said_at_once(self, verb):
        play = act(table(1000, 1000, 1000), f"1 fold, 2 fold, 3 {verb}")
        assert play.said == "{3} is out with 1,010."

    def test_a_folded_hand_stays_folded(self):
        play = come_back(act(table(1000, 1000, 1000), "2 leave"), 2)
        assert play.said == "{2} is back." and not play.view(2).hands
        assert act(play, "1 fold").state.scores == {1: 1000, 2: 990, 3: 1010}

    def test_an_all_in_is_theirs_again(self):
        play = come_back(act(table(100, 1000), "1 raise 100, 1 leave"), 1)
        assert play.view(1).hands
        assert act(play, "2 call").state.scores == {1: 200, 2: 900}
        assert GAME.waiting_on(play.state) == (1, 2)

    def test_coming_back_with_nothing_is_one_more_rebuy(self):
        play = come_back(table(1000, 1000), 3, Standing(0, rebuys=2))
        assert play.said == "{3} rebuys for 1,000."
        assert standings(play)[3] == Standing(1000, rebuys=3)

    def test_the_winner_who_ends_the_game_by_leaving_stays_on_show(self):
        play = act(table(1000, 1000, 1000), "1 raise 1000, 2 call, 3 fold, 1 quit")
        assert face_up(play) == [2]
        assert face_up(act(play, "2 quit")) == [1, 2]
        assert [place.note for place in play.view().places] == ["2,020 · button", "0", "980"]
        assert [event.verdict for event in play.steps[-1].events] == [False, True]

    def test_a_save_that_kept_no_leavers_plays_to_its_end(self):
        play = act(table(1000, 1000, 1000), "2 leave")
        play.steps.append(replace(play.steps[-1], state=replace(play.state, leavers={})))
        assert [place.seat for place in act(play, "1 leave").view().places] == [1, 3]

    def test_a_mucked_hand_is_not_shown_at_the_end(self):
        play = check_down(act(table(1000, 1000), "1 call"))
        assert face_up(act(play, "2 quit")) == [1]

    def test_the_chips_held_and_carried_away_are_always_the_chips_bought(self):
        for seed in range(60):
            rng, shuffler = random.Random(seed), Shuffler(seed)
            state, away, people = GAME.start(holdem.Rules(60), SEATS[:4], shuffler).state, [], 4
            for _ in range(80):
                seat, in_use = rng.choice(SEATS), GAME.seats_in_use(state)
                if rng.random() < 0.7:
                    seat = GAME.waiting_on(state)[0]
                    move = random_move(rng.choice(GAME.choices(state, seat)), rng)
                    step = GAME.apply(state, seat, move, shuffler)
                elif seat in state.seats:
                    step = GAME.apply(state, seat, Move(LEAVE), shuffler)
                elif seat in in_use:
                    step = GAME.come_back(state, seat, None, shuffler)
                elif away and rng.random() < 0.7:
                    step = GAME.come_back(state, seat, away.pop(), shuffler)
                else:
                    step, people = GAME.apply(state, seat, Move(JOIN), shuffler), people + 1
                state = step.state
                now, still = GAME.standings(state), GAME.seats_in_use(state)
                away += [now[each] for each in in_use if each not in still]
                everyone = [*away, *(now[each] for each in still)]
                assert len(everyone) == people
                assert sum(GAME.merit(state, each) for each in everyone) == 0
                if not still:
                    break


def test_the_last_hand_of_eights_is_on_show_whoever_left_after_it():
    game = eights.Eights()
    play = Playing(game, eights.Rules(1000), [1, 2, 3])
    while play.state.playing:
        (seat,) = game.waiting_on(play.state)
        move = game.computer_move(play.view(seat), game.choices(play.state, seat))
        play.steps.append(game.apply(play.state, seat, move, play.shuffler))
    places = play.view().places
    assert play.move(1, "quit").view().places == places[1:]
    assert play.move(2, "quit").view().places == places


def test_a_series_counts_in_hands():
    assert (GAME.rounds_words(3, 3), GAME.rounds_words(1, 3)) == ("hand 3", "hands 1 to 3")


class TestSimple:
    game = simple.SimpleBlackjack()

    def test_a_record_goes_on_from_where_it_was(self):
        play = Playing(self.game, simple.Rules(), [1], "KH KS 8H 8S", "KH 2H KS QH 3H 9S")
        assert come_back(play, 2, Standing(1, lost=3)).said.endswith("(won 1, lost 3).")
        play.move(1, "stay").move(1, "again").move(1, "stay").move(2, "stay")
        assert standings(play)[2] == Standing(1, lost=4)

    def test_wins_count_first_and_fewer_losses_break_a_tie(self):
        state = Playing(self.game, simple.Rules(), [1]).state
        best_first = [Standing(2, lost=900), Standing(1), Standing(1, lost=1), Standing(0)]
        merits = [self.game.merit(state, each) for each in best_first]
        assert merits == sorted(set(merits), reverse=True)

    def test_a_finished_game_offers_nothing(self):
        view = Playing(self.game, simple.Rules(), [1]).move(1, "leave").view()
        assert view.places and not view.controls
